#pragma once

#include "calc/view/panes.hpp"

namespace calclife::calc {

/// The window that a dialog opens over, and that the office keeps from taking input meanwhile.
struct dialog_parent {
    window_ref window;
    /// Calc's window, if the dialog opens over the viewer. It must wait too, since the command acts on its
    /// sheet.
    window_ref other;
};

/// Runs `task` while `window`, which may be null, takes no input.
inline void while_disabled(const window_ref& window, const std::function<void()>& task) {
    if (!window.is())
        return task();
    window->setEnable(0);
    finally(task, [&](bool) { window->setEnable(1); });
}

} // namespace calclife::calc
