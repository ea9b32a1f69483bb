#pragma once

#include "calc/office/bitmap.hpp"
#include "calc/office/listeners.hpp"
#include "calc/view/panes.hpp"
#include "drawing/raster.hpp"

#include <com/sun/star/awt/XDisplayBitmap.hpp>
#include <com/sun/star/awt/XGraphics.hpp>

namespace calclife::calc {

/// A child window that shows a picture and lets the mouse through. It is no part of the document, so it
/// touches neither undo nor the modified flag, and Calc does not paint the cells under it.
class overlay {
public:
    /// Throws if the office cannot make such a window.
    overlay(const office& host, const window_ref& parent);
    ~overlay();
    overlay(const overlay&) = delete;
    overlay& operator=(const overlay&) = delete;

    const window_ref& parent() const { return parent_; }
    /// Draws on top of the picture, in the window's own pixels.
    using decoration = std::function<void(css::awt::XGraphics&)>;
    /// `how` has the size of `pixels`, which is in the parent's coordinates. Throws if nothing can be drawn.
    void show(const rect& pixels, const grid& cells, const raster& how, decoration on_top = nullptr,
              const grid& fates = {});

private:
    void draw();

    window_ref parent_;
    window_ref window_;
    rtl::Reference<paint_listener> painter_;
    int scale_ = 1;
    ref<css::awt::XDisplayBitmap> picture_;
    decoration on_top_;
    rect pixels_;
};

} // namespace calclife::calc
