#pragma once

#include "calc/view/panes.hpp"

#include <cppuhelper/weakref.hxx>

#include <atomic>
#include <thread>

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

    /// If this throws, `end_writing` must not be called.
    void begin_writing();
    /// With `longest_delay`, a run may leave Calc's painting put off for that long, or longer if lifting the
    /// lock would take over an eighth of the time. Returns true if it is put off.
    bool end_writing(std::optional<seconds> longest_delay) noexcept;
    /// Makes writes of our own that are no frame.
    void quietly(const std::function<void()>& writes);
    /// True while changes that this thread makes to the document are our own. Any thread may ask.
    bool writing() const { return writer_ == std::this_thread::get_id(); }

    void add_animation(int change);
    /// Lets Calc paint all that it has put off.
    void release() noexcept;

    /// Goes up whenever sizes, styles or objects on a sheet may have changed.
    int layout_version() const { return layout_version_; }
    void distrust_layout() { ++layout_version_; }

private:
    void count_writer(int change);

    css::uno::WeakReference<css::frame::XModel> model_;
    scheduler_port& clock_;
    bool held_ = false;
    int writers_ = 0;
    std::atomic<std::thread::id> writer_;
    int animations_ = 0;
    int layout_version_ = 0;
    seconds released_at_{};
    seconds release_took_{};
    bool adjusts_heights_ = true;
};

} // namespace calclife::calc
