#include "calc/input/paste.hpp"

#include "calc/input/table_lines.hpp"
#include "calc/office/clipboard.hpp"
#include "calc/office/dispatching.hpp"
#include "calc/sheet/permissions.hpp"
#include "core/text.hpp"
#include "formats/patterns/cell_reading.hpp"
#include "formats/patterns/pattern_file.hpp"

#include <com/sun/star/frame/XDispatchProviderInterception.hpp>
#include <cppuhelper/implbase2.hxx>

#include <algorithm>

namespace calclife::calc {

namespace {

using css::util::URL;
using dispatch_ref = ref<css::frame::XDispatch>;
using provider_ref = ref<css::frame::XDispatchProvider>;

/// Cells that were copied come as one state to a line, or with tabs between them. Calc pastes those well.
bool is_pattern_text(std::string_view words) {
    const auto fields = text::tokens(words.substr(0, 1 << 16), "\t\r\n");
    const auto is_state = [](std::string_view field) { return read_mark(text::trim(field)).has_value(); };
    const bool cells = words.find('\t') != text::npos ? std::any_of(fields.begin(), fields.end(), is_state)
                                                      : std::all_of(fields.begin(), fields.end(), is_state);
    return !cells && looks_like_pattern(words);
}

/// A click that draws does not move the cursor, so it counts until the cursor moves. Nor is a pattern's text
/// ever meant for the panel, where the cursor of a new sheet is.
bool aims_at(bound_universe& universe, const rect& selection) {
    const rect panel = universe.sheet.panel_area();
    return universe.sheet.cells().is() && !selection.empty() &&
           (area_of(universe.sheet.cells()).contains(selection.corner()) ||
            (universe.last_click && universe.last_click->selection == selection) ||
            (panel.contains(selection.corner()) && !universe.sheet.touches_inputs(selection)));
}

/// The commands to give in place of one of Calc's, or nothing to leave it to Calc.
using other_commands = std::optional<std::vector<std::string>>;
/// `shown` is the active sheet's universe.
using substitution = other_commands (*)(workbook&, bound_universe& shown, const rect& selection);

other_commands for_paste(workbook& book, bound_universe& shown, const rect& selection) {
    if (aims_at(shown, selection) && is_pattern_text(clipboard_text(book.host())))
        return std::vector<std::string>{"org.calclife:PastePattern"};
    const range_ref table = shown.sheet.rule_table();
    if (!table.is() || selection.empty() || !area_of(table).contains(selection.corner()))
        return std::nullopt;
    const std::string words = clipboard_text(book.host());
    if (!would_hide_lines(shown.sheet.sheet(), selection.corner(), words))
        return std::nullopt;
    if (const auto failure =
            failure_of([&] { paste_lines(book.host(), book.model(), table, selection.corner(), words); }))
        book.messages().report(*failure);
    else if (clipboard_holds_cells(book.host()))
        book.messages().inform_later(say("table_pasted_as_shown"));
    return std::vector<std::string>();
}

/// Cut gives cells the default formats, and so locks them. On a protected sheet nothing could mend that.
other_commands for_cut(workbook& /*book*/, bound_universe& shown, const rect& selection) {
    const range_ref& cells = shown.sheet.cells();
    if (cells.is() && !intersection(area_of(cells), selection).empty() && is_protected(shown.sheet.sheet()))
        return std::vector<std::string>{".uno:Copy", ".uno:ClearContents"};
    return std::nullopt;
}

class clipboard_command : public cppu::WeakImplHelper1<css::frame::XDispatch> {
public:
    clipboard_command(std::weak_ptr<workbook> book, const controller_ref& view, const dispatch_ref& usual,
                      substitution instead)
        : book_(std::move(book)), view_(view), usual_(usual), instead_(instead) {}

