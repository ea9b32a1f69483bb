#pragma once

#include "calc/office/office.hpp"
#include "calc/sheet/cells.hpp"
#include "engine/rule.hpp"

namespace calclife::calc {

// A line of the panel's legend holds the number of a state, and its number format shows the state's name.

/// The writes that make each swatch show the name of the state that it holds, if the rule has one. Make each
/// `unrecorded`.
std::vector<std::function<void()>> writes_to_name_states(const office& host, const model_ref& model,
                                                         const std::vector<cell_ref>& swatches,
                                                         const rule_spec& rule);

/// The same for the lines of a colour scale, each of which holds the top of its part.
std::vector<std::function<void()>> writes_to_show_scale(const model_ref& model,
                                                        const std::vector<cell_ref>& swatches);

/// The writes that show or hide the line of an input cell, with its label and its frame.
std::vector<std::function<void()>> writes_to_show_input(const model_ref& model, const cell_ref& label,
                                                        const cell_ref& input, bool shown);

} // namespace calclife::calc
