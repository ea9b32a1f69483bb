#include "support/naive.hpp"

#include "core/hash.hpp"
#include "engine/chance.hpp"

#include <map>
#include <numeric>
#include <utility>

namespace calclife::testing {

namespace {

/// Walks back into the universe one width or one height at a time.
std::optional<point> cell_seen(const universe_setup& setup, const grid& cells, point p) {
    using enum edge_spec::shape;
    const edge_spec& edges = setup.edges;
    const point last{cells.width() - 1, cells.height() - 1};
    const bool beside = p.x < 0 || p.x > last.x;
    const bool above_or_below = p.y < 0 || p.y > last.y;
    if (!beside && !above_or_below)
        return p;
    if (edges.form == dead || edges.form == infinite || (beside && edges.endless_x) ||
        (above_or_below && edges.endless_y))
        return std::nullopt;
    if (beside && above_or_below && (edges.form == sphere || edges.form == cross_surface))
        return point{p.x < 0 ? 0 : last.x, p.y < 0 ? 0 : last.y};
    if (edges.form == sphere) // The top is joined to the left side, and the bottom to the right.
        return beside ? point{p.y, p.x < 0 ? 0 : last.y} : point{p.y < 0 ? 0 : last.x, p.x};

    const bool twisted_top = edges.form == cross_surface || (edges.form == klein && !edges.twisted_sides);
    const bool twisted_sides = edges.form == cross_surface || (edges.form == klein && edges.twisted_sides);
    while (!cells.area().contains(p))
        if (p.y < 0 || p.y > last.y) {
            const int way = p.y < 0 ? -1 : 1;
            p = {twisted_top ? last.x - p.x - edges.shift_x : p.x + way * edges.shift_x,
                 p.y - way * cells.height()};
        } else {
            const int way = p.x < 0 ? -1 : 1;
            p = {p.x - way * cells.width(),
                 twisted_sides ? last.y - p.y - edges.shift_y : p.y + way * edges.shift_y};
        }
    return p;
}

state look(const universe_setup& setup, const grid& cells, point p) {
    const std::optional<point> seen = cell_seen(setup, cells, p);
    return seen ? cells[*seen] : 0;
}

state next_wide(const wide_count& wide, point p, const auto& at) {
    const int r = wide.range;
    const bool weighted = wide.form == wide_count::shape::weighted;
    const bool upside_down = wide.triangular && (p.x + p.y) % 2 != 0;
    int count = 0;
    for (int dy = -r; dy <= r; ++dy)
        for (int dx = -r; dx <= r; ++dx) {
            const bool outside =
                (wide.form == wide_count::shape::diamond && std::abs(dx) + std::abs(dy) > r) ||
                (wide.form == wide_count::shape::circle && dx * dx + dy * dy > r * r + r) ||
                (dx == 0 && dy == 0 && !wide.counts_middle);
            const int weight = weighted ? wide.weights[(r + (upside_down ? -dy : dy)) * (2 * r + 1) + r + dx]
                                        : static_cast<int>(!outside);
            const state seen = at(point{dx, dy});
            count += weight *
                     (wide.state_weights.empty() ? static_cast<int>(seen == 1) : wide.state_weights[seen]);
        }
    const state old = at(point{});
    for (const count_span span : old == 0 ? wide.births : wide.survivals)
        if (old <= 1 && count >= span.low && count <= span.high)
            return 1;
    return old > 0 && old + 1 < wide.states ? old + 1 : 0;
}

bool belongs(neighbourhood around, int place) {
    return (static_cast<unsigned>(around) >> place & 1U) != 0;
}

bool row_wins(const rule_row& row, const block& cells, std::int64_t seed, const site& where) {
    int count = 0;
    int live = 0;
    for (int place = 0; place < 9; ++place) {
        count += static_cast<int>(belongs(row.around, place) && row.counting[cells[place]]);
        live += static_cast<int>(belongs(row.around, place) && cells[place] != 0);
    }
    if (!row.from[cells[4]] || !row.counts[count] || (row.share && !row.share->holds(count, live)))
        return false;
    std::uint64_t failure = certain;
    for (int draw = 0; draw < (row.per_neighbour ? count : 1) && row.chance > 0; ++draw)
        failure = failure * (certain - row.chance) / certain;
    return failure == 0 || lottery(seed, where.generation, row.draw_number).wins(where.at, certain - failure);
}

state plain_outcome(const rule_row& row, state old) {
    return row.result == rule_row::outcome::become
               ? row.to
               : old + static_cast<int>(row.result == rule_row::outcome::next);
}

/// The next state of the centre of a block, for each kind of transition.
struct judge {
    block cells;
    site where;

