#pragma once

// Controls for dialogs and the sidebar, made in code so that their words come from the string files.

#include "calc/view/widgets.hpp"

#include <com/sun/star/awt/XControlContainer.hpp>

namespace calclife::calc {

/// A control, for reading and setting its value.
class control {
public:
    control() = default;
    explicit control(const control_ref& widget) : widget_(widget) {}

    const control_ref& widget() const { return widget_; }
    void set(const std::vector<property>& properties) const;
    std::string text() const;
    point pixel_size() const;
    /// The chosen line of a list, or -1.
    int selected() const;
    void select(int line) const;
    void set_lines(const std::vector<std::string>& lines) const;

    /// For a button, or a double click in a list.
    void on_action(std::function<void()> handler) const;
    /// For a choice that the user makes in a list or a check box.
    void on_choice(std::function<void()> handler) const;
    /// For text chosen from a combo box's list, or typed in it and confirmed with Enter.
    void on_entry(const std::function<void(const std::string&)>& handler) const;
    /// For each change to a field's text.
    void on_typing(std::function<void()> handler) const;
    void on_click(const std::function<void(point)>& handler) const;

private:
    control_ref widget_;
};

/// Adds controls to a dialog or a container window. Places are in the office's font-relative units.
class control_maker {
public:
    explicit control_maker(const object& container);

    /// `kind` is the middle of a model's service name, such as `Button`.
    control add(std::string_view kind, const rect& place, const std::vector<property>& properties);

private:
    ref<css::awt::XControlContainer> container_;
    int count_ = 0;
};

} // namespace calclife::calc
