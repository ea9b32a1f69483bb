#include "calc/view/overlay.hpp"

#include "calc/office/listeners.hpp"
#include "calc/view/graphic.hpp"

#include <com/sun/star/awt/PosSize.hpp>
#include <com/sun/star/awt/XDevice.hpp>
#include <com/sun/star/awt/XPaintListener.hpp>
#include <com/sun/star/awt/XVclWindowPeer.hpp>

namespace calclife::calc {

namespace {

using device_ref = ref<css::awt::XDevice>;

/// On a scaled desktop the office still counts large pixels, and blurs a bitmap as it enlarges it. No API
/// tells the scale, so this draws a chequerboard at each fineness until one comes back sharp.
int screen_scale(const device_ref& screen) {
    constexpr int side = 8;
    grid board(side, side);
    for (int i = 0; i < side * side; ++i)
        board[{i % side, i / side}] = (i % side + i / side) % 2;
    const device_ref trial = screen->createDevice(side, side);
    const auto graphics = as<css::awt::XGraphics>(trial->createGraphics());
    const auto drawn = [&] { return trial->createBitmap(0, 0, side, side)->getDIB(); };
    for (int i = 0; i < side * side; ++i) {
        const sal_Int32 shade = board[{i % side, i / side}] != 0 ? 0xFFFFFF : 0;
        graphics->setLineColor(shade);
        graphics->setFillColor(shade);
        graphics->drawRect(i % side, i / side, 1, 1);
    }
    const Sequence<sal_Int8> sharp = drawn();
    for (int scale = 1; scale <= 3; ++scale) {
        const auto bitmap = as_bitmap(render_bmp(board, plain_raster(board, scale, {0, 0xFFFFFF})));
        graphics->draw(trial->createDisplayBitmap(bitmap), 0, 0, side * scale, side * scale, 0, 0, side,
                       side);
        if (drawn() == sharp)
            return scale;
    }
    return 1;
}

} // namespace

class overlay::paint_listener : public listener<css::awt::XPaintListener> {
public:
    using listener::listener;
    void SAL_CALL windowPaint(const css::awt::PaintEvent& /*event*/) override { fire(); }
};

overlay::overlay(const office& host, const window_ref& parent)
    : parent_(parent), painter_(new paint_listener([this] { draw(); })),
      scale_(screen_scale(as<css::awt::XDevice>(parent))) {
    css::awt::WindowDescriptor description;
    description.Type = css::awt::WindowClass_SIMPLE;
    description.WindowServiceName = to_uno("window");
    description.Parent = as<css::awt::XWindowPeer>(parent);
    window_ = as<css::awt::XWindow>(host.toolkit()->createWindow(description));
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

void overlay::show(const rect& pixels, const grid& cells, const raster& how, decoration on_top) {
    const auto bmp = scale_ == 1 ? render_bmp(cells, how) : render_bmp(cells, enlarged(how, scale_));
    picture_ = as<css::awt::XDevice>(window_)->createDisplayBitmap(as_bitmap(bmp));
    on_top_ = std::move(on_top);
    // Scrolling moves the window by itself, so its place is asked for rather than remembered.
    if (pixels_.empty() || place_of(window_) != pixels) {
        window_->setPosSize(pixels.x, pixels.y, pixels.width, pixels.height, css::awt::PosSize::POSSIZE);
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