    state at(int dx, int dy) const { return cells[4 + 3 * dy + dx]; }

    state operator()(const counting_table& table) const {
        state next = at(0, 0);
        for (const rule_row& row : table.rule_rows)
            if (row_wins(row, cells, table.random_seed, where))
                next = plain_outcome(row, at(0, 0));
        return next;
    }

    state operator()(const moving_table& /*table*/) const {
        throw std::logic_error("Moves take the whole universe");
    }

    state operator()(const neighbour_map& map) const {
        unsigned index = 0;
        for (int place = 8; place >= 0; --place)
            index = 2 * index + static_cast<unsigned>(cells[place] == 1);
        if (at(0, 0) <= 1 && map.alive[index])
            return 1;
        return at(0, 0) == 0 ? 0 : (at(0, 0) + 1) % map.states;
    }

    state operator()(const match_table& table) const {
        for (std::size_t line = 0; line < table.outcomes.size(); ++line) {
            int place = 0;
            while (place < 9 &&
                   (table.accepts[(place * table.states + cells[place]) * table.words() + line / 64] >>
                        line % 64 &
                    1U) != 0)
                ++place;
            if (place == 9)
                return table.outcomes[line];
        }
        return at(0, 0);
    }

    state operator()(const decision_tree& tree) const {
        return std::accumulate(
            tree.order.begin(), tree.order.end(), tree.root,
            [&](std::uint32_t node, int place) { return tree.nodes[node + cells[place]]; });
    }

    state operator()(const block_rule& margolus) const {
        const int left = (where.at.x - margolus.offset) % 2 == 0 ? 0 : -1;
        const int top = (where.at.y - margolus.offset) % 2 == 0 ? 0 : -1;
        int square = 0;
        for (int place = 0; place < 4; ++place) {
            const state one = at(left + place % 2, top + place / 2);
            if (one > 1)
                return at(0, 0);
            square += one << place;
        }
        return margolus.replacement[square] >> (-left - 2 * top) & 1;
    }

