#pragma once

#include "calc/office/listeners.hpp"
#include "calc/view/sketching.hpp"
#include "calc/view/widgets.hpp"

namespace calclife::calc {

/// A child window that shows a sketch of its own size.
class sketch_window {
public:
    sketch_window(const office& host, const window_ref& parent);
    ~sketch_window();
    sketch_window(const sketch_window&) = delete;
    sketch_window& operator=(const sketch_window&) = delete;

    const window_ref& window() const { return window_; }
    point size() const { return size_; }
    /// An empty place hides it.
    void move_to(const rect& place);
    void show(sketch next);

private:
    void copy_draft() const;

    window_ref window_;
    rtl::Reference<paint_listener> painter_;
    /// It is drawn here first, so that it does not flicker.
    ref<css::awt::XDevice> draft_;
    point size_;
    sketch shown_;
};

} // namespace calclife::calc
