#include "calc/view/overlay.hpp"

#include "calc/office/graphic.hpp"
#include "calc/view/widgets.hpp"
#include "drawing/overview.hpp"
#include "drawing/raster.hpp"

#include <com/sun/star/awt/WindowClass.hpp>
#include <com/sun/star/awt/XDevice.hpp>
#include <com/sun/star/awt/XVclWindowPeer.hpp>

namespace calclife::calc {

overlay::overlay(const office& host, const window_ref& parent)
    : parent_(parent), window_(make_window(host, css::awt::WindowClass_SIMPLE, "window", parent)),
      painter_(new paint_listener([this] { draw(); })), scale_(screen_scale(parent)) {
    // This property is not documented, and a picture that swallowed clicks would be worse than none.
    const auto peer = as<css::awt::XVclWindowPeer>(window_);
    peer->setProperty(to_uno("MouseTransparent"), any(true));
    if (peer->getProperty(to_uno("MouseTransparent")) != any(true)) {
        window_->dispose();
        throw std::runtime_error("the picture would not let the mouse through");
    }
    window_->addPaintListener(painter_.get());
}

overlay::~overlay() {
    painter_->silence();
    logging_failure([&] { window_->dispose(); });
}

void overlay::show(const rect& pixels, const grid& cells, const raster& how, decoration on_top,
                   const grid& fates) {
    const auto bmp =
        as_bmp(scale_ == 1 ? picture_of(cells, how, fates) : picture_of(cells, enlarged(how, scale_), fates));
    picture_ = as<css::awt::XDevice>(window_)->createDisplayBitmap(as_bitmap(bmp));
    on_top_ = std::move(on_top);
    // Scrolling moves the window by itself, so its place is asked for rather than remembered.
    if (pixels_.empty() || place_of(window_) != pixels) {
        put(window_, pixels);
        window_->setVisible(true);
    }
    pixels_ = pixels;
    if (place_of(window_) != pixels)
        throw std::runtime_error("the picture's window has gone");
    draw();
}

void overlay::draw() {
    if (!picture_.is())
        return;
    const auto graphics = as<css::awt::XGraphics>(as<css::awt::XDevice>(window_)->createGraphics());
    graphics->draw(picture_, 0, 0, pixels_.width * scale_, pixels_.height * scale_, 0, 0, pixels_.width,
                   pixels_.height);
    if (on_top_)
        on_top_(*graphics);
}

} // namespace calclife::calc
