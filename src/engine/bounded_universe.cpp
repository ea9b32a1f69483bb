#include "engine/bounded_universe.hpp"

#include "engine/bit_kernel.hpp"

#include <algorithm>
#include <cstring>

namespace calclife {

namespace {

/// Brent's method: keeps one earlier moment, and moves it up whenever the distance to it has doubled.
class cycle_finder {
public:
    /// If this moment repeats the kept one, moves `accounts` on by as many whole cycles as fit before `goal`.
    void skip_cycles(const board& cells, const rule& law, ledger& accounts, big goal) {
        const auto now = cells.memory();
        const big length = accounts.generation - kept_at_.generation;
        if (!kept_.empty() && std::memcmp(now.data(), kept_.data(), now.size()) == 0 &&
            length % law.period() == 0) {
            const big cycles = (goal - accounts.generation) / length;
            const big births =
                checked_add(accounts.births, checked_multiply(cycles, accounts.births - kept_at_.births));
            accounts.deaths =
                checked_add(accounts.deaths, checked_multiply(cycles, accounts.deaths - kept_at_.deaths));
            accounts.births = births;
            accounts.generation += cycles * length;
            kept_.clear();
        } else if (kept_.empty() || length >= patience_) {
            kept_.assign(now.begin(), now.end());
            kept_at_ = accounts;
            patience_ *= 2;
        }
    }

private:
    std::vector<std::byte> kept_;
    ledger kept_at_;
    big patience_ = 16;
};

} // namespace

bounded_universe::bounded_universe(const world& where, const grid& cells, const instruction_set& isa)
    : world_(where),
      board_(fits_in_bits(*where.law) ? make_bit_board(where, isa) : make_byte_board(where, isa)) {
    const std::int64_t side = 2 * where.law->radius();
    const std::int64_t work = (where.width + side) * (where.height + side) * where.law->radius();
    poll_interval_ =
        std::max<std::int64_t>(1, (fits_in_bits(*where.law) ? 4'000'000 : 200'000) / (work + 4096));
    board_->assign(cells);
}

void bounded_universe::advance(big generations, ledger& accounts, pace how, const interrupt& stop) {
    const rule& law = *world_.law;
    const big goal = checked_add(accounts.generation, generations);
    cycle_finder cycles;
    note_border(accounts);
    for (std::int64_t unpolled = 0; accounts.generation < goal; ++unpolled) {
        if (unpolled >= poll_interval_ - 1) {
            if (stop && stop())
                return;
            unpolled = -1;
        }
        // Generations that nobody looks between run together, which saves counting.
        const bool unseen = how == pace::each_generation && law.period() == 1 && !watching_border(accounts);
        const auto together = static_cast<std::int64_t>(
            unseen ? std::min<big>(goal - accounts.generation - 1, poll_interval_ - 2 - unpolled) : 0);
        // The steps cannot be taken back, so any overflow must show before them.
        checked_add(std::max(accounts.births, accounts.deaths),
                    big{together + 1} * world_.width * world_.height);
        const int kernel = law.schedule[law.phase(accounts.generation)];
        if (together > 0) {
            accounts.record(board_->step(kernel, together));
            accounts.generation += together - 1;
            unpolled += together;
        }
        accounts.record(board_->step(kernel, 1));
        note_border(accounts);
        if (how == pace::may_jump)
            cycles.skip_cycles(*board_, law, accounts, goal);
    }
}

bool bounded_universe::watching_border(const ledger& accounts) const {
    return !accounts.touched_border && world_.border.form == edges::shape::dead;
}

void bounded_universe::note_border(ledger& accounts) const {
    if (watching_border(accounts) && board_->touches_border())
        accounts.touched_border = accounts.generation;
}

grid bounded_universe::read(const rect& area) const {
    if (area == world_.area())
        return board_->read();
    grid part(area.width, area.height);
    const rect inside = intersection(area, world_.area());
    for (std::int64_t y = inside.y; y < inside.bottom(); ++y)
        for (std::int64_t x = inside.x; x < inside.right(); ++x)
            part[point{x, y} - area.corner()] = board_->get({x, y});
    return part;
}

std::int64_t bounded_universe::write(std::span<const cell> cells) {
    std::int64_t gained = 0;
    for (const cell& one : cells) {
        if (!world_.area().contains(one.at))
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
