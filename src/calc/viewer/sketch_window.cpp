#include "calc/viewer/sketch_window.hpp"

#include <com/sun/star/awt/WindowClass.hpp>
#include <com/sun/star/awt/XGraphics.hpp>

namespace calclife::calc {

sketch_window::sketch_window(const office& host, const window_ref& parent)
    : window_(make_window(host, css::awt::WindowClass_SIMPLE, "window", parent)),
      painter_(new paint_listener([this] { copy_draft(); })) {
    window_->addPaintListener(painter_.get());
}

sketch_window::~sketch_window() {
    painter_->silence();
    logging_failure([&] { window_->dispose(); });
}

void sketch_window::move_to(const rect& place) {
    size_ = {place.width, place.height};
    draft_ = place.empty() ? nullptr : as<css::awt::XDevice>(window_)->createDevice(size_.x, size_.y);
    shown_ = {};
    put(window_, place);
    window_->setVisible(static_cast<sal_Bool>(!place.empty()));
}

void sketch_window::show(sketch next) {
    if (next == shown_ || !draft_.is())
        return;
    shown_ = std::move(next);
    draw_sketch(draft_, shown_);
    copy_draft();
}

void sketch_window::copy_draft() const {
    if (draft_.is())
        as<css::awt::XGraphics>(as<css::awt::XDevice>(window_)->createGraphics())
            ->copy(draft_, 0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y);
}

} // namespace calclife::calc
