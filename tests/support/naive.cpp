#include "support/naive.hpp"

#include <map>

namespace calclife::testing {

namespace {

state look(const universe_setup& setup, const grid& cells, point p) {
    if (cells.area().contains(p))
        return cells[p];
    const bool torus = setup.edges == edge_spec{edge_spec::shape::torus};
    if (!torus && setup.edges != edge_spec{edge_spec::shape::klein}) {
        const auto source = seen_at(setup.edges, cells.width(), cells.height(), p);
        return source ? cells[*source] : 0;
    }
    while (p.y < 0 || p.y >= cells.height())
        p = {torus ? p.x : cells.width() - 1 - p.x, p.y + (p.y < 0 ? cells.height() : -cells.height())};
    return cells[{(p.x % cells.width() + cells.width()) % cells.width(), p.y}];
}

state next_wide(const universe_setup& setup, const wide_count& wide, const grid& cells, point p) {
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
            const state seen = look(setup, cells, p + point{dx, dy});
            count += weight *
                     (wide.state_weights.empty() ? static_cast<int>(seen == 1) : wide.state_weights[seen]);
        }
    const state old = cells[p];
    for (const count_span span : old == 0 ? wide.births : wide.survivals)
        if (old <= 1 && count >= span.low && count <= span.high)
            return 1;
    return old > 0 && old + 1 < wide.states ? old + 1 : 0;
}

state next_cell(const universe_setup& setup, const transition& step, const grid& cells, point p,
                big generation) {
    if (const auto* wide = std::get_if<wide_count>(&step))
        return next_wide(setup, *wide, cells, p);
    block around{};
    for (int place = 0; place < 9; ++place)
        around[place] = look(setup, cells, p + point{place % 3 - 1, place / 3 - 1});
    return next_state(step, around, {setup.origin + p, generation});
}

} // namespace

void naive_advance(const universe_setup& setup, grid& cells, ledger& counters, std::int64_t generations) {
    for (std::int64_t done = 0; done < generations; ++done) {
        const transition& step = setup.rule->at(counters.generation);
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
            const state next = next_state(rule.at(counters.generation), around,
                                          {{at.second, at.first}, counters.generation});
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
