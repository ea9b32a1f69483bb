#include "drawing/figure.hpp"

#include "drawing/raster.hpp"

namespace calclife {

namespace {

constexpr std::int64_t figure_letters = 38;
constexpr std::int64_t figure_gap = 36;
constexpr std::int64_t largest_figure_cell = 56;

/// The pixels of that many cells, between the two sides of a frame.
std::vector<pixel_line> ruled_lines(std::int64_t cells, std::int64_t pixels) {
    const std::int64_t line = pixels >= 24 ? 2 : pixels >= 7 ? 1 : 0;
    std::vector<pixel_line> lines(2, {0, pixel_line::kind::frame});
    for (std::int32_t index = 0; index < cells; ++index) {
        lines.insert(lines.end(), pixels - line, {index});
        lines.insert(lines.end(), index + 1 < cells ? line : 0, {index, pixel_line::kind::grid_line});
    }
    lines.insert(lines.end(), 2, {0, pixel_line::kind::frame});
    return lines;
}

} // namespace

sketch sketch_of(const figure& shown) {
    constexpr std::int64_t widest = figure_pixels_a_centimetre * widest_figure_centimetres;
    constexpr std::int64_t highest = 1000;
    const rect cells = shown.frames.front().cells.area();
    const std::int64_t count = std::ssize(shown.frames);
    const std::int64_t most_across = cells.width > 8 * cells.height ? 1 : cells.width > 40 ? 3 : 5;
    const std::int64_t rows = (count + most_across - 1) / most_across;
    const std::int64_t across = (count + rows - 1) / rows;
    const std::int64_t pixels = std::clamp<std::int64_t>(
        std::min(((widest - figure_gap) / across - figure_gap - 4) / cells.width, highest / cells.height), 1,
        largest_figure_cell);
    const raster how{ruled_lines(cells.width, pixels), ruled_lines(cells.height, pixels), shown.palette,
                     0xAEB7C6, 0x22262C};

    // A narrow frame still has room for its caption.
    const point slot{std::max<std::int64_t>(std::ssize(how.across), 6 * figure_letters) + figure_gap,
                     std::ssize(how.down) + 2 * figure_letters};
    const int legend_lines = static_cast<int>(shown.legend.size() * 6 * figure_letters / widest) + 1;
    const std::int64_t legend_width =
        std::min<std::int64_t>(std::ssize(shown.legend) * 6 * figure_letters, widest);
    sketch made{{std::max(across * slot.x + figure_gap, legend_width),
                 rows * slot.y + figure_gap + legend_lines * 5 * figure_letters / 4}};
    for (std::int64_t index = 0; index < count; ++index) {
        const point corner{(made.size.x - across * slot.x) / 2 + index % across * slot.x,
                           figure_gap / 2 + index / across * slot.y};
        made.add(sketch::picture{corner + point{(slot.x - std::ssize(how.across)) / 2, 0},
                                 picture_of(shown.frames[index].cells, how)});
        made.add(sketch::words{
            shown.frames[index].caption,
            {corner.x + 4, corner.y + std::ssize(how.down) + figure_letters / 3, slot.x - 8, figure_letters},
            0,
            sketch::side::middle});
    }
    made.add(sketch::legend{shown.legend,
                            {figure_gap, figure_gap / 2 + rows * slot.y, made.size.x - 2 * figure_gap,
                             legend_lines * 5 * figure_letters / 4},
                            0,
                            legend_lines});
    return made;
}

} // namespace calclife
