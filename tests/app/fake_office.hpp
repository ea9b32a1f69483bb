#pragma once

#include "app/viewer/viewer.hpp"
#include "formats/rules/palette.hpp"
#include "session/commands/restart.hpp"
#include "session/fake_sheet.hpp"
#include "support/system.hpp"

#include <set>

namespace calclife::testing {

using namespace app;

/// A universe at E3 of its sheet. Each cell of its panel is in column B, in the row of its slot's number.
class fake_universe : public sheet_universe, public fake_sheet {
public:
    fake_universe(document& book, int sheet, grid first);
    ~fake_universe() override { sheet_universe::session.reset(); }
    fake_universe(const fake_universe&) = delete;
    fake_universe& operator=(const fake_universe&) = delete;

    cells_port& cells() override { return *this; }
    panel_port& panel() override { return *this; }
    bool has_sheet() const override { return true; }
    place where() override { return {sheet_, fake_sheet::cells.area().moved({4, 2})}; }
    rect area_of(slot which) override { return one_cell({1, static_cast<int>(which)}); }
    rect panel_area() override { return {0, 0, 2, 40}; }
    std::vector<colour> palette(const rule_spec& rule) override { return default_palette(rule); }
    std::string styles() override { return {}; }

    rect range() override { return where().area; }
    std::optional<table> read_table(const std::string& name) override;
    void report(const error& failure) override { book_.messages().report(failure); }

private:
    document& book_;
    int sheet_;
};

/// All the text of a sketch, with a space after each part.
std::string words_in(const sketch& drawn);

/// An office with a display, and the services that need no workbook.
class fake_desktop : public desktop_port {
public:
    language_pack language() const override { return {}; }
    bool has_display() const override { return true; }
    std::string product() const override { return "Fake 1"; }
    std::optional<error> failure_in(const std::function<void()>& task) const override {
        return refusal_in(task);
    }
    void log_failure_in(const std::function<void()>& task) const override { task(); }
    std::string clipboard() override { return copied; }
    void copy(const std::string& text) override { copied = text; }
    std::filesystem::path path_of(const std::string& url) const override { return folder / url; }
    std::filesystem::path own_file(const std::string& name) const override;
    std::string as_png(const pixel_buffer& picture) override {
        return {picture.bytes.begin(), picture.bytes.end()};
    }
    std::unique_ptr<named_cells> read_workbook(const std::filesystem::path& /*file*/) override {
        throw error("not_an_exercise");
    }
    void show_web_page(const std::filesystem::path& /*file*/) override {}
    bool prefers(preference which) const override { return preferences.contains(which); }
    void set_preference(preference which, bool on) override {
        on ? void(preferences.insert(which)) : void(preferences.erase(which));
    }
    std::string as_png(const sketch& drawn, int /*resolution*/) override { return words_in(drawn); }
    void copy(const sketch& drawn, int /*resolution*/) override { copied = words_in(drawn); }

    std::set<preference> preferences{preference::live_picture};

