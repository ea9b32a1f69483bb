#pragma once

#include "analysis/cell_list.hpp"
#include "analysis/verdict.hpp"

namespace calclife {

/// The search for a verdict in one kind of world. Its times count generations from the start.
class watcher {
public:
    /// A moment of the final cycle. On the plane, the spaceships are already clear of the rest.
    struct moment {
        cell_list cells;
        big generation = 0;
        /// A multiple of the period of everything in it.
        std::int64_t period = 1;
    };

    explicit watcher(big start) : start_(start) {}
    virtual ~watcher() = default;

    big start() const { return start_; }
    /// As in `verdict_finder`. Returns false if interrupted.
    virtual bool look(std::int64_t last, const interrupt& stop) = 0;
    virtual std::int64_t reached() const = 0;
    /// Looks for as long as it takes to confirm a cycle that starts by `limit`. Returns whether one does.
    bool settles_within(big limit, const interrupt& stop);

    const std::optional<verdict>& found() const { return found_; }
    bool gave_up() const { return gave_up_; }
    /// Once `found`.
    virtual moment settled() const = 0;

protected:
    /// How far to look for a cycle that starts by `limit`. It may grow as the looking goes on.
    virtual std::int64_t horizon(std::int64_t limit) const = 0;

    big start_;
    std::optional<verdict> found_;
    bool gave_up_ = false;
};

/// No watcher gets this far, and sums of such times do not overflow.
constexpr std::int64_t longest_watch = std::int64_t{1} << 56;

/// Refuses a tube, and what `check_world` refuses.
std::unique_ptr<watcher> make_watcher(const world& where, const cell_tree& cells, big generation);
std::unique_ptr<watcher> make_bounded_watcher(const world& where, grid cells, big generation);

} // namespace calclife
