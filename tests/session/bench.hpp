#pragma once

#include "session/session.hpp"

#include <utility>

namespace calclife::testing {

/// A session on a sheet in memory, with a clock that moves only when cells are written or a test says so.
class bench : public sheet_port, public screen_port, public scheduler_port {
public:
    explicit bench(grid first) : cells(std::move(first)) {}

    /// Waits for a jump, and lets the session write its result.
    void finish(const std::shared_ptr<session::job>& job) {
        if (!job->over)
            job->computed.wait();
        life->write_out();
    }
    /// Ticks until the condition holds; false if it never does.
    bool tick_until(const std::function<bool()>& condition) {
        for (int i = 0; i < 20'000 && !condition(); ++i) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            time += seconds(0.004);
            life->tick();
        }
        return condition();
    }
    void type(point at, state value) {
        cells[at] = value;
        edited = true;
    }
    double number(slot which) { return std::get<double>(panel[which]); }

    rect range() override { return cells.area(); }
    bool take_edited() override { return std::exchange(edited, false); }
    void read_cells(const std::function<void(point, const cell_value&)>& visit) override {
        for (const cell& one : differences(grid(cells.width(), cells.height()), cells))
            visit(one.at, static_cast<double>(one.value));
    }
    std::string cell_name(point at) override { return std::to_string(at.x) + ':' + std::to_string(at.y); }
    void write_cells(const grid& content, const rect& part) override {
        for (std::int64_t y = part.y; y < part.bottom(); ++y)
            for (std::int64_t x = part.x; x < part.right(); ++x)
                cells[{x, y}] = content[{x, y}];
        time += part.width * part.height * price;
    }
    cell_value read(slot which) override { return panel[which]; }
    void write(slot which, const cell_value& value) override { panel[which] = value; }
    std::optional<table> read_table(const std::string& /*name*/) override { return std::nullopt; }
    void colour_states(const rule& /*law*/) override {}
    std::shared_ptr<const record> find_record(const std::string& /*key*/) override { return nullptr; }
    void add_undo(const message& /*title*/, std::function<void()> exchange) override {
        undo.push_back(std::move(exchange));
    }
    language user_language() override { return language::english; }
    std::string translate(const message& words) override { return describe(words); }
    void report(const message& words) override { reports.push_back(words.id); }

    void begin_writing() override {}
    void end_writing(const std::vector<rect>& /*changed*/, bool /*fleeting*/) override {}
    void set_animating(bool /*animating*/) override {}
    bool show_picture(const grid& frame) override {
        picture = can_show ? std::optional(frame) : std::nullopt;
        return can_show;
    }
    void hide_picture() override { picture.reset(); }

    void wake(seconds /*delay*/) override {}
    seconds now() override { return time; }

    grid cells;
    std::map<slot, cell_value> panel;
    std::vector<std::function<void()>> undo;
    std::vector<std::string> reports;
    std::optional<grid> picture;
    bool can_show = true;
    bool edited = false;
    seconds price{1e-6};
    seconds time{100};
    std::shared_ptr<session> life = std::make_shared<session>(*this, *this, *this, "1");
};

} // namespace calclife::testing
