#pragma once

#include "calc/office/office.hpp"
#include "calc/view/panes.hpp"

namespace calclife::calc {

enum class tone { warning, information };

/// Shows one message above the sheet, in place of the last. Where a command would mend what a refusal
/// names, the bar offers it as a button.
void show_info_bar(const office& host, const controller_ref& view, const message& words,
                   tone voice = tone::warning);
void hide_info_bar(const office& host, const controller_ref& view);

} // namespace calclife::calc
