#include "calc/document/saving.hpp"

#include "app/sheets/kept_results.hpp"
#include "calc/binding/carried_text.hpp"
#include "calc/binding/format_1_folder.hpp"
#include "calc/sheet/permissions.hpp"
#include "calc/sheet/undo.hpp"
#include "session/storage/storage_format.hpp"

#include <com/sun/star/util/XModifiable.hpp>

namespace calclife::calc {

namespace {

/// The store cell or, if that has been deleted, a cell beside the universe.
range_ref carrying_cell(universe_sheet& sheet) {
    if (const cell_ref& store = sheet.cell(slot::store); store.is())
        return as<css::table::XCellRange>(store);
    const rect area = area_of(sheet.cells());
    return range_at(sheet.sheet(), {area.x > 0 ? area.x - 1 : area.right(), area.y, 1, 1});
}

/// Makes writes that are part of the save, and so no change to the document.
void write_for_save(document_services& book, const std::function<void()>& writes) {
    const auto document = as<css::util::XModifiable>(book.model());
    const bool modified = document->isModified();
    book.paint().quietly(writes);
    if (!modified && document->isModified())
        document->setModified(false);
}

/// See app/sheets/kept_results.hpp.
void keep_results(document_services& book, const sheet_ref& sheet) {
    const range_ref live = named_range(names_of(sheet), live_results_name);
    const range_ref kept = named_range(names_of(sheet), kept_results_name);
    if (!live.is() || !kept.is() || area_of(kept) != area_of(live).moved({area_of(live).width, 0}) ||
        sheet_index(kept) != sheet_index(sheet) || holds_formulas(kept) || is_protected(sheet) ||
        tracks_changes(book.model()))
        return;
    if (const value_rows results = read_values(live); results != read_values(kept))
        write_for_save(book, [&] {
            write_values(sheet, area_of(kept).corner(), results, each_unrecorded(book.model()));
        });
}

/// Calc copies a sheet from the old file unless one of its cells has been written since, so this writes the
/// store cell whatever it holds. While changes are tracked Calc copies nothing, and the cell must be left
/// alone.
void renew_store_cell(document_services& book, bound_universe& universe) {
    const model_ref model = book.model();
    const cell_ref& store = universe.sheet.cell(slot::store);
    if (!store.is() || tracks_changes(model))
        return;
    write_for_save(book, [&] {
        unrecorded(model, [&] { write_cell(store, serialise(universe.session->store_line())); });
    });
}

/// Returns false if the sheet must go on with whatever it came with.
bool store_universe(document_services& book, bound_universe& universe) {
    const std::optional<saved_universe> saved = universe.session->to_save();
    if (saved && carry_text(book.model(), carrying_cell(universe.sheet), pack(*saved)))
        renew_store_cell(book, universe);
    return saved && universe.sheet.cell(slot::store).is();
}

} // namespace

void write_out_universes(const universe_registry& universes, bool edited) {
    for (const auto& universe : universes.present())
        if (universe_session& session = *universe->session; edited || session.sheet().knows_cells())
            failure_of([&] { // A universe that cannot be written is saved as its cells stand.
                session.tick();
                session.write_out(true);
            });
}

void store_universes(document_services& book, const universe_registry& universes) {
    std::set<std::string> still_needed;
    bool any_too_new = false;
    for (const sheet_ref& sheet :
         universes.all().empty() ? std::vector<sheet_ref>() : all_sheets(book.model())) {
        const auto universe = universes.find(sheet);
        if (universe && universe->session->too_new()) {
            any_too_new = true;
        } else if (!universe || !universe->sheet.cells().is()) {
            drop_carried_texts(sheet);
        } else {
            failure_of([&] { keep_results(book, sheet); });
            bool stored = false;
            if (const auto failure = failure_of([&] { stored = store_universe(book, *universe); }))
                book.messages().report(error("store_not_saved", failure->words()));
            if (!stored)
                still_needed.insert(universe->session->sheet().written().key);
        }
    }
    book.paint().release();
    // The package of a read-only document cannot be changed. The folder then goes at a later save.
    if (!any_too_new)
        failure_of([&] { prune_folder(book.model(), still_needed); });
}

} // namespace calclife::calc
