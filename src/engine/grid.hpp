#pragma once

#include "core/big.hpp"
#include "core/geometry.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace calclife {

/// 0 is dead, in every rule.
using state = std::uint8_t;
constexpr int max_states = 256;

/// The number of cells in each state. Entry 0 is unused and stays 0.
using state_counts = std::array<big, max_states>;
big total(const state_counts& counts);

struct cell {
    point at;
    state value = 0;

    bool operator==(const cell&) const = default;
};

/// The most cells that a range, and so a grid that comes from the user, may have.
constexpr std::int64_t max_grid_cells = 4'194'304;

/// A dense rectangle of cells, row after row, with its corner at (0, 0).
class grid {
public:
    grid() = default;
    grid(std::int64_t width, std::int64_t height) : width_(width), height_(height), cells_(width * height) {}

    std::int64_t width() const { return width_; }
    std::int64_t height() const { return height_; }
    rect area() const { return {0, 0, width_, height_}; }

    state& operator[](point p) { return cells_[p.y * width_ + p.x]; }
    state operator[](point p) const { return cells_[p.y * width_ + p.x]; }
    std::span<state> cells() { return cells_; }
    std::span<const state> cells() const { return cells_; }

    state_counts counts() const;
    bool operator==(const grid&) const = default;

private:
    std::int64_t width_ = 0;
    std::int64_t height_ = 0;
    std::vector<state> cells_;
};

/// The cells of `after` that differ from `before`, which has the same size.
std::vector<cell> differences(const grid& before, const grid& after);

} // namespace calclife
