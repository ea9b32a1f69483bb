#pragma once

#include "app/commands/command.hpp"
#include "calc/office/office.hpp"

#include <com/sun/star/frame/DispatchDescriptor.hpp>
#include <com/sun/star/frame/XDispatch.hpp>
#include <com/sun/star/frame/XDispatchProvider.hpp>
#include <com/sun/star/frame/XFrame.hpp>

namespace calclife::calc {

using frame_ref = ref<css::frame::XFrame>;

/// Gives a command to a frame, as a menu would.
void dispatch(const office& host, const frame_ref& frame, std::string_view command,
              const std::vector<property>& with = {});
/// Tells a person's command from a script's, for our own commands and for Calc's. Menus and toolbars mark
/// theirs. Keys and the cell menu give no arguments, and are on the main thread. Scripts use the office's
/// `DispatchHelper`, which always adds an argument, or call from a thread of their own.
bool given_by_hand(const arguments& given);

/// Runs `task` on the main thread, under the office's lock, and waits for it. A script calls on a thread of
/// its own, where the desktop's toolkit can hang while it waits for the clipboard or a dialog.
void run_on_main_thread(const office& host, const std::function<void()>& task);

/// Answers `queryDispatches` through `queryDispatch`.
Sequence<ref<css::frame::XDispatch>> query_each(css::frame::XDispatchProvider& provider,
                                                const Sequence<css::frame::DispatchDescriptor>& requests);
bool command_enabled(const office& host, const frame_ref& frame, std::string_view command);
bool command_checked(const office& host, const frame_ref& frame, std::string_view command);

} // namespace calclife::calc
