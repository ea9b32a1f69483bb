#include "calc/view/paint_lock.hpp"

#include <com/sun/star/util/XModifiable.hpp>

#include <algorithm>
#include <utility>

namespace calclife::calc {

void paint_lock::count_writer(int change) {
    writers_ += change;
    writer_ = writers_ > 0 ? std::this_thread::get_id() : std::thread::id();
}

void paint_lock::begin_writing() {
    const model_ref model = model_;
    count_writer(1);
    if (writers_ > 1 || !model.is())
        return;
    adjusts_heights_ = false;
    const auto failure = failure_of([&] {
        if (!held_)
            model->lockControllers();
        held_ = true;
        adjusts_heights_ = get<bool>(model, "IsAdjustHeightEnabled");
        if (adjusts_heights_)
            set(model, {{"IsAdjustHeightEnabled", false}});
    });
    if (failure) {
        end_writing(std::nullopt);
        throw error(*failure);
    }
}

bool paint_lock::end_writing(std::optional<seconds> longest_delay) noexcept {
    const model_ref model = model_;
    bool put_off = false;
    logging_failure([&] {
        if (writers_ == 1 && model.is() && adjusts_heights_)
            set(model, {{"IsAdjustHeightEnabled", true}});
        // Calc also puts off marking the document as modified, which must not wait.
        put_off = longest_delay && animations_ > 0 && model.is() &&
                  clock_.now() - released_at_ < std::max(*longest_delay, 8 * release_took_) &&
                  as<css::util::XModifiable>(model)->isModified();
    });
    count_writer(-1);
    if (!put_off)
        release();
    return put_off;
}

void paint_lock::quietly(const std::function<void()>& writes) {
    begin_writing();
    const auto failure = failure_of(writes);
    end_writing(std::nullopt);
    if (failure)
        throw error(*failure);
}

void paint_lock::add_animation(int change) {
    animations_ += change;
    if (animations_ == 0)
        release();
}

void paint_lock::release() noexcept {
    const model_ref model = model_;
    if (!held_ || writers_ > 0 || !model.is())
        return;
    const seconds start = clock_.now();
    held_ = false;
    count_writer(1);
    logging_failure([&] { model->unlockControllers(); });
    count_writer(-1);
    released_at_ = clock_.now();
    release_took_ = released_at_ - start;
}

} // namespace calclife::calc
