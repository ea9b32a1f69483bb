#pragma once

#include "calc/dialogs/controls.hpp"
#include "calc/dialogs/dialog_parent.hpp"

namespace calclife::calc {

/// A modal dialog of labelled fields, one under another, with OK and Cancel.
class form {
public:
    /// One that has tables needs to be `broad`.
    form(const office& host, dialog_parent parent, const message& title, bool broad = false);
    ~form();
    form(const form&) = delete;
    form& operator=(const form&) = delete;

    control add(const form_field& line);
    /// A control of any kind across the whole width.
    control wide(std::string_view kind, int height, const std::vector<property>& properties);

    /// Room across the whole width, to fill through `maker`.
    rect reserve(int height);
    control_maker& maker() { return maker_; }

    enum class buttons { ok_and_cancel, copy_and_close, cancel_only };
    /// False if cancelled. OK calls `check`, which keeps the dialog open by refusing. With no display it is
    /// accepted as it stands.
    bool run(
        buttons which, const std::function<void()>& check = [] {});
    /// Closes it as OK would.
    void accept() const;

private:
    control labelled(const form_field& line, std::string_view kind, std::vector<property> properties);
    /// Shows it until a button closes it, and returns true for OK.
    bool execute() const;
    /// Room for the next cell of a table.
    rect next_cell(int twelfths, int height);

    const office& host_;
    dialog_parent parent_;
    control_ref dialog_;
    control_maker maker_;
    std::optional<control> first_field_;

    int inner_width_;
    int y_;
    /// How much of the present row of a table is taken.
    int twelfths_used_ = 0;
};

} // namespace calclife::calc
