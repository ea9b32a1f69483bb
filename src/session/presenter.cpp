#include "session/presenter.hpp"

#include <algorithm>
#include <cstring>

namespace calclife {

namespace {

using namespace std::chrono_literals;

/// The longest that one frame, or one refresh of the cells under the picture, may hold up the window.
constexpr seconds longest_write = 80ms;
constexpr seconds cells_interval = 1s;
constexpr seconds panel_interval = 180ms;
constexpr seconds too_quick_to_read = 45ms;
/// Until there are measurements.
constexpr seconds first_price = 1.2us;

/// The changed part of each strip of columns. Calc stores cells by column, so tall writes are cheapest.
std::vector<rect> changed_strips(const grid& before, const grid& after, const rect& untidy) {
    const std::int64_t width = std::clamp<std::int64_t>(16384 / after.height(), 1, 32);
    std::vector<rect> strips;
    for (std::int64_t left = 0; left < after.width(); left += width) {
        const rect strip = intersection({left, 0, width, after.height()}, after.area());
        rect box = intersection(strip, untidy);
        for (std::int64_t y = 0; y < after.height(); ++y) {
            const state* was = &before.cells()[y * after.width() + left];
            const state* is = &after.cells()[y * after.width() + left];
            if (std::memcmp(was, is, strip.width) == 0)
                continue;
            std::int64_t first = 0;
            std::int64_t last = strip.width - 1;
            while (was[first] == is[first])
                ++first;
            while (was[last] == is[last])
                --last;
            box = enclosing(box, {left + first, y, last - first + 1, 1});
        }
        if (!box.empty())
            strips.push_back(box);
    }
    return strips;
}

std::int64_t cells_in(const std::vector<rect>& strips) {
    std::int64_t count = 0;
    for (const rect& strip : strips)
        count += strip.width * strip.height;
    return count;
}

/// One batch of writes, opened by the first of them.
class batch {
public:
    explicit batch(screen_port& screen, bool fleeting = false) : screen_(screen), fleeting_(fleeting) {}
    batch(const batch&) = delete;
    batch& operator=(const batch&) = delete;
    ~batch() {
        if (open_)
            screen_.end_writing(changed_, fleeting_);
    }

    void add(const rect& cells) {
        if (!open_)
            screen_.begin_writing();
        open_ = true;
        if (!cells.empty())
            changed_.push_back(cells);
    }
    void put(sheet_port& sheet, const std::vector<std::pair<slot, cell_value>>& entries) {
        for (const auto& [which, value] : entries) {
            add({});
            sheet.write(which, value);
        }
    }
    const std::vector<rect>& changed() const { return changed_; }

private:
    screen_port& screen_;
    bool fleeting_;
    bool open_ = false;
    std::vector<rect> changed_;
};

} // namespace

void presenter::price::learn(std::int64_t cells, seconds took) {
    // Small writes show only the fixed cost, and one slow frame may be the machine's doing.
    if (cells >= 4000)
        per_cell = (per_cell + std::min(took / cells, 3 * per_cell)) / 2;
}

presenter::presenter(sheet_port& sheet, screen_port& screen, scheduler_port& clock)
    : sheet_(sheet), screen_(screen), clock_(clock), in_view_{first_price}, under_picture_{first_price} {}

void presenter::found(reading cells) {
    held_ = std::move(cells.cells);
    untidy_ = cells.untidy;
    strips_.clear();
}

void presenter::aim(record target) {
    target_ = target.now.cells.read(target.now.window(held_.area()));
    strips_ = changed_strips(held_, target_, untidy_);
    written_ = std::move(target);
}

void presenter::write(std::optional<seconds> budget, panel_values values, bool fleeting) {
    const seconds start = clock_.now();
    std::int64_t changed = 0;
    {
        batch writes(screen_, fleeting);
        while (writing() && (!budget || clock_.now() - start < *budget)) {
            const rect strip = strips_.back();
            writes.add(strip);
            sheet_.write_cells(target_, strip);
            for (std::int64_t y = strip.y; y < strip.bottom(); ++y)
                std::copy_n(&target_[{strip.x, y}], strip.width, &held_[{strip.x, y}]);
            strips_.pop_back();
        }
        changed = cells_in(writes.changed());
        if (!writing())
            untidy_ = {};
        values.store.key = written_.key;
        values.store.accounts = written_.now.accounts;
        values.store.outside = written_.now.outside(held_.area());
        writes.put(sheet_, panel_changes(sheet_, values));
    }
    panel_written_at_ = clock_.now();
    if (changed == 0)
        return;
    cells_written_at_ = panel_written_at_;
    (picture_ ? under_picture_ : in_view_).learn(changed, panel_written_at_ - start);
}

void presenter::write_inputs(const std::vector<std::pair<slot, cell_value>>& inputs) {
    batch(screen_).put(sheet_, inputs);
}

void presenter::go_on(std::optional<seconds> budget, const panel_values& values, bool fleeting) {
    write(budget, values, fleeting);
    if (writing())
        clock_.wake(0s);
}

void presenter::animate(const record& frame, seconds interval, const panel_values& values) {
    grid cells = frame.now.cells.read(frame.now.window(held_.area()));
    const std::int64_t behind = cells_in(changed_strips(held_, cells, untidy_));
    const std::int64_t each_frame = picture_ ? cells_in(changed_strips(last_frame_, cells, {})) : behind;
    const seconds affordable = std::min(0.7 * interval, longest_write);
    const bool cells_due = clock_.now() - cells_written_at_ >= cells_interval &&
                           behind * under_picture_.per_cell <= longest_write;
    const bool too_slow = each_frame * in_view_.per_cell > (picture_ ? affordable / 2 : affordable);

    if ((too_slow || (picture_ && !cells_due)) && screen_.show_picture(cells)) {
        if (!picture_)
            cells_written_at_ = clock_.now();
        else if (cells_due)
            aim(frame);
        picture_ = true;
        last_frame_ = std::move(cells);
        if (writing() || clock_.now() - panel_written_at_ >= panel_interval)
            go_on(longest_write, values);
        return;
    }
    aim(frame);
    go_on(longest_write / 2, values, interval < too_quick_to_read);
    drop_picture();
}

void presenter::refresh_picture(const moment& when) {
    if (picture_ && !screen_.show_picture(when.cells.read(when.window(held_.area()))))
        drop_picture();
}

void presenter::drop_picture() {
    if (picture_)
        screen_.hide_picture();
    picture_ = false;
    last_frame_ = {};
}

} // namespace calclife
