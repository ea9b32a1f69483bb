#pragma once

#include "calc/office/office.hpp"
#include "calc/view/panes.hpp"

namespace calclife::calc {

// One message at a time stands above the sheet, in place of the last.

/// Where a command would mend what the refusal names, the bar offers it as a button.
void show_warning(const office& host, const controller_ref& view, const error& refusal);
void show_information(const office& host, const controller_ref& view, const message& words);
void hide_info_bar(const office& host, const controller_ref& view);

} // namespace calclife::calc
