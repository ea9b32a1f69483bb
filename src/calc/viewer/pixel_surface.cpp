#include "calc/viewer/pixel_surface.hpp"

#include "calc/office/bitmap.hpp"
#include "calc/office/graphic.hpp"

#include <com/sun/star/awt/XDevice.hpp>
#include <com/sun/star/awt/XGraphics.hpp>

#include <cstring>

namespace calclife::calc {

namespace {

/// The office copies a bitmap several times on its way to the screen. A strip this small stays in the
/// processor's cache meanwhile. Every scale of desktop divides it.
constexpr std::int64_t block = 48;

} // namespace

pixel_surface::pixel_surface(const office& host, const window_ref& parent)
    : window_(make_window(host, css::awt::WindowClass_SIMPLE, "window", parent)),
      big_pixel_(screen_scale(parent)), painter_(new paint_listener([this] { draw(true); })) {
    window_->addPaintListener(painter_.get());
    window_->setVisible(true);
}

pixel_surface::~pixel_surface() {
    painter_->silence();
    logging_failure([&] { window_->dispose(); });
}

point pixel_surface::size() const {
    const rect place = place_of(window_);
    return {big_pixel_ * std::max<std::int64_t>(place.width, 1),
            big_pixel_ * std::max<std::int64_t>(place.height, 1)};
}

void pixel_surface::show(const std::function<void(pixel_buffer&)>& paint) {
    paint(earlier_);
    std::swap(earlier_, shown_);
    draw(shown_.size != earlier_.size);
}

rect pixel_surface::changed_part(const rect& strip) const {
    const auto differs = [&](std::int64_t x) {
        const std::int64_t bytes = 3 * std::min(block, strip.width - x);
        for (std::int64_t y = strip.y; y < strip.bottom(); ++y)
            if (std::memcmp(shown_.at({x, y}), earlier_.at({x, y}), bytes) != 0)
                return true;
        return false;
    };
    std::int64_t first = 0;
    while (first < strip.width && !differs(first))
        first += block;
    std::int64_t last = (strip.width - 1) / block * block;
    while (last > first && !differs(last))
        last -= block;
    return intersection(strip, {first, strip.y, last + block - first, strip.height});
}

void pixel_surface::draw(bool everything) {
    const auto device = as<css::awt::XDevice>(window_);
    const auto graphics = as<css::awt::XGraphics>(device->createGraphics());
    for (std::int64_t top = 0; top < shown_.size.y; top += block) {
        const rect strip{0, top, shown_.size.x, std::min(block, shown_.size.y - top)};
        if (const rect part = everything ? strip : changed_part(strip); !part.empty())
            graphics->draw(device->createDisplayBitmap(as_bitmap(as_bmp(shown_, part))), 0, 0, part.width,
                           part.height, part.x / big_pixel_, part.y / big_pixel_, part.width / big_pixel_,
                           part.height / big_pixel_);
    }
}

} // namespace calclife::calc
