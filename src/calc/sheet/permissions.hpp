#pragma once

// What may be written to. Calc's API ignores protection in some calls and fails without a reason in others,
// so every write is checked here first. Each `check_` function refuses with the reason.

#include "calc/sheet/cells.hpp"

namespace calclife::calc {

bool is_protected(const sheet_ref& sheet);
bool tracks_changes(const model_ref& model);
/// Calc lets no cell style be made or changed while any sheet is protected. This returns such a sheet, or
/// null.
sheet_ref sheet_that_locks_styles(const model_ref& model);

/// Refuses a read-only document.
void check_editable(const model_ref& model);
/// Also refuses one that tracks changes, as a shared one always does: it would record each cell of each
/// frame.
void check_playable(const model_ref& model);
/// Refuses cells that are locked on a protected sheet.
void check_unlocked(const range_ref& cells);
/// For changes of layout, which need more than unlocked cells.
void check_unprotected(const sheet_ref& sheet);
void check_styles_editable(const model_ref& model);

} // namespace calclife::calc
