#pragma once

#include "session/ports.hpp"

#include <filesystem>

namespace calclife {

/// Generations a second. Infinity stands for `max`.
double parse_speed(const cell_value& input);

/// Reads digits, which may be grouped, or a power such as 1e9, 10^9 or 2^30.
big parse_generation(const std::string& text);

/// A cell's value as it would be typed.
std::string text_of(const cell_value& value);

/// Where to look for a rule file before the usual folders.
struct rule_sources {
    std::vector<std::filesystem::path> folders;
    /// Kept by other universes of the document.
    rule_files elsewhere;
};

/// Turns the input cells into a world, parsing again only what has changed.
class settings_reader {
public:
    /// Rule files found outside the document are added to `rules`.
    world read(sheet_port& sheet, const rect& range, std::shared_ptr<const rule_files>& rules);
    std::shared_ptr<const rule> read_rule(sheet_port& sheet, const std::string& text,
                                          std::shared_ptr<const rule_files>& rules,
                                          const rule_sources& sources = {});

private:
    std::string text_;
    value_rows table_;
    std::shared_ptr<const rule_files> rules_;
    std::shared_ptr<const rule> law_;
};

/// True if cells evolve alike in both, given rules that came from one reader.
bool same_world(const world& a, const world& b);

} // namespace calclife
