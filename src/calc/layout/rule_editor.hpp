#pragma once

#include "calc/office/office.hpp"
#include "calc/sheet/cells.hpp"

namespace calclife::calc {

struct table_options {
    /// Whether it has the columns Chance and Per, and a block that names the states, even if the rule needs
    /// none.
    bool chances = false;
    /// The columns after the universe that it passes over.
    std::int64_t further = 0;
    /// A paragraph to stand over it.
    std::string introduction;
    /// Formulas for the Chance column, by the row of the rule, counted from 0.
    std::map<std::size_t, std::string> formulas;
};

/// Writes a rule as a table in free columns beside the universe, with help, drop-downs, spare rows and a
/// legend. Returns its new sheet-scoped name. Refuses a rule that is no table.
std::string add_rule_table(const office& host, const model_ref& model, const range_ref& universe,
                           const rule_spec& rule, const table_options& options = {});

} // namespace calclife::calc
