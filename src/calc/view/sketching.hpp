#pragma once

#include "calc/office/office.hpp"
#include "drawing/sketch.hpp"

#include <com/sun/star/awt/XDevice.hpp>

namespace calclife::calc {

void draw_sketch(const ref<css::awt::XDevice>& device, const sketch& drawn);

/// The bytes of a BMP file, which prints at that many pixels a centimetre.
Sequence<sal_Int8> as_bmp(const office& host, const sketch& drawn, int resolution);

} // namespace calclife::calc
