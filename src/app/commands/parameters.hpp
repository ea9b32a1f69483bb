#pragma once

#include "app/commands/command.hpp"

namespace calclife::app {

/// A command's parameters, each declared once: a script gives them by name, and a person in a dialog. The
/// values are written to their variables by `ask`.
class parameters {
public:
    parameters(const invocation& call, message title) : call_(call), title_(std::move(title)) {}

    /// The numbers and texts that follow start as the user last left them in the dialog of that name, in this
    /// document.
    void remember_as(std::string name) { memory_name_ = std::move(name); }

    void note(const message& words, int lines);
    /// The next fields are the cells of a table, row by row. Each column has a heading, and a width in
    /// twelfths.
    void table(const std::vector<std::pair<message, int>>& columns);
    /// The position that the next field will have.
    std::size_t next_field() const { return fields_.size(); }
    /// The last lines of the latest list follow what is typed in those fields.
    void follow(std::vector<std::size_t> fields) { fields_.back().lines_from = std::move(fields); }
    /// Refuses a value that is not whole or is out of range.
    void number(std::string_view name, const message& label, std::int64_t& value, std::int64_t low,
                std::int64_t high);
    /// Any number from `low` up.
    void decimal(std::string_view name, const message& label, double& value, double low = -HUGE_VAL);
    /// A fraction from 0 to 1, which the dialog shows as a percentage.
    void fraction(std::string_view name, const message& label, double& value);
    void text(std::string_view name, const message& label, std::string& value,
              const std::vector<std::string>& suggestions = {},
              std::function<std::vector<std::string>(int)> fills = nullptr);
    /// A script gives the position in the list. `fills` is as in `form_field`.
    void choice(std::string_view name, const message& label, std::int64_t& value,
                const std::vector<message>& lines,
                std::function<std::vector<std::string>(int)> fills = nullptr);

    /// False if the user cancelled. `check` sees the values first, and keeps a dialog open by refusing them.
    bool ask(const std::function<void()>& check = [] {});

private:
    /// `take` gets what was typed in the field, or what a script gave.
    void add_typed(std::string_view name, form_field typed,
                   const std::function<void(const cell_value&)>& take);

    void add(form_field field);

    const invocation& call_;
    message title_;
    std::string memory_name_;
    std::vector<form_field> fields_;
    /// Those of the present table's columns, starting with the next.
    std::vector<int> widths_;
    std::vector<std::function<void()>> readers_;
};

/// A share from 0 to 1, typed as a percentage. `label` names the field in a refusal.
double read_percentage(const cell_value& typed, const message& label);

// Each of these gives the file that a script named as `URL`, or else the one that the user chooses. It is
// empty if they cancel.

std::optional<std::filesystem::path> file_to_open(const invocation& call, const std::vector<file_kind>& kinds,
                                                  const message& title = {});
std::optional<std::filesystem::path> file_to_save(const invocation& call, const std::vector<file_kind>& kinds,
                                                  const std::string& proposed = {});
/// Tells a person who chose that file that it has been written.
void confirm_saved(const invocation& call, const std::filesystem::path& file);
std::optional<std::filesystem::path> folder_to_open(const invocation& call, const message& title);

} // namespace calclife::app
