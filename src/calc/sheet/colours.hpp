#pragma once

// A state gets its colour from a cell style, through a conditional format. Users edit the styles.

#include "calc/sheet/cells.hpp"

namespace calclife::calc {

/// The style of the universe's cells, and so of dead ones. Made if the document lacks it.
OUString dead_style(const model_ref& model);
/// The style of a state, made if the document lacks it.
OUString state_style(const model_ref& model, const rule_spec& rule, int value);
colour fill_of(const model_ref& model, const OUString& style);
void refill(const model_ref& model, const OUString& style, colour fill);
/// Black or white, whichever can be read on `fill`.
sal_Int32 text_colour_on(colour fill);
sal_Int32 number_format(const model_ref& model, const std::string& code);

/// Gives each state of the rule a condition on `cells`, keeping those that the user chose.
/// Returns how to write that, or nothing if it is so already.
std::function<void()> colouring(const model_ref& model, const range_ref& cells, const rule_spec& rule,
                                bool with_dead);

/// The colour that each value has in `cells`. Empty where it may depend on more than the value.
std::optional<std::vector<colour>> read_palette(const model_ref& model, const range_ref& cells);
/// The colours of the first cell or, failing that, those of `default_palette`.
std::vector<colour> palette_of(const model_ref& model, const range_ref& cells, const rule_spec& rule);
std::vector<colour> default_palette(const rule_spec& rule);

} // namespace calclife::calc
