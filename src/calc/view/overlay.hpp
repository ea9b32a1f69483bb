#pragma once

#include "calc/office/office.hpp"
#include "calc/view/geometry.hpp"

#include <com/sun/star/awt/XDisplayBitmap.hpp>

namespace calclife::calc {

/// A child window that shows a picture and lets the mouse through. It is no part of the document, so it
/// touches neither undo nor the modified flag, and Calc does not paint the cells under it.
class overlay {
public:
    overlay(const office& host, const window_ref& parent);
    ~overlay();
    overlay(const overlay&) = delete;
    overlay& operator=(const overlay&) = delete;

    const window_ref& parent() const { return parent_; }
    /// `bmp` has the size of `pixels`, which is in the parent's coordinates.
    void show(const rect& pixels, const Sequence<sal_Int8>& bmp);

private:
    class paint_listener;

    void draw();

    window_ref parent_;
    window_ref window_;
    rtl::Reference<paint_listener> painter_;
    ref<css::awt::XDisplayBitmap> picture_;
    rect pixels_;
};

} // namespace calclife::calc
