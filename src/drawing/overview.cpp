#include "drawing/overview.hpp"

#include "drawing/dots.hpp"
#include "drawing/painter.hpp"
#include "drawing/raster.hpp"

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

pixel_buffer picture_of(overview whole, const rect& window, std::vector<colour> palette) {
    const point size{whole.pixels.width(), whole.pixels.height()};
    const rect& area = whole.area;
    const auto pixel = [&](std::int64_t x, std::int64_t y) {
        return point{
            static_cast<std::int64_t>(std::clamp<big>(big{x - area.x} * size.x / area.width, 0, size.x - 1)),
            static_cast<std::int64_t>(
                std::clamp<big>(big{y - area.y} * size.y / area.height, 0, size.y - 1))};
    };
    constexpr state outline = max_states - 1;
    palette[outline] = ink::outline;
    point first = pixel(window.x, window.y);
    point last = pixel(window.right(), window.bottom());
    // Far out, the window is less than a pixel.
    if (constexpr int mark = 3; last.x - first.x < mark && last.y - first.y < mark) {
        first = {std::max<std::int64_t>(first.x - mark, 0), std::max<std::int64_t>(first.y - mark, 0)};
        last = {std::min(last.x + mark, size.x - 1), std::min(last.y + mark, size.y - 1)};
    }
    for (std::int64_t y = first.y; y <= last.y && !window.empty(); ++y)
        for (std::int64_t x = first.x; x <= last.x; ++x)
            if (x == first.x || x == last.x || y == first.y || y == last.y)
                whole.pixels[{x, y}] = outline;
    return plain_picture(whole.pixels, 1, std::move(palette));
}

pixel_buffer thumbnail_of(const cell_tree& cells, const std::vector<colour>& palette) {
    const rect box = cells.bounds();
    const std::int64_t pixels =
        std::min<std::int64_t>(thumbnail_pixels / (std::max(box.width, box.height) + 1), 8);
    if (pixels < 4)
        return plain_picture(make_overview(cells, {}, thumbnail_pixels, thumbnail_pixels).pixels, 1, palette);
    const std::int64_t side = (thumbnail_pixels - 1) / pixels + 1;
    raster how{.palette = palette, .grid_colour = mix(palette[0], ink::beyond_edges, 0.2)};
    for (std::int32_t at = 0; at < thumbnail_pixels; ++at)
        how.across.push_back({static_cast<std::int32_t>(at / pixels), at % pixels == pixels - 1
                                                                          ? pixel_line::kind::grid_line
                                                                          : pixel_line::kind::cell});
    how.down = how.across;
    const std::int64_t whole = thumbnail_pixels / pixels;
    return picture_of(
        cells.read({box.x - (whole - box.width) / 2, box.y - (whole - box.height) / 2, side, side}), how);
}

} // namespace calclife
