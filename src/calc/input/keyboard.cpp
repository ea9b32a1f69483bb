#include "calc/input/keyboard.hpp"

#include "app/document/floating.hpp"
#include "app/document/inputs.hpp"
#include "app/input/gestures.hpp"
#include "app/input/running.hpp"
#include "app/sheets/rule_page.hpp"
#include "calc/layout/layout.hpp"
#include "calc/layout/validation.hpp"
#include "calc/office/dispatching.hpp"
#include "calc/ports/calc_window.hpp"
#include "calc/sheet/permissions.hpp"
#include "calc/sheet/undo.hpp"
#include "calc/view/keys.hpp"
#include "calc/view/panes.hpp"
#include "core/text.hpp"

#include <com/sun/star/awt/Key.hpp>
#include <com/sun/star/awt/KeyEvent.hpp>
#include <com/sun/star/awt/XKeyHandler.hpp>
#include <com/sun/star/awt/XUserInputInterception.hpp>
#include <com/sun/star/lang/EventObject.hpp>

#include <utility>

namespace calclife::calc {

namespace {

namespace keys = css::awt::Key;

class keyboard : public cppu::WeakImplHelper1<css::awt::XKeyHandler> {
public:
    keyboard(const std::shared_ptr<workbook>& book, const controller_ref& view) : book_(book), view_(view) {}

    // Here true keeps the key from Calc.
    sal_Bool SAL_CALL keyPressed(const css::awt::KeyEvent& event) override {
        const auto book = book_.lock();
        if (!book || !view_.is() || book->busy())
            return 0;
        const bool is_space = event.KeyCode == keys::SPACE && event.Modifiers == 0;
        bool consumed = false;
        const auto failure = failure_of([&] {
            drop_completion(*book);
            drop_floating_if_left(*book);
            if (is_space && space_is_ours(*book)) {
                consumed = true;
                space_bar_.press(*book, sheet_index(active_sheet(view_)));
            } else if (const auto shown = book->universes().find(active_sheet(view_));
                       shown && shown->floating && steer_floating(*book, *shown, key_press_of(event))) {
                consumed = true;
            } else {
                before_other_key(*book, event);
            }
        });
        if (failure)
            book->messages().report(*failure);
        return static_cast<sal_Bool>(consumed);
    }

    sal_Bool SAL_CALL keyReleased(const css::awt::KeyEvent& /*event*/) override {
        if (const auto book = book_.lock(); book && view_.is())
            logging_failure([&] { drop_completion(*book); });
        return 0;
    }

    void SAL_CALL disposing(const css::lang::EventObject& /*event*/) override { view_.clear(); }

private:
    /// Returns false if the key is Calc's. A letter never is, since a slip of the finger must not type over a
    /// cell.
    static bool steer_floating(workbook& book, sheet_universe& shown, const key_press& pressed) {
        const auto way = way_of(pressed);
        if (way)
            nudge_floating(book, shown, *way, pressed.shift);
        else if (const auto change = change_for(pressed))
            change_floating(book, shown, *change);
        return way || (pressed.character > ' ' && !is_shortcut(pressed));
    }

    /// A user who has gone to a cell outside the universe, or has begun to edit one, means to type there.
    void drop_floating_if_left(workbook& book) {
        const auto shown = book.universes().find(active_sheet(view_));
        if (!shown || !shown->floating || !shown->sheet.cells().is())
            return;
        const rect selection = selected_area(view_);
        if (editing_cell(book.host(), view_) ||
            (selection != shown->floated_at &&
             intersection(selection, area_of(shown->sheet.cells())).empty()))
            drop_floating(book);
    }

    /// It is Calc's in the text of a cell, a comment or a shape, and where there is nothing to start or stop.
    /// The selection does not tell that a comment is being edited, but Calc's commands for cells are off
    /// then.
    bool space_is_ours(workbook& book) {
        return space_bar_.has_work(book, sheet_index(active_sheet(view_))) &&
               command_enabled(book.host(), view_->getFrame(), ".uno:SelectData") &&
               !editing_cell(book.host(), view_);
    }

