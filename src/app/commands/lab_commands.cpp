// Histories and experiments.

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
        call.book.messages().inform_later(say("chart_out_of_sight"), viewer_use::offer);
}

} // namespace

std::vector<command> lab_commands() {
    return {toggle(
                "RecordHistory", [](const universe_session& session) { return session.recording(); },
                record_history),
            {"PopulationChart", chart_population},
            {"Experiment", run_experiment}};
}

} // namespace calclife::app
