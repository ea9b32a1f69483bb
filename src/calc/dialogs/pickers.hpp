#pragma once

// The office's own dialogs for choosing. Each gives nothing if the user cancels.

#include "calc/dialogs/dialog_parent.hpp"

#include <filesystem>

namespace calclife::calc {

/// Either part may be empty.
struct proposed_file {
    std::filesystem::path folder;
    std::string name;
};

/// With `saving_as` it is a file to write.
std::optional<std::filesystem::path> pick_file(const office& host, const window_ref& parent,
                                               const message& title, const std::vector<file_kind>& kinds,
                                               const std::optional<proposed_file>& saving_as);
std::optional<std::filesystem::path> pick_folder(const office& host, const window_ref& parent,
                                                 const message& title);
std::optional<colour> pick_colour(const office& host, const window_ref& parent, colour current);

} // namespace calclife::calc
