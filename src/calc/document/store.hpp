#pragma once

// The folder "CalcLife" of an OpenDocument package, with one stream for each saved state. The office carries
// it through a save even without the extension; other file formats lose it.

#include "calc/sheet/cells.hpp"

namespace calclife::calc {

/// The keys of the saved states that the document has.
std::vector<std::string> keys_in(const model_ref& model);

/// Null if the document has no saved state of that key. Refuses a damaged or newer one.
std::shared_ptr<const saved_state> load_saved_state(const model_ref& model, const std::string& key);

/// Adds the states that the store lacks. With `prune`, it removes all others.
void store_saved_states(const model_ref& model, const std::vector<saved_state>& states, bool prune);

/// True if the format that the document was last saved in keeps the store.
bool format_keeps_store(const model_ref& model);

} // namespace calclife::calc
