#pragma once

#include "calc/office/office.hpp"

#include <com/sun/star/awt/XBitmap.hpp>
#include <com/sun/star/graphic/XGraphic.hpp>

namespace calclife::calc {

/// Each of these takes the bytes of a BMP file.
ref<css::awt::XBitmap> as_bitmap(const Sequence<sal_Int8>& bmp);
ref<css::graphic::XGraphic> as_graphic(const office& host, const Sequence<sal_Int8>& bmp);
/// `on_paper` is its size in hundredths of a millimetre, if it has one.
std::string as_png(const office& host, const Sequence<sal_Int8>& bmp, point on_paper = {});

} // namespace calclife::calc
