#pragma once

#include "core/message.hpp"
#include "engine/universe.hpp"

#include <set>

namespace calclife {

constexpr int max_explored_rules = 5000;

struct exploration_plan {
    /// The rule to change a little. Without one, the rules are drawn among those of Life's kind.
    std::shared_ptr<const rule_spec> base;
    int tries = 200;
    std::int64_t seed = 1;
    /// Each rule runs that many soups of 16 by 16 cells, the same for all.
    int soups = 8;
    /// 0 for one on each core.
    int threads = 0;
};

/// What a few soups show of a rule. It is a sample, and proves nothing about other soups.
struct explored_rule {
    enum class fate { dies, settles, unsettled, explodes };

    std::string name;
    /// It dies only if all its soups do. Otherwise this is what most of them do.
    fate what = fate::dies;
    /// The mean among those that died or settled, if any did.
    std::optional<double> lifespan;
    /// The speed of each different spaceship.
    std::vector<message> spaceships;
    std::set<big> periods;
    /// The soup with the most spaceships, or else the longest life, and how it looks after a while.
    grid soup;
    cell_tree sample;
};

/// The rules all differ, so there may be fewer than `tries`. Those with the most spaceships come first, and
/// then those with the most periods. Threads and cancelling are as in `search`. Refuses a base that is not of
/// Life's or the Generations kind.
std::vector<explored_rule> explore_rules(const exploration_plan& plan,
                                         const std::function<bool(int done)>& cancelled);

} // namespace calclife
