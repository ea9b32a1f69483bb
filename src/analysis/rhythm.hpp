#pragma once

#include "engine/ledger.hpp"

#include <vector>

namespace calclife {

/// Listens to the population and the births, which are known for free and do not change when a spaceship
/// moves. Once a pattern has settled they repeat, with a period that divides the pattern's. The converse
/// is false, so this only says where to look.
class rhythm {
public:
    /// Enters the generation that has just been computed.
    void hear(const ledger& accounts);

    /// The period that the latest generations keep to, or 0.
    std::int64_t period() const { return period_; }
    /// Changes whenever the period is lost or replaced.
    std::int64_t changes() const { return changes_; }
    /// How many generations had gone by when the counts last failed to repeat `period` generations later.
    /// It is 0 if that is too long ago to be remembered.
    std::int64_t steady_from(std::int64_t period) const;

private:
    std::int64_t best_period(std::int64_t window);

    std::vector<std::uint32_t> beats_;
    std::int64_t forgotten_ = 0;
    std::int64_t period_ = 1;
    std::int64_t changes_ = 0;
    std::int64_t next_long_look_ = 512;
    std::vector<std::int32_t> matches_;
};

} // namespace calclife
