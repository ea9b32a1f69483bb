// A Golly rule tree asks for the state of each neighbour in turn, and last for the cell's own:
//
//     level 9: NW?  ->  level 8: NE?  ->  ...  ->  level 2: S?  ->  level 1: the cell?  ->  its new state
//
// Our rules only count neighbours. So two ways down that have led to the same counts share all that lies
// below, and the tree is built once for each set of counts, not for each of the many blocks of nine cells.

#include "formats/rules/rule_export.hpp"

#include "core/error.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "formats/rules/palette.hpp"
#include "formats/rules/rule_text.hpp"

#include <algorithm>

namespace calclife {

namespace {

constexpr std::array<int, 9> tree_order{0, 2, 6, 8, 1, 3, 5, 7, block_centre};
/// In entries of nodes that are worked out. It keeps the time near a second, and the file readable by Golly.
constexpr std::size_t most_work = 1'000'000;

/// Counts the cells at some places of the block that are in some states.
struct counter {
    unsigned places;
    state_set states;

    bool operator==(const counter&) const = default;
};

/// All that a transition needs to know of the neighbours.
std::vector<counter> counters_of(const transition& step) {
    std::vector<counter> counters;
    if (const auto* table = std::get_if<counting_table>(&step)) {
        for (const rule_row& row : table->rule_rows)
            for (const state_set& states : {row.counting, row.share ? live_states() : row.counting})
                if (const counter one{places_of(row.around), states};
                    std::count(counters.begin(), counters.end(), one) == 0)
                    counters.push_back(one);
        return counters;
    }
    if (const auto* tree = std::get_if<decision_tree>(&step)) {
        for (const int place : tree->order)
            for (int value = 1; value < tree->states; ++value)
                counters.push_back({1U << place, state_set().set(value)});
        return counters;
    }
    for (const int place : tree_order)
        counters.push_back({1U << place, state_set().set(1)});
    return counters;
}

class tree_writer {
public:
    explicit tree_writer(const rule_spec& rule)
        : rule_(rule), step_(rule.at(0)), counters_(counters_of(step_)) {}

    std::string write() {
        node_below({}, std::vector<int>(counters_.size()), 0);
        return "num_states=" + std::to_string(rule_.states) +
               "\nnum_neighbors=8\nnum_nodes=" + std::to_string(numbers_.size()) + '\n' + lines_;
    }

private:
    /// The number of the node that is reached once the first `depth` places of `cells` are known.
    int node_below(block cells, const std::vector<int>& counts, std::size_t depth) {
        if (const auto known = reached_[depth].find(counts); known != reached_[depth].end())
            return known->second;
        if ((work_ += rule_.states) > most_work)
            throw error("export_too_intricate");
        const int place = tree_order[depth];
        std::string line = std::to_string(tree_order.size() - depth);
        for (int value = 0; value < rule_.states; ++value) {
            cells[place] = value;
            std::vector<int> more = counts;
            for (std::size_t i = 0; i < more.size(); ++i)
                more[i] +=
                    static_cast<int>((counters_[i].places >> place & 1U) != 0 && counters_[i].states[value]);
            line += ' ' + std::to_string(place == block_centre ? next_state(step_, cells)
                                                               : node_below(cells, more, depth + 1));
        }
        const auto [entry, added] = numbers_.emplace(line, static_cast<int>(numbers_.size()));
        if (added)
            lines_ += line + '\n';
        return reached_[depth][counts] = entry->second;
    }

    const rule_spec& rule_;
    const transition& step_;
    std::vector<counter> counters_;
    std::array<std::map<std::vector<int>, int>, tree_order.size()> reached_;
    std::map<std::string, int> numbers_;
    std::string lines_;
    std::size_t work_ = 0;
};

bool fits_in_name(char c) {
    return text::is_letter(c) || text::is_digit(c) || c == '-' || c == '_';
}

std::string tree_of(const rule_spec& rule) {
    if (rule.formulas())
        throw error("needs_whole_states");
    if (rule.has_moves())
        throw error("export_has_moves");
    if (rule.has_chances())
        throw error("export_has_chances");
    if (rule.literal)
        return tree_of(*rule.literal);
    if (rule.uses<marked_rule>() && !rule.table.empty())
        return tree_of(rule_from_table(rule.name, rule.states, rule.table));
    if (rule.depends_on_parity())
        throw error("export_has_places");
    if (rule.transitions.size() > 1)
        throw error("export_has_phases");
    if (rule.radius() > 1)
        throw error("export_too_wide");
    if (rule.births_from_nothing())
        throw error("export_births_from_nothing");
    if (std::holds_alternative<match_table>(rule.at(0)))
        throw error("export_is_a_file", rule.name);
    if (rule.uses<marked_rule>() || rule.uses<coded_rule>() || rule.uses<wide_count>())
        throw error("export_is_built_in", golly_name(rule));
    return tree_writer(rule).write();
}

std::string file_of(const rule_spec& rule, const std::string& name, const std::string& tree) {
    std::string file = "@RULE " + name + "\n\n@TREE\n" + tree + "\n@COLORS\n";
    for (int value = 0; value < rule.states; ++value) {
        const colour fill = state_colour(rule, value);
        file += std::to_string(value) + ' ' + std::to_string(fill >> 16U) + ' ' +
                std::to_string(fill >> 8U & 0xffU) + ' ' + std::to_string(fill & 0xffU) + '\n';
    }
    return file;
}

/// Many different tables are called `My_rule`, so the name that goes abroad ends with a mark of the
/// content.
std::string name_abroad(const std::string& name, const std::string& tree) {
    std::uint64_t mark = 0;
    for (const char c : tree)
        mark = scramble(mark + static_cast<unsigned char>(c));
    std::string plain;
    for (std::string_view rest = name; !rest.empty();) {
        const std::string_view one = rest.substr(0, std::max<std::size_t>(text::character_size(rest), 1));
        plain += one.size() == 1 ? std::string(one) : text::fold(one);
        rest.remove_prefix(one.size());
    }
    std::erase_if(plain, [](char c) { return !fits_in_name(c); });
    return (plain.empty() ? "Table" : plain) + '-' + std::to_string(100'000'000 + mark % 900'000'000);
}

} // namespace

std::string write_rule_file(const rule_spec& rule, const std::string& name) {
    const std::string tree = tree_of(rule);
    if (name.empty() || !std::all_of(name.begin(), name.end(), fits_in_name))
        throw error("export_bad_name", text::excerpt(name));
    return file_of(rule, name, tree);
}

portable_rule make_portable(const rule_spec& rule, const std::optional<std::string>& own_file) {
    if (own_file)
        return {rule.name, *own_file};
    if (rule.uses<block_rule>() || rule.uses<line_rule>())
        throw error("export_not_in_golly", golly_name(rule));
    if (const auto spelling = golly_spelling(rule))
        return {*spelling};
    if (rule.name == "WireWorld" && find_preset(rule.name) == rule)
        return {rule.name};
    const std::string name = name_for_rule_file(rule);
    return {name, file_of(rule, name, tree_of(rule))};
}

std::string name_for_rule_file(const rule_spec& rule) {
    const std::string tree = tree_of(rule);
    return find_preset(rule.name) == rule && std::ranges::all_of(rule.name, fits_in_name)
               ? rule.name
               : name_abroad(rule.name, tree);
}

} // namespace calclife
