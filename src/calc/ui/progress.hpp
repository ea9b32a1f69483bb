#pragma once

#include "calc/ui/command.hpp"

namespace calclife::calc {

/// Tells how many steps are done, and returns true if the user has cancelled. Call it often.
using progress = std::function<bool(int)>;

/// Runs `work`, which must not touch the office, on another thread, behind a dialog with a progress bar
/// and Cancel. Returns false if it was cancelled. A script just waits.
bool with_progress(const invocation& call, const message& title, int steps,
                   const std::function<void(const progress&)>& work);

/// The same for work that needs the office: calls `step` that many times, and lets the office answer in
/// between.
bool in_steps(const invocation& call, const message& title, int steps, const std::function<void()>& step);

} // namespace calclife::calc
