#pragma once

// A soup spends much of its time on the gliders that it has thrown out. So every 16 generations comes a
// review, which puts a box around each patch of cells and each tracked spaceship:
//
//     +------+
//     | soup |      +--+
//     +------+      |>>| . . . . .      its path until the next review
//                   +--+
//
// Nothing spreads faster than a cell a generation. If no other box can thus come within sight of a
// spaceship's path before the next review, the spaceship is taken out of the pattern, and its place is worked
// out by arithmetic. Otherwise it is put back and computed. The cells are exact either way.

#include "analysis/stepper/cell_list.hpp"
#include "engine/tiles/tile_field.hpp"

namespace calclife {

class spaceship_tracker {
public:
    /// The period of the spaceships that can be tracked: the glider's, and the common orthogonal ones'.
    static constexpr int period = 4;
    static constexpr std::int64_t review_interval = 16;
    /// A review compares every two boxes, so with more than these it puts every spaceship back.
    static constexpr std::size_t most_boxes = 128;

    struct spaceship {
        std::array<cell_list, period> phases;
        /// The box around the first phase.
        rect box;
        point shift;
    };

    struct tracked_ship {
        std::shared_ptr<const spaceship> kind;
        /// Where the cells of `kind` would have had their origin at time 0.
        point origin;

        point origin_at(std::int64_t time) const;
    };

    spaceship_tracker(std::shared_ptr<const rule_spec> rule, const plane_options& options)
        : rule_(std::move(rule)), options_(options) {}

    const std::vector<tracked_ship>& tracked() const { return ships_; }
    void assign(const std::vector<tracked_ship>& ships);

    bool review_due(std::int64_t time) const { return time % review_interval == 0 && time >= next_review_; }
    /// `patches` are tight boxes around all the other cells, or nothing if there are too many to list, and
    /// `read` gives the cells in one. Returns the edits that take spaceships out of those cells or put them
    /// back.
    std::vector<cell> review(std::int64_t time, std::optional<std::vector<rect>> patches,
                             const std::function<grid(const rect&)>& read);

    std::int64_t population(std::int64_t time) const { return populations_[time % period]; }
    cell_list live_cells(std::int64_t time) const;
    /// True if no spaceship will ever come near another, or near the cells in `fixed`, whose period is at
    /// most 2.
    bool all_escape(std::int64_t time, std::span<const rect> fixed) const;

private:
    void count_cells();
    /// Null unless the cells are a spaceship.
    std::shared_ptr<const spaceship> recognise(const grid& cells);

    std::shared_ptr<const rule_spec> rule_;
    plane_options options_;
    std::vector<tracked_ship> ships_;
    /// No tracked spaceship needs a review before this time.
    std::int64_t next_review_ = 0;
    /// The cells of all the tracked spaceships, in each phase.
    std::array<std::int64_t, period> populations_{};
    /// The shapes that have been tried, by their cells, a bit each.
    std::unordered_map<std::uint64_t, std::shared_ptr<const spaceship>> shapes_;
    /// Where a shape is tried alone.
    std::optional<tile_field> test_field_;
};

} // namespace calclife
