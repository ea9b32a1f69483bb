#include "calc/sheet/undo.hpp"

#include <com/sun/star/document/XUndoAction.hpp>
#include <com/sun/star/document/XUndoManagerSupplier.hpp>
#include <com/sun/star/frame/XLoadable.hpp>
#include <com/sun/star/util/XCloseable.hpp>
#include <com/sun/star/util/XReplaceable.hpp>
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

} // namespace

ref<css::document::XUndoManager> undo_manager(const model_ref& model) {
    return as<css::document::XUndoManagerSupplier>(model)->getUndoManager();
}

OUString next_undo_title(const model_ref& model) {
    const auto manager = undo_manager(model);
    return manager->isUndoPossible() != 0 ? manager->getCurrentUndoActionTitle() : OUString();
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
        if (!done && next_undo_title(model) == title) {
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

OUString title_of_replace_all(const office& host) {
    // The office has no way to ask for its own words, so this replaces a cell in a document with no window.
    static const OUString title = [&] {
        const auto scratch = as<css::frame::XModel>(host.create("com.sun.star.sheet.SpreadsheetDocument"));
        as<css::frame::XLoadable>(scratch)->initNew();
        const sheet_ref sheet = all_sheets(scratch).front();
        sheet->getCellByPosition(0, 0)->setValue(1);
        const auto cells = as<css::util::XReplaceable>(sheet);
        const auto search = cells->createReplaceDescriptor();
        search->setSearchString(to_uno("1"));
        cells->replaceAll(as<css::util::XSearchDescriptor>(search));
        OUString found = next_undo_title(scratch);
        as<css::util::XCloseable>(scratch)->close(true);
        return found;
    }();
    return title;
}

void add_undo_step(const model_ref& model, const OUString& title,
                   std::function<void(undo_direction)> perform) {
    undo_manager(model)->addUndoAction(new own_step(title, std::move(perform)));
}

} // namespace calclife::calc
