#include "app/document/document.hpp"

#include "app/sheets/rule_page.hpp"

namespace calclife::app {

std::shared_ptr<sheet_universe> document::on_sheet(int sheet) const {
    for (const auto& one : present())
        if (one->where().sheet == sheet)
            return one;
    return nullptr;
}

std::shared_ptr<sheet_universe> document::served_by(int sheet) {
    if (auto own = on_sheet(sheet); own || sheet == whole_document)
        return own;
    const place owner = sheets().find(rule_owner_name, sheet);
    return owner ? on_sheet(owner.sheet) : nullptr;
}

universe_list document::running() const {
    universe_list found = present();
    std::erase_if(found, [](const auto& one) { return !one->session->running(); });
    return found;
}

void document::act(const std::function<void()>& task) {
    if (busy())
        throw error("busy");
    acting_ = true;
    const auto failure = desktop_.failure_in([&] {
        before_action();
        for (const auto& one : present())
            one->session->limit_flashing(desktop_.prefers(preference::limit_flashing));
        task();
    });
    acting_ = false;
    notifier_.withdraw_if_mended();
    tell_observers();
    if (failure)
        throw error(*failure);
}

void document::later(seconds delay, std::function<void()> task) {
    put_off_.emplace(clock().now() + delay, std::move(task));
    clock().wake(delay);
}

void document::run_due_tasks() {
    while (!put_off_.empty() && put_off_.begin()->first <= clock().now())
        desktop_.log_failure_in(put_off_.extract(put_off_.begin()).mapped());
    if (!put_off_.empty())
        clock().wake(put_off_.begin()->first - clock().now());
}

void document::tell_observers() {
    // An observer may add or remove others.
    for (const auto& [owner, observer] : decltype(observers_)(observers_))
        if (!acting_ && observers_.contains(owner))
            desktop_.log_failure_in(observer);
}

void document::tick_in_turn(std::uint64_t requests, const std::function<void(sheet_universe&)>& tick) {
    constexpr seconds time_for_others{0.015};
    const universe_list all = present();
    if (requests != requests_served_)
        turns_left_ = all.size();
    requests_served_ = requests;
    const auto shown = on_sheet(active_sheet());
    const auto in_sight = [&](const auto& one) { return one == shown || one->session->options().in_viewer; };
    for (const auto& one : all)
        if (in_sight(one))
            tick(*one);

    const seconds end = clock().now() + time_for_others;
    for (turns_left_ = std::min(turns_left_, all.size()); turns_left_ > 0 && clock().now() < end;
         --turns_left_)
        if (const auto& one = all[next_turn_++ % all.size()]; !in_sight(one))
            tick(*one);
    if (turns_left_ > 0) {
        clock().wake(seconds::zero());
        ++requests_served_;
    }
}

} // namespace calclife::app
