#pragma once

#include "engine/big.hpp"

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

/// x grows to the right and y downwards.
struct point {
    std::int64_t x = 0;
    std::int64_t y = 0;

    bool operator==(const point&) const = default;
    point operator+(point other) const { return {x + other.x, y + other.y}; }
    point operator-(point other) const { return {x - other.x, y - other.y}; }
};

struct rect {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;

    bool operator==(const rect&) const = default;
    point corner() const { return {x, y}; }
    /// One past the last column, and one past the last row.
    std::int64_t right() const { return x + width; }
    std::int64_t bottom() const { return y + height; }
    bool empty() const { return width <= 0 || height <= 0; }
    bool contains(point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    bool holds(const rect& other) const {
        return other.empty() ||
               (contains(other.corner()) && other.right() <= right() && other.bottom() <= bottom());
    }
    rect moved(point by) const { return {x + by.x, y + by.y, width, height}; }
};

rect intersection(const rect& a, const rect& b);
/// The smallest rectangle around both; an empty one adds nothing.
rect enclosing(const rect& a, const rect& b);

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
