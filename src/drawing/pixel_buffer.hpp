#pragma once

#include "engine/rule.hpp"

namespace calclife {

/// A picture, row after row from the top. A pixel is three bytes, blue, green and red, as in a BMP file.
struct pixel_buffer {
    point size;
    std::vector<std::uint8_t> bytes;

    std::uint8_t* at(point pixel) { return &bytes[3 * (pixel.y * size.x + pixel.x)]; }
    const std::uint8_t* at(point pixel) const { return &bytes[3 * (pixel.y * size.x + pixel.x)]; }
    colour operator[](point pixel) const { return at(pixel)[0] | at(pixel)[1] << 8U | at(pixel)[2] << 16U; }
};

} // namespace calclife
