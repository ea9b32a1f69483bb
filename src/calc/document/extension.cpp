#include "calc/document/extension.hpp"

#include "app/classroom/exercise_file.hpp"
#include "calc/sheet/undo.hpp"

#include <com/sun/star/container/XEnumerationAccess.hpp>
#include <com/sun/star/container/XIndexAccess.hpp>
#include <com/sun/star/document/DocumentEvent.hpp>
#include <com/sun/star/document/UndoManagerEvent.hpp>
#include <com/sun/star/document/XDocumentEventBroadcaster.hpp>
#include <com/sun/star/document/XDocumentEventListener.hpp>
#include <com/sun/star/document/XUndoManagerListener.hpp>
#include <com/sun/star/drawing/XDrawPageSupplier.hpp>
#include <com/sun/star/lang/EventObject.hpp>
#include <com/sun/star/sheet/XSpreadsheetDocument.hpp>
#include <com/sun/star/util/XModifyBroadcaster.hpp>
#include <cppuhelper/implbase3.hxx>

namespace calclife::calc {

namespace {

using css::document::UndoManagerEvent;
using css::lang::EventObject;

/// Tells a workbook what happens to its document. While painting is locked Calc sends no modify event,
/// but whatever the user does still shows in the undo manager.
class document_watcher
    : public cppu::WeakImplHelper3<css::document::XDocumentEventListener, css::util::XModifyListener,
                                   css::document::XUndoManagerListener> {
public:
    explicit document_watcher(const std::shared_ptr<workbook>& book) : book_(book) {}

    void SAL_CALL documentEventOccured(const css::document::DocumentEvent& event) override {
        with_book([&](workbook& book) { book.handle_event(to_utf8(event.EventName)); });
    }
    void SAL_CALL disposing(const EventObject& /*source*/) override {
        with_book([](workbook& book) { book.close(); });
    }
    void SAL_CALL modified(const EventObject& /*source*/) override { changed(); }
    void SAL_CALL undoActionAdded(const UndoManagerEvent& event) override { stepped(event); }
    void SAL_CALL actionUndone(const UndoManagerEvent& /*event*/) override {
        if (const auto book = book_.lock())
            book->notice_undo();
    }
    void SAL_CALL actionRedone(const UndoManagerEvent& event) override { stepped(event); }
    void SAL_CALL leftContext(const UndoManagerEvent& /*event*/) override { changed(); }
    void SAL_CALL leftHiddenContext(const UndoManagerEvent& /*event*/) override { changed(); }
    void SAL_CALL allActionsCleared(const EventObject& /*event*/) override {}
    void SAL_CALL redoActionsCleared(const EventObject& /*event*/) override {}
    void SAL_CALL resetAll(const EventObject& /*event*/) override {}
    void SAL_CALL enteredContext(const UndoManagerEvent& /*event*/) override {}
    void SAL_CALL enteredHiddenContext(const UndoManagerEvent& /*event*/) override {}
    void SAL_CALL cancelledContext(const UndoManagerEvent& /*event*/) override {}

private:
    void with_book(const std::function<void(workbook&)>& task) {
        if (const auto book = book_.lock())
            logging_failure([&] { book->host().locked([&] { task(*book); }); });
    }
    /// This takes no lock. The undo manager calls with its own queue in hand, and a thread that holds the
    /// office's lock may be waiting in that queue.
    void changed() {
        if (const auto book = book_.lock())
            book->notice_change();
    }
    void stepped(const UndoManagerEvent& event) {
        if (const auto book = book_.lock())
            book->notice_step(event.UndoActionTitle);
    }

    std::weak_ptr<workbook> book_;
};

/// UNO offers no way from a sheet to its document. But a sheet's drawing page is one object, and only its
/// own document has it.
bool owns(const model_ref& model, const sheet_ref& sheet) {
    const auto sheets = as<css::container::XIndexAccess>(sheets_of(model));
    const int index = sheet_index(sheet);
    const auto page = [](const auto& of) { return as<css::drawing::XDrawPageSupplier>(of)->getDrawPage(); };
    return index < sheets->getCount() && page(sheets->getByIndex(index)) == page(sheet);
}

} // namespace

std::shared_ptr<workbook> extension::find_workbook(const model_ref& model) const {
    for (const auto& book : workbooks_)
        if (book->is(model))
            return book;
    return nullptr;
}

std::shared_ptr<workbook> extension::workbook_of(const model_ref& model) {
    if (auto known = find_workbook(model))
        return known;
    host_.require("core");
    auto book = make_workbook(model);
    const rtl::Reference watcher(new document_watcher(book));
    as<css::document::XDocumentEventBroadcaster>(model)->addDocumentEventListener(watcher.get());
    as<css::util::XModifyBroadcaster>(model)->addModifyListener(watcher.get());
    undo_manager(model)->addUndoManagerListener(watcher.get());
    workbooks_.push_back(book);
    book->clock().wake(seconds::zero());
    for (const auto& [owner, observer] : decltype(adoption_observers)(adoption_observers))
        logging_failure(observer);
    return book;
}

std::vector<model_ref> extension::spreadsheets() const {
    std::vector<model_ref> found;
    const auto documents =
        as<css::container::XEnumerationAccess>(host_.create("com.sun.star.frame.GlobalEventBroadcaster"))
            ->createEnumeration();
    while (documents->hasMoreElements())
        if (const auto model =
                maybe<css::frame::XModel>(maybe<css::sheet::XSpreadsheetDocument>(documents->nextElement()));
            model.is())
            found.push_back(model);
    return found;
}

std::shared_ptr<workbook> extension::workbook_of(const sheet_ref& sheet) {
    for (const model_ref& model : spreadsheets())
        if (owns(model, sheet))
            return workbook_of(model);
    throw error("document_closed");
}

std::shared_ptr<workbook> extension::workbook_if_needed(const model_ref& model) {
    auto known = find_workbook(model);
    if (known || !host_.supports("core"))
        return known;
    return has_global_name(model, exercise_rule_name) || std::ranges::any_of(all_sheets(model), has_universe)
               ? workbook_of(model)
               : nullptr;
}

void extension::adopt_copied_sheets() {
    for (const model_ref& model : spreadsheets())
        // One with no view is still loading, or is closing.
        failure_of([&] {
            if (const auto book = !find_workbook(model) && model->getCurrentController().is()
                                      ? workbook_if_needed(model)
                                      : nullptr)
                book->act([] {});
        });
}

void extension::forget(const workbook& book) {
    std::erase_if(workbooks_, [&](const auto& one) { return one.get() == &book; });
}

std::optional<saved_universe> extension::universe_in_state(const std::string& key) const {
    for (const auto& book : workbooks_)
        if (const auto universe = book->universes().in_state(key))
            return universe->session->to_save();
    return std::nullopt;
}

} // namespace calclife::calc
