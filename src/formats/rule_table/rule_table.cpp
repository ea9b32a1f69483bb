#include "formats/rule_table/rule_table.hpp"

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "formats/rule_table/table_cells.hpp"
#include "formats/rule_table/table_header.hpp"
#include "formats/rule_table/table_words.hpp"
#include "formats/rules/palette.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace calclife {

namespace {

using namespace table_words;

/// Calc makes a decimal of `2,3`, and a date, which is a number of days since 1899, of `2-3`.
std::string typed_text(const cell_value& value) {
    if (const auto* words = std::get_if<std::string>(&value))
        return std::string(text::trim(*words));
    const double* number = std::get_if<double>(&value);
    if (number == nullptr)
        return {};
    if (*number != std::floor(*number))
        throw error("table_decimal");
    if (std::abs(*number) > 10'000)
        throw error("table_date");
    return std::to_string(static_cast<int>(*number));
}

/// Words, numbers and intervals, with the spaces inside `> 4` and `2 .. 3` taken out.
std::vector<std::string> items_of(std::string_view cell) {
    const std::string plain = text::as_typed(cell);
    std::string_view typed = plain;
    std::vector<std::string> items;
    bool gap = true;
    while (!typed.empty()) {
        const std::size_t space = typed[0] == ',' || typed[0] == ';' ? 1 : text::leading_space(typed);
        if (space > 0) {
            gap = true;
            typed.remove_prefix(space);
            continue;
        }
        const std::string_view piece = typed.substr(0, 1);
        typed.remove_prefix(1);
        const bool joins =
            !items.empty() && (piece[0] == '.' || piece[0] == '-' ||
                               std::string_view("<>=.-").find(items.back().back()) != std::string_view::npos);
        if (gap && !joins)
            items.emplace_back();
        items.back() += piece;
        gap = false;
    }
    return items;
}

/// The numbers from 0 to `highest` that `n`, `a..b` or a comparison stands for.
std::optional<state_set> numbers_in(std::string_view item, int highest) {
    const bool below = text::take(item, "<");
    const bool above = !below && text::take(item, ">");
    const int strict = text::take(item, "=") ? 0 : 1;
    const auto first = text::take_number(item);
    const bool interval = !below && !above && (text::take(item, "..") || text::take(item, "-"));
    const auto last = interval ? text::take_number(item) : first;
    if (!first || !last || !item.empty() || *first > *last || *last > highest)
        return std::nullopt;
    state_set numbers;
    for (auto n = below ? 0 : *first + (above ? strict : 0);
         n <= (above ? highest : *last - (below ? strict : 0)); ++n)
        numbers.set(n);
    return numbers;
}

/// A percentage, a comparison with one, or an interval such as `20..60%`.
std::optional<share_span> share_in(const std::string& typed) {
    const std::string tight = text::without_spaces(text::as_typed(typed));
    std::string_view rest = tight;
    const bool below = text::take(rest, "<");
    const bool above = !below && text::take(rest, ">");
    const bool strict = !text::take(rest, "=");
    const auto percentage = [](std::string_view part) {
        return read_decimal(std::string(part) + (part.ends_with('%') ? "" : "%")).value_or(-1);
    };
    const std::size_t mark = below || above ? text::npos : std::min(rest.find(".."), rest.find('-'));
    const double first = percentage(rest.substr(0, mark));
    const double last =
        mark == text::npos ? first : percentage(rest.substr(mark + (rest[mark] == '.' ? 2 : 1)));
    if (!(first >= 0 && first <= last && last <= 1))
        return std::nullopt;
    return share_span{below ? 0 : first, above ? 1 : last, above && strict, below && strict};
}

class table_reader {
public:
    explicit table_reader(named_states states)
        : states_(std::move(states)), named_(states_.listed | state_set(0b11)) {}

    void read(column which, const cell_value& value) {
        if (which == chance)
            return read_chance(value);
        if (which == per)
            return read_per(text_of(value));
        const std::string typed = typed_text(value);
        if (typed.empty() && (which == from || which == to))
            throw error("table_empty_cell");
        if (which == from)
            rows_.emplace_back().from = read_states(typed);
        else if (which == around)
            read_neighbourhood(typed);
        else if (which == counting)
            rows_.back().counting = typed.empty() ? live_states() : read_states(typed);
        else if (which == count)
            read_counts(typed);
        else if (which == when)
            read_when(typed);
        else if (which == target)
            read_target(typed);
        else
            read_outcome(typed);
    }

    std::size_t size() const { return rows_.size(); }

    rule_spec finish(std::string name) const {
        int states = max_states;
        while (!named_[states - 1])
            --states;
        const state_set existing = state_set().set() >> (max_states - states);
        std::vector<rule_row> written = rows_;
        number_draws(written);
        // `next` is the old state plus one for the engine, so the last state needs a row of its own.
        std::vector<rule_row> rows;
        bool cycles = false;
        for (rule_row row : written) {
            rows.push_back(row);
            if (row.result == rule_row::outcome::next && row.from[states - 1]) {
                cycles = true;
                rows.back().from.reset(states - 1);
                row.from = state_set().set(states - 1);
                row.result = rule_row::outcome::become;
                rows.push_back(row);
            }
        }
        rule_spec made = rule_from_table(std::move(name), states, std::move(rows));
        made.table = std::move(written);
        made.gaps = cycles ? state_set() : existing & ~named_;
        made.state_names.insert(states_.names.begin(), states_.names.end());
        made.colours = states_.colours;
        made.shares = states_.shares;
        if (!made.colours.empty())
            made.colours.emplace(0, state_colour({}, 0));
        return made;
    }

private:
    state_set read_states(const std::string& typed) {
        state_set states;
        // A name may have spaces in it, so names are first looked for between commas.
        std::string others;
        for (const std::string_view part : text::tokens(typed, ",;"))
            if (const auto value = states_.find(part))
                states.set(*value);
            else
                others.append(part).append(" ");
        for (const std::string& item : items_of(others)) {
            const auto numbers = numbers_in(item, max_states - 1);
            if (numbers && text::is_digit(item[0]))
                named_ |= *numbers;
            if (numbers)
                states |= *numbers;
            else if (const auto value = states_.find(item))
                states.set(*value);
            else if (live.is(item))
                states |= live_states();
            else if (dead.is(item))
                states.set(0);
            else if (any.is(item))
                states.set();
            else
                throw error("table_bad_states", text::excerpt(item));
        }
        if (states.none())
            throw error("table_bad_states", text::excerpt(typed));
        return states;
    }

    /// Refuses `north west`, which may be one direction or two.
    static unsigned places_named_in(std::string_view words) {
        static const keyword joining("word_and");
        unsigned places = 0;
        std::string north_or_south;
        for (const std::string& item : items_of(words)) {
            const auto* found =
                std::ranges::find_if(directions, [&](const auto& one) { return one.first.is(item); });
            if (found == std::end(directions) && !joining.is(item))
                throw error("table_bad_neighbourhood", text::excerpt(item));
            const int place = found == std::end(directions) ? block_centre : found->second;
            if (!north_or_south.empty() && std::abs(place - block_centre) == 1)
                throw error("table_one_direction_or_two", north_or_south, item);
            north_or_south = std::abs(place - block_centre) == 3 ? item : "";
            places |= place == block_centre ? 0 : 1U << place;
        }
        return places;
    }

    void read_neighbourhood(const std::string& typed) {
        for (std::size_t kind = 0; kind < named_neighbourhoods.size(); ++kind)
            if (typed.empty() || neighbourhoods[kind].is(typed)) {
                rows_.back().around = named_neighbourhoods[kind];
                return;
            }
        unsigned places = 0;
        for (const std::string_view part : text::tokens(typed, ",;"))
            places |= places_named_in(part);
        if (places == 0)
            throw error("table_bad_neighbourhood", text::excerpt(typed));
        rows_.back().around = static_cast<neighbourhood>(places);
    }

    void read_share(const std::string& typed) {
        rule_row& row = rows_.back();
        row.share = share_in(typed);
        if (!row.share)
            throw error("table_bad_share", text::excerpt(typed));
        if (row.counting[0])
            throw error("table_share_of_dead");
    }

    void read_counts(const std::string& typed) {
        rule_row& row = rows_.back();
        if (typed.empty() || typed.find('%') != text::npos) {
            row.counts = every_count(row.around);
            return typed.empty() ? void() : read_share(typed);
        }
        for (const std::string& item : items_of(typed)) {
            const auto numbers = numbers_in(item, 8);
            if (!numbers && !any.is(item))
                throw error("table_bad_count", text::excerpt(item));
            row.counts |= numbers ? std::bitset<9>(numbers->to_ulong()) : every_count(row.around);
        }
        if (row.counts.none())
            throw error("table_bad_count", text::excerpt(typed));
    }

    void read_when(const std::string& typed) {
        if (typed.empty() || any.is(typed))
            return;
        const std::string tight = even.is(typed)  ? "0mod2"
                                  : odd.is(typed) ? "1mod2"
                                                  : text::without_spaces(typed);
        std::string_view rest = tight;
        const auto remainder = text::take_number(rest);
        const bool joined = text::take(rest, "modulo") || text::take(rest, "mod");
        const auto modulus = text::take_number(rest);
        if (!remainder || !joined || !modulus || !rest.empty() || *remainder >= *modulus)
            throw error("table_bad_when", text::excerpt(typed));
        if (*modulus > max_period)
            throw error("rule_period_too_long", max_period);
        rows_.back().modulus = static_cast<int>(*modulus);
        rows_.back().remainder = static_cast<int>(*remainder);
    }

    void read_outcome(const std::string& typed) {
        rule_row& row = rows_.back();
        if (const auto named = states_.find(typed)) {
            row.to = *named;
        } else if (same.is(typed)) {
            row.result = rule_row::outcome::same;
        } else if (table_words::swap.is(typed) || jump.is(typed)) {
            row.result = jump.is(typed) ? rule_row::outcome::jump : rule_row::outcome::swap;
        } else if (next.is(typed)) {
            row.result = rule_row::outcome::next;
            if (!row.from[max_states - 1])
                named_ |= row.from << 1;
        } else {
            const auto value = dead.is(typed) ? 0 : text::integer(typed);
            if (!value || *value < 0 || *value >= max_states)
                throw error("table_bad_outcome", text::excerpt(typed));
            row.to = static_cast<state>(*value);
            named_.set(row.to);
        }
    }

    void read_target(const std::string& typed) {
        if (typed.empty())
            return;
        rule_row& row = rows_.back();
        if (row.has_partner())
            throw error("table_target_with_move");
        const auto named = states_.find(typed);
        const auto value = named ? *named : dead.is(typed) ? 0 : text::integer(typed);
        if (!value || *value < 0 || *value >= max_states)
            throw error("table_bad_target", text::excerpt(typed));
        row.target = static_cast<state>(*value);
        named_.set(*value);
    }

    void read_chance(const cell_value& value) {
        if (is_blank(value))
            return;
        const double fraction = read_decimal(value).value_or(-1);
        if (!(fraction >= 0 && fraction <= 1))
            throw error("table_bad_chance", shown_value(value), shown_value(0.25));
        rows_.back().chance = std::llround(fraction * certain);
    }

    void read_per(const std::string& typed) {
        rule_row& row = rows_.back();
        row.per_neighbour = per_neighbour.is(typed);
        if (!row.per_neighbour && !text::trim(typed).empty() && !per_cell.is(typed))
            throw error("table_bad_per", text::excerpt(typed));
        if (row.per_neighbour && row.chance == certain && row.counts != 1) {
            // Every draw succeeds, so one neighbour is all that it takes.
            row.per_neighbour = false;
            row.counts.reset(0);
        }
    }

    named_states states_;
    std::vector<rule_row> rows_;
    state_set named_;
};

/// A column of notes may be headed Chance too. It holds no number, and no formula that has failed to give
/// one.
bool holds_chances(std::span<const std::vector<cell_value>> rows, std::size_t x) {
    return std::ranges::any_of(rows, [&](const auto& row) {
        return x < row.size() && (read_decimal(row[x]) || text_of(row[x]) == "#N/A");
    });
}

/// One may also be headed Target. It holds no single word, and no name of a state.
bool holds_targets(std::span<const std::vector<cell_value>> rows, std::size_t x, const named_states& states) {
    return std::ranges::any_of(rows, [&](const auto& row) {
        return x < row.size() && (text::tokens(text_of(row[x])).size() == 1 || states.find(text_of(row[x])));
    });
}

} // namespace

rule_spec parse_rule_table(const value_rows& rows, std::string name) {
    table_header head = find_table_header(rows);
    const auto body = rows.begin() + static_cast<std::ptrdiff_t>(head.row) + 1;
    // A row of the rule has a From, which tells it from the heading of the states.
    const auto end = std::find_if(body, rows.end(), [&](const std::vector<cell_value>& row) {
        const std::size_t x = head.places[from];
        return heads_named_states(row) && (x >= row.size() || is_blank(row[x]) ||
                                           std::ranges::any_of(state_headers, [&](const keyword& word) {
                                               return word.is(text_of(row[x]));
                                           }));
    });
    const auto says_per = [&](const std::vector<cell_value>& row) {
        return head.places[per] < row.size() && (per_cell.is(text_of(row[head.places[per]])) ||
                                                 per_neighbour.is(text_of(row[head.places[per]])));
    };
    if (!holds_chances({body, end}, head.places[chance]) && std::none_of(body, end, says_per))
        head.places[chance] = head.places[per] = table_header::absent;
    named_states states = read_named_states(rows, end - rows.begin());
    if (!holds_targets({body, end}, head.places[target], states))
        head.places[target] = table_header::absent;
    table_reader reader(std::move(states));
    for (std::size_t y = head.row + 1; std::cmp_less(y, end - rows.begin()); ++y) {
        const auto value_at = [&](std::size_t x) { return x < rows[y].size() ? rows[y][x] : cell_value(); };
        if (std::all_of(head.places.begin(), head.places.end(),
                        [&](auto x) { return is_blank(value_at(x)); }))
            continue;
        if (reader.size() == max_table_rows)
            throw error("table_too_long", max_table_rows);
        for (int which = 0; which < columns; ++which)
            try {
                const auto one = static_cast<column>(which);
                reader.read(one, one == from && !head.has(from) ? any.in({})
                                 : one == to && !head.has(to)   ? same.in({})
                                                                : value_at(head.places[one]));
            } catch (const error& cause) {
                throw cause.at({static_cast<std::int64_t>(head.places[which]), static_cast<std::int64_t>(y)});
            }
    }
    if (reader.size() == 0)
        throw error("table_no_rows");
    return reader.finish(std::move(name));
}

} // namespace calclife
