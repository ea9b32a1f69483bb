#include "engine/neighbours.hpp"

#include "core/error.hpp"

#include <algorithm>
#include <bit>

namespace calclife {

namespace {

// Each of these returns the places of the block that a transition may depend on, one to a bit.

unsigned places_in(const counting_table& table) {
    unsigned places = 0;
    for (const rule_row& row : table.rule_rows)
        places |= row.looks_around() ? places_of(row.around) : 0;
    return places;
}

unsigned places_in(const moving_table& table) {
    return places_in(table.rows);
}

unsigned places_in(const neighbour_map& map) {
    unsigned places = 0;
    for (unsigned cells = 0; cells < map.alive.size(); ++cells)
        for (unsigned place = 1; place < map.alive.size(); place *= 2)
            places |= map.alive[cells] != map.alive[cells ^ place] ? place : 0;
    return places;
}

unsigned places_in(const match_table& table) {
    unsigned places = 0;
    const std::size_t each_place = table.states * table.words();
    for (std::size_t i = 0; i < table.accepts.size(); ++i)
        if (table.accepts[i] != table.accepts[i - i % each_place + i % table.words()])
            places |= 1U << i / each_place;
    return places;
}

unsigned places_in(const wide_count& wide) {
    unsigned places = 0;
    for (int place = 0; place < 9; ++place)
        places |= static_cast<unsigned>(wide.weight(place % 3 - 1, place / 3 - 1) != 0) << place;
    return wide.range > 1 || wide.triangular ? places_of(neighbourhood::moore) : places;
}

unsigned places_in(const field_step& /*step*/) {
    return places_of(neighbourhood::moore);
}

unsigned places_in(const marked_rule& marked) {
    return places_of(marked.around);
}

unsigned places_in(const coded_rule& coded) {
    return places_of(coded.around);
}

unsigned places_in(const block_rule& /*margolus*/) {
    return places_of(neighbourhood::moore);
}

unsigned places_in(const line_rule& /*line*/) {
    return 0b111;
}

unsigned places_in(const decision_tree& tree) {
    unsigned places = 0;
    std::vector<std::uint32_t> level{tree.root};
    for (const int place : tree.order) {
        std::vector<std::uint32_t> below;
        for (const std::uint32_t node : level)
            for (int value = 0; value < tree.states; ++value) {
                below.push_back(tree.nodes[node + value]);
                places |= static_cast<unsigned>(below.back() != tree.nodes[node]) << place;
            }
        std::sort(below.begin(), below.end());
        level.assign(below.begin(), std::unique(below.begin(), below.end()));
    }
    return places;
}

/// The transition as a sum over a neighbourhood.
wide_count as_sum(const transition& step) {
    if (const auto* wide = std::get_if<wide_count>(&step))
        return *wide;
    const unsigned places = places_read(step) == 0 ? places_of(neighbourhood::moore) : places_read(step);
    const state_set counted = states_counted(step);
    wide_count sum{.form = wide_count::shape::weighted};
    for (unsigned place = 0; place < 9; ++place)
        sum.weights.push_back(static_cast<std::int16_t>(places >> place & 1U));
    for (int value = 0; value < max_states; ++value)
        sum.state_weights.push_back(counted[value] ? 1 : 0);
    return sum;
}

bool goes_by_one_count(const transition& step) {
    if (const auto* table = std::get_if<counting_table>(&step))
        return std::ranges::all_of(table->rule_rows, [&, places = places_read(step),
                                                      counted = states_counted(step)](const rule_row& row) {
            return !row.draws() && !row.share &&
                   (!row.looks_around() || (places_of(row.around) == places && row.counting == counted &&
                                            !counted[0] && counted[1]));
        });
    return std::holds_alternative<neighbour_map>(step) || std::holds_alternative<marked_rule>(step);
}

/// Cells `first` to `last` of the row `dy` away count `weight` times.
struct row_stretch {
    int dy;
    int first;
    int last;
    int weight;
};

std::vector<row_stretch> row_stretches(const wide_count& sum) {
    std::vector<row_stretch> found;
    for (int dy = -sum.range; dy <= sum.range; ++dy)
        for (int dx = -sum.range; dx <= sum.range; ++dx) {
            const int weight = sum.weight(dx, dy);
            if (weight != 0 && dx > -sum.range && weight == sum.weight(dx - 1, dy))
                found.back().last = dx;
            else if (weight != 0)
                found.push_back({dy, dx, dx, weight});
        }
    return found;
}

} // namespace

unsigned places_read(const transition& step) {
    return std::visit([](const auto& kind) { return places_in(kind); }, step) &
           places_of(neighbourhood::moore);
}

state_set states_counted(const transition& step) {
    state_set counted = live_states();
    if (const counting_table* table = table_of(step)) {
        std::optional<state_set> common;
        for (const rule_row& row : table->rule_rows)
            if (row.looks_around())
                common = !common || *common == row.counting ? row.counting : live_states();
        return common.value_or(counted);
    }
    const auto* marked = std::get_if<marked_rule>(&step);
    if (marked != nullptr && marked->marks != marked_rule::kind::investigator) {
        for (int even = 2; even < max_states; even += 2)
            counted.reset(even);
        return counted;
    }
    const bool only_one = marked != nullptr || std::holds_alternative<neighbour_map>(step) ||
                          std::holds_alternative<wide_count>(step);
    return only_one ? state_set().set(1) : counted;
}

std::optional<life_counts> counts_for_life(const transition& step, state old) {
    if (const auto* wide = std::get_if<wide_count>(&step))
        return life_counts{old == 0 ? wide->births : old == 1 ? wide->survivals : std::vector<count_span>()};
    if (!goes_by_one_count(step))
        return std::nullopt;
    const unsigned places = places_read(step) == 0 ? places_of(neighbourhood::moore) : places_read(step);
    const state_set counted = states_counted(step);
    std::bitset<9> lives;
    std::bitset<9> dies;
    for (unsigned index = 0; index < 512; ++index) {
        block cells = block_of(index & places);
        cells[block_centre] = old;
        (counted[next_state(step, cells)] ? lives : dies).set(std::popcount(index & places));
    }
    life_counts found{.decisive = (lives & dies).none()};
    for (int count = 0; count < 9; ++count)
        if (lives[count] && count > 0 && lives[count - 1])
            found.spans.back().high = count;
        else if (lives[count])
            found.spans.push_back({count, count});
    return found;
}

grid with_surroundings(const universe_setup& setup, const cell_tree& cells, const rect& area, int depth) {
    const rect wider{area.x - depth, area.y - depth, area.width + 2 * std::int64_t{depth},
                     area.height + 2 * std::int64_t{depth}};
    grid seen = cells.read(wider);
    for (const rect& beyond : setup.edges.infinite() ? std::vector<rect>() : without(wider, {setup.space()}))
        for (point at = beyond.corner(); at.y < beyond.bottom(); ++at.y)
            for (at.x = beyond.x; at.x < beyond.right(); ++at.x) {
                const point along = setup.edges.endless_part(at);
                const std::optional<point> source =
                    seen_at(setup.edges, setup.width, setup.height, at - along);
                seen[at - wider.corner()] =
                    source ? cells.read(rect{source->x, source->y, 1, 1}.moved(along))[{0, 0}] : 0;
            }
    return seen;
}

state seen_state(const edge_spec& edges, const grid& cells, point at) {
    const std::optional<point> source =
        cells.area().contains(at) ? at : seen_at(edges, cells.width(), cells.height(), at);
    return source ? cells[*source] : 0;
}

std::vector<int> neighbour_counts(const transition& step, const edge_spec& edges, const grid& cells,
                                  point corner) {
    const std::int64_t width = cells.width();
    const std::int64_t height = cells.height();
    std::vector<int> counts(cells.cells().size());
    const wide_count sum = as_sum(step);
    const std::vector<row_stretch> stretches = row_stretches(sum);
    const int radius = sum.range;
    const int kinds_of_cell = sum.triangular ? 2 : 1;
    // Each row, with its halo, is summed from the west, and then lends its stretches to the rows that see it.
    std::vector<int> sums(width + 2 * radius + 1);
    for (std::int64_t y = -radius; y < height + radius && !counts.empty(); ++y) {
        for (std::int64_t x = -radius; x < width + radius; ++x)
            sums[x + radius + 1] = sums[x + radius] + sum.worth(seen_state(edges, cells, {x, y}));
        for (const row_stretch part : stretches)
            for (int upside_down = 0; upside_down < kinds_of_cell; ++upside_down) {
                const std::int64_t row = upside_down == 0 ? y - part.dy : y + part.dy;
                const std::int64_t first = (corner.x + corner.y + row + upside_down) & (kinds_of_cell - 1);
                for (std::int64_t x = first; row >= 0 && row < height && x < width; x += kinds_of_cell)
                    counts[row * width + x] +=
                        part.weight * (sums[x + radius + part.last + 1] - sums[x + radius + part.first]);
            }
    }
    return counts;
}

} // namespace calclife
