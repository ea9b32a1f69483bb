#pragma once

// The folder "CalcLife" of an OpenDocument package, with one stream for each record. The office carries
// it through a save even without the extension; other file formats lose it.

#include "calc/sheet/cells.hpp"

namespace calclife::calc {

/// Null if the document has no record of that key. Refuses a damaged or newer one.
std::shared_ptr<const record> load_record(const model_ref& model, const std::string& key);

/// Adds the records that the store lacks. With `prune`, it removes all others.
void save_records(const model_ref& model, const std::vector<record>& records, bool prune);

/// True if the format that the document was last saved in keeps the store.
bool format_keeps_store(const model_ref& model);

} // namespace calclife::calc
