// Setting an exercise, and marking what comes back.

#include "app/classroom/marking.hpp"
#include "app/classroom/worksheet.hpp"
#include "app/commands/parameters.hpp"
#include "app/commands/progress.hpp"
#include "app/commands/results.hpp"
#include "formats/rules/rule_text.hpp"

#include <random>

namespace calclife::app {

namespace {

/// It goes into the file that a script gave as `URL`, or else into a new window.
void hand_out(const invocation& call, const set_exercise& source, worksheet_kind kind) {
    const worksheet made = worksheet_for(call.language(), source, kind);
    call.host().hand_out(made.sheets, made.cursor,
                         call.text("URL").empty() ? std::nullopt
                                                  : std::optional(call.host().path_of(call.text("URL"))));
}

/// A refusal about one drawing names its cell.
exercise from_drawings(const invocation& call, const std::shared_ptr<const rule_spec>& rule,
                       int generations) {
    exercise made;
    call.with_universe([&](sheet_universe& universe) {
        const snapshot now = adapted_to(universe.session->now(), universe.session->setup());
        const auto failure = refusal_in([&] {
            made = exercise_from_drawings(rule, generations,
                                          now.cells.read(now.window(universe.session->setup().area())));
        });
        if (failure && failure->where())
            call.view.select(universe.where().part(one_cell(*failure->where())));
        if (failure)
            throw failure->where()
                ? error("in_cell", universe.cells().cell_name(*failure->where()), failure->words())
                : *failure;
    });
    return made;
}

void make_exercise(const invocation& call) {
    std::shared_ptr<const rule_spec> rule = std::make_shared<rule_spec>(parse_rule(""));
    std::optional<std::string> own_file;
    call.book.act([&] {
        if (const auto universe = call.shown()) {
            universe->session->check();
            rule = universe->session->setup().rule;
            if (universe->session->rules()->contains(rule->name))
                own_file = universe->session->rules()->at(rule->name);
        }
    });
    if (rule->has_chances())
        throw rule->has_moves() ? error("exercise_has_moves") : error("exercise_has_chances");
    std::int64_t questions = 6;
    std::int64_t generations = 1;
    // A test must not get the questions of the last practice by oversight.
    std::int64_t seed = call.by_hand ? 1 + std::random_device()() % 9999 : 1;
    std::int64_t drawings = 0;
    std::int64_t test = 0;
    parameters ask(call, say("exercise_title"));
    ask.note(say("exercise_note", name_in(call.language(), *rule)), 4);
    ask.number("Questions", say("label_questions"), questions, 1, most_questions);
    ask.number("Generations", say("label_generations"), generations, 1, most_exercise_generations);
    ask.number("Seed", say("label_paper_number"), seed, INT32_MIN, INT32_MAX);
    ask.choice("Drawings", say("label_grids"), drawings,
               {say("exercise_random_grids"), say("exercise_own_drawings")});
    ask.choice("Test", say("label_kind"), test, {say("exercise_for_practice"), say("exercise_for_a_test")});
    if (!ask.ask())
        return;
    set_exercise made{drawings != 0 ? from_drawings(call, rule, static_cast<int>(generations))
                                    : random_exercise(rule, static_cast<int>(generations),
                                                      static_cast<int>(questions), seed)};
    made.paper = std::to_string(seed);
    made.rule_cells = rule_in_cells(*made.content.rule, own_file, call.language());
    hand_out(call, made, test != 0 ? worksheet_kind::test : worksheet_kind::practice);
}

/// The teacher's file is the one that a script names, or the active document, or else one that the user
/// chooses.
std::optional<std::pair<set_exercise, std::filesystem::path>> teachers_exercise(const invocation& call) {
    const open_workbook active(call.book.sheets());
    std::optional<std::filesystem::path> file;
    if (!call.text("Exercise").empty())
        file = call.host().path_of(call.text("Exercise"));
    else if (is_exercise(active) || !call.opens_dialogs())
        return std::pair{read_exercise(active), call.book.sheets().file()};
    else
        file = file_to_open(call, {{say("files_exercises"), "*.ods;*.xlsx"}}, say("marks_choose_exercise"));
    if (!file)
        return std::nullopt;
    set_exercise found;
    if (const auto failure =
            call.host().failure_in([&] { found = read_exercise(*call.host().read_workbook(*file)); }))
        throw error("marks_bad_exercise", failure->words());
    return std::pair{found, *file};
}

void show_key(const invocation& call) {
    if (const auto found = teachers_exercise(call))
        hand_out(call, found->first, worksheet_kind::key);
}

void mark_folder(const invocation& call) {
    const double total = call.number("Total", 20);
    if (!(total > 0))
        throw error("number_too_low", std::string("Total"), 1);
    const auto found = teachers_exercise(call);
    const auto folder = found ? folder_to_open(call, say("marks_choose_folder")) : std::nullopt;
    if (!folder)
        return;
    class_marker marker(call.host(), found->first.content, *folder, found->second);
    // Cancelled, it still shows the files that were marked.
    in_steps(call, say("marks_title"), marker.files(), [&] {
        marker.mark_next();
        return marker.done();
    });
    if (marker.done() == 0)
        return;
    show_sheets(call, {marker.marks(total)});
}

} // namespace

std::vector<command> classroom_commands() {
    return {{"MakeExercise", make_exercise}, {"ExerciseKey", show_key}, {"MarkFolder", mark_folder}};
}

} // namespace calclife::app
