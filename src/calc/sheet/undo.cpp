#include "calc/sheet/undo.hpp"

#include <com/sun/star/document/XUndoAction.hpp>
#include <com/sun/star/document/XUndoManagerSupplier.hpp>
#include <cppuhelper/implbase1.hxx>

namespace calclife::calc {

namespace {

class own_step : public cppu::WeakImplHelper1<css::document::XUndoAction> {
public:
    own_step(const OUString& title, std::function<void(undo_direction)> perform)
        : title_(title), perform_(std::move(perform)) {}

    OUString SAL_CALL getTitle() override { return title_; }
    // An exception here would make the office drop the whole history.
    void SAL_CALL undo() override {
        logging_failure([&] { perform_(undo_direction::undo); });
    }
    void SAL_CALL redo() override {
        logging_failure([&] { perform_(undo_direction::redo); });
    }

private:
    OUString title_;
    std::function<void(undo_direction)> perform_;
};

/// Runs `after` whether or not `task` throws.
void finally(const std::function<void()>& task, const std::function<void(bool)>& after) {
    try {
        task();
    } catch (...) {
        after(false);
        throw;
    }
    after(true);
}

} // namespace

ref<css::document::XUndoManager> undo_manager(const model_ref& model) {
    return as<css::document::XUndoManagerSupplier>(model)->getUndoManager();
}

void unrecorded(const model_ref& model, const std::function<void()>& write) {
    const auto manager = undo_manager(model);
    manager->lock();
    // Even though it now says that it is not locked, the manager still counts the lock.
    finally(write, [&](bool) { manager->unlock(); });
}

write_guard each_unrecorded(const model_ref& model) {
    return [model](const std::function<void()>& write) { unrecorded(model, write); };
}

void as_one_step(const model_ref& model, const OUString& title, const std::function<void()>& writes) {
    const auto manager = undo_manager(model);
    model->lockControllers();
    manager->enterUndoContext(title);
    // With this in it the step is never empty, so it is the one that a failure takes back.
    add_undo_step(model, title, [](undo_direction) {});
    finally(writes, [&](bool done) {
        manager->leaveUndoContext();
        model->unlockControllers();
        if (!done && manager->isUndoPossible() && manager->getCurrentUndoActionTitle() == title) {
            manager->undo();
            manager->clearRedo();
        }
    });
}

void allocate_columns(const model_ref& model, const range_ref& cells) {
    const cell_ref last = cells->getCellByPosition(area_of(cells).width - 1, 0);
    if (last->getType() == css::table::CellContentType_EMPTY)
        unrecorded(model, [&] { write_cell(last, {}); });
}

void add_undo_step(const model_ref& model, const OUString& title,
                   std::function<void(undo_direction)> perform) {
    undo_manager(model)->addUndoAction(new own_step(title, std::move(perform)));
}

} // namespace calclife::calc
