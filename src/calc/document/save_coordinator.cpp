#include "calc/document/save_coordinator.hpp"

#include "calc/document/store.hpp"

namespace calclife::calc {

std::shared_ptr<const saved_state> save_coordinator::find_saved_state(const std::string& key) {
    const auto saved = load_saved_state(book_.model(), key);
    return saved ? saved : in_open_documents_(key);
}

std::shared_ptr<const saved_state>
save_coordinator::search_saved_states(const std::function<bool(const saved_state&)>& fits) {
    for (const std::string& key : keys_in(book_.model())) {
        std::shared_ptr<const saved_state> found;
        if (!failure_of([&] { found = load_saved_state(book_.model(), key); }) && fits(*found))
            return found;
    }
    return nullptr;
}

std::shared_ptr<const saved_state> save_coordinator::state_in_use(const std::string& key) const {
    for (const auto& universe : universes_.all())
        if (const saved_state& written = universe->session->sheet().written(); written.key == key)
            return std::make_shared<saved_state>(written);
    return nullptr;
}

void save_coordinator::prepare_save(bool edited) {
    std::vector<saved_state> states;
    bool all_understood = true;
    for (const auto& universe : universes_.present()) {
        universe_session& session = *universe->session;
        // A universe that cannot be written is saved as its cells stand.
        if (edited || session.sheet().knows_cells())
            failure_of([&] {
                session.tick();
                session.write_out(true);
            });
        const auto line = store_reference_on(universe->sheet.sheet());
        const saved_state& written = session.sheet().written();
        all_understood = all_understood && !session.too_new();
        if (!line && session.sheet().knows_cells())
            book_.messages().report(error("store_not_saved", say("panel_damaged", name_of(slot::store))));
        if (line && line->key == written.key && written.now.cells.population() == line->counters.balance())
            states.push_back(written);
        else
            all_understood = false;
    }
    book_.paint().release();
    if (const auto failure = failure_of([&] { store_saved_states(book_.model(), states, all_understood); }))
        book_.messages().report(error("store_not_saved", failure->words()));
}

void save_coordinator::warn_of_losses() {
    if (format_keeps_store(book_.model()))
        return;
    for (const auto& universe : universes_.present()) {
        const auto line = store_reference_on(universe->sheet.sheet());
        if (line && line->outside > 0)
            book_.messages().report(error("format_loses_plane", universe->sheet_name, line->outside));
        else if (!universe->session->rules()->empty())
            book_.messages().report(error("format_loses_rule", universe->sheet_name));
    }
}

} // namespace calclife::calc
