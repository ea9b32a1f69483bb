#pragma once

#include "formats/formula/formula_rule.hpp"
#include "session/sync/ports.hpp"

#include <filesystem>

namespace calclife {

/// Returns generations a second. Infinity stands for `max`.
double parse_speed(const cell_value& input);

std::int64_t parse_random_seed(const cell_value& input);
bool needs_random_seed(const rule_spec& rule);

/// Where to look for a rule file before the usual folders.
struct rule_sources {
    std::vector<std::filesystem::path> folders;
    /// The rule files that other universes of the document keep.
    rule_files elsewhere;
    /// The one that follows the pattern in its own text.
    std::optional<std::string> own_file;
};

/// What a rule was read from.
struct rule_origin {
    rule_inputs inputs;
    /// The rule files that it needed.
    rule_files files;
};

/// Turns the input cells into a setup, parsing again only what has changed.
class settings_reader {
public:
    /// Rule files found outside the document are added to `rules`.
    universe_setup read(panel_port& panel, const rect& range, std::shared_ptr<const rule_files>& rules);
    std::shared_ptr<const rule_spec> read_rule(panel_port& panel, const std::string& text,
                                               std::shared_ptr<const rule_files>& rules,
                                               const rule_sources& sources = {});
    /// A rule and the edges that its suffix gives. The address of a next grid has no suffix.
    std::pair<std::string, std::string> split_rule(panel_port& panel, const std::string& text);
    /// Empty unless that text names a model or a next grid.
    const std::optional<formula_layout>& layout(panel_port& panel, const std::string& text);
    /// Formulas are read again whenever the workbook has been changed, and after this.
    void forget_formulas() { found_.reset(); }
    /// The cells that the last rule of formulas reads as parameters.
    std::vector<place> parameters() const {
        return found_ && found_->compiled ? found_->compiled->second.parameters : std::vector<place>();
    }

    /// As `read`, for what the input cells held at some earlier time.
    universe_setup read_again(const saved_setup& saved, std::shared_ptr<const rule_files> rules);

    /// Null unless the rule is that of a setup which this reader has returned.
    const rule_origin* origin_of(const std::shared_ptr<const rule_spec>& rule) const;
    /// That of the last rule that was understood, or null.
    const rule_origin* last_origin() const { return origin_.get(); }

    /// The last rule that was read from a table or from formulas, for as long as no other rule has been
    /// understood. With it, a table that was deleted, or that its universe has left behind in another
    /// workbook, can be written again.
    std::optional<rule_inputs> last_table;

    /// What the universe holds, which decides whether formulas make an ordinary rule.
    value_kinds held;

private:
    struct found_formulas {
        std::string text;
        std::uint64_t changes = 0;
        std::optional<formula_layout> layout;
        /// With whether the edges wrapped.
        std::optional<std::pair<bool, compiled_formulas>> compiled;
    };

    std::shared_ptr<const field_rule> compiled(panel_port& panel);
    void parse(const rule_inputs& inputs, std::shared_ptr<const rule_files>& rules,
               const rule_sources& sources);
    /// Joins the last rule that was parsed with edges.
    universe_setup with_edges(const std::string& edges, point size);

    std::optional<found_formulas> found_;
    std::shared_ptr<const rule_origin> origin_;
    std::shared_ptr<const rule_files> rules_;
    std::shared_ptr<const rule_spec> rule_;
    /// A rule and whether the edges were endless, with what `rule_for_edges` made of them.
    std::optional<
        std::pair<std::pair<std::shared_ptr<const rule_spec>, bool>, std::shared_ptr<const rule_spec>>>
        for_edges_;
    std::map<std::weak_ptr<const rule_spec>, std::shared_ptr<const rule_origin>, std::owner_less<>> origins_;
};

} // namespace calclife
