#include "calc/view/bitmap.hpp"

#include <cstring>
#include <utility>

#include "drawing/marks.hpp"

namespace calclife::calc {

namespace {

constexpr std::size_t header_size = 54;

void put_bytes(sal_Int8* at, std::uint32_t value, int count) {
    for (int i = 0; i < count; ++i)
        at[i] = static_cast<sal_Int8>(value >> (8 * i));
}

std::int64_t get_bytes(const sal_Int8* at, int count) {
    std::uint32_t value = 0;
    for (int i = 0; i < count; ++i)
        value |= std::uint32_t{static_cast<std::uint8_t>(at[i])} << (8 * i);
    return static_cast<std::int32_t>(value);
}

void write_header(sal_Int8* file, std::uint32_t size, std::uint32_t width, std::uint32_t height) {
    std::memcpy(file, "BM", 2); // NOLINT(bugprone-not-null-terminated-result): a signature, not a string.
    put_bytes(file + 2, size, 4);
    put_bytes(file + 10, header_size, 4);
    put_bytes(file + 14, 40, 4);
    put_bytes(file + 18, width, 4);
    // Top row first, as the office keeps its own bitmaps: it then copies the rows whole, not pixel by pixel.
    put_bytes(file + 22, -height, 4);
    put_bytes(file + 26, 1, 2);
    put_bytes(file + 28, 24, 2);
}

std::size_t stride_of(std::size_t width) {
    return (3 * width + 3) / 4 * 4;
}

Sequence<sal_Int8> blank_bmp(std::size_t width, std::size_t height) {
    Sequence<sal_Int8> file(static_cast<sal_Int32>(header_size + stride_of(width) * height));
    write_header(file.getArray(), file.getLength(), width, height);
    return file;
}

colour colour_at(const raster& how, pixel_line column, pixel_line row, const state* cells) {
    const pixel_line::kind shows = std::max(column.shows, row.shows);
    if (shows == pixel_line::kind::cell)
        return how.palette[cells[column.index]];
    return shows == pixel_line::kind::frame ? how.frame_colour : how.grid_colour;
}

/// The pixels of one column or row of cells.
struct cell_span {
    std::int32_t index = 0;
    std::int64_t first = 0;
    std::int64_t length = 0;
};

std::vector<cell_span> spans_of(const std::vector<pixel_line>& lines) {
    std::vector<cell_span> spans;
    for (std::int64_t pixel = 0; pixel < std::ssize(lines); ++pixel) {
        if (lines[pixel].shows != pixel_line::kind::cell)
            continue;
        if (spans.empty() || spans.back().index != lines[pixel].index)
            spans.push_back({lines[pixel].index, pixel});
        ++spans.back().length;
    }
    return spans;
}

void add_marks(sal_Int8* pixels, const grid& cells, const raster& how, const grid& fates) {
    const std::function put = [&](point pixel, colour shade) {
        put_bytes(pixels + pixel.y * stride_of(how.across.size()) + 3 * pixel.x, shade, 3);
    };
    const std::vector<cell_span> columns = spans_of(how.across);
    for (const cell_span& row : spans_of(how.down))
        for (const cell_span& column : columns)
            if (const point at{column.index, row.index}; fates[at] != 0)
                draw_mark(static_cast<fate>(fates[at]), {column.first, row.first, column.length, row.length},
                          how.palette[cells[at]], put);
}

} // namespace

raster plain_raster(const grid& cells, int cell_pixels, std::vector<colour> palette) {
    raster how{.palette = std::move(palette)};
    for (std::int32_t x = 0; x < cells.width() * cell_pixels; ++x)
        how.across.push_back({x / cell_pixels});
    for (std::int32_t y = 0; y < cells.height() * cell_pixels; ++y)
        how.down.push_back({y / cell_pixels});
    return how;
}

raster enlarged(raster how, int times) {
    for (std::vector<pixel_line>* lines : {&how.across, &how.down})
        for (const pixel_line line : std::exchange(*lines, {}))
            lines->insert(lines->end(), times, line);
    return how;
}

Sequence<sal_Int8> as_bmp(const pixel_buffer& picture, const rect& part) {
    Sequence<sal_Int8> file = blank_bmp(part.width, part.height);
    sal_Int8* out = file.getArray() + header_size;
    for (std::int64_t y = part.y; y < part.bottom(); ++y, out += stride_of(part.width))
        std::memcpy(out, picture.at({part.x, y}), 3 * part.width);
    return file;
}

Sequence<sal_Int8> render_bmp(const grid& cells, const raster& how, const grid& fates) {
    const std::size_t stride = stride_of(how.across.size());
    Sequence<sal_Int8> file = blank_bmp(how.across.size(), how.down.size());
    sal_Int8* out = file.getArray() + header_size;
    for (auto row = how.down.begin(); row != how.down.end(); ++row, out += stride) {
        if (row != how.down.begin() && *row == *(row - 1)) {
            std::memcpy(out, out - stride, stride);
            continue;
        }
        const state* line = &cells.cells()[row->index * cells.width()];
        sal_Int8* pixel = out;
        for (const pixel_line column : how.across) {
            put_bytes(pixel, colour_at(how, column, *row, line), 3);
            pixel += 3;
        }
    }
    if (!fates.cells().empty())
        add_marks(file.getArray() + header_size, cells, how, fates);
    return file;
}

std::vector<int> colour_changes(const Sequence<sal_Int8>& file) {
    if (std::cmp_less(file.getLength(), header_size))
        return {};
    const sal_Int8* bytes = file.getConstArray();
    const std::int64_t start = get_bytes(bytes + 10, 4);
    const std::int64_t width = get_bytes(bytes + 18, 4);
    const std::int64_t height = std::abs(get_bytes(bytes + 22, 4));
    const std::int64_t depth = get_bytes(bytes + 28, 2) / 8;
    const std::int64_t stride = (depth * width + 3) / 4 * 4;
    if (depth < 3 || width < 1 || start + stride * height > file.getLength())
        return {};
    std::vector<int> changes(width);
    for (std::int64_t y = 0; y < height; ++y)
        for (std::int64_t x = 1; x < width; ++x) {
            const sal_Int8* pixel = bytes + start + y * stride + x * depth;
            changes[x] += static_cast<int>(std::memcmp(pixel, pixel - depth, depth) != 0);
        }
    return changes;
}

} // namespace calclife::calc
