#include "analysis/stepper/cell_list.hpp"

#include <algorithm>

namespace calclife {

cell_list live_cells_of(const grid& cells) {
    // Each cell is written and only the live ones are kept, since in a soup no branch could be predicted.
    cell_list live(cells.cells().size() - std::ranges::count(cells.cells(), 0) + 1);
    auto next = live.begin();
    for (point at; at.y < cells.height(); ++at.y)
        for (at.x = 0; at.x < cells.width(); ++at.x) {
            *next = {at, cells[at]};
            next += static_cast<int>(cells[at] != 0);
        }
    live.pop_back();
    return live;
}

void sort_cells(cell_list& cells) {
    std::sort(cells.begin(), cells.end(),
              [](const cell& a, const cell& b) { return reads_before(a.at, b.at); });
}

rect bounds_of(const cell_list& cells) {
    if (cells.empty())
        return {};
    const auto [west, east] = std::minmax_element(
        cells.begin(), cells.end(), [](const cell& a, const cell& b) { return a.at.x < b.at.x; });
    return {west->at.x, cells.front().at.y, east->at.x - west->at.x + 1,
            cells.back().at.y - cells.front().at.y + 1};
}

cell_list moved(cell_list cells, point by) {
    for (cell& one : cells)
        one.at = one.at + by;
    return cells;
}

std::vector<cell_list> groups_within(const cell_list& cells, int reach) {
    // Each cell leads to an earlier one of its group, and the first leads to itself.
    std::vector<std::size_t> earlier(cells.size());
    const auto first_of = [&](std::size_t index) {
        while (earlier[index] != index)
            index = earlier[index] = earlier[earlier[index]];
        return index;
    };
    // For each row above, the first cell that is not too far to the left.
    std::vector<std::size_t> starts(reach + 1);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        std::size_t own = earlier[i] = i;
        for (int up = 0; up <= reach; ++up) {
            const point from = cells[i].at - point{reach, up};
            while (reads_before(cells[starts[up]].at, from))
                ++starts[up];
            for (std::size_t j = starts[up];
                 j < i && cells[j].at.y == from.y && cells[j].at.x <= cells[i].at.x + reach; ++j) {
                const std::size_t other = first_of(j);
                earlier[std::max(own, other)] = std::min(own, other);
                own = std::min(own, other);
            }
        }
    }
    std::vector<cell_list> groups;
    std::vector<std::size_t> group_of(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
        group_of[i] = first_of(i) == i ? groups.size() : group_of[first_of(i)];
        if (group_of[i] == groups.size())
            groups.emplace_back().reserve(8);
        groups[group_of[i]].push_back(cells[i]);
    }
    return groups;
}

std::optional<point> shift_between(const cell_list& from, const cell_list& to) {
    const point shift = from.empty() || to.empty() ? point{} : to.front().at - from.front().at;
    const auto same = [&](const cell& a, const cell& b) {
        return a.at + shift == b.at && a.value == b.value;
    };
    if (!std::equal(from.begin(), from.end(), to.begin(), to.end(), same))
        return std::nullopt;
    return shift;
}

} // namespace calclife
