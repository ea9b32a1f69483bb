#pragma once

#include "core/language.hpp"
#include "drawing/sketch.hpp"

namespace calclife {

/// What some quantities were at one generation.
struct chart_point {
    double generation = 0;
    std::vector<double> values;

    bool operator==(const chart_point&) const = default;
};
using chart_run = std::vector<chart_point>;

/// Quantities against the generation.
struct line_chart {
    /// The colour and the name of each quantity.
    legend_entries lines;
    chart_run present;
    /// These are drawn pale.
    std::vector<chart_run> earlier;
    /// What sets the runs apart. It stands under the legend.
    std::string caption;
};

/// The smallest of 1, 2, 5, 10, 20 and so on, or of their tenths and hundredths, that is not below `least`.
double round_step(double least);

/// Draws it with its axes and its legend, on white. `letters` is the height of its text. The axis of
/// generations ends soon after the last change, so that a run which goes on after the end of its story does
/// not squeeze that story.
void add_line_chart(sketch& into, const rect& room, const line_chart& shown, std::int64_t letters,
                    language_pack language);

} // namespace calclife
