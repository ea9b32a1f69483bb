#include "session/storage/storage_format.hpp"

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "formats/io/base64.hpp"
#include "formats/io/gzip.hpp"
#include "session/storage/number_text.hpp"
#include "session/storage/tree_text.hpp"

#include <unordered_map>
#include <utility>

namespace calclife {

namespace {

constexpr std::pair<std::string_view, bool saved_universe::*> switches[] = {
    {"edited", &saved_universe::edited},
    {"half_written", &saved_universe::half_written},
    {"follow", &saved_universe::follow},
    {"stop_when_settled", &saved_universe::stop_when_settled}};

class section_writer {
public:
    void add(std::string_view name, const std::string& words = {}) {
        text += std::string(name) + (words.empty() ? "" : " ") + words + '\n';
    }

    /// Adds the section of its cells, unless the same cells have been written already.
    std::string words_of(const snapshot& shown) {
        const auto [tree, is_new] = trees_.emplace(tree_text(shown.cells), trees_.size());
        if (is_new)
            text += "tree " + tree->first;
        if (shown.numbers) {
            const auto [known, first_use] = fields_.emplace(shown.numbers, fields_.size());
            if (first_use)
                add("field", field_text(*shown.numbers));
            add("with_field", std::to_string(known->second));
        }
        if (shown.counters.moves != 0)
            add("with_moves", words_for({shown.counters.moves, shown.counters.last_moves}));
        return words_for(shown.counters) + ' ' + words_for({shown.corner.x, shown.corner.y, tree->second});
    }

    /// Adds the section of its formulas, if it has any.
    std::string words_of(const rule_inputs& rule) {
        if (rule.formulas)
            add("with_formulas", formulas_text(*rule.formulas, rule.held));
        std::string words =
            sized(rule.text) + ' ' + value_words(rule.random_seed) + ' ' +
            words_for({rule.table.size(), rule.table.empty() ? 0 : rule.table.front().size()});
        for (const auto& row : rule.table)
            for (const cell_value& value : row)
                words += ' ' + value_words(value);
        return words;
    }

    std::string text;

private:
    std::unordered_map<field_ptr, std::size_t> fields_;
    std::unordered_map<std::string, std::size_t> trees_;
};

std::string history_words(const saved_history& history) {
    std::string words =
        sized(history.name) + ' ' + words_for({history.stride, history.columns.states.size()});
    for (const state value : history.columns.states)
        words += ' ' + std::to_string(value);
    return words;
}

class section_reader {
public:
    explicit section_reader(std::string_view text) : in_(text) {
        require_sound(in_.word() == format_signature);
        const big version = in_.number(1);
        if (version > format_version)
            throw error(fault::newer_format, "newer_format");
        version_ = static_cast<int>(version);
    }

    saved_universe read() {
        while (!in_.done())
            read_section(in_.word());
        require_sound(has_present_ && saved_.anchors.size() <= checkpoints::max_checkpoints);
        saved_.state.rules = std::make_shared<rule_files>(std::move(rules_));
        return std::move(saved_);
    }

private:
    void read_section(std::string_view name) {
        for (const auto& [word, member] : switches)
            if (name == word) {
                saved_.*member = true;
                return;
            }
        if (name == "key") {
            saved_.state.key = in_.key();
        } else if (name == "tree") {
            require_sound(trees_.size() < checkpoints::max_checkpoints + 2);
            trees_.push_back(read_tree(in_, version_));
        } else if (name == "field") {
            fields_.push_back(read_field(in_));
        } else if (name == "with_field") {
            next_field_ = fields_[index_in(fields_)];
        } else if (name == "with_moves") {
            next_moves_ = {in_.number(0), in_.number(0)};
        } else if (name == "history_with_moves") {
            require_sound(saved_.history.has_value());
            saved_.history->columns.moves = true;
        } else if (name == "with_formulas") {
            next_formulas_ = read_formulas(in_);
        } else if (name == "tolerance") {
            saved_.tolerance = read_decimal(in_.value()).value_or(0);
        } else if (name == "now") {
            saved_.state.now = read_snapshot();
            has_present_ = true;
        } else if (name == "seed") {
            saved_.state.seed = read_snapshot();
        } else if (name == "rule") {
            const std::string rule = in_.sized_text();
            rules_[rule] = in_.sized_text();
        } else if (name == "setup") {
            require_sound(saved_.setups.size() < most_saved_setups);
            saved_.setups.push_back(read_setup());
        } else if (name == "table") {
            saved_.table = read_rule();
        } else if (name == "anchor") {
            saved_.anchors.push_back({read_snapshot(), index_in(saved_.setups)});
        } else if (name == "step_size") {
            saved_.step_size = in_.number(1);
        } else if (name == "edges") {
            saved_.edges = {in_.value(), in_.value()};
        } else if (name == "history") {
            saved_.history = read_history();
        } else {
            require_sound(name == "claims");
            saved_.claims = parse_claims(in_.word());
        }
    }

