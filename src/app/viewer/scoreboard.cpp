#include "app/viewer/scoreboard.hpp"

#include "app/document/legend.hpp"
#include "core/text.hpp"
#include "drawing/marks.hpp"
#include "formats/rules/palette.hpp"
#include "formats/rules/presets.hpp"
#include "session/commands/lesson.hpp"

#include <cmath>

namespace calclife::app {

namespace {

/// A rule that names no more states than this has them counted, in place of the births and deaths.
constexpr std::size_t most_named_counters = 6;

void add_counter(const viewer_state& viewer, scoreboard_content& shown, const message& label,
                 const message& value, std::optional<colour> swatch = {}) {
    shown.counters.push_back({viewer.book.translate(label), viewer.book.translate(value), swatch});
}

/// The figures of the variable that is shown.
void count_numbers(const viewer_state& viewer, scoreboard_content& shown) {
    const universe_session& session = viewer.session();
    const auto [sum, lowest, highest] = session.now()
                                            .numbers_in(session.setup().area(), session.scales().size())
                                            ->summary_of(viewer.variable());
    const colour_scale& scale = session.scales()[viewer.variable()];
    const std::string& name = session.setup().rule->formulas()->variables[viewer.variable()].name;
    add_counter(viewer, shown, name.empty() ? say("label_total") : say("viewer_total_of", name),
                short_number(sum));
    add_counter(viewer, shown, say("label_minimum"), short_number(lowest),
                viewer.palette[scale.band_of(lowest)]);
    add_counter(viewer, shown, say("label_maximum"), short_number(highest),
                viewer.palette[scale.band_of(highest)]);
    shown.legend = scale_legend(scale, viewer.palette, viewer.book.language());
}

void count_states(const viewer_state& viewer, scoreboard_content& shown) {
    const rule_spec& rule = *viewer.session().setup().rule;
    const snapshot& now = viewer.session().now();
    if (std::vector<state> states = counted_states(rule);
        !rule.state_names.empty() && states.size() <= most_named_counters && rule.states <= panel_colours &&
        !rule.uses<marked_rule>()) {
        std::ranges::sort(states);
        for (const state value : states)
            add_counter(viewer, shown, state_label(rule, value),
                        count_of(value, now.cells, now.window(viewer.session().setup().area())),
                        viewer.palette[value]);
        return;
    }
    add_counter(viewer, shown, say("label_population"), now.cells.population());
    add_counter(viewer, shown, say("label_births"), now.counters.births);
    add_counter(viewer, shown, say("label_deaths"), now.counters.deaths);
    if (viewer.view != view_kind::age)
        shown.legend = state_legend(rule, now.cells.counts(), viewer.palette, viewer.book.language());
}

/// It is empty unless the pointer is over a cell.
message under_pointer(const viewer_state& viewer) {
    const universe_session& session = viewer.session();
    const point at = viewer.eye.cell_at(viewer.pointer.value_or(point{}));
    if (!viewer.pointer || !session.space().contains(at))
        return {};
    if (const point within = at - session.now().corner; !session.scales().empty())
        return say("viewer_value_at", within.y + 1, within.x + 1,
                   short_number(session.now()
                                    .numbers_in(session.setup().area(), session.scales().size())
                                    ->at(viewer.variable(), within)));
    const message where = say("viewer_place", at.x, at.y);
    return viewer.eye.shift() > 0
               ? where
               : say("viewer_state_at", where,
                     legend_label(*session.setup().rule, session.now().cells.read(one_cell(at)).cells()[0]));
}

std::string details_of(const viewer_state& viewer) {
    const double speed = viewer.session().speed();
    std::vector<message> parts{viewer.view == view_kind::age ? say("viewer_age_key") : message()};
    if (!viewer.full_screen)
        parts.insert(
            parts.end(),
            {under_pointer(viewer),
             text::excerpt(name_in(viewer.book.language(), *viewer.session().setup().rule), 40),
             say("viewer_speed", std::isinf(speed) ? message(std::string("max")) : shown_value(speed)),
             viewer.eye.shift() == 0 ? say("viewer_cell_pixels", viewer.eye.dot_pixels())
                                     : say("viewer_cells_a_pixel", big{1} << viewer.eye.shift())});
    std::string details;
    for (const message& one : parts)
        if (!one.empty())
            details += (details.empty() ? "" : "  ·  ") + viewer.book.translate(one);
    return details;
}

message status_line(const viewer_state& viewer) {
    universe_session& session = viewer.session();
    if (session.problem())
        return session.status();
    if (viewer.counting && viewer.eye.dot_pixels() < least_number_pixels)
        return say("viewer_zoom_for_counts");
    if (session.options().preview)
        return viewer.eye.dot_pixels() < least_mark_pixels ? say("preview_zoom_in")
                                                           : preview_legend(*session.setup().rule);
    return session.status();
}

} // namespace

scoreboard_content scoreboard_of(const viewer_state& viewer) {
    const std::string& told = viewer.book.messages().text();
    scoreboard_content shown{.status = told.empty() ? viewer.book.translate(status_line(viewer)) : told,
                             .details = details_of(viewer),
                             .urgent = !told.empty() || viewer.session().problem()};
    add_counter(viewer, shown, say("label_generation"), viewer.session().now().counters.generation);
    if (viewer.session().scales().empty())
        count_states(viewer, shown);
    else
        count_numbers(viewer, shown);
    return shown;
}

sketch sketch_of(const scoreboard_content& shown, point size) {
    constexpr colour dim = 0xC6D0DF;
    sketch made{size, 0x1B2430};
    const auto share = [&](int percent) { return size.y * percent / 100; };
    const std::int64_t margin = share(14);
    const std::int64_t column = (size.x - margin) / std::max<std::int64_t>(std::ssize(shown.counters), 1);
    std::int64_t x = margin;
    for (const auto& [label, value, swatch] : shown.counters) {
        const rect above{x, share(4), column - margin, share(20)};
        if (swatch)
            made.add(sketch::legend{{{*swatch, label}}, {x, share(2), above.width, share(25)}, dim});
        else
            made.add(sketch::words{label, above, dim});
        made.add(sketch::words{
            value, {x, share(26), column - 2 * margin, share(35)}, 0xFFFFFF, sketch::side::left, true});
        x += column;
    }
    const std::int64_t width = size.x - 2 * margin;
    if (shown.urgent) {
        made.add(sketch::words{
            shown.status, {margin, share(64), width, share(34)}, 0xFFD45E, sketch::side::left, false, 2});
        return made;
    }
    const std::int64_t for_details = shown.details.empty() ? 0 : width * 45 / 100;
    made.add(sketch::legend{shown.legend, {margin, share(62), width, share(22)}, dim});
    made.add(sketch::words{shown.status, {margin, share(84), width - for_details, share(13)}, dim});
    made.add(sketch::words{shown.details,
                           {margin + width - for_details, share(84), for_details, share(13)},
                           dim,
                           sketch::side::right});
    return made;
}

} // namespace calclife::app
