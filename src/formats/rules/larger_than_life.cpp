#include "formats/rules/larger_than_life.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/rules/life_like.hpp"
#include "formats/rules/rule_family.hpp"

#include <algorithm>

namespace calclife {

namespace {

/// In the order of `wide_count::shape`.
constexpr std::string_view shape_letters = "MNC";

int number_in(std::string_view digits) {
    const auto value = text::take_number(digits);
    if (!value || !digits.empty() || *value > 10'000'000)
        throw error("rule_bad_larger_than_life");
    return static_cast<int>(*value);
}

void read_limits(std::string_view limits, int& low, int& high) {
    const auto ends = text::tokens(limits, ".-");
    if (ends.empty() || ends.size() > 2)
        throw error("rule_bad_larger_than_life");
    low = number_in(ends.front());
    high = number_in(ends.back());
}

wide_count from_labelled(const std::vector<std::string_view>& fields) {
    wide_count wide;
    std::string seen;
    for (const std::string_view field : fields) {
        if (!field.empty() && text::is_digit(field[0]))
            throw error("rule_count_lists");
        if (field.empty() || seen.find(text::lower(field[0])) != std::string::npos)
            throw error("rule_bad_larger_than_life");
        seen += text::lower(field[0]);
        const std::string_view value = field.substr(1);
        if (seen.back() == 'r') {
            wide.range = number_in(value);
        } else if (seen.back() == 'c') {
            wide.states = std::max(2, number_in(value));
        } else if (seen.back() == 'm' && number_in(value) <= 1) {
            wide.counts_middle = number_in(value) == 1;
        } else if (seen.back() == 's') {
            read_limits(value, wide.survival_min, wide.survival_max);
        } else if (seen.back() == 'b') {
            read_limits(value, wide.birth_min, wide.birth_max);
        } else if (seen.back() == 'n') {
            const std::size_t shape = text::lower(shape_letters).find(text::lower(value));
            if (value.size() != 1 || shape == std::string::npos)
                throw error("rule_unsupported_neighbourhood", text::excerpt(field));
            wide.form = static_cast<wide_count::shape>(shape);
        } else {
            throw error("rule_bad_larger_than_life");
        }
    }
    if (seen.find('s') == std::string::npos || seen.find('b') == std::string::npos)
        throw error("rule_bad_larger_than_life");
    return wide;
}

void check(const wide_count& wide) {
    if (wide.range < 1 || wide.range > max_range)
        throw error("rule_bad_range", wide.range, max_range);
    if (wide.states > max_states)
        throw error("rule_state_count", wide.states, max_states);
    if (wide.birth_min > wide.birth_max || wide.survival_min > wide.survival_max)
        throw error("rule_bad_larger_than_life");
    int cells = 0;
    for (int dy = -wide.range; dy <= wide.range; ++dy)
        cells += 2 * wide.reach(dy) + 1;
    if (const int highest = std::max(wide.birth_max, wide.survival_max); highest > cells)
        throw error("rule_count_too_high", highest, cells);
}

} // namespace

std::optional<wide_count> parse_larger_than_life(std::string_view tight) {
    const auto fields = text::split(tight, ',');
    std::string_view first = fields[0];
    const bool labelled = text::take(first, "r");
    if (!text::integer(first) || (labelled ? fields.size() < 2 : fields.size() != 5))
        return std::nullopt;
    const wide_count wide = labelled ? from_labelled(fields)
                                     : wide_count{.range = number_in(fields[0]),
                                                  .counts_middle = true,
                                                  .birth_min = number_in(fields[1]),
                                                  .birth_max = number_in(fields[2]),
                                                  .survival_min = number_in(fields[3]),
                                                  .survival_max = number_in(fields[4])};
    check(wide);
    return wide;
}

std::string spell(const wide_count& wide) {
    const auto limits = [](int low, int high) { return std::to_string(low) + ".." + std::to_string(high); };
    return "R" + std::to_string(wide.range) + ",C" + std::to_string(wide.states == 2 ? 0 : wide.states) +
           (wide.counts_middle ? ",M1,S" : ",M0,S") + limits(wide.survival_min, wide.survival_max) + ",B" +
           limits(wide.birth_min, wide.birth_max) + ",N" + shape_letters[static_cast<int>(wide.form)];
}

const rule_family larger_than_life_family{.parse = [](std::string_view tight) -> std::optional<rule_spec> {
    const auto wide = parse_larger_than_life(tight);
    if (!wide)
        return std::nullopt;
    if (wide->range == 1)
        return rule_from_map(spell(*wide), map_of(*wide, wide->states));
    return rule_spec{.name = spell(*wide), .states = wide->states, .transitions = {*wide}};
}};

} // namespace calclife
