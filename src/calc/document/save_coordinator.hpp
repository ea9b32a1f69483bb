#pragma once

#include "calc/document/universe_registry.hpp"

namespace calclife::calc {

/// Keeps the saved states in a document's store in step with its sheets.
class save_coordinator : public store_port {
public:
    using lookup = std::function<std::shared_ptr<const saved_state>(const std::string& key)>;

    /// `in_open_documents` finds the state of a sheet that was copied from one that is open, here or
    /// elsewhere.
    save_coordinator(document_services& book, const universe_registry& universes, lookup in_open_documents)
        : book_(book), universes_(universes), in_open_documents_(std::move(in_open_documents)) {}

    std::shared_ptr<const saved_state> find_saved_state(const std::string& key) override;
    std::shared_ptr<const saved_state>
    search_saved_states(const std::function<bool(const saved_state&)>& fits) override;
    /// Looks only at the universes that are open in this document.
    std::shared_ptr<const saved_state> state_in_use(const std::string& key) const;

    /// Writes each universe's cells and counters, and stores its state. Universes that have not been used
    /// are left as they were opened, unless the document has been `edited`.
    void prepare_save(bool edited);
    /// Tells the user what the format that was just saved in cannot keep.
    void warn_of_losses();

private:
    document_services& book_;
    const universe_registry& universes_;
    lookup in_open_documents_;
};

} // namespace calclife::calc
