#include "engine/factory/make_universe.hpp"

#include "engine/bounded/bounded_universe.hpp"
#include "engine/field/field_universe.hpp"
#include "engine/kernels/bit_planes.hpp"
#include "engine/plane/plane.hpp"
#include "engine/plane/tube.hpp"

#include <algorithm>

namespace calclife {

namespace {

std::unique_ptr<universe> suited_to_edges(const universe_setup& setup, const cell_tree& cells,
                                          const instruction_set& isa) {
    if (setup.edges.infinite() && !setup.rule->has_moves())
        return make_plane(setup.rule, cells, {.isa = &isa});
    if (setup.edges.endless())
        return make_tube(setup, cells, isa);
    return std::make_unique<bounded_universe>(setup, cells.read(setup.area()), isa);
}

/// A History or Super rule has many states, of which most patterns use a few. This runs the rule with only
/// those, and starts afresh when another is written.
class narrowed_universe final : public universe {
public:
    narrowed_universe(universe_setup setup, const cell_tree& cells, const instruction_set& isa)
        : setup_(std::move(setup)), isa_(&isa) {
        start(cells, {});
    }

    void advance(big generations, ledger& counters, pace how, const interrupt& stop) override {
        cells_->advance(generations, counters, how, stop);
    }
    grid read(const rect& area) const override { return cells_->read(area); }
    cell_tree snapshot() const override { return cells_->snapshot(); }

    std::int64_t write(std::span<const cell> cells) override {
        if (std::ranges::any_of(cells, [&](const cell& one) { return !rule_->has_state(one.value); }))
            start(snapshot(), cells);
        return cells_->write(cells);
    }

private:
    void start(const cell_tree& cells, std::span<const cell> coming) {
        state_set present;
        for (int value = 0; value < max_states; ++value)
            present[value] = cells.counts()[value] != 0;
        for (const cell& one : coming)
            present.set(one.value);
        universe_setup narrow = setup_;
        narrow.rule = narrowed_to(setup_.rule, present);
        cells_ = suited_to_edges(narrow, cells, *isa_);
        rule_ = narrow.rule;
    }

    universe_setup setup_;
    const instruction_set* isa_;
    std::shared_ptr<const rule_spec> rule_;
    std::unique_ptr<universe> cells_;
};

} // namespace

std::unique_ptr<universe> make_universe(const universe_setup& setup, const cell_tree& cells,
                                        const instruction_set& isa) {
    return make_universe(setup, cells, nullptr, isa);
}

std::unique_ptr<universe> make_universe(const universe_setup& setup, const cell_tree& cells,
                                        const field_ptr& numbers, const instruction_set& isa) {
    check_setup(setup);
    if (const auto formulas = setup.rule->formulas())
        return std::make_unique<field_universe>(
            setup, numbers_for(cells.read(setup.area()), numbers.get(), formulas->variables.size()),
            numbers ? numbers->change() : 0, isa);
    if (setup.rule->uses<marked_rule>())
        return std::make_unique<narrowed_universe>(setup, cells, isa);
    return suited_to_edges(setup, cells, isa);
}

} // namespace calclife
