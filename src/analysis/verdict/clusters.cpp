// In n generations, the descendants of a cell stay within n radii of it, and are seen from one radius
// further. The plane is cut into coarse squares; each cell claims those that this reach meets, and cells
// whose claims overlap are one part. So the parts evolve apart for n generations, whatever the rule.
//
// If each is then a shifted copy of itself, the same holds for the next n generations, provided that
// the shifted regions are still apart. Parts with equal shifts always are. For others, it is a question
// of whether two rectangles in uniform motion ever overlap.

#include "analysis/verdict/clusters.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "analysis/stepper/motion.hpp"

namespace calclife {

clusters::clusters(const cell_list& cells, int radius, std::int64_t generations) {
    const std::int64_t reach = radius * (generations + 1);
    level_ = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(reach)));
    disjoint_sets joined;
    rect previous;
    std::vector<std::uint16_t> sizes_claimed; // By first square: a bit for each width and height, up to 3.
    for (const cell& one : cells) {
        const point first{(one.at.x - reach) >> level_, (one.at.y - reach) >> level_};
        const rect claim{first.x, first.y, ((one.at.x + reach) >> level_) - first.x + 1,
                         ((one.at.y + reach) >> level_) - first.y + 1};
        if (claim == previous)
            continue;
        previous = claim;
        const int own = squares_.add(first);
        sizes_claimed.resize(squares_.size());
        const unsigned size = 1U << (4 * claim.width + claim.height);
        if ((sizes_claimed[own] & size) != 0)
            continue;
        sizes_claimed[own] |= size;
        for (std::int64_t y = claim.y; y < claim.bottom(); ++y)
            for (std::int64_t x = claim.x; x < claim.right(); ++x) {
                const int square = squares_.add({x, y});
                joined.grow(squares_.size());
                joined.join(own, square);
            }
    }
    part_of_square_ = joined.ranks();
    if (!cells.empty())
        parts_.resize(*std::max_element(part_of_square_.begin(), part_of_square_.end()) + 1);
    std::vector<cell_list> divided = divide(cells);
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        const rect box = bounds_of(divided[i]);
        parts_[i] = {std::move(divided[i]),
                     {box.x - reach, box.y - reach, box.width + 2 * reach, box.height + 2 * reach}};
    }
}

std::vector<cell_list> clusters::divide(const cell_list& later) const {
    std::vector<cell_list> divided(parts_.size());
    for (const cell& one : later) {
        cell_list& own = divided[part_at(one.at)];
        own.reserve(40);
        own.push_back(one);
    }
    return divided;
}

bool clusters::repeat_in(const cell_list& later) {
    std::vector<std::size_t> matched(parts_.size());
    for (const cell& one : later) {
        const int index = part_at(one.at);
        part& own = parts_[index];
        if (matched[index] == own.cells.size())
            return false;
        const cell& earlier = own.cells[matched[index]];
        if (matched[index]++ == 0)
            own.shift = one.at - earlier.at;
        if (earlier.at + own.shift != one.at || earlier.value != one.value)
            return false;
    }
    return std::equal(matched.begin(), matched.end(), parts_.begin(),
                      [](std::size_t count, const part& own) { return count == own.cells.size(); });
}

bool clusters::never_meet() const {
    for (const part& ship : parts_)
        if (ship.shift != point{})
            for (const part& other : parts_)
                if (other.shift != ship.shift &&
                    ever_overlap(ship.influence, ship.shift - other.shift, other.influence))
                    return false;
    return true;
}

cell_list clusters::rewound(cell_list later, std::int64_t repetitions) const {
    for (cell& one : later) {
        const point shift = parts_[part_at(one.at)].shift;
        one.at = one.at - point{shift.x * repetitions, shift.y * repetitions};
    }
    sort_cells(later);
    return later;
}

} // namespace calclife
