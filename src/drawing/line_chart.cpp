#include "drawing/line_chart.hpp"

#include "drawing/painter.hpp"
#include "drawing/stencil.hpp"

#include <cmath>

namespace calclife {

namespace {

constexpr colour chart_paper = 0xFFFFFF;
constexpr colour chart_ruling = 0xE1E6EE;
constexpr colour chart_text = 0x3A4556;

/// It starts and ends on a multiple of its step.
struct chart_axis {
    chart_axis(double lowest, double highest, double least_step)
        : step(round_step(std::max({(highest - lowest) / 6, least_step, std::abs(highest) * 1e-9}))),
          low(std::floor(lowest / step) * step),
          steps(std::max(static_cast<int>(std::ceil((highest - low) / step - 1e-9)), 1)) {}

    double share_of(double value) const { return (value - low) / step / steps; }

    double step;
    double low;
    int steps;
};

double last_change(const chart_run& run) {
    auto last = run.end() - 1;
    while (last != run.begin() && (last - 1)->values == last->values)
        --last;
    return last->generation;
}

/// A line that is nearly white would not be seen.
colour visible_on_paper(colour shade) {
    return (shade & 0xE0E0E0U) == 0xE0E0E0U ? 0x9DB4D6 : shade;
}

} // namespace

double round_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double times : {1.0, 2.0, 5.0})
        if (least <= times * power * (1 + 1e-12))
            return times * power;
    return 10 * power;
}

void add_line_chart(sketch& into, const rect& room, const line_chart& shown, std::int64_t letters,
                    language_pack language) {
    rect area = room;
    if (!shown.caption.empty()) {
        area.height -= 3 * letters / 2;
        into.add(sketch::words{shown.caption,
                               {area.x + letters, room.bottom() - letters, area.width - 2 * letters, letters},
                               chart_text});
    }
    std::vector<const chart_run*> runs;
    for (const chart_run& run : shown.earlier)
        runs.push_back(&run);
    runs.push_back(&shown.present);
    std::erase_if(runs, [](const chart_run* run) { return run->empty(); });
    const int legend_lines = shown.lines.size() > 4 ? 2 : 1;
    const rect plot{area.x + 7 * letters / 2, area.y + letters / 2, area.width - 5 * letters,
                    area.height - (4 + 3 * legend_lines / 2) * letters};
    if (runs.empty() || plot.width < 20 || plot.height < 20)
        return;

    double first = HUGE_VAL;
    double last = -HUGE_VAL;
    double lowest = 0;
    double highest = 0;
    for (const chart_run* run : runs) {
        first = std::min(first, run->front().generation);
        last = std::max(last, last_change(*run));
        for (const chart_point& one : *run)
            for (const double value : one.values) {
                lowest = std::min(lowest, std::max(value, -1e300));
                highest = std::max(highest, std::min(value, 1e300));
            }
    }
    const chart_axis across(first, std::max(last, first + 20), 1);
    const chart_axis up(lowest, highest, highest - lowest < 1 && highest != lowest ? 0 : 1);

    // The picture has a margin, so that a line along a side of the plot keeps its width.
    const std::int64_t margin = letters / 4;
    const point size{plot.width + 2 * margin + 1, plot.height + 2 * margin + 1};
    pixel_buffer picture = filled_picture(size, chart_paper);
    stencil ruling(size);
    const auto spot_at = [&](double x, double y) { return spot{margin + 0.5 + x, margin + 0.5 + y}; };
    for (int tick = 0; tick <= up.steps; ++tick) {
        const std::int64_t y = plot.height - tick * plot.height / up.steps;
        ruling.stroke(std::array{spot_at(0, y), spot_at(plot.width, y)}, 1);
        into.add(sketch::words{language.translate(short_number(up.low + tick * up.step)),
                               {area.x, plot.y + y - letters / 2, plot.x - area.x - 2 * margin, letters},
                               chart_text,
                               sketch::side::right});
    }
    for (int tick = 0; tick <= across.steps; ++tick) {
        const std::int64_t x = tick * plot.width / across.steps;
        ruling.stroke(std::array{spot_at(x, 0), spot_at(x, plot.height)}, 1);
        into.add(
            sketch::words{language.translate(short_number(across.low + tick * across.step)),
                          {plot.x + x - 3 * letters / 2, plot.bottom() + 2 * margin, 3 * letters, letters},
                          chart_text,
                          sketch::side::middle});
    }
    ruling.paint(picture, {}, chart_ruling);

    legend_entries lines = shown.lines;
    for (auto& [shade, name] : lines)
        shade = visible_on_paper(shade);
    for (const bool pale : {true, false})
        for (std::size_t line = 0; line < lines.size(); ++line) {
            stencil curves(size);
            for (const chart_run* run : runs) {
                if (pale == (run == &shown.present))
                    continue;
                std::vector<spot> path;
                for (const chart_point& one : *run)
                    path.push_back(spot_at(std::min(across.share_of(one.generation), 1.0) * plot.width,
                                           (1 - up.share_of(one.values.at(line))) * plot.height));
                curves.stroke(path, letters * (pale ? 0.13 : 0.2));
            }
            curves.paint(picture, {}, pale ? mix(chart_paper, lines[line].first, 0.42) : lines[line].first);
        }
    into.add(sketch::picture{plot.corner() - point{margin, margin}, std::move(picture)});
    into.add(sketch::words{language.translate(say("label_generation")),
                           {plot.x, plot.bottom() + 7 * letters / 4, plot.width, letters},
                           chart_text,
                           sketch::side::middle});
    const std::int64_t legend_height = 5 * legend_lines * letters / 4;
    into.add(
        sketch::legend{std::move(lines),
                       {area.x + letters, area.bottom() - legend_height, area.width - letters, legend_height},
                       chart_text,
                       legend_lines});
}

} // namespace calclife
