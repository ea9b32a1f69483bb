#pragma once

#include "analysis/stepper/cell_list.hpp"
#include "analysis/verdict/point_index.hpp"

namespace calclife {

/// A pattern on the plane, cut into parts that cannot affect each other for some generations.
class clusters {
public:
    struct part {
        cell_list cells;
        /// Everything that its cells can reach or be seen from in that time.
        rect influence;
        /// Set by `repeat_in`.
        point shift;
    };

    clusters(const cell_list& cells, int radius, std::int64_t generations);

    const std::vector<part>& parts() const { return parts_; }
    /// The cells of a generation within that time, by the part that they come from.
    std::vector<cell_list> divide(const cell_list& later) const;

    /// Whether each part has only moved, or not even that, in `later`: the cells at the end of that time.
    bool repeat_in(const cell_list& later);
    /// After `repeat_in`: whether they will go on so for ever, since no two ever come near each other.
    bool never_meet() const;
    /// After `repeat_in`: where the cells of `later` would have been, so many repetitions before.
    cell_list rewound(cell_list later, std::int64_t repetitions) const;

private:
    int part_at(point at) const { return part_of_square_[squares_.find({at.x >> level_, at.y >> level_})]; }

    int level_;
    point_index squares_;
    std::vector<int> part_of_square_;
    std::vector<part> parts_;
};

} // namespace calclife
