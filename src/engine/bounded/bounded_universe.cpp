#include "engine/bounded/bounded_universe.hpp"

#include "engine/bounded/moves.hpp"
#include "engine/kernels/bit_kernel.hpp"

#include <algorithm>
#include <cstring>

namespace calclife {

namespace {

/// Brent's method: keeps one earlier generation, and moves it up whenever the distance to it has doubled.
class repeat_finder {
public:
    /// If this generation repeats the kept one, moves `counters` on by as many whole cycles as fit before
    /// `goal`.
    void skip_cycles(const board& cells, const rule_spec& rule, ledger& counters, big goal) {
        const auto now = cells.memory();
        const big length = counters.generation - kept_at_.generation;
        if (!kept_.empty() && std::memcmp(now.data(), kept_.data(), now.size()) == 0 &&
            length % rule.period() == 0) {
            const big cycles = (goal - counters.generation) / length;
            const big births =
                checked_add(counters.births, checked_multiply(cycles, counters.births - kept_at_.births));
            counters.deaths =
                checked_add(counters.deaths, checked_multiply(cycles, counters.deaths - kept_at_.deaths));
            counters.births = births;
            counters.generation += cycles * length;
            kept_.clear();
        } else if (kept_.empty() || length >= patience_) {
            kept_.assign(now.begin(), now.end());
            kept_at_ = counters;
            patience_ *= 2;
        }
    }

private:
    std::vector<std::byte> kept_;
    ledger kept_at_;
    big patience_ = 16;
};

} // namespace

bounded_universe::bounded_universe(const universe_setup& setup, const grid& cells, const instruction_set& isa)
    : setup_(setup), board_(make_board(setup, isa)) {
    const std::int64_t side = 2 * setup.rule->radius();
    const std::int64_t work = (setup.width + side) * (setup.height + side) * setup.rule->radius();
    poll_interval_ =
        std::max<std::int64_t>(1, (fits_in_bits(*setup.rule) ? 4'000'000 : 200'000) / (work + 4096));
    board_->assign(cells);
}

void bounded_universe::advance(big generations, ledger& counters, pace how, const interrupt& stop) {
    const rule_spec& rule = *setup_.rule;
    const big goal = checked_add(counters.generation, generations);
    const bool skipping = how == pace::may_jump && !rule.depends_on_generation();
    repeat_finder cycles;
    note_border(counters);
    for (std::int64_t unpolled = 0; counters.generation < goal; ++unpolled) {
        if (unpolled >= poll_interval_ - 1) {
            if (stop && stop())
                return;
            unpolled = -1;
        }
        // Generations that nobody looks between run together, which saves counting.
        const bool unseen = how == pace::each_generation && rule.period() == 1 &&
                            !watching_border(counters) && board_->mover() == nullptr;
        const auto together = static_cast<std::int64_t>(
            unseen ? std::min<big>(goal - counters.generation - 1, poll_interval_ - 2 - unpolled) : 0);
        // The steps cannot be taken back, so any overflow must show before them.
        checked_add(std::max(counters.births, counters.deaths),
                    big{together + 1} * setup_.width * setup_.height);
        const int kernel = rule.schedule[rule.phase(counters.generation)];
        if (together > 0) {
            counters.record(board_->step(kernel, counters.generation, together));
            counters.generation += together - 1;
            unpolled += together;
        }
        counters.record(board_->step(kernel, counters.generation, 1));
        if (const move_stepper* mover = board_->mover()) {
            counters.last_moves = mover->moves();
            counters.moves = saturating_add(counters.moves, mover->moves());
        }
        note_border(counters);
        if (skipping)
            cycles.skip_cycles(*board_, rule, counters, goal);
    }
}

bool bounded_universe::watching_border(const ledger& counters) const {
    return !counters.touched_border && setup_.edges.form == edge_spec::shape::dead;
}

void bounded_universe::note_border(ledger& counters) const {
    if (watching_border(counters) && board_->touches_border())
        counters.touched_border = counters.generation;
}

grid bounded_universe::read(const rect& area) const {
    if (area == setup_.area())
        return board_->read();
    grid part(area.width, area.height);
    const rect inside = intersection(area, setup_.area());
    for (std::int64_t y = inside.y; y < inside.bottom(); ++y)
        for (std::int64_t x = inside.x; x < inside.right(); ++x)
            part[point{x, y} - area.corner()] = board_->get({x, y});
    return part;
}

std::int64_t bounded_universe::write(std::span<const cell> cells) {
    std::int64_t gained = 0;
    for (const cell& one : cells) {
        if (!setup_.area().contains(one.at))
            continue;
        gained += static_cast<int>(one.value != 0) - static_cast<int>(board_->get(one.at) != 0);
        board_->set(one.at, one.value);
    }
    return gained;
}

cell_tree bounded_universe::snapshot() const {
    return cell_tree::from_grid(board_->read());
}

} // namespace calclife
