#pragma once

#include "engine/rule.hpp"

#include <cstring>

namespace calclife {

/// A picture, row after row from the top. A pixel is three bytes, blue, green and red, as in a BMP file.
struct pixel_buffer {
    point size;
    std::vector<std::uint8_t> bytes;

    bool operator==(const pixel_buffer&) const = default;
    std::uint8_t* at(point pixel) { return &bytes[3 * (pixel.y * size.x + pixel.x)]; }
    const std::uint8_t* at(point pixel) const { return &bytes[3 * (pixel.y * size.x + pixel.x)]; }
    colour operator[](point pixel) const { return at(pixel)[0] | at(pixel)[1] << 8U | at(pixel)[2] << 16U; }
};

/// Returns where the next pixel goes. It writes one byte past the pixel, which that next one then covers.
inline std::uint8_t* put_pixel(std::uint8_t* out, colour shade) {
    std::memcpy(out, &shade, sizeof shade);
    return out + 3;
}

} // namespace calclife
