#include "calc/sheet/permissions.hpp"

#include <com/sun/star/frame/XStorable.hpp>
#include <com/sun/star/util/CellProtection.hpp>
#include <com/sun/star/util/XProtectable.hpp>

namespace calclife::calc {

bool is_protected(const sheet_ref& sheet) {
    return as<css::util::XProtectable>(sheet)->isProtected() != 0;
}

sheet_ref sheet_that_locks_styles(const model_ref& model) {
    for (const sheet_ref& sheet : all_sheets(model))
        if (is_protected(sheet))
            return sheet;
    return {};
}

void check_editable(const model_ref& model) {
    // An import fills a document even if it is to be read-only.
    if (as<css::frame::XStorable>(model)->isReadonly() && !get<bool>(model, "IsChangeReadOnlyEnabled"))
        throw error("document_read_only");
}

bool tracks_changes(const model_ref& model) {
    return get<bool>(model, "RecordChanges");
}

void check_playable(const model_ref& model) {
    check_editable(model);
    if (tracks_changes(model))
        throw error("changes_tracked");
}

void check_unlocked(const range_ref& cells) {
    if (!is_protected(sheet_of(cells)))
        return;
    for (const range_ref& block : varies(cells, "CellProtection") ? format_blocks(cells) : std::vector{cells})
        if (get<css::util::CellProtection>(block, "CellProtection").IsLocked != 0)
            throw error("cell_locked", cell_name(area_of(block).corner()));
}

void check_unprotected(const sheet_ref& sheet) {
    if (is_protected(sheet))
        throw error("sheet_protected");
}

void check_styles_editable(const model_ref& model) {
    if (const sheet_ref sheet = sheet_that_locks_styles(model); sheet.is())
        throw error("styles_protected", sheet_name(sheet));
}

} // namespace calclife::calc
