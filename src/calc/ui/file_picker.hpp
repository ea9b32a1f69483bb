#pragma once

#include "calc/ui/command.hpp"

#include <filesystem>

namespace calclife::calc {

struct file_kind {
    message label;
    /// Such as `*.rle;*.cells`. The first gives its extension to a saved file that has none.
    std::string patterns;
};

/// The file that a script gave as `URL`, or else the one that the user chooses. Empty if cancelled.
std::optional<std::filesystem::path> file_to_open(const invocation& call, const std::vector<file_kind>& kinds,
                                                  const message& title = {});
std::optional<std::filesystem::path> file_to_save(const invocation& call,
                                                  const std::vector<file_kind>& kinds);

std::optional<std::filesystem::path> folder_to_open(const invocation& call, const message& title);

} // namespace calclife::calc
