#include "calc/ui/progress.hpp"

#include "calc/ui/form.hpp"

#include <atomic>
#include <future>

namespace calclife::calc {

bool with_progress(const invocation& call, const message& title, int steps,
                   const std::function<void(const progress&)>& work) {
    constexpr seconds interval{0.1};
    std::atomic<int> done = 0;
    std::atomic<bool> cancelled = false;
    auto result = std::async(std::launch::async, work, [&](int count) {
        done = count;
        return cancelled.load();
    });
    const auto ready = [&](seconds wait) { return result.wait_for(wait) == std::future_status::ready; };
    if (!call.scripted() && !call.host().headless() && !ready(interval)) {
        form dialog(call.host(), call.frame(), title);
        const control words =
            dialog.wide("FixedText", 9, {{"Label", call.host().text(say("progress_working"))}});
        const control bar = dialog.wide("ProgressBar", 10, {{"ProgressValueMax", steps}});
        std::optional<alarm> refresh;
        refresh.emplace(call.host(), [&] {
            bar.set({{"ProgressValue", done.load()}});
            if (steps > 1)
                words.set({{"Label", call.host().text(say("progress_count", done.load(), steps))}});
            if (ready(seconds::zero()))
                dialog.accept();
            refresh->wake(interval);
        });
        refresh->wake(interval);
        cancelled = !dialog.run(form::buttons::cancel_only);
    }
    result.wait();
    // Some work refuses when it is cancelled, which is no news to the user.
    if (!cancelled)
        result.get();
    return !cancelled;
}

} // namespace calclife::calc