    state operator()(const line_rule& line) const {
        return at(0, 0) != 0 ? 1 : line.number >> (at(-1, -1) * 4 + at(0, -1) * 2 + at(1, -1)) & 1;
    }
    state operator()(const wide_count& wide) const {
        return next_wide(wide, where.at, [&](point by) { return at(by.x, by.y); });
    }
    state operator()(const marked_rule& marked) const { return marked.next(cells); }
    state operator()(const field_step& /*step*/) const {
        throw std::logic_error("Calc itself judges formulas");
    }
    state operator()(const coded_rule& coded) const { return coded.next(cells); }
};

state next_cell(const universe_setup& setup, const transition& step, const grid& cells, point p,
                big generation) {
    if (const auto* wide = std::get_if<wide_count>(&step))
        return next_wide(*wide, p, [&](point by) { return look(setup, cells, p + by); });
    block around{};
    for (int place = 0; place < 9; ++place)
        around[place] = look(setup, cells, p + point{place % 3 - 1, place / 3 - 1});
    return std::visit(judge{around, {setup.origin + p, generation}}, step);
}

struct naive_event {
    point from;
    point to;
    const rule_row* row;
    std::uint64_t priority;
};

/// Returns the event that the cell at `p` proposes, or else gives it its state in `next`.
std::optional<naive_event> choose(const universe_setup& setup, const counting_table& table, const grid& cells,
                                  const std::vector<point>& empty, const site& where, grid& next) {
    const point p = where.at - setup.origin;
    block around{};
    for (int place = 0; place < 9; ++place)
        around[place] = look(setup, cells, p + offset_of(place));
    for (auto last = table.rule_rows.rbegin(); last != table.rule_rows.rend(); ++last) {
        const rule_row& row = *last;
        if (!row_wins(row, around, table.random_seed, where))
            continue;
        if (!row.has_partner()) {
            next[p] = plain_outcome(row, cells[p]);
            break;
        }
        std::vector<point> near;
        for (int place = 0; place < 9; ++place)
            if (const auto seen = cell_seen(setup, cells, p + offset_of(place));
                seen && *seen != p && belongs(row.around, place) && row.counting[around[place]])
                near.push_back(*seen);
        const std::vector<point>& partners = row.result == rule_row::outcome::jump ? empty : near;
        if (partners.empty())
            continue;
        const std::uint64_t priority =
            scramble(lottery(table.random_seed, where.generation, -1).key() +
                     static_cast<std::uint64_t>(where.at.y) * 0x1'0000'0000U + where.at.x);
        return naive_event{p, partners[(scramble(priority + golden_gamma) >> 32U) * partners.size() >> 32U],
                           &row, priority};
    }
    return std::nullopt;
}

void naive_moves(const universe_setup& setup, const counting_table& table, grid& cells, ledger& counters) {
    std::vector<point> all;
    for (point p; p.y < cells.height(); ++p.y)
        for (p.x = 0; p.x < cells.width(); ++p.x)
            all.push_back(p);
    std::vector<point> empty;
    std::ranges::copy_if(all, std::back_inserter(empty), [&](point p) { return cells[p] == 0; });
    grid next = cells;
    std::vector<naive_event> events;
    for (const point p : all)
        if (const auto event =
                choose(setup, table, cells, empty, {setup.origin + p, counters.generation}, next))
            events.push_back(*event);

    // An event takes place if it is the first, in order of priority, to ask for both of its cells.
    std::ranges::sort(events, std::greater(), &naive_event::priority);
    grid asked(cells.width(), cells.height());
    grid counted = asked;
    tally made;
    std::int64_t moves = 0;
    const auto count = [&](std::initializer_list<point> together) {
        int gained = 0;
        for (const point p : together)
            gained += std::exchange(counted[p], 1) != 0
                          ? 0
                          : static_cast<int>(next[p] != 0) - static_cast<int>(cells[p] != 0);
        made += {std::max(gained, 0), std::max(-gained, 0)};
    };
    for (const auto& [from, to, row, priority] : events) {
        if (asked[from] == 0 && asked[to] == 0) {
            next[from] = row->target ? plain_outcome(*row, cells[from]) : cells[to];
            next[to] = row->target ? *row->target : cells[from];
            moves += static_cast<int>(next[to] == cells[from] && next[from] != cells[from]);
            count({from, to});
        }
        asked[from] = asked[to] = 1;
    }
    for (const point p : all)
        count({p});
    cells = std::move(next);
    counters.record(made);
    counters.moves += counters.last_moves = moves;
}

} // namespace

void naive_advance(const universe_setup& setup, grid& cells, ledger& counters, std::int64_t generations) {
    for (std::int64_t done = 0; done < generations; ++done) {
        const transition& step = setup.rule->at(counters.generation);
        if (const auto* moving = std::get_if<moving_table>(&step)) {
            naive_moves(setup, moving->rows, cells, counters);
            continue;
        }
        grid next(cells.width(), cells.height());
        tally made;
        for (std::int64_t y = 0; y < cells.height(); ++y)
            for (std::int64_t x = 0; x < cells.width(); ++x) {
                const point p{x, y};
                next[p] = next_cell(setup, step, cells, p, counters.generation);
                made.births += static_cast<int>(cells[p] == 0 && next[p] != 0);
                made.deaths += static_cast<int>(cells[p] != 0 && next[p] == 0);
            }
        cells = std::move(next);
        counters.record(made);
    }
}

void naive_advance(const rule_spec& rule, std::vector<cell>& cells, ledger& counters,
                   std::int64_t generations) {
    for (std::int64_t done = 0; done < generations; ++done) {
        // The block around each cell that has a live one in sight, by row and then by column.
        std::map<std::pair<std::int64_t, std::int64_t>, block> blocks;
        for (const cell& one : cells)
            for (int place = 0; place < 9; ++place)
                blocks[{one.at.y - (place / 3 - 1), one.at.x - (place % 3 - 1)}][place] = one.value;
        cells.clear();
        tally made;
        for (const auto& [at, around] : blocks) {
            const state next = std::visit(judge{around, {{at.second, at.first}, counters.generation}},
                                          rule.at(counters.generation));
            if (next != 0)
                cells.push_back({{at.second, at.first}, next});
            made.births += static_cast<int>(around[4] == 0 && next != 0);
            made.deaths += static_cast<int>(around[4] != 0 && next == 0);
        }
        counters.record(made);
    }
}

ledger ledger_of(const grid& cells, big generation) {
    return {.generation = generation, .placed = total(cells.counts())};
}

} // namespace calclife::testing
