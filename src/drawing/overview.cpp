#include "drawing/overview.hpp"

#include "drawing/dots.hpp"

#include <algorithm>

namespace calclife {

namespace {

constexpr int most_magnified = 8;

rect centred_on(const rect& wanted, std::int64_t width, std::int64_t height) {
    return {wanted.x - (width - wanted.width) / 2, wanted.y - (height - wanted.height) / 2, width, height};
}

overview magnified(const cell_tree& cells, const rect& wanted, int width, int height) {
    const auto zoom = std::min<std::int64_t>({most_magnified, width / wanted.width, height / wanted.height});
    overview picture{grid(width, height), centred_on(wanted, width / zoom, height / zoom)};
    const grid seen = cells.read(picture.area);
    for (std::int64_t y = 0; y < height; ++y)
        for (std::int64_t x = 0; x < width; ++x)
            picture.pixels[{x, y}] = seen[{x * seen.width() / width, y * seen.height() / height}];
    return picture;
}

} // namespace

overview make_overview(const cell_tree& cells, const rect& also_show, int width, int height) {
    if (width <= 0 || height <= 0)
        return {};
    rect wanted = enclosing(cells.bounds(), also_show);
    if (wanted.empty())
        wanted = {0, 0, 1, 1};
    if (wanted.width <= width && wanted.height <= height)
        return magnified(cells, wanted, width, height);

    // Coordinates cannot hold a larger area, so a very oblong picture of the whole plane is cropped.
    const big longest = big{3} << 61U;
    for (int scale = 1;; ++scale) {
        const std::int64_t pixel = std::int64_t{1} << scale;
        const auto lined_up = [&](std::int64_t at, std::int64_t origin) {
            return at - ((at - origin) & (pixel - 1));
        };
        const point corner{lined_up(wanted.x, cells.origin().x), lined_up(wanted.y, cells.origin().y)};
        const std::int64_t spare_x = width - 1 - ((wanted.right() - 1 - corner.x) >> scale);
        const std::int64_t spare_y = height - 1 - ((wanted.bottom() - 1 - corner.y) >> scale);
        if ((spare_x < 0 || spare_y < 0) && big{std::max(width, height)} * pixel * 2 <= longest)
            continue;
        const rect area{corner.x - spare_x / 2 * pixel, corner.y - spare_y / 2 * pixel, width * pixel,
                        height * pixel};
        return {read_dots(cells.moved(point{} - area.corner()), {0, 0, width, height}, scale).states, area};
    }
}

} // namespace calclife
