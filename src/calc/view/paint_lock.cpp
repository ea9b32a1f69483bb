#include "calc/view/paint_lock.hpp"

#include <com/sun/star/frame/XModel2.hpp>

#include <algorithm>

namespace calclife::calc {

std::vector<controller_ref> views_of(const model_ref& model) {
    std::vector<controller_ref> views;
    for (const auto all = as<css::frame::XModel2>(model)->getControllers(); all->hasMoreElements();)
        views.push_back(as<css::frame::XController>(all->nextElement()));
    return views;
}

void paint_lock::begin_writing() {
    if (const model_ref model = model_; !held_ && model.is()) {
        model->lockControllers();
        held_ = true;
    }
    ++writers_;
}

bool paint_lock::end_writing(bool painted) {
    --writers_;
    if (painted && animations_ > 0 && clock_.now() < release_due_)
        return true;
    release();
    return false;
}

void paint_lock::quietly(const std::function<void()>& writes) {
    begin_writing();
    const auto failure = failure_of(writes);
    end_writing(false);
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
    release_due_ = clock_.now() + std::max(8 * (clock_.now() - start), seconds(0.15));
}

} // namespace calclife::calc
