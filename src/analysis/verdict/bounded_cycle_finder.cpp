// A bounded universe is compared, cell for cell, with a few earlier copies of itself. Two are renewed at
// fixed intervals, to find short periods soon; the third is kept twice as long each time, as in Brent's
// method, to find any period in the end. Then two copies, one period apart, run from before the cycle
// until they agree.

#include "analysis/verdict/cycle_finder.hpp"

#include "engine/bounded/board.hpp"
#include "engine/kernels/bit_kernel.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

namespace calclife {

namespace {

bool same(std::span<const std::byte> a, std::span<const std::byte> b) {
    return std::memcmp(a.data(), b.data(), a.size()) == 0;
}

class bounded_cycle_finder final : public cycle_finder {
public:
    bounded_cycle_finder(universe_setup setup, grid cells, big generation)
        : cycle_finder(generation), setup_(std::move(setup)),
          can_die_out_(!setup_.rule->births_from_nothing()) {
        const std::int64_t side = 2 * setup_.rule->radius();
        const std::int64_t work = (setup_.width + side) * (setup_.height + side) * setup_.rule->radius();
        poll_interval_ = (fits_in_bits(*setup_.rule) ? 20'000'000 : 500'000) / (work + 8192) + 1;
        const auto seed = std::make_shared<const saved_generation>(saved_generation{std::move(cells), 0});
        ahead_ = resume(*seed);
        for (anchor& each : anchors_) {
            each.here = each.before_cycle = seed;
            each.memory.assign(ahead_.cells->memory().begin(), ahead_.cells->memory().end());
        }
    }

    bool look(std::int64_t last, const interrupt& stop) override {
        while (period_ == 0) {
            if (ahead_.population == 0 && can_die_out_) {
                found_ = {.since = start_ + reached_};
                return true;
            }
            if (reached_ >= last)
                return true;
            if (!step(ahead_, stop))
                return false;
            reached_ = ahead_.time;
            compare_with_anchors();
        }
        while (ahead_.time < behind_.time + period_ || !same(behind_.cells->memory(), ahead_.cells->memory()))
            if (!step(ahead_.time < behind_.time + period_ ? ahead_ : behind_, stop))
                return false;
        const auto what = !still_                   ? verdict::kind::oscillating
                          : behind_.population == 0 ? verdict::kind::extinct
                                                    : verdict::kind::still;
        found_ = {.what = what,
                  .since = start_ + behind_.time,
                  .period = still_ ? 1 : period_,
                  .population = behind_.population};
        return true;
    }

    std::int64_t reached() const override { return reached_ - static_cast<int>(period_ != 0 && !found_); }

    settled_pattern settled() const override {
        return {cell_tree::from_grid(ahead_.cells->read()).cells(), start_ + ahead_.time,
                std::max<std::int64_t>(period_, 1)};
    }

private:
    struct saved_generation {
        grid cells;
        std::int64_t time;
    };

    struct copy {
        std::unique_ptr<board> cells;
        std::int64_t time = 0;
        std::int64_t population = 0;
    };

    struct anchor {
        std::int64_t longest_delay;
        bool doubling = false;
        std::int64_t time = 0;
        std::vector<std::byte> memory;
        bool unchanged = true;
        std::shared_ptr<const saved_generation> here;
        /// No later than the start of any cycle that this anchor can find.
        std::shared_ptr<const saved_generation> before_cycle;
    };

    std::int64_t horizon(std::int64_t limit) const override {
        const bool joined = setup_.edges.form != edge_spec::shape::dead;
        const std::int64_t round_trip = joined ? 8 * std::lcm(setup_.width, setup_.height) : 0;
        const std::int64_t longest_period =
            std::clamp<std::int64_t>(round_trip, 4096, 1 << 19) + 2 * setup_.rule->period();
        return 2 * std::max(limit, longest_period) + longest_period;
    }

    copy resume(const saved_generation& from) const {
        copy made{make_board(setup_, best_instruction_set()), from.time};
        for (std::int64_t y = 0; y < setup_.height; ++y)
            for (std::int64_t x = 0; x < setup_.width; ++x)
                if (const state value = from.cells[{x, y}]) {
                    made.cells->set({x, y}, value);
                    ++made.population;
                }
        return made;
    }

    bool step(copy& which, const interrupt& stop) {
        if (++steps_ % (poll_interval_ + 1) == 0 && stop && stop())
            return false;
        const tally made = which.cells->step(setup_.rule->schedule[setup_.rule->phase(start_ + which.time)],
                                             start_ + which.time, 1);
        which.population += made.births - made.deaths;
        ++which.time;
        return true;
    }

    void compare_with_anchors() {
        const std::span<const std::byte> now = ahead_.cells->memory();
        for (anchor& each : anchors_) {
            const std::int64_t age = ahead_.time - each.time;
            const bool equal = same(now, each.memory);
            each.unchanged = each.unchanged && equal;
            if (equal && age % setup_.rule->period() == 0) {
                period_ = age;
                still_ = each.unchanged;
                behind_ = resume(*each.before_cycle);
                ahead_ = resume(*each.before_cycle);
                return;
            }
            if (age < each.longest_delay)
                continue;
            each.time = ahead_.time;
            each.memory.assign(now.begin(), now.end());
            each.unchanged = true;
            if (each.doubling)
                each.longest_delay = each.time;
            else
                each.before_cycle =
                    std::exchange(each.here, std::make_shared<const saved_generation>(
                                                 saved_generation{ahead_.cells->read(), each.time}));
        }
    }

    universe_setup setup_;
    bool can_die_out_;
    std::int64_t poll_interval_ = 1;
    std::int64_t steps_ = 0;
    std::int64_t reached_ = 0;
    std::array<anchor, 3> anchors_{anchor{32}, anchor{1024}, anchor{64, true}};
    copy ahead_;
    copy behind_;
    /// 0 until a cycle is found.
    std::int64_t period_ = 0;
    bool still_ = false;
};

} // namespace

std::unique_ptr<cycle_finder> make_bounded_cycle_finder(const universe_setup& setup, grid cells,
                                                        big generation) {
    return std::make_unique<bounded_cycle_finder>(setup, std::move(cells), generation);
}

} // namespace calclife
