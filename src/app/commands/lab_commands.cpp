// History, census and searches, whose results land on new sheets.

#include "analysis/search/search.hpp"
#include "app/commands/experiment.hpp"
#include "app/commands/parameters.hpp"
#include "app/commands/progress.hpp"
#include "app/commands/results.hpp"
#include "app/document/opening.hpp"
#include "app/laboratory/history_sheet.hpp"
#include "app/sheets/choices.hpp"
#include "core/text.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "formats/rules/rule_text.hpp"

#include <cmath>

namespace calclife::app {

namespace {

constexpr std::size_t most_result_rows = 1000;
constexpr const char* results_name = "Life_Results";
constexpr const char* soup_census_name = "Life_SoupCensus";
/// An object is rare if it is no more than this share of all.
constexpr double rare_share = 1e-4;

void record_history(const invocation& call, sheet_universe& universe, bool on) {
    if (!on) {
        universe.session->record_history(nullptr);
        return;
    }
    start_history(call.book, universe);
    call.book.messages().inform(say("history_started"));
}

void chart_population(const invocation& call) {
    point end;
    call.with_universe([&](sheet_universe& universe) { end = start_population_chart(call.book, universe); });
    call.book.sheets().show(call.shown()->where().sheet);
    if (!call.view.zoom_to_show(end))
        call.book.messages().inform_later(say("chart_out_of_sight"), true);
}

void census(const invocation& call) {
    universe_setup setup;
    snapshot now;
    std::string sheet;
    call.with_universe([&](sheet_universe& universe) {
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
        content.rows.push_back(
            {call.translate(row.name), row.apgcode, counter_value(row.period), counter_value(row.count)});
    show_sheets(call, {named_report(call, content, "Life_Census")});
}

/// Under the rule of the universe in sight, or else Life. Empty if cancelled. A sweep gives no `with_census`.
std::optional<search_plan> ask_for_search(const invocation& call, const message& title,
                                          std::int64_t* with_census) {
    const bool one_density = with_census != nullptr;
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
    std::int64_t kind = 0;
    parameters ask(call, title);
    ask.remember_as(title.id);
    ask.note(say("search_note", name_in(call.language(), *plan.rule)), 2);
    ask.number("Tries", one_density ? say("label_tries") : say("label_tries_each"), tries, 1,
               one_density ? max_census_tries : max_search_tries);
    if (one_density)
        ask.choice("Census", say("label_look_for"), *with_census,
                   {say("search_long_lives"), say("search_objects")});
    ask.number("Columns", say("label_columns"), plan.width, 1, 500);
    ask.number("Rows", say("label_rows"), plan.height, 1, 500);
    if (one_density)
        ask.fraction("Density", say("label_density"), plan.density);
    ask.choice("Symmetry", say("label_symmetry"), kind, symmetry_choices());
    ask.number("Seed", say("label_first_seed"), plan.first_seed, INT32_MIN, INT32_MAX);
    ask.number("Limit", say("label_limit"), limit, 1, 1'000'000'000);
    if (call.has_arguments())
        ask.number("Threads", std::string("Threads"), threads, 0, 256);
    if (!ask.ask())
        return std::nullopt;
    if (one_density && *with_census == 0 && tries > max_search_tries)
        throw error("out_of_range", say("label_tries"), 1, max_search_tries);
    plan.kind = static_cast<symmetry>(kind);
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

void count_objects_of_soups(const invocation& call, const search_plan& plan) {
    soup_census found;
    report content{say("soup_census_title"),
                   {},
                   {say("label_object"), std::string("apgcode"), say("label_count"), say("label_frequency"),
                    say("label_seed"), std::string("RLE"), say("label_rule")}};
    content.formats = {{3, "0.0000%"}};
    std::int64_t objects = 0;
    std::int64_t rare = 0;
    // Cancelled, it still shows what it had found.
    with_progress(call, content.title, plan.tries, [&](const progress& cancelled) {
        found = census_of_soups(plan, cancelled);
        for (const soup_census::row& row : found.rows)
            objects += row.object.count;
        for (const auto& [object, seed] : found.rows) {
            const double share = static_cast<double>(object.count) / static_cast<double>(objects);
            rare += static_cast<int>(share <= rare_share || object.count == 1);
            content.rows.push_back({call.translate(object.name), object.apgcode, counter_value(object.count),
                                    share, counter_value(seed), short_rle(plan.soup(seed)),
                                    name_in(call.language(), *plan.rule)});
        }
    });
    if (found.soups == 0)
        return;
    content.explanation = say("soup_census_explanation", objects, found.soups, rare);
    if (found.unsettled > 0)
        content.explanation =
            say("explain_then", say("soup_census_unsettled", found.unsettled, found.unsettled_seed),
                content.explanation);
    page sheet = named_report(call, content, soup_census_name);
    if (rare > 0)
        sheet.add({0, content.table().bottom() - rare, 5, rare}, {give::bold});
    show_sheets(call, {sheet});
}

void search_soups(const invocation& call) {
    std::int64_t with_census = 0;
    const auto plan = ask_for_search(call, say("search_title"), &with_census);
    if (plan && with_census != 0)
        count_objects_of_soups(call, *plan);
    if (!plan || with_census != 0)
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
                 row.lifespan ? counter_value(*row.lifespan) : "> " + call.translate(plan->limit),
                 counter_value(row.population), short_rle(plan->soup(row.seed)),
                 name_in(call.language(), *plan->rule)});
    });
    content.explanation =
        say("search_explanation", tried, plan->width, plan->height, std::lround(100 * plan->density));
    if (tried > 0)
        show_sheets(call, {named_report(call, content, results_name)});
}

void sweep_densities(const invocation& call) {
    const auto plan = ask_for_search(call, say("sweep_title"), nullptr);
    if (!plan)
        return;
    std::vector<double> densities;
    for (int percent = 5; percent < 100; percent += 5)
        densities.push_back(percent / 100.0);
    report content{
        say("sweep_title"),
        say("sweep_explanation", plan->tries, plan->width, plan->height,
            name_in(call.language(), *plan->rule)),
        {say("label_density"), say("label_mean_lifespan"), say("label_longest"), say("label_unsettled")},
        {},
        {{.dots = true, .title = say("label_mean_lifespan"), .measure = say("label_generations")}}};
    with_progress(call, content.title, plan->tries * std::ssize(densities), [&](const progress& cancelled) {
        for (const sweep_row& row : sweep(*plan, densities, cancelled))
            content.rows.push_back({std::round(100 * row.density), std::round(10 * row.mean_lifespan) / 10,
                                    counter_value(row.longest), counter_value(row.unsettled)});
    });
    if (!content.rows.empty())
        show_sheets(call, {named_report(call, content, "Life_Sweep")});
}

/// The last two columns of a search's table are the soup and its rule.
void load_result(const invocation& call) {
    sheets_port& sheets = call.book.sheets();
    const int sheet = call.view.selection().sheet;
    if (const place runs = sheets.find(experiment_name, sheet))
        return replay_run(call, chosen_row(call, runs));
    const place lives = sheets.find(results_name, sheet);
    const place row = chosen_row(call, lives ? lives : sheets.find(soup_census_name, sheet));
    const auto values = sheets.read(row.part({row.area.width - 2, 0, 2, 1})).front();
    sourced_pattern source = pattern_from_text(text_of(values[0]));
    source.content.rule_text = text_of(values[1]);
    call.book.act([&] { open_pattern(call.book, source); });
}

} // namespace

std::vector<command> lab_commands() {
    return {toggle(
                "RecordHistory", [](const universe_session& session) { return session.recording(); },
                record_history),
            {"PopulationChart", chart_population},
            {"Experiment", run_experiment},
            {"Census", census},
            {"Search", search_soups},
            {"Sweep", sweep_densities},
            {"LoadResult", load_result}};
}

} // namespace calclife::app
