#include "calc/view/paint_lock.hpp"

#include <com/sun/star/util/XModifiable.hpp>

#include <algorithm>
#include <utility>

namespace calclife::calc {

void paint_lock::begin_writing() {
    const model_ref model = model_;
    if (writers_++ > 0 || !model.is())
        return;
    if (!std::exchange(held_, true))
        model->lockControllers();
    adjusts_heights_ = get<bool>(model, "IsAdjustHeightEnabled");
    if (adjusts_heights_)
        set(model, {{"IsAdjustHeightEnabled", false}});
}

bool paint_lock::end_writing(std::optional<seconds> patience) {
    const model_ref model = model_;
    if (writers_ == 1 && model.is() && adjusts_heights_)
        logging_failure([&] { set(model, {{"IsAdjustHeightEnabled", true}}); });
    --writers_;
    // Calc also puts off marking the document as modified, which must not wait.
    if (patience && animations_ > 0 && clock_.now() - released_at_ < std::max(*patience, 8 * release_took_) &&
        model.is() && as<css::util::XModifiable>(model)->isModified())
        return true;
    release();
    return false;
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

void paint_lock::release() {
    const model_ref model = model_;
    if (!held_ || writing() || !model.is())
        return;
    const seconds start = clock_.now();
    held_ = false;
    ++writers_;
    logging_failure([&] { model->unlockControllers(); });
    --writers_;
    released_at_ = clock_.now();
    release_took_ = released_at_ - start;
}

} // namespace calclife::calc
