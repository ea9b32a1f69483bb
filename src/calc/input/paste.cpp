#include "calc/input/paste.hpp"

#include "app/commands/pasting.hpp"
#include "calc/binding/universe_sheet.hpp"
#include "calc/office/dispatching.hpp"
#include "calc/ports/calc_window.hpp"
#include "calc/sheet/permissions.hpp"

#include <com/sun/star/frame/DispatchDescriptor.hpp>
#include <com/sun/star/frame/XDispatch.hpp>
#include <com/sun/star/frame/XDispatchProviderInterception.hpp>
#include <com/sun/star/frame/XDispatchProviderInterceptor.hpp>
#include <com/sun/star/frame/XStatusListener.hpp>
#include <com/sun/star/lang/EventObject.hpp>
#include <com/sun/star/lang/XEventListener.hpp>
#include <com/sun/star/util/URL.hpp>
#include <cppuhelper/implbase2.hxx>

namespace calclife::calc {

namespace {

using css::util::URL;
using dispatch_ref = ref<css::frame::XDispatch>;
using provider_ref = ref<css::frame::XDispatchProvider>;

/// Does something else in place of one of Calc's commands and returns true, or leaves it to Calc.
using substitution = bool (*)(workbook& book, const controller_ref& view, bool by_hand);

bool paste_pattern(workbook& book, const controller_ref& view, bool by_hand) {
    calc_window window(book, view);
    return paste_in_place_of_calc({book, window, by_hand});
}

/// Cut gives cells the default formats, and so locks them. On a protected sheet nothing could mend that.
bool cut_values(workbook& book, const controller_ref& view, bool /*by_hand*/) {
    const auto shown = book.universes().find(active_sheet(view));
    if (!shown || intersection(shown->where().area, selected_area(view)).empty() ||
        !is_protected(shown->sheet.sheet()))
        return false;
    for (const char* command : {".uno:Copy", ".uno:ClearContents"})
        dispatch(book.host(), view->getFrame(), command, {{"SynchronMode", true}});
    return true;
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
        const bool by_hand = given_by_hand(given);
        bool done = false;
        if (book && view.is())
            failure_of([&] {
                run_on_main_thread(book->host(), [&] {
                    done = has_universe(active_sheet(view)) && !editing_cell(book->host(), view) &&
                           instead_(*book, view, by_hand);
                });
            });
        if (!done)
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
            return new clipboard_command(book_, view_, usual, paste_pattern);
        if (usual.is() && url.Complete == to_uno(".uno:Cut"))
            return new clipboard_command(book_, view_, usual, cut_values);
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
