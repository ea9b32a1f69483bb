#pragma once

// Conditional formats. Calc has two APIs for them. The old one gives cells a format, but first takes away all
// that they had, with no Undo. The new one lists and edits formats, but one that it makes does not show until
// the document is reopened. So the old one is used only where nothing of the user's is lost.

#include "calc/sheet/cells.hpp"

#include <com/sun/star/sheet/ConditionOperator.hpp>
#include <com/sun/star/table/CellAddress.hpp>

namespace calclife::calc {

struct condition {
    css::sheet::ConditionOperator test;
    OUString first;
    OUString second;
    OUString style;
    /// The cell that relative references in the formulas are counted from.
    css::table::CellAddress origin;
};

/// Those of the first format of the first cell.
std::vector<condition> conditions_of(const range_ref& cells);

/// The writes that make `ours` the conditions of `cells` that name our styles. The user's own stay, and come
/// first. Cells that have a colour scale or the like, and none of ours, are left to it. Make each write
/// `unrecorded`.
std::vector<std::function<void()>> writes_to_give(const range_ref& cells, const std::vector<condition>& ours);
/// The writes that give the cells the conditions that they have now. A cell knows its conditions by a number,
/// and Calc's Undo of any format brings back the old number, which by then may stand for others.
std::vector<std::function<void()>> writes_to_renew(const range_ref& cells);
/// Takes our conditions away from the cells, and leaves the user's. It adds no Undo step.
void remove_our_conditions(const model_ref& model, const range_ref& cells);

} // namespace calclife::calc
