#pragma once

// Pictures as BMP files, which is the form that the office takes in fastest.

#include "calc/office/uno.hpp"
#include "drawing/pixel_buffer.hpp"

namespace calclife::calc {

/// A file of 24 bits, of the whole picture or of a part of it.
Sequence<sal_Int8> as_bmp(const pixel_buffer& picture);
Sequence<sal_Int8> as_bmp(const pixel_buffer& picture, const rect& part);

/// The same file, saying that it has that many pixels in a centimetre.
Sequence<sal_Int8> with_resolution(Sequence<sal_Int8> file, int resolution);

/// For each column of pixels in a BMP file of 24 or 32 bits, the number of rows where its colour differs from
/// that of the column to its left. Empty for any other file.
std::vector<int> colour_changes(const Sequence<sal_Int8>& file);

} // namespace calclife::calc
