#pragma once

#include "calc/office/office.hpp"
#include "calc/sheet/cells.hpp"

namespace calclife::calc {

/// Writes a rule as a table in free columns beside the universe, with help, drop-downs, spare rows and a
/// legend. Returns its new sheet-scoped name. Refuses a rule that is no table.
std::string add_rule_table(const office& host, const model_ref& model, const range_ref& universe,
                           const rule_spec& rule, const std::string& introduction = {});

} // namespace calclife::calc
