// Under a rule with chances, cells that have come back need not do the same again, so there are no cycles to
// find. But a fire does go out: there comes a generation in which no draw, however it fell, could change a
// cell. That is tested with a rule in which every draw that would change a cell succeeds.

#include "analysis/verdict/cycle_finder.hpp"
#include "engine/bounded/board.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace calclife {

namespace {

/// It changes a cell wherever the given rule may do so.
std::shared_ptr<const rule_spec> with_every_change_certain(rule_spec rule) {
    for (transition& step : rule.transitions)
        if (counting_table* table = table_of(step))
            for (rule_row& row : table->rule_rows) {
                // The draw of a partner may fall on one that changes something, so any event counts as a
                // change.
                if (row.has_partner() && row.result != rule_row::outcome::jump) {
                    row.target = 0;
                    row.result = rule_row::outcome::next;
                }
                if (row.result == rule_row::outcome::jump && row.chance > 0) {
                    row.from.reset(0);
                    row.chance = certain;
                    row.counts[0] = row.counts[0] && !std::exchange(row.per_neighbour, false);
                }
                if (!row.draws())
                    continue;
                for (int old = 0; old < max_states; ++old)
                    row.from[old] = row.from[old] && row.chance > 0 && row.apply(old) != old;
                row.counts[0] = row.counts[0] && !row.per_neighbour;
                row.chance = certain;
                row.per_neighbour = false;
            }
    return std::make_shared<const rule_spec>(std::move(rule));
}

class rest_finder final : public cycle_finder {
public:
    rest_finder(universe_setup setup, grid cells, big generation)
        : cycle_finder(generation), rule_(setup.rule), cells_(make_board(setup, best_instruction_set())),
          tested_(std::move(cells)) {
        setup.rule = probing_rule_ = with_every_change_certain(*rule_);
        probe_ = make_board(setup, best_instruction_set());
        cells_->assign(tested_);
    }

    bool look(std::int64_t last, const interrupt& stop) override {
        while (!found_ && tested_time_ < last) {
            if (tested_time_ >= 0) {
                cells_->step(rule_->schedule[rule_->phase(start_ + time_)], start_ + time_, 1);
                ++time_;
            }
            if (tested_time_ < 0 || time_ >= std::min(last, tested_time_ + interval_))
                test();
            if (!found_ && stop && stop())
                return false;
        }
        return true;
    }

    std::int64_t reached() const override { return tested_time_; }

    settled_pattern settled() const override { return {live_cells_of(tested_), start_ + tested_time_}; }

private:
    std::int64_t horizon(std::int64_t limit) const override { return limit; }

    bool is_at_rest(const grid& cells) {
        probe_->assign(cells);
        const std::vector<std::byte> before(probe_->memory().begin(), probe_->memory().end());
        for (int step = 0; step < std::ssize(probing_rule_->transitions); ++step) {
            probe_->step(step, 0, 1);
            if (std::memcmp(probe_->memory().data(), before.data(), before.size()) != 0)
                return false;
        }
        return true;
    }

    void test() {
        grid now = cells_->read();
        const bool resting = is_at_rest(now);
        if (resting && time_ > tested_time_ + 1) {
            // It came to rest somewhere since the last test, so those generations are tested one by one.
            cells_->assign(tested_);
            time_ = tested_time_;
            interval_ = 1;
            return;
        }
        tested_ = std::move(now);
        tested_time_ = time_;
        if (!resting)
            return;
        const big population = total(tested_.counts());
        found_ = {.what = population == 0 ? verdict::kind::extinct : verdict::kind::still,
                  .since = start_ + time_,
                  .population = population};
    }

    std::shared_ptr<const rule_spec> rule_;
    std::shared_ptr<const rule_spec> probing_rule_;
    std::unique_ptr<board> cells_;
    std::unique_ptr<board> probe_;
    std::int64_t time_ = 0;
    /// The latest generation that has been tested, or the first while none has.
    grid tested_;
    std::int64_t tested_time_ = -1;
    std::int64_t interval_ = 64;
};

} // namespace

std::unique_ptr<cycle_finder> make_rest_finder(const universe_setup& setup, grid cells, big generation) {
    check_setup(setup);
    return std::make_unique<rest_finder>(setup, std::move(cells), generation);
}

} // namespace calclife
