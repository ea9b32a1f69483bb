#pragma once

#include "calc/office/listeners.hpp"
#include "calc/view/widgets.hpp"
#include "drawing/pixel_buffer.hpp"

namespace calclife::calc {

/// A child window that shows a picture of its own size. It sends the office only the parts that have changed.
class pixel_surface {
public:
    pixel_surface(const office& host, const window_ref& parent);
    ~pixel_surface();
    pixel_surface(const pixel_surface&) = delete;
    pixel_surface& operator=(const pixel_surface&) = delete;

    const window_ref& window() const { return window_; }
    /// In the screen's pixels, which on a scaled desktop are finer than the office's.
    point size() const;
    point pixel_of(const css::awt::MouseEvent& event) const {
        return {big_pixel_ * event.X, big_pixel_ * event.Y};
    }
    /// Calls `paint` to fill a picture of `size`, and shows that.
    void show(const std::function<void(pixel_buffer&)>& paint);

private:
    /// The part of a strip in which the two pictures differ.
    rect changed_part(const rect& strip) const;
    void draw(bool everything);

    window_ref window_;
    std::int64_t big_pixel_;
    rtl::Reference<paint_listener> painter_;
    pixel_buffer shown_;
    pixel_buffer earlier_;
};

} // namespace calclife::calc
