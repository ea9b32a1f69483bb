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

    /// Forgets what lay at or after its generation. When full, it gives up first the checkpoints that
    /// only save time, then the oldest.
    void add(checkpoint latest);
    /// The last checkpoint at or before `generation`, or null.
    const checkpoint* before(big generation) const;
    bool empty() const { return checkpoints_.empty(); }
    const checkpoint& first() const { return *checkpoints_.front(); }

private:
    bool full() const;

    std::vector<std::shared_ptr<const checkpoint>> checkpoints_;
    std::size_t max_bytes_;
};

} // namespace calclife
