#pragma once

// Golly's command-line program as an outside judge. Everything here throws if Golly is missing.

#include "engine/grid.hpp"

#include <filesystem>
#include <string>

namespace calclife::testing {

/// The files under `folder` of the installed Golly, such as "Rules", in order of name.
std::vector<std::filesystem::path> golly_files(const std::string& folder);
std::filesystem::path golly_path(const std::string& relative);

/// Runs bgolly on a file and returns what it printed. Rule files are looked for beside that file, then in
/// Golly's own folder.
std::string run_bgolly(const std::string& algorithm, const std::filesystem::path& file,
                       const std::vector<std::string>& options);

/// RLE that fills a bounded grid of the size of `cells` exactly, written without the product.
std::string golly_rle(const grid& cells, const std::string& rule_text);

/// The live cells after `generations`, cut to their bounding box, as bgolly drops the position.
grid golly_cells(const std::string& algorithm, const std::filesystem::path& file, std::int64_t generations);
grid golly_cells(const std::string& algorithm, const grid& cells, const std::string& rule_text,
                 std::int64_t generations);

big golly_population(const std::string& algorithm, const std::filesystem::path& file,
                     std::int64_t generations);

/// The bounding box of the live cells.
grid cropped(const grid& cells);

} // namespace calclife::testing
