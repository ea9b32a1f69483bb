// One jump does the same work as two of half the size, except in the nodes that are too large to go at
// their own speed. So jumps double while they are quick or those nodes matter, and otherwise stay short
// enough for the counters to show progress.
//
// When memory is full, the jump is dropped, everything but the pattern is forgotten, and the jump starts
// again. One that cannot be done, for memory, counters or coordinates, is made shorter; only when a single
// generation cannot be done is that a refusal.

#include "engine/hashlife/hash_plane.hpp"

#include "core/error.hpp"

#include <algorithm>

namespace calclife {

namespace {

constexpr int first_exponent = 4;
constexpr int largest_exponent = 126;
/// In nodes solved.
constexpr std::int64_t quick_jump = 500'000;
constexpr std::int64_t long_jump = 4'000'000;

int floor_log2(big value) {
    int exponent = 0;
    while ((value >>= 1) != 0)
        ++exponent;
    return exponent;
}

} // namespace

hash_plane::hash_plane(std::shared_ptr<const rule_spec> rule, const cell_tree& cells,
                       const plane_options& options) try
    : rule_(std::move(rule)), memory_cap_(options.memory_cap), layout_(leaf_layout(*rule_)),
      store_(memory_cap_, options.second_thread), solver_(*rule_, store_, *options.isa),
      cells_(hash_tree::load(cells, store_, layout_)), exponent_(first_exponent), snapshot_(cells) {
} catch (const node_store::full&) {
    refuse_memory(options.memory_cap);
}

void hash_plane::advance(big generations, ledger& counters, pace /*how*/, const interrupt& stop) {
    advance_until(generations, counters, stop, stop);
}

void hash_plane::advance_until(big generations, ledger& counters, const interrupt& stop,
                               const interrupt& enough) {
    const big goal = checked_add(counters.generation, generations);
    int ceiling = largest_exponent;
    while (counters.generation < goal) {
        // What remains is a multiple of the jump, so small jumps come first, while the pattern is small too.
        const big left = goal - counters.generation;
        const int exponent = std::min({exponent_, ceiling, floor_log2(left & -left)});
        try {
            jump(exponent, counters, stop);
            just_collected_ = false;

        } catch (const hashlife::interrupted&) {
            return;
        } catch (const node_store::full&) {
            cells_.root = store_.collect(cells_.root);
            if (just_collected_ && exponent == 0)
                refuse_memory(memory_cap_);
            if (just_collected_)
                exponent_ = exponent / 2;
            just_collected_ = true;
        } catch (const error& refusal) {
            if (exponent == 0 || !is_plane_limit(refusal))
                throw;
            ceiling = exponent - 1;
        }
        if (counters.generation < goal && enough && enough())
            return;
    }
}

void hash_plane::start_with_long_jumps() {
    exponent_ = std::clamp(cells_.level - 8, first_exponent, 12);
}

void hash_plane::jump(int exponent, ledger& counters, const interrupt& stop) {
    const big population = solver_.population(cells_.root, cells_.level);
    hash_tree wide = cells_;
    while (wide.level < exponent + 2 || !has_margin(wide))
        wide = wide.padded(store_);
    wide = wide.padded(store_);
    const hashlife::outcome made =
        solver_.jump(wide.root, wide.level, exponent, rule_->phase(counters.generation), stop);
    const hash_tree next = trimmed({made.centre, wide.level - 1, wide.middle});
    if (next.level > cell_tree::max_level)
        throw error(fault::plane_out_of_reach, "plane_out_of_reach");
    if (!whole_plane.holds(next.area()))
        check_within_plane(next.to_tree(store_, layout_));

    ledger after = counters;
    after.generation += big{1} << exponent;
    after.births = checked_add(after.births, made.counts.births);
    after.deaths =
        checked_add(after.deaths,
                    checked_add(made.counts.births, population - solver_.population(next.root, next.level)));
    after.last_births = made.counts.last_births;
    after.last_deaths = made.counts.last_deaths;
    counters = after;
    cells_ = next;
    snapshot_.reset();

    if (exponent < exponent_)
        return;
    if (made.work < quick_jump || made.held_back > made.work / 32)
        exponent_ = std::min(exponent + 1, largest_exponent);
    else if (made.work > long_jump && made.held_back < made.work / 256)
        exponent_ = std::max(exponent - 1, 0);
}

bool hash_plane::has_margin(const hash_tree& cells) const {
    for (int q = 0; q < 4; ++q) {
        node_store::quad outer = store_[store_[cells.root].children[q]].children;
        outer[3 - q] = 0;
        if (outer != node_store::quad{})
            return false;
    }
    return true;
}

hash_tree hash_plane::trimmed(hash_tree cells) {
    while (cells.level > layout_.level() + 2 && has_margin(cells)) {
        const node_store::quad children = store_[cells.root].children;
        cells.root = solver_.centre(children, cells.level--);
    }
    return cells;
}

grid hash_plane::read(const rect& area) const {
    return cells_.read(area, store_, layout_);
}

std::int64_t hash_plane::write(std::span<const cell> cells) {
    check_within_plane(cells);
    for (const bool last_try : {false, true})
        try {
            hash_tree wide = cells_;
            for (const cell& one : cells)
                while (!wide.area().contains(one.at)) {
                    if (wide.level == cell_tree::max_level)
                        throw error("plane_too_wide");
                    wide = wide.padded(store_);
                }
            std::int64_t gained = 0;
            cells_ = wide.with(cells, store_, layout_, gained);
            snapshot_.reset();
            exponent_ = std::min(exponent_, first_exponent);
            return gained;
        } catch (const node_store::full&) {
            if (!last_try)
                cells_.root = store_.collect(cells_.root);
        }
    refuse_memory(memory_cap_);
}

cell_tree hash_plane::snapshot() const {
    if (!snapshot_)
        snapshot_ = cells_.to_tree(store_, layout_);
    return *snapshot_;
}

} // namespace calclife
