#pragma once

// Beside a universe of small cells, each line of a rule table is several thin rows merged. Calc's Enter and
// Paste go by rows, so they would lose lines or hide them. These make them go by lines.

#include "calc/view/panes.hpp"

namespace calclife::calc {

/// After a row of Tabs, Calc's Enter goes back to the first column and one row down, which is the same line.
/// This goes on to the next. `before` is what was selected when Enter was pressed.
void finish_enter(const office& host, const controller_ref& view, const rect& before);

/// True if Calc, pasting that text from `corner` down, would hide one of its lines under a merged cell.
bool would_hide_lines(const sheet_ref& sheet, point corner, std::string_view words);

/// Gives each line of text that is not blank a line of the table, from `corner` down, as one step for Undo.
/// Each field is entered as if it were typed. Refuses text that does not fit.
void paste_lines(const office& host, const model_ref& model, const range_ref& table, point corner,
                 std::string_view words);

} // namespace calclife::calc
