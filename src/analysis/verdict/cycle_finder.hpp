#pragma once

#include "analysis/stepper/cell_list.hpp"
#include "analysis/verdict/verdict.hpp"

namespace calclife {

/// The search for a verdict in one kind of universe. Its times count generations from the start.
class cycle_finder {
public:
    /// A generation of the final cycle. On the plane, the spaceships are already clear of the rest.
    struct settled_pattern {
        cell_list cells;
        big generation = 0;
        /// A multiple of the period of everything in it.
        std::int64_t period = 1;
    };

    explicit cycle_finder(big start) : start_(start) {}
    virtual ~cycle_finder() = default;

    big start() const { return start_; }
    /// As in `verdict_finder`. Returns false if interrupted.
    virtual bool look(std::int64_t last, const interrupt& stop) = 0;
    virtual std::int64_t reached() const = 0;
    /// Looks for as long as it takes to confirm a cycle that starts by `limit`. Returns whether one does.
    bool settles_within(big limit, const interrupt& stop);

    const std::optional<verdict>& found() const { return found_; }
    bool gave_up() const { return gave_up_; }
    /// Whether it `gave_up` because the pattern is seen to grow for ever. See growth.cpp for how sure that
    /// is.
    bool growing() const { return growing_; }
    /// From now on, a pattern is followed however it grows, until it is too large.
    void follow_growth() { follows_growth_ = true; }
    /// Once `found`.
    virtual settled_pattern settled() const = 0;

protected:
    /// How far to look for a cycle that starts by `limit`. It may grow as the looking goes on.
    virtual std::int64_t horizon(std::int64_t limit) const = 0;

    big start_;
    std::optional<verdict> found_;
    bool gave_up_ = false;
    bool growing_ = false;
    bool follows_growth_ = false;
};

/// No finder gets this far, and sums of such times do not overflow.
constexpr std::int64_t latest_time = std::int64_t{1} << 56;

/// Refuses a tube, and what `check_setup` refuses.
std::unique_ptr<cycle_finder> make_cycle_finder(const universe_setup& setup, const cell_tree& cells,
                                                big generation);
std::unique_ptr<cycle_finder> make_bounded_cycle_finder(const universe_setup& setup, grid cells,
                                                        big generation);
/// For a bounded universe under a rule with chances, which can only be found still or extinct.
std::unique_ptr<cycle_finder> make_rest_finder(const universe_setup& setup, grid cells, big generation);

} // namespace calclife
