#pragma once

#include "calc/office/office.hpp"
#include "calc/sheet/cells.hpp"

#include <com/sun/star/document/XUndoManager.hpp>

namespace calclife::calc {

ref<css::document::XUndoManager> undo_manager(const model_ref& model);
/// Empty if there is nothing to undo.
OUString next_undo_title(const model_ref& model);

/// Makes one write that leaves no undo step. Calc lifts the undo manager's lock after any write, so each
/// needs its own; turning undo off instead would erase the user's history.
void unrecorded(const model_ref& model, const std::function<void()>& write);
/// The same for each of several writes.
write_guard each_unrecorded(const model_ref& model);

/// Makes the steps that Calc records for `writes` one step. If `writes` throws, they are taken back.
void as_one_step(const model_ref& model, const OUString& title, const std::function<void()>& writes);

/// Calc allocates columns as they are used, and its Undo does not take formats away from those that a step
/// was the first to use. Call this before formatting cells.
void allocate_columns(const model_ref& model, const range_ref& cells);

/// The title of Replace All in the Undo list, in the office's language. The office tells one kind of step
/// from another only by its title.
OUString title_of_replace_all(const office& host);

/// Adds a step of our own, for which Undo and Redo call `perform`.
void add_undo_step(const model_ref& model, const OUString& title,
                   std::function<void(undo_direction)> perform);

} // namespace calclife::calc
