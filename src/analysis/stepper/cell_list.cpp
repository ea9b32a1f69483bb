#include "analysis/stepper/cell_list.hpp"

#include <algorithm>

namespace calclife {

cell_list live_cells_of(const grid& cells) {
    cell_list live;
    for (std::int64_t y = 0; y < cells.height(); ++y)
        for (std::int64_t x = 0; x < cells.width(); ++x)
            if (cells[{x, y}] != 0)
                live.push_back({{x, y}, cells[{x, y}]});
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
