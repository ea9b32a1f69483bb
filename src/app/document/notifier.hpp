#pragma once

#include "app/sheets/report.hpp"
#include "session/sync/ports.hpp"

namespace calclife::app {

class document;
class sheet_universe;

/// A message in the bar over the grid.
struct notice {
    struct button {
        std::string label;
        /// The command that it gives, and its argument `Cell` if it has one.
        std::string command;
        std::string cell;

        bool operator==(const button&) const = default;
    };

    std::string text;
    bool warning = false;
    std::vector<button> buttons;

    bool operator==(const notice&) const = default;
};

enum class viewer_use { none, offer, open };

/// Tells the user of a document one thing at a time, each in place of the last.
class notifier : public message_port {
public:
    explicit notifier(document& book) : book_(book) {}

    language_pack user_language() override;
    /// Where a command would mend the failure, a button offers it.
    void report(const error& failure) override;
    void inform(const message& words);
    /// The same for a document that may have no window yet. It may have a button that opens the viewer, or
    /// open that at once.
    void inform_later(const message& words, viewer_use use = viewer_use::none);
    /// Shows what was waiting for a window. If nothing is being said, it shows the legend of Preview while
    /// that is on.
    void catch_up();

    /// What is being said, or an empty string.
    const std::string& text() const { return text_; }
    void withdraw();
    /// Withdraws a report of what is wrong with a universe, once that has been mended.
    void withdraw_if_mended();

private:
    void show(const message& words, bool warning, std::vector<notice::button> buttons);
    std::vector<notice::button> remedies(const error& refusal) const;
    /// Null if none has it.
    std::shared_ptr<sheet_universe> universe_with(const message& problem) const;

    document& book_;
    /// The problem that is being reported, and the universe that has it.
    std::optional<std::pair<message, std::shared_ptr<sheet_universe>>> complaint_;
    std::optional<message> waiting_;
    viewer_use waiting_use_ = viewer_use::none;
    std::string text_;
};

} // namespace calclife::app