    void SAL_CALL dispatch(const URL& url, const arguments& given) override {
        const rtl::Reference keep_alive(this);
        const auto book = book_.lock();
        const controller_ref view = view_;
        other_commands others;
        if (book && view.is())
            failure_of([&] { book->host().locked([&] { others = substitutes(*book, view); }); });
        // A pattern floats for a person, who is on the main thread, and not for a script in another process.
        for (const std::string& command : others.value_or(std::vector<std::string>()))
            calc::dispatch(book->host(), view->getFrame(), command,
                           {{"SynchronMode", true}, {"Float", timer::on_main_thread()}});
        if (!others)
            usual_->dispatch(url, given);
    }
    void SAL_CALL addStatusListener(const ref<css::frame::XStatusListener>& target, const URL& url) override {
        usual_->addStatusListener(target, url);
    }
    void SAL_CALL removeStatusListener(const ref<css::frame::XStatusListener>& target,
                                       const URL& url) override {
        usual_->removeStatusListener(target, url);
    }

private:
    other_commands substitutes(workbook& book, const controller_ref& view) const {
        const auto shown = book.universes().find(active_sheet(view));
        if (!shown || editing_cell(book.host(), view))
            return std::nullopt;
        return instead_(book, *shown, selected_area(view));
    }

    std::weak_ptr<workbook> book_;
    css::uno::WeakReference<css::frame::XController> view_;
    dispatch_ref usual_;
    substitution instead_;
};

/// Every command of the frame is looked up through this, and all but Paste and Cut are passed on untouched.
class paste_interceptor
    : public cppu::WeakImplHelper2<css::frame::XDispatchProviderInterceptor, css::lang::XEventListener> {
public:
    paste_interceptor(const std::shared_ptr<workbook>& book, const controller_ref& view)
        : book_(book), view_(view), frame_(view->getFrame()) {}

    dispatch_ref SAL_CALL queryDispatch(const URL& url, const OUString& target, sal_Int32 flags) override {
        const provider_ref next = next_;
        dispatch_ref usual = next.is() ? next->queryDispatch(url, target, flags) : dispatch_ref();
        if (usual.is() && url.Complete == to_uno(".uno:Paste"))
            return new clipboard_command(book_, view_, usual, for_paste);
        if (usual.is() && url.Complete == to_uno(".uno:Cut"))
            return new clipboard_command(book_, view_, usual, for_cut);
        return usual;
    }
    Sequence<dispatch_ref>
        SAL_CALL queryDispatches(const Sequence<css::frame::DispatchDescriptor>& requests) override {
        return query_each(*this, requests);
    }

    provider_ref SAL_CALL getSlaveDispatchProvider() override { return next_; }
    void SAL_CALL setSlaveDispatchProvider(const provider_ref& provider) override { next_ = provider; }
    provider_ref SAL_CALL getMasterDispatchProvider() override { return previous_; }
    void SAL_CALL setMasterDispatchProvider(const provider_ref& provider) override { previous_ = provider; }

    void SAL_CALL disposing(const css::lang::EventObject& /*view*/) override {
        // A frame that is closing too has let go of its interceptors already, and refuses.
        if (const frame_ref frame = frame_; frame.is() && next_.is())
            failure_of([&] {
                as<css::frame::XDispatchProviderInterception>(frame)->releaseDispatchProviderInterceptor(
                    this);
            });
    }

private:
    std::weak_ptr<workbook> book_;
    css::uno::WeakReference<css::frame::XController> view_;
    css::uno::WeakReference<css::frame::XFrame> frame_;
    provider_ref next_;
    provider_ref previous_;
};

} // namespace

void attach_paste(const std::shared_ptr<workbook>& book, const controller_ref& view) {
    const auto frame = maybe<css::frame::XDispatchProviderInterception>(view->getFrame());
    if (!frame.is())
        return;
    const rtl::Reference interceptor(new paste_interceptor(book, view));
    frame->registerDispatchProviderInterceptor(interceptor.get());
    view->addEventListener(interceptor.get());
}

} // namespace calclife::calc
