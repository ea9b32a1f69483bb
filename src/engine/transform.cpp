#include "engine/transform.hpp"

#include "core/error.hpp"
#include "engine/soup.hpp"

#include <algorithm>

namespace calclife {

namespace {

/// One of the eight symmetries of a square, as the steps that it is made of.
enum motion : unsigned { mirror_x = 1, mirror_y = 2, transpose = 4 };

point source_of(point p, unsigned steps, const grid& cells) {
    if ((steps & transpose) != 0)
        p = {p.y, p.x};
    return {(steps & mirror_x) != 0 ? cells.width() - 1 - p.x : p.x,
            (steps & mirror_y) != 0 ? cells.height() - 1 - p.y : p.y};
}

template <typename Value>
grid tabulate(std::int64_t width, std::int64_t height, Value value_at) {
    grid made(width, height);
    for (std::int64_t y = 0; y < height; ++y)
        for (std::int64_t x = 0; x < width; ++x)
            made[{x, y}] = value_at(point{x, y});
    return made;
}

grid moved_by(const grid& cells, unsigned steps) {
    const bool swaps = (steps & transpose) != 0;
    return tabulate(swaps ? cells.height() : cells.width(), swaps ? cells.width() : cells.height(),
                    [&](point p) { return cells[source_of(p, steps, cells)]; });
}

constexpr std::array<unsigned, 4> turns{0, transpose | mirror_y, mirror_x | mirror_y, transpose | mirror_x};

std::vector<unsigned> motions_of(symmetry kind) {
    switch (kind) {
    case symmetry::left_right:
        return {mirror_x};
    case symmetry::top_bottom:
        return {mirror_y};
    case symmetry::both_mirrors:
        return {mirror_x, mirror_y, turns[2]};
    case symmetry::half_turn:
        return {turns[2]};
    case symmetry::diagonal:
        return {transpose};
    case symmetry::quarter_turn:
        return {turns.begin(), turns.end()};
    case symmetry::full:
        return {1, 2, 3, 4, 5, 6, 7};
    default:
        return {};
    }
}

} // namespace

grid rotate(const grid& cells, int quarter_turns) {
    return moved_by(cells, turns[quarter_turns & 3]);
}

grid flip_left_right(const grid& cells) {
    return moved_by(cells, mirror_x);
}

grid flip_top_bottom(const grid& cells) {
    return moved_by(cells, mirror_y);
}

grid shift(const grid& cells, point by) {
    const auto back = [](std::int64_t at, std::int64_t step, std::int64_t size) {
        return (at - step % size + size) % size;
    };
    return tabulate(cells.width(), cells.height(), [&](point p) {
        return cells[{back(p.x, by.x, cells.width()), back(p.y, by.y, cells.height())}];
    });
}

grid make_symmetric_soup(std::int64_t width, std::int64_t height, double density, std::int64_t seed,
                         symmetry kind) {
    if (kind >= symmetry::diagonal && width != height)
        throw error("symmetry_needs_square", width, height);
    const grid soup = make_soup(width, height, density, seed);
    const std::vector<unsigned> motions = motions_of(kind);
    return tabulate(width, height, [&](point p) {
        std::int64_t first = p.y * width + p.x;
        for (const unsigned steps : motions) {
            const point twin = source_of(p, steps, soup);
            first = std::min(first, twin.y * width + twin.x);
        }
        return soup.cells()[first];
    });
}

} // namespace calclife
