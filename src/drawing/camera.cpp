#include "drawing/camera.hpp"

#include "engine/plane_limits.hpp"

#include <algorithm>

namespace calclife {

namespace {

constexpr std::array zoom_steps{1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, camera::largest_dot};
/// The whole plane is then 32 pixels wide.
constexpr int largest_shift = 56;
constexpr int largest_fitted_dot = 64;

std::array<point, 4> corners_of(const rect& area) {
    const point last{area.right() - 1, area.bottom() - 1};
    return {area.corner(), point{last.x, area.y}, last, point{area.x, last.y}};
}

} // namespace

rect camera::dots_of(const rect& cells) const {
    if (cells.empty())
        return {};
    const point first = dot_of(cells.corner());
    const point last = dot_of({cells.right() - 1, cells.bottom() - 1});
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

point camera::dot_at(point pixel) const {
    return dot_of(pinned_) + dots().dot_at(pixel - origin());
}

point camera::cell_at(point pixel) const {
    const big side = big{1} << shift_;
    const auto cell = [&](std::int64_t dot) {
        return static_cast<std::int64_t>(
            std::clamp<big>(dot * side + side / 2, -plane_reach, plane_reach - 1));
    };
    const point dot = dot_at(pixel);
    return {cell(dot.x), cell(dot.y)};
}

point camera::pixel_of(point dot) const {
    return origin() + dots().middle_of(dot - dot_of(pinned_));
}

std::pair<point, point> camera::first_tile() const {
    point dot = dots().dot_at(point{} - origin());
    dot.y -= dot.y % 2; // Every other row of hexagons may start in the middle of a pixel.
    return {dot_of(pinned_) + dot, origin() + dots().middle_of(dot) - dots().middle_of({})};
}

rect camera::dots_in_sight() const {
    constexpr std::int64_t margin = 4;
    rect seen;
    for (const point pixel : corners_of({0, 0, size_.x, size_.y}))
        seen = enclosing(seen, rect{-margin, -margin, 2 * margin + 1, 2 * margin + 1}.moved(dot_at(pixel)));
    return seen;
}

void camera::pin(point pixel) {
    const point cell = cell_at(pixel);
    if (dot_of(cell) == dot_of(pinned_))
        return; // Zooming out and in again then comes back to the same cell.
    offset_ = pixel_of(dot_of(cell)) - middle();
    pinned_ = cell;
}

void camera::pan(point by) {
    offset_ = offset_ + by;
    pin(middle());
    // Only at the end of the plane can the pinned cell be far from the middle.
    offset_ = {std::clamp(offset_.x, -size_.x, size_.x), std::clamp(offset_.y, -size_.y, size_.y)};
}

void camera::zoom(bool in, point pixel) {
    pin(pixel);
    if (in && shift_ > 0)
        --shift_;
    else if (in && dot_pixels_ < largest_dot)
        dot_pixels_ = *std::upper_bound(zoom_steps.begin(), zoom_steps.end(), dot_pixels_);
    else if (!in && dot_pixels_ > 1)
        dot_pixels_ = *(std::lower_bound(zoom_steps.begin(), zoom_steps.end(), dot_pixels_) - 1);
    else if (!in)
        shift_ = std::min(shift_ + 1, largest_shift);
    if (dot_at(pixel) != dot_of(pinned_) && cell_at(pixel) != pinned_)
        offset_ = pixel - middle();
}

bool camera::has_room_for(const rect& cells) const {
    const rect needed = dots_of(cells);
    const point spacing = dots().spacing();
    const big across = big{needed.width} + (hexagonal_ ? (needed.height + 1) / 2 : 0);
    return across * spacing.x + 4 <= size_.x &&
           big{needed.height + (hexagonal_ ? 1 : 0)} * spacing.y + 4 <= size_.y;
}

void camera::centre_on(const rect& cells) {
    pinned_ = {cells.x + cells.width / 2, cells.y + cells.height / 2};
    offset_ = {};
    const auto corners = corners_of(dots_of(cells));
    const point twice = pixel_of(corners[0]) + pixel_of(corners[2]);
    offset_ = middle() - point{floor_divide(twice.x, 2), floor_divide(twice.y, 2)};
}

void camera::fit(const rect& cells) {
    if (cells.empty())
        return;
    shift_ = 0;
    dot_pixels_ = largest_fitted_dot;
    while (dot_pixels_ > 1 && !has_room_for(cells))
        --dot_pixels_;
    while (shift_ < largest_shift && !has_room_for(cells))
        ++shift_;
    centre_on(cells);
}

void camera::follow(const rect& cells) {
    if (cells.empty())
        return;
    const auto corners = corners_of(dots_of(cells));
    if (std::all_of(corners.begin(), corners.end(), [&](point dot) {
            return dots_in_sight().contains(dot) && rect{0, 0, size_.x, size_.y}.contains(pixel_of(dot));
        }))
        return;
    while (shift_ < largest_shift && !has_room_for(cells))
        zoom(false, middle());
    centre_on(cells);
}

} // namespace calclife
