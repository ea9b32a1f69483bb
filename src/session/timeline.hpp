#pragma once

#include "session/moment.hpp"

namespace calclife {

/// Moments from which any earlier generation can be computed again. Copies share their checkpoints.
class timeline {
public:
    static constexpr std::size_t default_max_bytes = std::size_t{64} << 20U;
    static constexpr std::size_t max_checkpoints = 2000;

    struct checkpoint {
        moment when;
        world where;
        /// It follows an edit or a new rule, so no earlier checkpoint leads to it.
        bool anchor = false;
    };

    explicit timeline(std::size_t max_bytes = default_max_bytes) : max_bytes_(max_bytes) {}

    /// Forgets what lay after its generation, and an anchor also what lay at it. When full, it gives up first
    /// the checkpoints that only save time, then the oldest.
    void add(checkpoint latest);
    /// For an anchor earlier than all the others.
    void prepend(checkpoint earliest) {
        checkpoints_.insert(checkpoints_.begin(), std::make_shared<checkpoint>(std::move(earliest)));
    }
    /// The last checkpoint at or before `generation`, or null.
    const checkpoint* before(big generation) const;
    /// The last anchor at or before `generation`, or null.
    const checkpoint* anchor_before(big generation) const;
    bool empty() const { return checkpoints_.empty(); }
    const checkpoint& first() const { return *checkpoints_.front(); }

private:
    bool full() const;

    std::vector<std::shared_ptr<const checkpoint>> checkpoints_;
    std::size_t max_bytes_;
};

} // namespace calclife
