#pragma once

#include "calc/document/universe_registry.hpp"
#include "calc/view/message_bar.hpp"

namespace calclife::calc {

/// Tells the user of a document one thing at a time, each in place of the last.
class notifier : public message_port {
public:
    notifier(document_services& book, const universe_registry& universes)
        : book_(book), universes_(universes) {}

    language_pack user_language() override { return book_.host().user_language(); }
    void report(const error& failure) override { report_in({}, failure); }
    /// With no `view`, it uses the current one. Where a command would mend the failure, a button offers it.
    void report_in(const controller_ref& view, const error& failure);
    void inform(const controller_ref& view, const message& words);
    /// The same, with a button that opens the viewer. It waits for `show_waiting` to find a window.
    void offer_viewer(const message& words);
    /// The same with no button.
    void inform_later(const message& words);
    void show_waiting();
    /// Shows the legend of Preview while that is on in the active sheet, and nothing else is being said.
    void keep_legend();
    /// What is being said, or an empty string.
    const std::string& text() const { return text_; }

    void withdraw();
    /// Withdraws a report of what is wrong with a universe, once that has been mended.
    void withdraw_if_mended();
    /// Lets go of a window that is closing.
    void forget(const controller_ref& view);

private:
    void show(controller_ref view, const message& words, message_bar::tone kind,
              std::vector<message_bar::button> buttons);
    bool stands(const message& problem) const;

    document_services& book_;
    const universe_registry& universes_;
    std::optional<message> complaint_;
    std::optional<message> waiting_;
    bool waiting_offers_viewer_ = false;
    std::string text_;
    std::optional<message_bar> bar_;
    std::optional<message_bar> legend_;
    message legend_words_;
};

} // namespace calclife::calc
