#include "calc/view/overlay.hpp"

#include "calc/office/listeners.hpp"
#include "calc/view/graphic.hpp"

#include <com/sun/star/awt/PosSize.hpp>

#include <com/sun/star/awt/XDevice.hpp>
#include <com/sun/star/awt/XGraphics.hpp>
#include <com/sun/star/awt/XPaintListener.hpp>
#include <com/sun/star/awt/XVclWindowPeer.hpp>

namespace calclife::calc {

class overlay::paint_listener : public listener<css::awt::XPaintListener> {
public:
    using listener::listener;
    void SAL_CALL windowPaint(const css::awt::PaintEvent& /*event*/) override { fire(); }
};

overlay::overlay(const office& host, const window_ref& parent)
    : parent_(parent), painter_(new paint_listener([this] { draw(); })) {
    css::awt::WindowDescriptor description;
    description.Type = css::awt::WindowClass_SIMPLE;
    description.WindowServiceName = to_uno("window");
    description.Parent = as<css::awt::XWindowPeer>(parent);
    window_ = as<css::awt::XWindow>(host.toolkit()->createWindow(description));
    as<css::awt::XVclWindowPeer>(window_)->setProperty(to_uno("MouseTransparent"), any(true));
    window_->addPaintListener(painter_.get());
}

overlay::~overlay() {
    painter_->silence();
    logging_failure([&] { window_->dispose(); });
}

void overlay::show(const rect& pixels, const Sequence<sal_Int8>& bmp) {
    picture_ = as<css::awt::XDevice>(window_)->createDisplayBitmap(as_bitmap(bmp));
    // Scrolling moves the window by itself, so its place is asked for rather than remembered.
    const auto place = window_->getPosSize();
    if (pixels_.empty() || rect{place.X, place.Y, place.Width, place.Height} != pixels) {
        window_->setPosSize(pixels.x, pixels.y, pixels.width, pixels.height, css::awt::PosSize::POSSIZE);
        window_->setVisible(true);
    }
    pixels_ = pixels;
    draw();
}

void overlay::draw() {
    if (const auto graphics = as<css::awt::XDevice>(window_)->createGraphics();
        graphics.is() && picture_.is())
        graphics->draw(picture_, 0, 0, pixels_.width, pixels_.height, 0, 0, pixels_.width, pixels_.height);
}

} // namespace calclife::calc
