#pragma once

#include "calc/view/panes.hpp"

#include <cppuhelper/weakref.hxx>

namespace calclife::calc {

/// Keeps Calc from repainting a document after each write.
///
/// Each unlock makes Calc look at every visible cell, which costs more than a small frame does, and then
/// repaint what was written, even under a picture. So while a universe runs the lock is held from frame
/// to frame, and the frames repaint what they changed. It is lifted for a moment whenever anyone else
/// changes the document.
class paint_lock {
public:
    paint_lock(const model_ref& model, scheduler_port& clock) : model_(model), clock_(clock) {}

    void begin_writing();
    /// With `patience`, a run may leave Calc's painting put off for that long, or longer if lifting the
    /// lock would take over an eighth of the time. Returns true if it is put off.
    bool end_writing(std::optional<seconds> patience);
    /// Makes writes of our own that are no frame.
    void quietly(const std::function<void()>& writes);
    /// True while changes to the document are our own.
    bool writing() const { return writers_ > 0; }

    void add_animation(int change);
    /// Lets Calc paint all that it has put off.
    void release();

    /// Goes up whenever sizes, styles or objects on a sheet may have changed.
    int layout_version() const { return layout_version_; }
    void distrust_layout() { ++layout_version_; }

private:
    css::uno::WeakReference<css::frame::XModel> model_;
    scheduler_port& clock_;
    bool held_ = false;
    int writers_ = 0;
    int animations_ = 0;
    int layout_version_ = 0;
    seconds released_at_{};
    seconds release_took_{};
    bool adjusts_heights_ = true;
};

} // namespace calclife::calc
