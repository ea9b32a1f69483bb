#pragma once

#include "calc/dialogs/pickers.hpp"
#include "calc/document/workbook.hpp"

namespace calclife::calc {

/// One view of a workbook, as the application sees it.
class calc_window : public window_port {
public:
    /// Its dialogs open over `viewer`, if there is one, and otherwise over Calc's window.
    calc_window(workbook& book, const controller_ref& view, const window_ref& viewer = {})
        : book_(book), view_(view), viewer_(viewer) {}

    place selection() override;
    void select(const place& cells) override;
    void go_to(const place& one) override { move_cursor(book_.model(), view_, range_at(book_.model(), one)); }
    bool in_sight(point at) override;
    bool zoom_to_show(point at) override { return calc::zoom_to_show(book_.host(), view_, at); }
    void focus_grid() override;
    std::optional<point> room() override { return room_in(view_); }

    bool ask(const message& title, std::vector<form_field>& fields,
             const std::function<void()>& check) override;
    std::optional<std::filesystem::path> choose_file(const message& title,
                                                     const std::vector<file_kind>& kinds,
                                                     const std::optional<std::string>& saving_as) override;
    std::optional<std::filesystem::path> choose_folder(const message& title) override {
        return pick_folder(book_.host(), parent().window, title);
    }
    std::optional<colour> choose_colour(colour current) override {
        return pick_colour(book_.host(), parent().window, current);
    }
    std::optional<std::string> choose_from_library() override;
    bool show_text(const message& title, const std::string& text, const message& note) override;
    bool show_progress(const message& title, int steps, seconds interval,
                       const std::function<std::optional<int>()>& advance) override;
    void open_viewer(const std::shared_ptr<sheet_universe>& shown) override;

private:
    dialog_parent parent() const;

    workbook& book_;
    controller_ref view_;
    window_ref viewer_;
};

} // namespace calclife::calc
