#include "support/checks.hpp"

#include "engine/tree_builder.hpp"

#include <algorithm>

namespace calclife {

std::ostream& operator<<(std::ostream& out, const point& p) {
    return out << '(' << p.x << ", " << p.y << ')';
}

std::ostream& operator<<(std::ostream& out, const rect& area) {
    return out << area.width << " x " << area.height << " at " << area.corner();
}

std::ostream& operator<<(std::ostream& out, const grid& cells) {
    out << cells.width() << " x " << cells.height();
    for (std::int64_t y = 0; y < std::min<std::int64_t>(cells.height(), 24); ++y) {
        out << '\n';
        for (std::int64_t x = 0; x < std::min<std::int64_t>(cells.width(), 70); ++x)
            out << ".123456789+"[std::min<int>(cells[{x, y}], 10)];
    }
    return out;
}

std::ostream& operator<<(std::ostream& out, const ledger& counters) {
    return out << describe(say("ledger", counters.generation, counters.placed, counters.births,
                               counters.deaths, counters.last_births, counters.last_deaths,
                               counters.touched_border.value_or(-1)));
}

std::ostream& operator<<(std::ostream& out, const message& words) {
    return out << describe(words);
}

namespace testing {

grid picture(std::string_view rows) {
    grid cells(static_cast<std::int64_t>(std::min(rows.find('/'), rows.size())),
               std::count(rows.begin(), rows.end(), '/') + 1);
    auto next = cells.cells().begin();
    for (const char c : rows)
        if (c != '/')
            *next++ = c == '.' ? 0 : c == 'o' ? 1 : c - '0';
    return cells;
}

cell_tree field_of_blinkers(int level) {
    tree_builder builder;
    cell_tree::leaf blinker{};
    blinker[26] = blinker[27] = blinker[28] = 1;
    cell_tree::id node = builder.add(blinker);
    for (int above = cell_tree::leaf_level + 1; above <= level; ++above)
        node = builder.add(cell_tree::branch{{node, node, node, node}, above});
    return std::move(builder).finish(node, level, {});
}

std::string refusal_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const error& refusal) {
        return refusal.words().id;
    }
    return {};
}

} // namespace testing
} // namespace calclife