    void before_other_key(workbook& book, const css::awt::KeyEvent& event) {
        space_bar_.forget();
        const bool character = event.KeyChar >= ' ' && event.KeyCode != keys::DELETE;
        const bool command = event.KeyCode == keys::DELETE || event.KeyCode == keys::BACKSPACE ||
                             event.KeyCode == keys::F2 || event.KeyFunc != 0;
        if (event.KeyCode == keys::ESCAPE) {
            drop_floating(book);
            book.messages().withdraw();
        }
        const place selected = calc_window(book, view_).selection();
        keep_typed_name(book, selected.sheet, event);
        const auto served = character || command ? book.served_by(selected.sheet) : nullptr;
        if (!served)
            return;
        const bool in_input = touches_inputs(book, *served, selected);
        may_be_completed_ = in_input && character && !command && !is_shortcut(key_press_of(event));
        if (may_be_completed_ || (in_input && event.KeyCode == keys::F2))
            before_typing_in_input(book, selected.area);
        // Typing, copying and deleting would act on cells that the picture has left behind.
        const auto shown = book.universes().find(active_sheet(view_));
        if (shown && shown->session->running() && shown->screen.picture_shown() &&
            !editing_cell(book.host(), view_))
            book.act([&] {
                if (intersection(selected.area, shown->sheet.range()).empty())
                    return;
                shown->session->stop(stop_reason::user);
                shown->session->write_out();
            });
    }

    /// Enter would turn a formula's last word into the function that starts so, such as `Rate` into `RATE()`.
    /// On a rule's sheet, a word that is one of its names is meant as it stands.
    void keep_typed_name(workbook& book, int sheet, const css::awt::KeyEvent& event) {
        if (event.KeyCode == keys::RETURN && event.Modifiers == 0 && !last_word_.isEmpty() &&
            book.sheets().has_name(rule_owner_name, sheet) &&
            book.sheets().has_name(to_utf8(last_word_), sheet))
            finish_editing(book.host(), view_);
        if (event.KeyCode == keys::BACKSPACE && !last_word_.isEmpty())
            last_word_ = last_word_.copy(0, last_word_.getLength() - 1);
        else if (event.KeyChar > 127 || event.KeyChar == '_' ||
                 text::is_letter(static_cast<char>(event.KeyChar)))
            last_word_ += OUString(&event.KeyChar, 1);
        else if (event.KeyChar != 0 || event.KeyCode != 0)
            last_word_ = OUString();
    }

    /// With several cells selected, the one that is typed in is not known, and may be one of the user's.
    void before_typing_in_input(workbook& book, const rect& selection) {
        const range_ref cell = range_at(active_sheet(view_), {selection.x, selection.y, 1, 1});
        if (intersection(selection, merged_area(cell)) != selection || editing_cell(book.host(), view_))
            return;
        allow_any_entry(book.host(), book.model(), cell);
        // A Speed cell that has no format, as in older panels, would take 1/5 for a date.
        const range_ref speed = named_range(names_of(sheet_of(cell)), name_of(slot::speed));
        if (speed.is() && area_of(speed) == area_of(cell) && !is_protected(sheet_of(cell)) &&
            get<sal_Int32>(cell, "NumberFormat") == 0)
            unrecorded(book.model(), [&] { format_as_typed(book.model(), cell); });
    }

    /// AutoInput completes `2` to a `2 3` that stands elsewhere in the column, and selects what it has added.
    /// Just after a character nothing else can be selected, so this deletes the selection. AutoInput can be
    /// turned off only for all documents. Calc has dealt with a key by the time that it is released, or that
    /// another is pressed.
    void drop_completion(workbook& book) {
        if (std::exchange(may_be_completed_, false) && editing_cell(book.host(), view_))
            dispatch(book.host(), view_->getFrame(), ".uno:Delete", {{"SynchronMode", true}});
    }

    std::weak_ptr<workbook> book_;
    controller_ref view_;
    space_bar space_bar_;
    bool may_be_completed_ = false;
    OUString last_word_;
};

} // namespace

void attach_keyboard(const std::shared_ptr<workbook>& book, const controller_ref& view) {
    const rtl::Reference handler(new keyboard(book, view));
    as<css::awt::XUserInputInterception>(view)->addKeyHandler(handler.get());
    view->addEventListener(handler.get());
}

} // namespace calclife::calc
