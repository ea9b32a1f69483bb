#pragma once

// The office's own dialogs for choosing. Each gives nothing if the user cancels.

#include "calc/office/dispatching.hpp"

namespace calclife::calc {

std::optional<std::filesystem::path> pick_file(const office& host, const frame_ref& parent,
                                               const message& title, const std::vector<file_kind>& kinds,
                                               const std::optional<std::string>& saving_as);
std::optional<std::filesystem::path> pick_folder(const office& host, const frame_ref& parent,
                                                 const message& title);
std::optional<colour> pick_colour(const office& host, const frame_ref& parent, colour current);

} // namespace calclife::calc
