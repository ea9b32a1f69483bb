#pragma once

#include "session/sync/ports.hpp"

#include <filesystem>

namespace calclife {

/// Returns generations a second. Infinity stands for `max`.
double parse_speed(const cell_value& input);

std::int64_t parse_random_seed(const cell_value& input);

/// Where to look for a rule file before the usual folders.
struct rule_sources {
    std::vector<std::filesystem::path> folders;
    /// The rule files that other universes of the document keep.
    rule_files elsewhere;
    /// The one that follows the pattern in its own text.
    std::optional<std::string> own_file;
};

/// Turns the input cells into a setup, parsing again only what has changed.
class settings_reader {
public:
    /// Rule files found outside the document are added to `rules`.
    universe_setup read(panel_port& panel, const rect& range, std::shared_ptr<const rule_files>& rules);
    std::shared_ptr<const rule_spec> read_rule(panel_port& panel, const std::string& text,
                                               std::shared_ptr<const rule_files>& rules,
                                               const rule_sources& sources = {});

private:
    std::string text_;
    value_rows table_;
    cell_value seed_;
    std::shared_ptr<const rule_files> rules_;
    std::shared_ptr<const rule_spec> rule_;
    /// A rule and whether the edges were endless, with what `rule_for_edges` made of them.
    std::optional<
        std::pair<std::pair<std::shared_ptr<const rule_spec>, bool>, std::shared_ptr<const rule_spec>>>
        for_edges_;
};

} // namespace calclife
