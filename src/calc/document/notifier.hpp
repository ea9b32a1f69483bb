#pragma once

#include "calc/document/universe_registry.hpp"

namespace calclife::calc {

/// Tells the user of a document what has gone wrong.
class notifier : public message_port {
public:
    notifier(document_services& book, const universe_registry& universes)
        : book_(book), universes_(universes) {}

    language_pack user_language() override { return book_.host().user_language(); }
    void report(const error& failure) override { report_in({}, failure); }
    /// With no `view`, it uses the current one.
    void report_in(const controller_ref& view, const error& failure);
    void withdraw();
    /// Withdraws a report of what is wrong with a universe, once that has been mended.
    void withdraw_if_mended();

private:
    bool stands(const message& problem) const;

    document_services& book_;
    const universe_registry& universes_;
    std::optional<message> complaint_;
};

} // namespace calclife::calc
