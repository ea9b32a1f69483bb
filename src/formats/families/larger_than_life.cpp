#include "formats/families/larger_than_life.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/families/life_like.hpp"
#include "formats/families/rule_family.hpp"
#include "formats/families/wide_neighbourhoods.hpp"

#include <algorithm>
#include <map>

namespace calclife {

namespace {

int number_in(std::string_view digits) {
    const auto value = text::take_number(digits);
    if (!value || !digits.empty() || *value > 1'000'000'000)
        throw error("rule_bad_larger_than_life");
    return static_cast<int>(*value);
}

/// The values after each letter. Only S and B may have more than two.
using labelled_fields = std::map<char, std::vector<std::string_view>>;

labelled_fields by_label(const std::vector<std::string_view>& fields) {
    labelled_fields found;
    char label = 0;
    for (const std::string_view& field : fields) {
        // State weights may start with a letter, and always come last.
        const bool weights = label == 'n' && &field == &fields.back() && found.contains('s') &&
                             found.contains('b') && text::lower(found['n'][0]).starts_with('w');
        if (weights || (!field.empty() && text::is_digit(field[0]) && (label == 's' || label == 'b'))) {
            found[label].push_back(field);
            continue;
        }
        label = field.empty() ? ' ' : text::lower(field[0]);
        if (std::string_view("rcmsbn").find(label) == text::npos ||
            !found.emplace(label, std::vector{field.substr(1)}).second)
            throw error("rule_bad_larger_than_life");
    }
    if (!found.contains('s') || !found.contains('b'))
        throw error("rule_bad_larger_than_life");
    return found;
}

std::vector<count_span> spans_in(const std::vector<std::string_view>& items) {
    std::vector<count_span> spans;
    for (const std::string_view item : items) {
        if (item.empty() && items.size() == 1)
            break;
        const auto ends = text::tokens(item, ".-");
        if (ends.empty() || ends.size() > 2 || item[0] == '-' ||
            number_in(ends.front()) > number_in(ends.back()))
            throw error("rule_bad_larger_than_life");
        spans.push_back({number_in(ends.front()), number_in(ends.back())});
    }
    return merged(std::move(spans));
}

std::string list_text(const std::vector<count_span>& spans, std::int64_t less) {
    std::string written;
    for (const count_span span : spans) {
        if (span.high < less)
            continue;
        const std::int64_t low = std::max<std::int64_t>(span.low - less, 0);
        written += (written.empty() ? "" : ",") + std::to_string(low);
        if (span.high - less > low)
            written += '-' + std::to_string(span.high - less);
    }
    return written;
}

/// Larger than Life's notation is kept for what it can say in every version of Golly.
std::string spelt(const wide_count& wide, int range, bool middle, std::string shape) {
    const std::size_t letters = shape[0] == '@' ? 0 : 1;
    for (std::size_t i = 0; i < shape.size(); ++i) {
        const bool capital = i < letters || text::lower(shape[i]) == 'h' || text::lower(shape[i]) == 'l';
        shape[i] = static_cast<char>(capital && text::is_letter(shape[i]) ? text::lower(shape[i]) - 'a' + 'A'
                                                                          : text::lower(shape[i]));
    }
    const std::string start = 'R' + std::to_string(range) + ",C";
    if (wide.births.size() == 1 && wide.survivals.size() == 1 &&
        (wide.form != wide_count::shape::weighted || middle)) {
        const auto limits = [](count_span span) {
            return std::to_string(span.low) + ".." + std::to_string(span.high);
        };
        return start + std::to_string(wide.states == 2 ? 0 : wide.states) + (middle ? ",M1,S" : ",M0,S") +
               limits(wide.survivals[0]) + ",B" + limits(wide.births[0]) + ",N" + shape;
    }
    // HROT never counts the middle, so a live cell sees one fewer.
    return start + std::to_string(wide.states) + ",S" +
           list_text(wide.survivals, middle && shape[0] != 'W' ? 1 : 0) + ",B" + list_text(wide.births, 0) +
           (shape == "M" ? "" : ",N" + shape);
}

rule_spec from_fields(labelled_fields fields) {
    const auto number = [&](char label) { return fields.contains(label) ? number_in(fields[label][0]) : 0; };
    if (number('m') > 1)
        throw error("rule_bad_larger_than_life");
    if (number('c') > max_states)
        throw error("rule_state_count", number('c'), max_states);
    wide_count wide{.range = number('r'),
                    .counts_middle = number('m') == 1,
                    .states = std::max(2, number('c')),
                    .births = spans_in(fields['b']),
                    .survivals = spans_in(fields['s'])};
    const std::vector<std::string_view> shape =
        fields.contains('n') ? fields['n'] : std::vector<std::string_view>{"M"};
    set_neighbourhood(wide, shape[0]);
    if (shape.size() > 1)
        set_state_weights(wide, shape[1]);
    const std::int64_t cells = wide.possible_counts().high + static_cast<int>(!wide.counts_middle);
    for (const auto* spans : {&wide.births, &wide.survivals})
        if (!spans->empty() && spans->back().high > cells)
            throw error("rule_count_too_high", spans->back().high, cells);
    const std::string shape_text =
        std::string(shape[0]) + (shape.size() > 1 ? ',' + std::string(shape[1]) : "");
    return rule_from_wide(spelt(wide, number('r'), number('m') == 1, shape_text), wide);
}

} // namespace

std::vector<count_span> merged(std::vector<count_span> spans) {
    std::ranges::sort(spans, {}, &count_span::low);
    std::vector<count_span> joined;
    for (const count_span span : spans)
        if (!joined.empty() && span.low <= joined.back().high + 1)
            joined.back().high = std::max(joined.back().high, span.high);
        else
            joined.push_back(span);
    return joined;
}

rule_spec rule_from_wide(std::string name, const wide_count& wide) {
    if (wide.range == 1 && !wide.triangular && wide.state_weights.empty())
        return rule_from_map(std::move(name), map_of(wide, wide.states));
    return {.name = name, .states = wide.states, .transitions = {wide}, .spelling = name};
}

std::optional<rule_spec> parse_larger_than_life(std::string_view tight) {
    const auto fields = text::split(tight, ',');
    std::string_view first = fields[0];
    const bool labelled = text::take(first, "r");
    if (!text::integer(first) || (labelled ? fields.size() < 2 : fields.size() != 5))
        return std::nullopt;
    if (labelled)
        return from_fields(by_label(fields));
    const std::string births = std::string(fields[1]) + ".." + std::string(fields[2]);
    const std::string survivals = std::string(fields[3]) + ".." + std::string(fields[4]);
    return from_fields({{'r', {fields[0]}}, {'m', {"1"}}, {'b', {births}}, {'s', {survivals}}});
}

const rule_family larger_than_life_family{.parse = parse_larger_than_life};

} // namespace calclife
