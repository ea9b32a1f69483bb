// Censuses and searches, and the commands that open what they have found.

#include "analysis/census/sighting.hpp"
#include "app/commands/experiment.hpp"
#include "app/commands/parameters.hpp"
#include "app/commands/progress.hpp"
#include "app/commands/results.hpp"
#include "app/document/opening.hpp"
#include "app/laboratory/search_sheets.hpp"
#include "app/sheets/choices.hpp"
#include "formats/rules/palette.hpp"
#include "formats/rules/presets.hpp"
#include "formats/rules/rule_export.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/rules/rule_text.hpp"
#include "session/commands/stepping.hpp"

namespace calclife::app {

namespace {

/// The rule of the universe in sight, or else Life.
search_subject subject_to_search(const invocation& call) {
    search_subject subject{call.language(), std::make_shared<rule_spec>(parse_rule("")), default_palette({})};
    call.book.act([&] {
        const auto universe = call.shown();
        if (!universe)
            return;
        universe_session& session = *universe->session;
        session.check();
        subject.rule = session.setup().rule;
        subject.palette = universe->palette(*subject.rule);
        if (session.rules()->contains(subject.rule->name))
            subject.rule_file = session.rules()->at(subject.rule->name);
        else if (session.last_table())
            refusal_in([&] {
                subject.rule_file = write_rule_file(*subject.rule, name_for_rule_file(*subject.rule));
            });
    });
    return subject;
}

void census(const invocation& call) {
    universe_setup setup;
    snapshot now;
    call.with_universe([&](sheet_universe& universe) {
        universe.session->check();
        setup = universe.session->setup();
        now = adapted_to(universe.session->now(), setup);
    });
    const search_subject subject = subject_to_search(call);
    const std::string name = call.shown()->sheet_name;
    page sheet;
    if (with_progress(call, say("census_title"), 1, [&](const progress& cancelled) {
            sheet = census_sheet(
                subject, take_census(setup, now.cells, now.counters.generation, [&] { return cancelled(0); }),
                name, now.counters.generation);
        }))
        show_sheets(call, {sheet});
}

/// Empty if cancelled. A sweep gives no `with_census`.
std::optional<search_plan> ask_for_search(const invocation& call, const message& title,
                                          const search_subject& subject, std::int64_t* with_census) {
    const bool one_density = with_census != nullptr;
    search_plan plan{subject.rule};
    std::int64_t tries = one_density ? 1000 : 100;
    std::int64_t limit = 100'000;
    std::int64_t threads = 0;
    std::int64_t kind = 0;
    parameters ask(call, title);
    ask.remember_as(title.id);
    ask.note(say("search_note", name_in(call.language(), *plan.rule)), 3);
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

/// Cancelled, a search still shows what it had found.
void search_soups(const invocation& call) {
    const search_subject subject = subject_to_search(call);
    std::int64_t with_census = 0;
    const auto plan = ask_for_search(call, say("search_title"), subject, &with_census);
    if (!plan)
        return;
    std::vector<page> sheets;
    with_progress(call, with_census != 0 ? say("soup_census_title") : say("search_title"), plan->tries,
                  [&](const progress& cancelled) {
                      if (with_census == 0) {
                          if (std::vector<search_result> found = search(*plan, cancelled); !found.empty())
                              sheets = {search_sheet(subject, *plan, std::move(found))};
                      } else if (const soup_census found = census_of_soups(*plan, cancelled);
                                 found.soups > 0) {
                          sheets = soup_census_sheets(subject, *plan, found);
                      }
                  });
    if (!sheets.empty())
        show_sheets(call, sheets);
}

void sweep_densities(const invocation& call) {
    const auto plan = ask_for_search(call, say("sweep_title"), subject_to_search(call), nullptr);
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

void explore(const invocation& call) {
    const auto rule = subject_to_search(call).rule;
    exploration_plan plan;
    std::int64_t tries = plan.tries;
    std::int64_t soups = plan.soups;
    std::int64_t mutates = 0;
    std::int64_t threads = 0;
    parameters ask(call, say("explore_title"));
    ask.remember_as("ExploreRules");
    ask.note(say("explore_note"), 3);
    ask.choice("Mutate", say("label_rules_tried"), mutates,
               {say("explore_at_random"), say("explore_near", name_in(call.language(), *rule))});
    ask.number("Tries", say("label_tries_of_rules"), tries, 1, max_explored_rules);
    ask.number("Soups", say("label_soups_each"), soups, 1, 1000);
    ask.number("Seed", say("label_seed"), plan.seed, INT32_MIN, INT32_MAX);
    if (call.has_arguments())
        ask.number("Threads", std::string("Threads"), threads, 0, 256);
    if (!ask.ask())
        return;
    plan = {mutates != 0 ? rule : nullptr, static_cast<int>(tries), plan.seed, static_cast<int>(soups),
            static_cast<int>(threads)};
    std::vector<page> sheets;
    with_progress(call, say("explore_title"), plan.tries,
                  [&, language = call.language()](const progress& cancelled) {
                      if (const auto found = explore_rules(plan, cancelled); !found.empty())
                          sheets = {explored_sheet(language, plan, found)};
                  });
    if (!sheets.empty())
        show_sheets(call, sheets);
}

/// The values of the row that the cursor is in, in the first of those tables that the active sheet has.
std::vector<cell_value> chosen_values(const invocation& call, std::initializer_list<const char*> tables) {
    place table;
    for (const char* name : tables)
        table = table ? table : call.book.sheets().find(name, call.view.selection().sheet);
    return call.book.sheets().read(chosen_row(call, table)).front();
}

/// A pattern of the active sheet of results, with the rule of that sheet.
sourced_pattern found_pattern(const invocation& call, const cell_value& cells) {
    sheets_port& sheets = call.book.sheets();
    const int sheet = call.view.selection().sheet;
    sourced_pattern source = pattern_from_text(text_of(cells));
    if (const place settings = sheets.find(search_settings_name, sheet))
        source.content.rule_text = text_of(sheets.read(settings).back().front());
    if (const place lines = sheets.find(search_rule_name, sheet)) {
        std::string file;
        for (const auto& line : sheets.read(lines))
            file += text_of(line[0]) + '\n';
        source.content.rule_text = parse_rule_file(file).name;
        source.sources.own_file = std::move(file);
    }
    return source;
}

/// The last two columns of a search's table are the soup and its rule.
sourced_pattern chosen_soup(const invocation& call) {
    const auto values = chosen_values(call, {results_name, soup_census_name, growing_name});
    sourced_pattern source = found_pattern(call, values.at(values.size() - 2));
    if (!source.sources.own_file)
        source.content.rule_text = text_of(values.back());
    // A census has the seed just before the soup, and the other tables start with it.
    const bool of_census = call.book.sheets().has_name(soup_census_name, call.view.selection().sheet);
    source.content.name =
        call.translate(say("soup_of_seed", text_of(values.at(of_census ? values.size() - 3 : 0))));
    return source;
}

/// It is read from its code, which stays with its row however the table is sorted.
sourced_pattern chosen_object(const invocation& call) {
    sheets_port& sheets = call.book.sheets();
    if (const int sheet = call.view.selection().sheet;
        !sheets.has_name(soup_census_name, sheet) && !sheets.has_name(census_name, sheet))
        throw error("choose_an_object");
    const auto values = chosen_values(call, {soup_census_name, census_name});
    const cell_value& code = values.at(1);
    if (!is_apgcode(text_of(code)))
        throw error("object_has_no_code");
    sourced_pattern source = found_pattern(call, code);
    source.content.name = text_of(text_of(values[0]).empty() ? code : values[0]);
    return source;
}

void open_found(const invocation& call, const sourced_pattern& source) {
    call.book.act([&] { open_pattern(call.book, source); });
}

void load_result(const invocation& call) {
    sheets_port& sheets = call.book.sheets();
    const int sheet = call.view.selection().sheet;
    if (const place runs = sheets.find(experiment_name, sheet))
        return replay_run(call, chosen_row(call, runs));
    if (!sheets.has_name(explored_name, sheet))
        return open_found(call,
                          sheets.has_name(census_name, sheet) ? chosen_object(call) : chosen_soup(call));
    const auto values = chosen_values(call, {explored_name});
    if (std::ssize(values) <= explored_soup_column)
        throw error("choose_a_result");
    sourced_pattern source = pattern_from_text(text_of(values[explored_soup_column]));
    source.content.rule_text = text_of(values[0]);
    open_found(call, source);
}

void show_in_soup(const invocation& call) {
    const sourced_pattern object = chosen_object(call);
    open_found(call, chosen_soup(call));
    const auto universe = call.shown();
    universe_session& session = *universe->session;
    const auto rule = session.setup().rule;
    const cell_tree soup = session.now().cells;
    std::optional<sighting> seen;
    if (!with_progress(call, say("command_ShowInSoup"), 1, [&](const progress& cancelled) {
            seen =
                find_in_soup(rule, soup, for_rule(object.content, *rule).cells, [&] { return cancelled(0); });
        }))
        return;
    if (!seen)
        throw error("object_not_in_soup");
    call.book.act([&] {
        session.move_window(corner_centred_on(seen->area, session.setup().area()));
        go_to_generation(session, seen->generation);
        call.view.select(universe->where().part(
            intersection(seen->area.moved(point{} - session.now().corner), session.setup().area())));
    });
    call.book.messages().inform(say("object_appears", seen->generation));
}

} // namespace

std::vector<command> search_commands() {
    return {{"Census", census},
            {"Search", search_soups},
            {"Sweep", sweep_densities},
            {"ExploreRules", explore},
            {"LoadResult", load_result},
            {"ShowObject", [](const invocation& call) { open_found(call, chosen_object(call)); }},
            {"ShowInSoup", show_in_soup}};
}

} // namespace calclife::app
