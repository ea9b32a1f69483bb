// Pictures of a universe, in the sheet's colours.

#include "analysis/census/identify.hpp"
#include "app/commands/parameters.hpp"
#include "app/commands/progress.hpp"
#include "app/document/legend.hpp"
#include "drawing/figure.hpp"
#include "drawing/raster.hpp"
#include "engine/editing/tree_edits.hpp"
#include "formats/io/files.hpp"
#include "formats/io/gif.hpp"
#include "session/commands/animation.hpp"

namespace calclife::app {

namespace {

constexpr std::int64_t most_frames = 10'000;

/// What is to be pictured.
struct picture_subject {
    film shown;
    /// The part of the plane that is selected, if any.
    std::optional<rect> selected;

    /// The selection, or else what the range shows.
    rect area() const { return selected.value_or(shown.start.window(shown.setup.area())); }
};

picture_subject subject_of(const invocation& call) {
    picture_subject found;
    call.with_universe([&](sheet_universe& universe) {
        universe.session->check();
        const universe_setup& setup = universe.session->setup();
        found = {{setup, universe.session->now(), universe.palette(*setup.rule), universe.session->scales()}};
        if (const auto part = call.selected_part(universe))
            found.selected = part->moved(found.shown.start.corner);
    });
    return found;
}

/// A cell size that gives a picture of about that many pixels.
std::int64_t pixels_for_each(const rect& area, int pixels) {
    return std::clamp<std::int64_t>(pixels / std::max(area.width, area.height), 1, 24);
}

void check_picture_size(const rect& area, big times) {
    if (big{area.width} * area.height > max_gif_pixels / times)
        throw error("picture_too_large", max_gif_pixels);
}

void export_png(const invocation& call) {
    const film shown = subject_of(call).shown;
    std::int64_t cell_size = pixels_for_each(shown.setup.area(), 1000);
    parameters ask(call, say("export_png_title"));
    ask.number("CellSize", say("label_cell_pixels"), cell_size, 1, 64);
    if (!ask.ask())
        return;
    check_picture_size(shown.setup.area(), cell_size * cell_size);
    const grid cells = shown.start.shades(shown.setup.area(), shown.scales);
    if (const auto file = file_to_save(call, {{std::string("PNG"), "*.png"}})) {
        replace_file(*file, call.host().as_png(plain_picture(cells, cell_size, shown.palette)));
        confirm_saved(call, *file);
    }
}

/// With `cropped`, it shows only the part of the area in which some frame has live cells, and a margin.
figure figure_of(const invocation& call, const film& shown, const rect& area, bool cropped,
                 const progress& cancelled) {
    figure made{.palette = shown.palette};
    state_counts counts{};
    rect used;
    shown.play(cancelled, [&](const snapshot& frame) {
        made.frames.push_back({shown.shades(frame, area),
                               call.translate(say("exercise_generation", frame.counters.generation))});
        const cell_tree cells = cell_tree::from_grid(made.frames.back().cells);
        used = enclosing(used, cells.bounds());
        std::ranges::transform(counts, cells.counts(), counts.begin(), std::plus());
    });
    if (cropped && !used.empty())
        for (figure::frame& frame : made.frames)
            frame.cells = cell_tree::from_grid(frame.cells)
                              .read(intersection({used.x - 1, used.y - 1, used.width + 2, used.height + 2},
                                                 frame.cells.area()));
    made.legend = shown.scales.empty()
                      ? state_legend(*shown.setup.rule, counts, shown.palette, call.language())
                      : scale_legend(shown.scales[0], shown.palette, call.language());
    if (shown.scales.empty() && std::ranges::none_of(made.frames, [](const figure::frame& frame) {
            return std::ranges::count(frame.cells.cells(), 0) > 0;
        }))
        made.legend.erase(made.legend.begin());
    return made;
}

/// A chart, as wide as a figure may be.
sketch curves_for_print(const line_chart& chart, language_pack language) {
    constexpr std::int64_t width = figure_pixels_a_centimetre * widest_figure_centimetres;
    sketch made{{width, width / 2}};
    add_line_chart(made, {0, 20, width, width / 2 - 40}, chart, 36, language);
    return made;
}

void copy_picture(const invocation& call) {
    picture_subject subject = subject_of(call);
    film& shown = subject.shown;
    std::int64_t cropped =
        !subject.selected && shown.setup.rule->state_names.empty() && shown.scales.empty() ? 1 : 0;
    parameters ask(call, say("figure_title"));
    ask.remember_as("CopyPicture");
    ask.note(say("figure_note"), 3);
    ask.number("Frames", say("label_pictures"), shown.frames, 1, 30);
    ask.number("GenerationsPerFrame", say("label_generations_between"), shown.generations_per_frame, 1,
               1'000'000'000);
    std::vector<message> views{subject.selected ? say("figure_selection") : say("figure_whole"),
                               say("figure_cropped")};
    // It is a copy, since a run goes on behind the dialog.
    const line_chart* in_viewer = call.shown()->chart;
    const line_chart curves = in_viewer != nullptr ? *in_viewer : line_chart();
    if (in_viewer != nullptr)
        views.push_back(say("figure_curves"));
    ask.choice("Crop", say("label_show"), cropped, views);
    if (!ask.ask([&] { check_picture_size(subject.area(), shown.frames); }))
        return;
    sketch drawn;
    if (cropped == 2)
        drawn = curves_for_print(curves, call.language());
    else if (!with_progress(
                 call, say("figure_title"), static_cast<int>(shown.frames), [&](const progress& cancelled) {
                     if (const figure made = figure_of(call, shown, subject.area(), cropped != 0, cancelled);
                         !made.frames.empty())
                         drawn = sketch_of(made);
                 }))
        return;
    const int resolution = std::max(figure_pixels_a_centimetre,
                                    static_cast<int>(drawn.size.x - 1) / widest_figure_centimetres + 1);
    if (!call.text("URL").empty())
        return replace_file(call.host().path_of(call.text("URL")), call.host().as_png(drawn, resolution));
    call.host().copy(drawn, resolution);
    call.book.messages().inform(say("figure_copied"));
}

/// What is selected, or else the whole pattern, if it has a period that is quick to find.
identity period_of(const picture_subject& subject) {
    const film& shown = subject.shown;
    const auto deadline = std::chrono::steady_clock::now() + seconds(0.3);
    identity found;
    refusal_in([&] {
        if (shown.setup.rule->phase(shown.start.counters.generation) == 0)
            found = identify(shown.setup.rule,
                             subject.selected ? cells_inside(shown.start.cells, *subject.selected)
                                              : shown.start.cells,
                             [&] { return std::chrono::steady_clock::now() > deadline; });
    });
    return found.period <= most_frames ? found : identity();
}

/// Around all that an object covers in a period, as seen by someone who travels with it.
rect area_around(const film& shown, point travel) {
    rect all;
    std::int64_t done = 0;
    shown.play([](int) { return false; },
               [&](const snapshot& frame) {
                   all = enclosing(all, frame.cells.bounds().moved(shown.start.corner - frame.corner -
                                                                   point{travel.x * done / shown.frames,
                                                                         travel.y * done / shown.frames}));
                   ++done;
               });
    return {all.x - 2, all.y - 2, all.width + 4, all.height + 4};
}

void export_gif(const invocation& call) {
    picture_subject subject = subject_of(call);
    film& shown = subject.shown;
    const identity object =
        call.opens_dialogs() || call.arguments.contains("OnePeriod") || call.arguments.contains("Follow")
            ? period_of(subject)
            : identity();
    const bool moves = object.shift != point{};
    std::int64_t one_period = call.opens_dialogs() && object.period > 0 ? 1 : 0;
    std::int64_t follows = call.opens_dialogs() && moves ? 1 : 0;
    std::int64_t grid_lines = call.opens_dialogs() ? 1 : 0;
    shown.frames = 100;
    animation_plan plan{.area = subject.area(),
                        .frames_per_second = one_period != 0 && object.period < 16 ? 5 : 15,
                        .cell_size = pixels_for_each(one_period != 0 && object.repeats && !subject.selected
                                                         ? shown.start.cells.bounds()
                                                         : subject.area(),
                                                     600)};
    const std::vector<message> no_or_yes{say("answer_no"), say("answer_yes")};
    parameters ask(call, say("export_gif_title"));
    if (object.period > 0 || call.has_arguments())
        ask.choice("OnePeriod", say("label_length"), one_period,
                   {say("gif_frames_below"), say("gif_one_period", object.period)});
    ask.number("Frames", say("label_frames"), shown.frames, 1, most_frames);
    ask.number("GenerationsPerFrame", say("label_generations_per_frame"), shown.generations_per_frame, 1,
               1'000'000'000);
    ask.number("FramesPerSecond", say("label_frames_per_second"), plan.frames_per_second, 1, 50);
    ask.number("CellSize", say("label_cell_pixels"), plan.cell_size, 1, 64);
    ask.choice("GridLines", say("label_grid_lines"), grid_lines, no_or_yes);
    if (moves || call.has_arguments())
        ask.choice("Follow", say("label_follow_it"), follows, no_or_yes);
    const auto file = ask.ask() ? file_to_save(call, {{std::string("GIF"), "*.gif"}}) : std::nullopt;
    if (file && ((one_period != 0 && object.period == 0) || (follows != 0 && !moves)))
        throw one_period != 0 && object.period == 0 ? error("gif_no_period") : error("gif_no_spaceship");
    const auto period = static_cast<std::int64_t>(object.period);
    if (one_period != 0) {
        shown.frames = period;
        shown.generations_per_frame = 1;
    }
    if (const std::int64_t generations = shown.frames * shown.generations_per_frame; follows != 0)
        plan.travel = {object.shift.x * generations / period, object.shift.y * generations / period};
    plan.grid_lines = grid_lines != 0;
    std::string animation;
    if (file && with_progress(call, say("export_gif_title"), shown.frames, [&](const progress& cancelled) {
            if (object.repeats && !subject.selected && (one_period != 0 || follows != 0))
                plan.area = area_around(shown, plan.travel);
            animation = make_animation(shown, plan, cancelled);
        })) {
        replace_file(*file, animation);
        confirm_saved(call, *file);
    }
}

} // namespace

std::vector<command> export_commands() {
    return {{"CopyPicture", copy_picture}, {"ExportPng", export_png}, {"ExportGif", export_gif}};
}

} // namespace calclife::app
