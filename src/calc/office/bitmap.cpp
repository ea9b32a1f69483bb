#include "calc/office/bitmap.hpp"

#include <cstring>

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

} // namespace

Sequence<sal_Int8> as_bmp(const pixel_buffer& picture) {
    return as_bmp(picture, {0, 0, picture.size.x, picture.size.y});
}

Sequence<sal_Int8> as_bmp(const pixel_buffer& picture, const rect& part) {
    Sequence<sal_Int8> file = blank_bmp(part.width, part.height);
    sal_Int8* out = file.getArray() + header_size;
    for (std::int64_t y = part.y; y < part.bottom(); ++y, out += stride_of(part.width))
        std::memcpy(out, picture.at({part.x, y}), 3 * part.width);
    return file;
}

Sequence<sal_Int8> with_resolution(Sequence<sal_Int8> file, int resolution) {
    if (std::cmp_greater_equal(file.getLength(), header_size))
        for (const int field : {38, 42})
            put_bytes(file.getArray() + field, 100 * resolution, 4);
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
