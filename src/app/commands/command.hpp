#pragma once

#include "app/document/document.hpp"

namespace calclife::app {

/// One use of a command, in one window.
struct invocation {
    document& book;
    window_port& view;
    /// True if a person gave it, and false for a script. Nothing but the dispatcher decides this.
    bool by_hand = false;
    /// True and false are 1 and 0.
    std::map<std::string, cell_value, std::less<>> arguments;

    desktop_port& host() const { return book.desktop(); }
    language_pack language() const { return book.language(); }
    std::string translate(const message& words) const { return book.translate(words); }

    /// The universe that the active sheet serves, or null. It is as of the document's last action.
    std::shared_ptr<sheet_universe> shown() const { return book.served_by(view.selection().sheet); }
    /// Acts on that universe. Refuses if there is none.
    void with_universe(const std::function<void(sheet_universe&)>& task) const;
    /// What is selected on the universe's own sheet.
    rect selection_on(sheet_universe& universe) const;
    /// Counted from the range's first cell: the last cell clicked, unless the cursor has since moved within
    /// the universe.
    std::optional<point> chosen_cell(sheet_universe& universe) const;
    /// What the viewer has selected, if that is the latest selection. It is counted likewise.
    std::optional<rect> marked_part(sheet_universe& universe) const;
    /// The same, or else what a selection of several cells in the sheet covers of the universe.
    std::optional<rect> selected_part(sheet_universe& universe) const;

    bool has_arguments() const { return !arguments.empty(); }
    /// A command opens no dialog if it has been given arguments, or if there is no display.
    bool opens_dialogs() const { return arguments.empty() && host().has_display(); }
    cell_value argument(std::string_view name, const cell_value& otherwise = {}) const;
    /// Refuses an argument that is no number.
    double number(std::string_view name, double otherwise) const;
    std::string text(std::string_view name, const std::string& otherwise = {}) const;
};

/// How a command's button or field looks.
struct command_state {
    bool enabled = true;
    std::optional<bool> pressed;
    /// A button's label, or a field's text.
    std::optional<std::string> text;
    /// Whether the text is that of a label of the toolbar, which cannot be pressed.
    bool is_caption = false;
    /// The list of a field.
    std::vector<std::string> choices;
    /// A new value has a field set again, which wipes out text that was refused or never entered.
    int edition = 0;

    bool operator==(const command_state&) const = default;
};

/// What a command's look depends on.
struct window_state {
    desktop_port& host;
    /// It is null for a spreadsheet that CalcLife has had nothing to do with.
    document* book = nullptr;
    std::shared_ptr<sheet_universe> shown;
};

/// What `org.calclife:<name>` does.
struct command {
    std::string_view name;
    std::function<void(const invocation&)> run;
    /// Null for a command that is always available, and that explains what to do first if need be.
    std::function<command_state(const window_state&)> look;
    /// Other commands first drop a pattern that is floating.
    bool keeps_floating = false;
};

/// Null if there is no such command.
const command* find_command(std::string_view name);
/// Closes the last message, runs the command, and shows its refusal if it has one.
void give_command(const command& which, const invocation& call);

std::vector<command> universe_commands();
std::vector<command> rule_commands();
std::vector<command> model_commands();
std::vector<command> colour_commands();
std::vector<command> pattern_commands();
std::vector<command> selection_commands();
std::vector<command> export_commands();
std::vector<command> plane_commands();
std::vector<command> lab_commands();
std::vector<command> search_commands();
std::vector<command> classroom_commands();
std::vector<command> example_commands();
std::vector<command> help_commands();

void make_state_model(const invocation& call);
void identify_pattern(const invocation& call);

command on_universe(std::string_view name, const std::function<void(universe_session&)>& action);
/// A setting of one universe that is on or off.
command toggle(std::string_view name, const std::function<bool(universe_session&)>& is_on,
               const std::function<void(const invocation&, sheet_universe&, bool)>& turn);
/// Enters them for the universe of the active sheet.
void enter_inputs(const invocation& call, const std::map<slot, std::string>& inputs);

} // namespace calclife::app
