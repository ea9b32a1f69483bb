// A line of a table becomes many lines of a `match_table`. A variable that appears twice in it takes the
// same value in both places, so the line is repeated for each value; one that appears once is just a set
// of states. Each of those lines is then turned and mirrored as the symmetries say. Equal sets share a
// number, so `permute` gives only the orders that differ.

#include "formats/rules/golly_table.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/rules/rule_file.hpp"

#include <algorithm>

namespace calclife {

namespace {

constexpr std::size_t max_variables = 10'000;

/// Cuts at commas and spaces that are outside braces.
std::vector<std::string_view> fields_of(std::string_view line) {
    std::vector<std::string_view> fields;
    for (std::size_t start = 0; (start = line.find_first_not_of(", \t")) != text::npos;) {
        line.remove_prefix(start);
        fields.push_back(line.substr(0, line.find_first_of(", \t", line[0] == '{' ? line.find('}') : 0)));
        line.remove_prefix(fields.back().size());
    }
    return fields;
}

} // namespace

int number_between(std::string_view field, int low, int high) {
    const auto number = text::integer(text::trim(field));
    if (!number || *number < low || *number > high)
        throw error("rule_file_number", text::excerpt(field), low, high);
    return static_cast<int>(*number);
}

void golly_table_reader::read(std::string_view line) {
    const std::size_t sign = line.find_first_of(":=");
    if (sign == text::npos) {
        read_transition(line);
        return;
    }
    std::string_view key = text::trim(line.substr(0, sign));
    const std::string_view value = text::trim(line.substr(sign + 1));
    if (key == "n_states" && states_ == 0) {
        states_ = number_between(value, 2, max_states);
    } else if (key == "neighborhood" && places_.empty()) {
        set_neighbourhood(value);
    } else if (key == "symmetries" && !places_.empty()) {
        set_symmetries(value);
    } else if (text::take(key, "var") && text::leading_space(key) > 0 && states_ > 0) {
        if (variables_.size() == max_variables)
            throw error("rule_file_too_large");
        variables_[std::string(text::trim(key))] = states_in(value);
    } else {
        throw error("rule_file_unexpected", text::excerpt(line));
    }
}

void golly_table_reader::set_neighbourhood(std::string_view name) {
    const std::string small = text::lower(name);
    if (small == "moore")
        places_ = {4, 1, 2, 5, 8, 7, 6, 3, 0};
    else if (small == "vonneumann")
        places_ = {4, 1, 5, 7, 3};
    else if (small == "hexagonal")
        places_ = {4, 1, 5, 8, 7, 3, 0};
    else if (small == "onedimensional")
        places_ = {4, 3, 5};
    else
        throw error("rule_unsupported_neighbourhood", text::excerpt(name));
}

void golly_table_reader::set_symmetries(std::string_view name) {
    const int neighbours = static_cast<int>(places_.size()) - 1;
    std::string_view rest = name;
    const std::int64_t rotations = text::take(rest, "rotate") ? text::take_number(rest).value_or(0) : 1;
    reflects_ = text::take(rest, "reflect_horizontal") || text::take(rest, "reflect");
    // On a line, the mirror image swaps the two neighbours.
    permutes_ = name == "permute" || (reflects_ && neighbours == 2);
    if (name.empty() || (!rest.empty() && name != "permute" && name != "none") || rotations == 0 ||
        neighbours % rotations != 0)
        throw error("rule_file_symmetry", text::excerpt(name));
    rotations_ = static_cast<int>(rotations);
}

std::vector<state> golly_table_reader::states_in(std::string_view field) const {
    std::vector<state> states;
    state_set seen;
    const auto include = [&](state one) {
        if (!seen[one])
            states.push_back(one);
        seen.set(one);
    };
    const auto items = text::tokens(field, "{}, \t");
    if (items.empty() || items.size() > 2 * static_cast<std::size_t>(max_states))
        throw error("rule_file_unexpected", text::excerpt(field));
    for (const std::string_view item : items) {
        if (const auto variable = variables_.find(item); variable != variables_.end())
            std::for_each(variable->second.begin(), variable->second.end(), include);
        else if (text::is_digit(item[0]))
            include(number_between(item, 0, states_ - 1));
        else
            throw error("rule_file_variable", text::excerpt(item));
    }
    return states;
}

std::uint32_t golly_table_reader::set_of(const std::vector<state>& states) {
    state_set set;
    for (const state one : states)
        set.set(one);
    const auto [entry, added] = set_numbers_.try_emplace(set, sets_.size());
    if (added)
        sets_.push_back(set);
    return entry->second;
}

void golly_table_reader::read_transition(std::string_view line) {
    if (states_ == 0 || places_.empty())
        throw error("rule_file_unexpected", text::excerpt(line));
    std::vector<std::string_view> fields = fields_of(line);
    const std::size_t size = places_.size() + 1;
    if (fields.size() == 1 && line.size() == size) {
        fields.clear();
        for (std::size_t i = 0; i < size; ++i)
            fields.push_back(line.substr(i, 1));
    }
    if (fields.size() < size)
        throw error("rule_file_field_count", fields.size(), size);
    // Files in use have remarks after the last field.
    if (fields.size() > size && text::integer(fields[size]))
        throw error("rule_file_field_count", fields.size(), size);
    fields.resize(size);

    // For each variable that appears twice, its values and which of them is in use.
    std::map<std::string_view, std::pair<const std::vector<state>*, std::size_t>> bound;
    inputs accepted{};
    for (std::size_t i = 0; i + 1 < size; ++i) {
        const auto variable = variables_.find(fields[i]);
        if (variable != variables_.end() && std::count(fields.begin(), fields.end(), fields[i]) > 1)
            bound[fields[i]] = {&variable->second, 0};
        else
            accepted[i] = set_of(states_in(fields[i]));
    }
    const std::vector<state> outcomes = states_in(fields.back());
    if (outcomes.size() > 1 && !bound.contains(fields.back()))
        throw error("rule_file_outcome", text::excerpt(fields.back()));

    for (bool more = true; more;) {
        state outcome = outcomes[0];
        for (const auto& [name, choice] : bound) {
            const state value = (*choice.first)[choice.second];
            for (std::size_t i = 0; i + 1 < size; ++i)
                if (fields[i] == name)
                    accepted[i] = set_of({value});
            if (fields.back() == name)
                outcome = value;
        }
        add_with_symmetries(accepted, outcome);
        more = false;
        for (auto entry = bound.begin(); entry != bound.end() && !more; ++entry) {
            auto& [values, index] = entry->second;
            index = (index + 1) % values->size();
            more = index != 0;
        }
    }
}

void golly_table_reader::add_with_symmetries(inputs accepted, state outcome) {
    const std::span ring = std::span(accepted).subspan(1, places_.size() - 1);
    if (permutes_) {
        std::sort(ring.begin(), ring.end());
        do
            add(accepted, outcome);
        while (std::next_permutation(ring.begin(), ring.end()));
        return;
    }
    const std::ptrdiff_t first = std::ssize(lines_);
    for (int side = 0; side < (reflects_ ? 2 : 1); ++side) {
        for (int turn = 0; turn < rotations_; ++turn) {
            if (std::find(lines_.begin() + first, lines_.end(), accepted) == lines_.end())
                add(accepted, outcome);
            std::rotate(ring.begin(), ring.begin() + std::ssize(ring) / rotations_, ring.end());
        }
        std::reverse(ring.begin() + 1, ring.end());
    }
}

void golly_table_reader::add(const inputs& accepted, state outcome) {
    if (lines_.size() == max_rule_file_transitions)
        throw error("rule_file_too_large");
    lines_.push_back(accepted);
    outcomes_.push_back(outcome);
}

match_table golly_table_reader::finish() const {
    if (states_ == 0 || places_.empty())
        throw error("rule_file_incomplete");
    match_table table{.states = states_, .outcomes = outcomes_};
    const std::size_t words = table.words();
    table.accepts.resize(std::tuple_size_v<block> * states_ * words);
    for (int place = 0; place < 9; ++place) {
        const std::size_t input = std::find(places_.begin(), places_.end(), place) - places_.begin();
        for (std::size_t word = 0; word < words; ++word) {
            // Neighbouring lines mostly accept the same sets, so each set is spread out once for all of them.
            std::map<const state_set*, std::uint64_t> lines_by_set;
            for (std::size_t line = word * 64; line < std::min(word * 64 + 64, lines_.size()); ++line)
                lines_by_set[input < places_.size() ? &sets_[lines_[line][input]] : nullptr] |= 1ULL
                                                                                                << line % 64;
            for (const auto& [set, lines] : lines_by_set)
                for (int one = 0; one < states_; ++one)
                    if (set == nullptr || (*set)[one])
                        table.accepts[(place * states_ + one) * words + word] |= lines;
        }
    }
    return table;
}

} // namespace calclife