    template <typename Element>
    std::size_t index_in(const std::vector<Element>& list) {
        return static_cast<std::size_t>(in_.number(0, std::ssize(list) - 1));
    }

    std::int64_t read_side() { return static_cast<std::int64_t>(in_.number(1, max_grid_cells)); }

    snapshot read_snapshot() {
        snapshot shown{.counters = in_.counters(), .corner = in_.position()};
        shown.cells = version_ == 1 ? read_tree(in_, version_) : trees_[index_in(trees_)];
        require_sound(shown.cells.population() == shown.counters.balance());
        shown.numbers = std::exchange(next_field_, nullptr);
        std::tie(shown.counters.moves, shown.counters.last_moves) = std::exchange(next_moves_, {});
        if (const field_ptr& numbers = shown.numbers)
            require_sound(numbers->states() ==
                          shown.cells.read(shown.window({0, 0, numbers->size().x, numbers->size().y})));
        return shown;
    }

    saved_setup read_setup() {
        const point size{read_side(), read_side()};
        const std::string edges = in_.sized_text();
        return {read_rule(), edges, size};
    }

    rule_inputs read_rule() {
        rule_inputs rule{.text = in_.sized_text(), .random_seed = in_.value()};
        std::tie(rule.formulas, rule.held) = std::exchange(next_formulas_, {});
        const std::size_t rows = in_.count();
        const std::size_t columns = in_.count();
        require_sound((rows == 0) == (columns == 0) && big{rows} * columns <= max_rule_table_cells);
        rule.table.assign(rows, std::vector<cell_value>(columns));
        for (auto& row : rule.table)
            for (cell_value& value : row)
                value = in_.value();
        return rule;
    }

    saved_history read_history() {
        saved_history history{in_.sized_text(), in_.number(1, largest_big / 4)};
        for (big left = in_.number(0, max_states); left > 0; --left)
            history.columns.states.push_back(static_cast<state>(in_.number(0, max_states - 1)));
        return history;
    }

    word_reader in_;
    int version_ = 0;
    saved_universe saved_;
    bool has_present_ = false;
    std::vector<cell_tree> trees_;
    std::vector<field_ptr> fields_;
    /// These belong to the next snapshot and to the next rule.
    std::pair<big, big> next_moves_;
    field_ptr next_field_;
    std::pair<std::shared_ptr<const field_rule>, value_kinds> next_formulas_;
    rule_files rules_;
};

} // namespace

std::string serialise(const saved_universe& saved) {
    section_writer out;
    out.add(format_signature, std::to_string(format_version));
    out.add("key", saved.state.key);
    out.add("now", out.words_of(saved.state.now));
    if (saved.state.seed)
        out.add("seed", out.words_of(*saved.state.seed));
    for (const auto& [name, content] : *saved.state.rules)
        out.add("rule", sized(name) + ' ' + sized(content));
    for (const saved_setup& setup : saved.setups)
        out.add("setup", words_for({setup.size.x, setup.size.y}) + ' ' + sized(setup.edges) + ' ' +
                             out.words_of(setup.rule));
    if (saved.table)
        out.add("table", out.words_of(*saved.table));
    for (const saved_anchor& anchor : saved.anchors)
        out.add("anchor", out.words_of(anchor.state) + ' ' + std::to_string(anchor.setup));
    for (const auto& [name, member] : switches)
        if (saved.*member)
            out.add(name);
    out.add("step_size", to_string(saved.step_size));
    if (saved.tolerance != 0)
        out.add("tolerance", value_words(saved.tolerance));
    if (saved.edges)
        out.add("edges", value_words(saved.edges->own) + ' ' + value_words(saved.edges->shown));
    if (saved.history)
        out.add("history", history_words(*saved.history));
    if (saved.history && saved.history->columns.moves)
        out.add("history_with_moves");
    if (saved.claims)
        out.add("claims", claims_text(*saved.claims));
    return std::move(out.text);
}

saved_universe parse_saved_universe(std::string_view text) {
    return section_reader(text).read();
}

std::string pack(const saved_universe& saved) {
    const std::string text = serialise(saved);
    if (text.size() <= max_saved_bytes)
        if (std::string packed = to_base64(gzip(text)); packed.size() <= max_packed_bytes)
            return packed;
    throw error("universe_too_large_to_save", max_packed_bytes >> 20U);
}

saved_universe unpack(std::string_view packed) {
    const auto compressed = from_base64(packed);
    require_sound(compressed.has_value());
    std::string text;
    try {
        text = gunzip(*compressed, max_saved_bytes);
    } catch (const error&) {
        throw error("store_damaged");
    }
    return parse_saved_universe(text);
}

} // namespace calclife
