#pragma once

#include "calc/office/uno.hpp"
#include "drawing/pixel_buffer.hpp"

namespace calclife::calc {

/// For one direction of a picture, what each pixel shows.
struct pixel_line {
    enum class kind : std::uint8_t { cell, grid_line, frame };

    std::int32_t index = 0;
    kind shows = kind::cell;

    bool operator==(const pixel_line&) const = default;
};

/// How to turn cells into pixels.
struct raster {
    std::vector<pixel_line> across;
    std::vector<pixel_line> down;
    std::vector<colour> palette;
    colour grid_colour = 0;
    colour frame_colour = 0;

    bool operator==(const raster&) const = default;
};

/// Square cells of that many pixels, with no lines.
raster plain_raster(const grid& cells, int cell_pixels, std::vector<colour> palette);

/// The same picture with each pixel repeated `times` over, across and down.
raster enlarged(raster how, int times);

/// A 24-bit BMP file, the form of picture that the office takes in fastest. `fates`, unless it is empty, has
/// the size of `cells`, and gets the marks of Preview.
Sequence<sal_Int8> render_bmp(const grid& cells, const raster& how, const grid& fates = {});
Sequence<sal_Int8> as_bmp(const pixel_buffer& picture, const rect& part);

/// For each column of pixels in a BMP file of 24 or 32 bits, the number of rows where its colour differs from
/// that of the column to its left. Empty for any other file.
std::vector<int> colour_changes(const Sequence<sal_Int8>& file);

} // namespace calclife::calc
