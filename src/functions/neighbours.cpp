#include "functions/neighbours.hpp"

#include "functions/arguments.hpp"

#include <algorithm>

namespace calclife {

namespace {

/// Cells `first` to `last` of the row `dy` away count `weight` times.
struct stretch {
    int dy;
    int first;
    int last;
    int weight = 1;
};

struct counting {
    std::vector<stretch> stretches;
    state_set states;
};

const state_set state_one = 0b10;

/// A rule that looks at no neighbour gets the usual eight.
counting at_places(unsigned places, const state_set& states) {
    const unsigned moore = places_of(neighbourhood::moore);
    places = (places & moore) == 0 ? moore : places & moore;
    counting made{{}, states};
    for (int place = 0; place < 9; ++place)
        if ((places >> place & 1U) != 0)
            made.stretches.push_back({place / 3 - 1, place % 3 - 1, place % 3 - 1});
    return made;
}

counting counting_of(const counting_table& table) {
    unsigned places = 0;
    std::optional<state_set> states;
    for (const rule_row& row : table.rule_rows)
        if (!row.counts.all()) {
            places |= places_of(row.around);
            states = !states || *states == row.counting ? row.counting : live_states();
        }
    return at_places(places, states.value_or(live_states()));
}

counting counting_of(const neighbour_map& map) {
    unsigned places = 0;
    for (unsigned index = 0; index < map.alive.size(); ++index)
        for (unsigned place = 0; place < 9; ++place)
            if (map.alive[index] != map.alive[index ^ 1U << place])
                places |= 1U << place;
    return at_places(places, state_one);
}

counting counting_of(const wide_count& wide) {
    counting made{{}, state_one};
    for (int dy = -wide.range; dy <= wide.range; ++dy)
        made.stretches.push_back({dy, -wide.reach(dy), wide.reach(dy)});
    if (!wide.counts_middle)
        made.stretches.push_back({0, 0, 0, -1});
    return made;
}

counting counting_of(const match_table& table) {
    unsigned places = 0;
    const std::size_t per_place = table.states * table.words();
    for (unsigned place = 0; place < 9; ++place)
        for (std::size_t i = 0; i < per_place; ++i)
            if (table.accepts[place * per_place + i] != table.accepts[place * per_place + i % table.words()])
                places |= 1U << place;
    return at_places(places, live_states());
}

counting counting_of(const decision_tree& tree) {
    unsigned places = 0;
    for (const int place : tree.order)
        places |= 1U << place;
    return at_places(places, live_states());
}

} // namespace

std::vector<int> neighbour_counts(const universe_setup& setup, const grid& cells) {
    const std::int64_t width = cells.width();
    const std::int64_t height = cells.height();
    if (!setup.edges.infinite())
        check_setup({setup.rule, setup.edges, width, height});
    std::vector<int> counts(cells.cells().size());
    if (counts.empty())
        return counts;
    const counting how = std::visit([](const auto& step) { return counting_of(step); }, setup.rule->at(0));
    const int radius = std::max(std::abs(how.stretches.front().dy), 1);

    // Each row, with its halo, is summed from the west, and then lends its stretches to the rows that see it.
    std::vector<int> sums(width + 2 * radius + 1);
    for (std::int64_t y = -radius; y < height + radius; ++y) {
        for (std::int64_t x = -radius; x < width + radius; ++x) {
            const std::optional<point> source =
                cells.area().contains({x, y}) ? point{x, y} : seen_at(setup.edges, width, height, {x, y});
            sums[x + radius + 1] =
                sums[x + radius] + static_cast<int>(how.states[source ? cells[*source] : 0]);
        }
        for (const stretch part : how.stretches)
            if (const std::int64_t row = y - part.dy; row >= 0 && row < height)
                for (std::int64_t x = 0; x < width; ++x)
                    counts[row * width + x] +=
                        part.weight * (sums[x + radius + part.last + 1] - sums[x + radius + part.first]);
    }
    return counts;
}

value_rows functions::neighbours(const call& given) {
    const subject from = subject_of(given, edge_spec::shape::dead);
    return rows_of(from.setup.width, neighbour_counts(from.setup, from.whole()));
}

} // namespace calclife
