#pragma once

#include "calc/office/office.hpp"

#include <com/sun/star/frame/XDispatchProvider.hpp>
#include <com/sun/star/frame/XFrame.hpp>

namespace calclife::calc {

using frame_ref = ref<css::frame::XFrame>;

/// Gives a command to a frame, as a menu would.
void dispatch(const office& host, const frame_ref& frame, std::string_view command,
              const std::vector<property>& with = {});
/// Answers `queryDispatches` through `queryDispatch`.
Sequence<ref<css::frame::XDispatch>> query_each(css::frame::XDispatchProvider& provider,
                                                const Sequence<css::frame::DispatchDescriptor>& requests);
bool command_enabled(const office& host, const frame_ref& frame, std::string_view command);
bool command_checked(const office& host, const frame_ref& frame, std::string_view command);

} // namespace calclife::calc
