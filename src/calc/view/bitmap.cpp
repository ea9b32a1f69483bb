#include "calc/view/bitmap.hpp"

#include <cstring>

namespace calclife::calc {

namespace {

constexpr std::size_t header_size = 54;

void put_bytes(sal_Int8* at, std::uint32_t value, int count) {
    for (int i = 0; i < count; ++i)
        at[i] = static_cast<sal_Int8>(value >> (8 * i));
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

colour colour_at(const raster& how, pixel_line column, pixel_line row, const state* cells) {
    const pixel_line::kind shows = std::max(column.shows, row.shows);
    if (shows == pixel_line::kind::cell)
        return how.palette[cells[column.index]];
    return shows == pixel_line::kind::frame ? how.frame_colour : how.grid_colour;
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

Sequence<sal_Int8> render_bmp(const grid& cells, const raster& how) {
    const std::size_t stride = (3 * how.across.size() + 3) / 4 * 4;
    Sequence<sal_Int8> file(static_cast<sal_Int32>(header_size + stride * how.down.size()));
    write_header(file.getArray(), file.getLength(), how.across.size(), how.down.size());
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
    return file;
}

} // namespace calclife::calc
