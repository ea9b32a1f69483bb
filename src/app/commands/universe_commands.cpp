// Making, running and setting up a universe.

#include "app/commands/parameters.hpp"
#include "app/document/inputs.hpp"
#include "app/input/running.hpp"
#include "app/sheets/choices.hpp"
#include "app/sheets/panel_page.hpp"
#include "formats/rules/presets.hpp"
#include "session/commands/restart.hpp"
#include "session/commands/stepping.hpp"

#include <algorithm>
#include <random>

namespace calclife::app {

namespace {

std::int64_t whole(double number) {
    return static_cast<std::int64_t>(std::clamp(number, -1e15, 1e15));
}

bool ask_for_plan(const invocation& call, universe_plan& plan) {
    const std::vector<std::pair<message, point>> sizes{{say("size_classroom"), {30, 20}},
                                                       {say("size_medium"), {60, 40}},
                                                       {say("size_large"), {120, 80}},
                                                       {say("size_reference"), {234, 226}},
                                                       {say("size_very_large"), {280, 250}}};
    std::vector<message> size_names;
    size_names.reserve(sizes.size());
    for (const auto& [name, size] : sizes)
        size_names.push_back(say("size_line", name, size.x, size.y));
    const std::vector<int> cell_sizes{0, 1, 2, 3, 4, 6, 8, 12, 16, 20, 24, 32};
    std::vector<message> cell_names;
    cell_names.reserve(cell_sizes.size());
    for (const int pixels : cell_sizes)
        cell_names.push_back(pixels == 0 ? say("cell_size_fit") : say("cell_size_pixels", pixels));
    const auto rules = presets(call.language());
    const auto edge_names = edges_choices(call.language());

    std::int64_t size = 1;
    std::int64_t cell_size = 0;
    // A person gets the Life that books describe, where a glider flies on.
    std::int64_t edges = call.opens_dialogs() ? std::ssize(edge_names) - 1 : 0;
    plan.rule_text = rules.front();
    parameters ask(call, say("undo_new_universe"));
    ask.choice({}, say("label_size"), size, size_names, [&](int line) {
        return std::vector{std::to_string(sizes.at(line).second.x), std::to_string(sizes.at(line).second.y)};
    });
    ask.number({}, say("label_columns"), plan.columns, 1, 16'000);
    ask.number({}, say("label_rows"), plan.rows, 1, 1'000'000);
    ask.choice({}, say("label_cell_size"), cell_size, cell_names);
    ask.text({}, say("label_rule"), plan.rule_text, rules);
    ask.choice({}, say("label_edges"), edges, {edge_names.begin(), edge_names.end()});
    if (!ask.ask())
        return false;
    plan.cell_size = cell_sizes.at(cell_size);
    plan.edges_text = edge_names.at(edges);
    return true;
}

void make_new_universe(const invocation& call) {
    universe_plan plan;
    plan = {whole(call.number("Columns", plan.columns)), whole(call.number("Rows", plan.rows)),
            static_cast<int>(std::clamp(call.number("CellSize", 0), -1.0, 1000.0)), call.text("Rule"),
            call.text("Edges")};
    if (call.has_arguments() || ask_for_plan(call, plan))
        call.book.act([&] { call.book.editor().new_universe(plan, nullptr); });
}

void point_out_panel(const invocation& call, sheet_universe& universe) {
    const point corner = universe.panel_area().corner();
    if (!call.view.in_sight(corner))
        call.book.messages().inform(say("panel_is_at", cell_name(corner)));
}

/// Numbers that are no states may well be marks or prices.
bool holds_data(const universe_session& session) {
    const auto& rule = session.setup().rule;
    return rule && cells_in_unknown_states(session.now().cells, *rule) > 0;
}

void use_selection(const invocation& call) {
    const place cells = call.view.selection();
    if (cells.area.width * cells.area.height <= 1)
        throw error("select_a_range");
    call.book.act([&] {
        const auto old = call.book.on_sheet(cells.sheet);
        const bool replaces = old && old->where();
        const auto universe = call.book.editor().use_range(cells, {});
        if (holds_data(*universe->session))
            call.book.messages().report(error("selection_holds_data"));
        else if (replaces)
            call.book.messages().inform(say("universe_replaced"));
        else
            point_out_panel(call, *universe);
    });
}

void make_new_panel(const invocation& call) {
    call.with_universe([&](sheet_universe& universe) {
        call.book.editor().repair_panel(universe);
        point_out_panel(call, universe);
    });
}

/// It mends the universe if that needs it. Otherwise the formulas that were refused are in the selection,
/// which is about to become a universe.
void convert_formulas(const invocation& call) {
    call.book.act([&] {
        const auto universe = call.shown();
        const auto refusal = universe ? refusal_in([&] { universe->session->check(); }) : std::nullopt;
        if (refusal && (refusal->kind() == fault::bad_cell || refusal->kind() == fault::formula_in_cell)) {
            if (const auto strays = call.book.editor().mend_cells(*universe); !strays.empty())
                call.book.messages().inform(say("strays_emptied", strays.size(), cell_name(strays.front())));
            return;
        }
        const place selection = call.view.selection();
        if (!selection)
            throw error("select_a_range");
        call.book.editor().convert_to_values(selection);
        if (!universe)
            call.book.messages().inform(say("converted_now_use"));
    });
}

void toggle_run(const invocation& call) {
    call.book.act([&] { start_or_stop(call.book, call.shown(), call.by_hand); });
}

command_state run_state(const window_state& now) {
    const bool running = now.book != nullptr && !stoppable(*now.book, now.shown).empty();
    return {.pressed = running,
            .text = now.host.language().translate(running ? say("label_stop") : say("label_start"))};
}

void show_viewer(const invocation& call) {
    call.with_universe([](sheet_universe& one) { one.session->check(); });
    if (!call.host().has_display())
        throw error("viewer_needs_display");
    call.view.open_viewer(call.shown());
}

void clear_cells(const invocation& call) {
    call.with_universe([&](sheet_universe& one) { call.book.editor().clear(one, call.selected_part(one)); });
}

void fill_randomly(const invocation& call) {
    const double fresh_seed = std::random_device()() >> 1U;
    call.with_universe([&](sheet_universe& universe) {
        randomize(*universe.session,
                  call.arguments.contains("Density") ? std::optional(call.number("Density", 0))
                                                     : std::nullopt,
                  whole(call.number("Seed", fresh_seed)));
    });
}

/// A field of the toolbar that shows and writes an input cell.
command input_field(std::string_view name, slot which) {
    return {name,
            [=](const invocation& call) {
                enter_inputs(call, {{which, call.text("Text")}});
                call.view.focus_grid();
            },
            [=](const window_state& now) {
                const auto held = now.shown ? input_text(*now.book, now.shown.get(), which) : std::nullopt;
                return command_state{.enabled = held.has_value(),
                                     .text = held.value_or(""),
                                     .choices = choices_for(which, now.host.language()),
                                     .edition = now.shown ? now.book->commands_given : 0};
            }};
}

/// The words before such a field.
command caption(std::string_view name, const message& words) {
    return {name, [](const invocation&) {},
            [=](const window_state& now) {
                return command_state{.text = ' ' + now.host.language().translate(words) + ' ',
                                     .is_caption = true};
            }};
}

command preference_toggle(std::string_view name, preference which) {
    return {name,
            [=](const invocation& call) { call.host().set_preference(which, !call.host().prefers(which)); },
            [=](const window_state& now) { return command_state{.pressed = now.host.prefers(which)}; }};
}

} // namespace

std::vector<command> universe_commands() {
    return {
        {"NewUniverse", make_new_universe},
        {"UseSelection", use_selection},
        {"ConvertToValues", convert_formulas},
        {"RepairPanel", make_new_panel},
        {"Run", toggle_run, run_state},
        on_universe("Step", step_forward),
        on_universe("Back", step_back),
        {"Viewer", show_viewer, nullptr, true},
        on_universe("Reset", reset),
        on_universe("MakeSeed", make_seed),
        {"Clear", clear_cells},
        // Any command closes the message, and this one does nothing else.
        {"Message", [](const invocation&) {},
         [](const window_state& now) {
             return command_state{.text = now.book != nullptr ? now.book->messages().text() : ""};
         }},
        {"Random", fill_randomly},
        {"Draw", [](const invocation& call) { call.book.drawing = !call.book.drawing; },
         [](const window_state& now) {
             return command_state{.pressed = now.book == nullptr || now.book->drawing};
         }},
        preference_toggle("LivePicture", preference::live_picture),
        preference_toggle("LimitFlashing", preference::limit_flashing),
        caption("RuleCaption", say("label_rule")),
        caption("SpeedCaption", say("label_speed")),
        input_field("Rule", slot::rule),
        input_field("Edges", slot::edges),
        input_field("Speed", slot::speed),
    };
}

} // namespace calclife::app