    std::string copied;
    scratch_folder folder;
};

/// A workbook in memory with its one window. A new workbook's sheets are added to this one. It computes no
/// formula but a number or a name, and keeps no format.
class fake_office : public fake_desktop,
                    public document,
                    public sheets_port,
                    public editor_port,
                    public window_port {
public:
    fake_office() : document(static_cast<desktop_port&>(*this)) { add_sheet({"Sheet1"}); }
    ~fake_office() override { viewer.reset(); }
    fake_office(const fake_office&) = delete;
    fake_office& operator=(const fake_office&) = delete;

    /// Lets time pass, and does what the office's timer would.
    void pass(seconds delay);
    void put(const place& one, const cell_value& value);

    void new_workbook(const std::function<void(document&)>& add_sheets) override {
        act([&] { add_sheets(*this); });
    }
    void hand_out(const std::vector<page>& pages, point cursor,
                  const std::optional<std::filesystem::path>& file) override;

    sheets_port& sheets() override { return *this; }
    editor_port& editor() override { return *this; }
    scheduler_port& clock() override { return clock_; }
    universe_list present() const override { return {universes_.begin(), universes_.end()}; }
    int active_sheet() const override { return selected.sheet; }
    void with_current_window(const std::function<void(window_port&)>& task) override { task(*this); }
    void with_viewer_window(const std::function<void(window_port&)>& task) override { task(*this); }
    bool has_window() const override { return true; }
    int layout_version() const override { return 0; }
    void show_notice(const std::optional<notice>& shown) override { bar = shown; }

    bool has_name(const std::string& name, int scope) override { return named.contains({scope, name}); }
    place find(const std::string& name, int scope) override {
        return has_name(name, scope) ? named[{scope, name}] : place();
    }
    std::vector<std::string> names(int scope) override;
    place at_address(const std::string& address, int sheet) override;
    std::string sheet_name(int sheet) override { return sheets_.at(sheet).name; }
    bool is_hidden(int /*sheet*/) override { return false; }
    value_rows read(const place& cells) override;
    bool has_formulas(const place& cells) override { return !precedents(cells).empty(); }
    std::unique_ptr<formula_source> formulas_from(int /*sheet*/) override { throw needs_calc(); }
    std::vector<place> precedents(const place& cells) override;
    void write_unrecorded(const place& one, const cell_value& value) override { put(one, value); }
    rect merged_area(const place& one) override { return one.area; }
    line_writer::row_finder rows_of(int /*sheet*/) override {
        return [](std::int64_t top, int) { return one_cell({0, top}); };
    }
    point free_place(const place& beside, const block_size& /*size*/) override {
        return {beside.area.right() + 1, beside.area.y};
    }
    void check_writable(const place& /*cells*/) override {}
    void as_one_step(const message& /*title*/, const std::function<void()>& writes) override { writes(); }
    int add_sheet(const page& content) override;
    int copy_sheet(int sheet) override;
    void write(int sheet, const page& content) override;
    void try_values(const place& one,
                    const std::function<void(const std::function<void(double)>&)>& trials) override;
    void show(int sheet) override { selected.sheet = sheet; }
    void freeze_rows(std::int64_t /*count*/) override {}
    void undo(undo_direction direction) override;
    void save() override {}
    std::filesystem::path file() override { return {}; }

    std::shared_ptr<sheet_universe> new_universe(const universe_plan& plan,
                                                 const std::function<void(sheet_universe&)>& then) override;
    std::shared_ptr<sheet_universe> use_range(const place& /*cells*/,
                                              const std::string& /*formulas*/) override {
        throw needs_calc();
    }
    void repair_panel(sheet_universe& /*target*/) override { throw needs_calc(); }
    void convert_to_values(const place& /*cells*/) override { throw needs_calc(); }
    std::vector<point> mend_cells(sheet_universe& /*target*/) override { throw needs_calc(); }
    void clear(sheet_universe& target, const std::optional<rect>& part) override;
    void write_input(sheet_universe& target, slot which, const cell_value& value) override {
        target.panel().write(which, value);
    }
    void check_colours_editable() override {}
    void recolour(sheet_universe& /*target*/, state /*value*/, colour /*fill*/) override {
        throw needs_calc();
    }
    std::unique_ptr<counter_log_port> history(const std::string& /*name*/) override {
        return clock_.find_history("History");
    }

    place selection() override { return selected; }
    void select(const place& cells) override { selected = cells; }
    void go_to(const place& one) override { selected = one; }
    bool in_sight(point /*at*/) override { return true; }
    bool zoom_to_show(point /*at*/) override { return true; }
    void focus_grid() override {}
    std::optional<point> room() override { return {}; }
    bool ask(const message& title, std::vector<form_field>& fields,
             const std::function<void()>& check) override;
    std::optional<std::filesystem::path>
    choose_file(const message& /*title*/, const std::vector<file_kind>& /*kinds*/,
                const std::optional<std::string>& /*saving_as*/) override {
        return {};
    }
    std::optional<std::filesystem::path> choose_folder(const message& /*title*/) override { return {}; }
    std::optional<colour> choose_colour(colour /*current*/) override { return {}; }
    std::optional<std::string> choose_from_library() override { return answers.at("Name"); }
    bool show_text(const message& /*title*/, const std::string& /*text*/, const message& /*note*/) override {
        return true;
    }
    bool show_progress(const message& title, int steps, seconds interval,
                       const std::function<std::optional<int>()>& advance) override;
    void open_viewer(const std::shared_ptr<sheet_universe>& shown) override;

    place selected{0, one_cell({})};
    std::map<std::pair<int, std::string>, place> named;
    std::optional<notice> bar;
    /// What the user enters in the next dialog, by the labels of its fields, and why that dialog last refused
    /// OK.
    std::map<std::string, std::string> answers;
    std::string complaint;
    scoreboard_content scoreboard;
    sketch side_panel;

private:
    struct fake_page {
        std::string name;
        std::map<std::pair<std::int64_t, std::int64_t>, cell_value> cells;
        /// The cells whose formula is a name, and what that stands for.
        std::map<std::pair<std::int64_t, std::int64_t>, place> links;
    };

    static std::logic_error needs_calc() { return std::logic_error("only the office tests can do this"); }
    void before_action() override {}
    fake_universe* universe_on(int sheet) const {
        return dynamic_cast<fake_universe*>(on_sheet(sheet).get());
    }

    fake_sheet clock_{grid(1, 1)};
    std::vector<fake_page> sheets_;
    std::vector<std::shared_ptr<fake_universe>> universes_;
};

} // namespace calclife::testing
