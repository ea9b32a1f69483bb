#include "app/commands/experiment.hpp"

#include "app/commands/parameters.hpp"
#include "app/commands/progress.hpp"
#include "app/commands/results.hpp"
#include "app/laboratory/experiment_parameter.hpp"
#include "app/laboratory/experiment_report.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "engine/soup.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "formats/rule_table/rule_table.hpp"
#include "formats/rules/palette.hpp"

namespace calclife::app {

namespace {

// What a replay needs has names on the sheet of runs, so that it follows cells that are moved.
constexpr const char* universe_link = "Life_ExperimentUniverse";
constexpr const char* parameter_link = "Life_ExperimentParameter";
constexpr const char* start_name = "Life_ExperimentStart";

/// In the start that is kept, it says that each run had a mixture of its own.
constexpr const char* shares_comment = "shares";

struct experiment_request {
    std::string parameter;
    std::string values;
    std::string until;
    std::int64_t repeats = 10;
    std::int64_t generations = 1000;
    std::int64_t seed = 1;
    std::int64_t threads = 0;
    std::int64_t shares = 0;
};

/// From a sheet of results, it goes back to the workbook's only universe.
void turn_to_universe(const invocation& call) {
    call.book.act([&] {
        if (const auto all = call.book.present(); all.size() == 1 && !call.shown())
            call.book.sheets().show(all.front()->where().sheet);
    });
}

/// It differs if the rule does, whatever the random seed.
std::string fingerprint(const rule_spec& rule) {
    std::string words = rule.name;
    for (const auto& row : rule.table.empty() ? value_rows() : write_rule_table(rule, {}))
        for (const cell_value& value : row)
            words += text_of(value) + '|';
    for (const number_node& node : rule.formulas() ? rule.formulas()->nodes : std::vector<number_node>())
        words += std::to_string(static_cast<int>(node.how)) + describe(short_number(node.number));
    std::uint64_t sum = 0;
    for (const char c : words)
        sum = scramble(sum + static_cast<unsigned char>(c));
    return std::to_string(sum);
}

std::optional<experiment_request> ask_for_experiment(const invocation& call) {
    const language_pack language = call.language();
    turn_to_universe(call);
    // A script that names no parameter gets the density. A person is offered the rule's own first.
    std::vector<std::string> varied;
    std::vector<std::string> usual_values;
    std::vector<std::string> endings{language.translate(say("word_no_state"))};
    experiment_request request{.until = endings.front()};
    bool has_shares = false;
    call.with_universe([&](sheet_universe& universe) {
        universe_session& session = *universe.session;
        session.check();
        for (const rule_parameter& one : parameters_of(call.book, universe)) {
            varied.push_back(one.listed);
            const number_span span = span_for(one.value, one.is_share);
            usual_values.push_back(language.ungrouped().translate(
                say("experiment_values", shown_value(one.is_share ? span.step * 10 : span.low),
                    shown_value(span.high), shown_value(span.step * 10))));
        }
        const rule_spec& rule = *session.setup().rule;
        has_shares = !rule.shares.empty();
        const cell_tree& start = session.seed() ? session.seed()->cells : session.now().cells;
        for (const state value : panel_states(rule)) {
            endings.push_back(language.translate(state_label(rule, value)));
            if (!call.has_arguments() && value > 1 && start.counts()[value] > 0 &&
                !rule.state_names.empty() && !rule.has_moves())
                request.until = endings.back();
        }
        request.shares = has_shares && !call.has_arguments() ? 1 : 0;
    });
    const bool density_first = call.has_arguments();
    varied.insert(density_first ? varied.begin() : varied.end(), language.translate(say("word_density")));
    usual_values.insert(density_first ? usual_values.begin() : usual_values.end(),
                        language.translate(say("experiment_usual_values")));
    request.parameter = varied.front();
    request.values = usual_values.front();
    parameters ask(call, say("experiment_title"));
    ask.remember_as("Experiment " + call.shown()->sheet_name);
    ask.note(say("experiment_note"), 3);
    ask.text("Parameter", say("label_parameter"), request.parameter, varied,
             [&](int line) { return std::vector{usual_values.at(line)}; });
    ask.text("Values", say("label_values"), request.values);
    if (has_shares || call.has_arguments())
        ask.choice("Shares", say("label_start_from"), request.shares,
                   {say("experiment_from_seed"), say("experiment_from_shares")});
    ask.number("Repeats", say("label_repeats"), request.repeats, 1, max_experiment_runs);
    ask.number("Generations", say("label_stop_after"), request.generations, 1, 1'000'000'000);
    ask.text("Until", say("label_until"), request.until, endings);
    ask.number("Seed", say("label_first_seed"), request.seed, INT32_MIN, INT32_MAX);
    if (call.has_arguments())
        ask.number("Threads", std::string("Threads"), request.threads, 0, 256);
    const auto check_values = [&] {
        if (request.shares != 0 && !has_shares)
            throw error("rule_has_no_shares");
        for (const double value : parse_values(request.values))
            if (keyword("word_density").is(request.parameter))
                make_soup(0, 0, value, 0); // It refuses what is no density.
    };
    return ask.ask(check_values) ? std::optional(request) : std::nullopt;
}

std::optional<state> state_called(language_pack language, const rule_spec& rule, const std::string& typed) {
    if (text::trim(typed).empty() || keyword("word_no_state").is(typed))
        return std::nullopt;
    for (int value = 1; value < rule.states; ++value)
        if (text::integer(text::trim(typed)) == value ||
            text::fold(typed) == text::fold(language.translate(state_label(rule, value))))
            return value;
    throw error("no_such_state", text::excerpt(typed));
}

/// The start goes into a hidden column, as a macrocell file in pieces that any spreadsheet's cells can hold.
/// Its comments are the fingerprints of the rules that ran.
void keep_start(page& sheet, const rect& table, const experiment_plan& plan) {
    constexpr std::size_t piece = 30'000;
    pattern start{.cells = plan.start, .generation = plan.first_generation, .positioned = true};
    for (const experiment_plan::variant& one : plan.variants)
        start.comments.push_back(fingerprint(*one.rule));
    if (plan.follows_shares)
        start.comments.emplace_back(shares_comment);
    const std::string written = write_pattern(start, macrocell_format, plan.setup.rule->states);
    value_rows rows;
    for (std::size_t at = 0; at < written.size(); at += piece)
        rows.push_back({written.substr(at, piece)});
    for (auto& row : rows)
        std::ranges::replace(std::get<std::string>(row[0]), '\n', '|');
    sheet.add(sheet.add_values({table.right() + 1, 0}, rows), {give::hidden_columns, give::name{start_name}});
}

pattern kept_start(const value_rows& rows) {
    std::string text;
    for (const auto& row : rows)
        text += text_of(row[0]);
    std::ranges::replace(text, '|', '\n');
    return read_pattern(text);
}

} // namespace

void run_experiment(const invocation& call) {
    const auto request = ask_for_experiment(call);
    if (!request)
        return;
    const std::vector<double> values = parse_values(request->values);
    experiment_plan plan{.follows_shares = request->shares != 0,
                         .repeats = static_cast<int>(request->repeats),
                         .first_seed = request->seed,
                         .generations = request->generations,
                         .threads = static_cast<int>(request->threads)};
    place parameter;
    std::vector<colour> palette;
    call.with_universe([&](sheet_universe& universe) {
        universe_session& session = *universe.session;
        session.check();
        plan.setup = session.setup();
        plan.until_gone = state_called(call.language(), *plan.setup.rule, request->until);
        const snapshot start = adapted_to(session.seed().value_or(session.now()), plan.setup);
        plan.start = start.cells.moved(point{} - start.corner);
        plan.numbers = start.numbers;
        plan.first_generation = start.counters.generation;
        plan.varies_density =
            text::trim(request->parameter).empty() || keyword("word_density").is(request->parameter);
        if (plan.until_gone > 1 && plan.start_of({1, plan.setup.rule}, 0).counts()[*plan.until_gone] == 0)
            throw error("experiment_never_starts", state_label(*plan.setup.rule, *plan.until_gone));
        palette = universe.palette(*plan.setup.rule);
        if (plan.varies_density) {
            for (const double value : values)
                plan.variants.push_back({value, plan.setup.rule});
        } else {
            parameter = parameter_cell(call.book, universe, request->parameter);
        }
    });
    const auto read_more_rules = [&] {
        call.with_universe([&](sheet_universe& universe) {
            add_next_variants(call.book, universe, parameter, values, plan.variants);
        });
        return static_cast<int>(plan.variants.size());
    };
    if (parameter &&
        !in_steps(call, say("experiment_title"), static_cast<int>(values.size()), read_more_rules))
        return;
    const message label =
        parameter ? message(parameter_label(call.book.sheets(), parameter)) : say("word_density");
    std::vector<experiment_run> runs;
    // Cancelled, it still shows the runs that were finished.
    with_progress(call, say("experiment_title"), static_cast<int>(values.size()) * plan.repeats,
                  [&](const progress& cancelled) { runs = run_experiment(plan, cancelled); });
    if (runs.empty())
        return;
    const report each_run = report_of_runs(plan, runs, label);
    page details = named_report(call, each_run, experiment_name);
    call.with_universe([&](sheet_universe& universe) {
        details.add(each_run.table(), {give::name{universe_link, false, universe.where()}});
    });
    if (parameter)
        details.add(each_run.table(), {give::name{parameter_link, false, parameter}});
    keep_start(details, each_run.table(), plan);
    show_sheets(
        call,
        {named_report(call, summary_of_runs(plan, runs, label, palette), "Life_ExperimentSummary"), details});
}

void replay_run(const invocation& call, const place& row) {
    sheets_port& sheets = call.book.sheets();
    const place cells = sheets.find(universe_link, row.sheet);
    const place parameter = sheets.find(parameter_link, row.sheet);
    const place kept = sheets.find(start_name, row.sheet);
    const auto values = sheets.read(row.part({0, 0, 2, 1})).front();
    const auto* value = std::get_if<double>(values.data());
    if (value == nullptr)
        throw error("choose_a_result");
    bool same_rule = false;
    call.book.act([&] {
        const auto universe = cells ? call.book.on_sheet(cells.sheet) : nullptr;
        const bool varies_density = !sheets.has_name(parameter_link, row.sheet);
        if (!universe || !kept || (!varies_density && !parameter))
            throw error("experiment_lost_cells");
        universe_session& session = *universe->session;
        session.check();
        const pattern start = kept_start(sheets.read(kept));
        const experiment_plan plan{.setup = session.setup(),
                                   .start = start.cells,
                                   .varies_density = varies_density,
                                   .follows_shares = std::ranges::count(start.comments, shares_comment) > 0};
        std::vector<experiment_plan::variant> with;
        if (parameter)
            add_next_variants(call.book, *universe, parameter, {*value}, with);
        else
            with.push_back({*value, plan.setup.rule});
        const cell_tree drawn = plan.start_of(with.front(), parse_random_seed(values[1]));
        snapshot first = seeded(drawn, start.generation.value_or(0));
        // The sheet of runs keeps only states, so the numbers are the seed's.
        if (plan.setup.rule->formulas()) {
            first.numbers = session.seed().value_or(session.now()).numbers;
            first = with_cells(first, drawn);
        }
        if (const big lost = first.beyond(plan.setup); lost > 0)
            throw error("seed_does_not_fit", lost);
        session.stop(stop_reason::request);
        sheets.as_one_step(say("undo_replay"), [&] {
            if (parameter)
                write_to(sheets, parameter, {give::value{*value}});
            if (!universe->area_of(slot::random_seed).empty() || plan.setup.rule->has_chances())
                call.book.editor().write_input(*universe, slot::random_seed, values[1]);
            session.apply({say("undo_replay"),
                           [&](universe_state& next, const universe_setup&) { next.restart(first); }});
        });
        session.check();
        same_rule = std::ranges::count(start.comments, fingerprint(*session.setup().rule)) > 0;
        sheets.show(cells.sheet);
    });
    call.book.messages().inform(same_rule ? say("experiment_replay_ready") : say("experiment_rule_changed"));
}

} // namespace calclife::app
