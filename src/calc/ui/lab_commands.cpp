// History, census and searches, whose results land on new sheets.

#include "analysis/census/census.hpp"
#include "analysis/search/search.hpp"
#include "calc/input/view_input.hpp"
#include "calc/layout/report.hpp"
#include "calc/making/history_sheet.hpp"
#include "calc/making/opening.hpp"
#include "calc/sheet/undo.hpp"
#include "calc/ui/parameters.hpp"
#include "calc/ui/progress.hpp"
#include "core/text.hpp"
#include "engine/soup.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "formats/rules/presets.hpp"
#include "formats/rules/rule_text.hpp"

#include <cmath>

namespace calclife::calc {

namespace {

constexpr std::size_t most_result_rows = 1000;
constexpr const char* results_name = "Life_Results";
constexpr int rle_column = 3;

/// `table_name` is given to the table on its sheet.
void show_report(const invocation& call, const report& content, const char* table_name) {
    call.book.act([&] {
        const model_ref model = call.book.model();
        range_ref table;
        as_one_step(model, call.host().text(content.title), [&] {
            table = add_report(call.host(), model, content);
            define_name(names_of(sheet_of(table)), table_name, table);
        });
        show_sheet(model, sheet_of(table));
    });
}

void record_history(const invocation& call, bound_universe& universe, bool on) {
    if (!on) {
        universe.session->record_history(nullptr);
        return;
    }
    start_history(call.book, universe);
    call.book.messages().inform(call.view, say("history_started"));
}

void census(const invocation& call) {
    universe_setup setup;
    snapshot now;
    std::string sheet;
    call.with_universe([&](bound_universe& universe) {
        universe.session->check();
        sheet = universe.sheet_name;
        setup = universe.session->setup();
        now = adapted_to(universe.session->now(), setup);
    });
    std::vector<census_row> found;
    if (!with_progress(call, say("census_title"), 1, [&](const progress& cancelled) {
            found = take_census(setup, now.cells, now.counters.generation, [&] { return cancelled(0); });
        }))
        return;
    report content{say("census_title"),
                   say("census_explanation", sheet, now.counters.generation),
                   {say("label_object"), std::string("apgcode"), say("label_period"), say("label_count")}};
    for (const census_row& row : found)
        content.rows.push_back({call.host().translate(row.name), row.apgcode, counter_value(row.period),
                                counter_value(row.count)});
    show_report(call, content, "Life_Census");
}

/// Under the rule of the universe in sight, or else Life. Empty if cancelled.
std::optional<search_plan> ask_for_search(const invocation& call, const message& title, bool one_density) {
    search_plan plan{std::make_shared<rule_spec>(parse_rule(""))};
    call.book.act([&] {
        if (const auto universe = call.shown()) {
            universe->session->check();
            plan.rule = universe->session->setup().rule;
        }
    });
    std::int64_t tries = one_density ? 1000 : 100;
    std::int64_t limit = 100'000;
    std::int64_t threads = 0;
    parameters ask(call, title);
    ask.note(say("search_note", name_in(call.host().user_language(), *plan.rule)), 2);
    ask.number("Tries", one_density ? say("label_tries") : say("label_tries_each"), tries, 1,
               max_search_tries);
    ask.number("Columns", say("label_columns"), plan.width, 1, 500);
    ask.number("Rows", say("label_rows"), plan.height, 1, 500);
    if (one_density)
        ask.fraction("Density", say("label_density"), plan.density);
    ask.number("Seed", say("label_first_seed"), plan.first_seed, INT32_MIN, INT32_MAX);
    ask.number("Limit", say("label_limit"), limit, 1, 1'000'000'000);
    if (call.scripted())
        ask.number("Threads", std::string("Threads"), threads, 0, 256);
    if (!ask.ask())
        return std::nullopt;
    plan.tries = static_cast<int>(tries);
    plan.limit = limit;
    plan.threads = static_cast<int>(threads);
    return plan;
}

/// The runs alone, on one line.
std::string short_rle(const grid& cells) {
    const std::string text = write_pattern({cell_tree::from_grid(cells)}, rle_format, 2);
    return calclife::text::without_spaces(std::string_view(text).substr(text.find('\n')));
}

void search_soups(const invocation& call) {
    const auto plan = ask_for_search(call, say("search_title"), true);
    if (!plan)
        return;
    report content{say("search_title"),
                   {},
                   {say("label_seed"), say("label_lifespan"), say("label_final_population"),
                    std::string("RLE"), say("label_rule")}};
    std::size_t tried = 0;
    // Cancelled, it still shows what it had found.
    with_progress(call, content.title, plan->tries, [&](const progress& cancelled) {
        std::vector<search_result> found = search(*plan, cancelled);
        tried = found.size();
        found.resize(std::min(tried, most_result_rows));
        for (const search_result& row : found)
            content.rows.push_back(
                {counter_value(row.seed),
                 row.lifespan ? counter_value(*row.lifespan) : "> " + to_string(plan->limit),
                 counter_value(row.population),
                 short_rle(make_soup(plan->width, plan->height, plan->density, row.seed)),
                 name_in(call.host().user_language(), *plan->rule)});
    });
    content.explanation =
        say("search_explanation", tried, plan->width, plan->height, std::lround(100 * plan->density));
    if (tried > 0)
        show_report(call, content, results_name);
}

void sweep_densities(const invocation& call) {
    const auto plan = ask_for_search(call, say("sweep_title"), false);
    if (!plan)
        return;
    std::vector<double> densities;
    for (int percent = 5; percent < 100; percent += 5)
        densities.push_back(percent / 100.0);
    report content{
        say("sweep_title"),
        say("sweep_explanation", plan->tries, plan->width, plan->height,
            name_in(call.host().user_language(), *plan->rule)),
        {say("label_density"), say("label_mean_lifespan"), say("label_longest"), say("label_unsettled")},
        {},
        1};
    with_progress(call, content.title, plan->tries * std::ssize(densities), [&](const progress& cancelled) {
        for (const sweep_row& row : sweep(*plan, densities, cancelled))
            content.rows.push_back({std::round(100 * row.density), std::round(10 * row.mean_lifespan) / 10,
                                    counter_value(row.longest), counter_value(row.unsettled)});
    });
    if (!content.rows.empty())
        show_report(call, content, "Life_Sweep");
}

void load_result(const invocation& call) {
    const range_ref table = named_range(names_of(active_sheet(call.view)), results_name);
    const range_ref selection = selected_range(call.view);
    const std::int64_t row = table.is() && selection.is() ? area_of(selection).y - area_of(table).y : 0;
    if (row < 1 || row >= area_of(table).height || area_of(table).width < rle_column + 2)
        throw error("choose_a_result");
    const auto values = read_values(range_at(table, {rle_column, row, 2, 1})).front();
    sourced_pattern source = pattern_from_text(text_of(values[0]));
    source.content.rule_text = text_of(values[1]);
    call.book.act([&] { open_pattern(call.book, source); });
}

} // namespace

std::vector<command> lab_commands() {
    return {toggle(
                "RecordHistory", [](const universe_session& session) { return session.recording(); },
                record_history),
            {"Census", census},
            {"Search", search_soups},
            {"Sweep", sweep_densities},
            {"LoadResult", load_result}};
}

} // namespace calclife::calc
