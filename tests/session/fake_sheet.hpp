#pragma once

#include "session/session.hpp"
#include "support/formula_book.hpp"

#include <atomic>

namespace calclife::testing {

/// A session on a sheet in memory. Its clock moves only when cells are written or a test says so.
class fake_sheet : public cells_port,
                   public panel_port,
                   public store_port,
                   public undo_port,
                   public message_port,
                   public screen_port,
                   public scheduler_port {
public:
    explicit fake_sheet(grid first) : cells(std::move(first)) {
        workbook.universe = cells.area();
        open();
    }
    fake_sheet(const fake_sheet&) = delete;
    fake_sheet& operator=(const fake_sheet&) = delete;
    ~fake_sheet() override { session.reset(); }

    /// Waits for a jump, and lets the session write its result. Throws the jump's failure.
    void finish(const std::shared_ptr<job>& jump);
    /// Moves the clock on, lets a run compute what has fallen due, and ticks.
    void pass(seconds delay);
    /// Ticks until the condition holds, and returns false if it never does.
    bool tick_until(const std::function<bool()>& condition);
    void type(point at, state value);
    /// Keeps only what a saved document keeps, and opens that with a new session.
    void save_and_reopen();
    /// Opens the cells, the panel and what is `carried` with a new session.
    void open();
    /// As in the office, the list moves on even if the step refuses.
    void undo();
    void redo();
    double number(slot which) { return std::get<double>(panel[which]); }

    rect range() override;
    bool take_edited() override { return std::exchange(edited, false); }
    void read_cells(const std::function<void(point, const cell_value&)>& visit) override;
    std::string cell_name(point at) override { return std::to_string(at.x) + ':' + std::to_string(at.y); }
    void write_cells(const grid& content, const rect& part) override;
    void colour_states(const rule_spec& /*rule*/) override {}
    std::unique_ptr<cell_source> source_at(const place& area) override;
    void write_numbers(const place& area, const number_grid& numbers, const rect& part) override;
    void colour_numbers(const place& /*area*/, const colour_scale& /*scale*/) override {}

    cell_value read(slot which) override { return panel[which]; }
    void write(slot which, const cell_value& value) override { panel[which] = value; }
    bool is_free(slot which) override { return panel[which] == cell_value{}; }
    void check_input(slot /*which*/) override {}
    void show_random_seed(bool /*shown*/) override {}
    std::optional<table> read_table(const std::string& name) override;
    formula_source& formulas() override { return workbook; }

    std::optional<saved_universe> find_original(const store_reference& /*line*/) override { return {}; }
    std::vector<std::string> packed_on_sheet() override { return carried; }
    std::optional<saved_universe> find_elsewhere(const std::string& /*key*/) override { return {}; }
    std::optional<saved_universe>
    search_format_1(const std::function<bool(const ledger&)>& /*fits*/) override {
        return {};
    }
    std::unique_ptr<counter_log_port> find_history(const std::string& name) override;
    void add_undo(const message& title, std::function<void(undo_direction)> perform) override;

    language_pack user_language() override { return {}; }
    void report(const error& failure) override { reports.push_back(failure.words().id); }

    void begin_writing() override { ++open_writes; }
    void end_writing(const std::vector<rect>& /*changed*/, bool /*fleeting*/) noexcept override {
        --open_writes;
    }
    void set_animating(bool /*animating*/) override {}
    bool show_picture(const grid& frame) override;
    void hide_picture() override { picture.reset(); }

    void wake(seconds /*delay*/) override {}
    seconds now() override { return seconds(time_ += drift); }
    void sleep(seconds delay, std::condition_variable& signal, std::unique_lock<std::mutex>& lock) override;

    grid cells;
    /// Under a rule of formulas, the cells are here.
    formula_book workbook;
    std::map<slot, cell_value> panel;
    std::map<std::string, value_rows> tables;
    std::vector<std::string> carried;
    /// The rows of the history that `find_history` gives for the name "History".
    counter_log::table history;
    std::vector<std::function<void(undo_direction)>> undo_list;
    std::vector<std::function<void(undo_direction)>> redo_list;
    std::vector<std::string> reports;
    std::optional<grid> picture;
    bool edited = false;
    bool is_protected = false;
    bool writes_fail = false;
    int open_writes = 0;
    /// What writing one cell takes.
    seconds price{1e-6};
    /// The seconds that pass at each look at the clock, to stand for a slow machine.
    double drift = 0;
    std::shared_ptr<universe_session> session;

private:
    std::atomic<double> time_ = 100;
    std::atomic<int> sleeps_ = 0;
};

} // namespace calclife::testing
