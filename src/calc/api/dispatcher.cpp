// The protocol org.calclife:, through which menus, toolbars and scripts give commands to one frame.

#include "app/commands/command.hpp"
#include "calc/api/component.hpp"
#include "calc/input/view_input.hpp"
#include "calc/office/dispatching.hpp"
#include "calc/ports/calc_window.hpp"
#include "calc/view/message_bar.hpp"

#include <com/sun/star/beans/NamedValue.hpp>
#include <com/sun/star/frame/ControlCommand.hpp>
#include <com/sun/star/frame/DispatchDescriptor.hpp>
#include <com/sun/star/frame/XDispatch.hpp>
#include <com/sun/star/frame/XDispatchProvider.hpp>
#include <com/sun/star/frame/XStatusListener.hpp>
#include <com/sun/star/lang/XInitialization.hpp>
#include <com/sun/star/util/URL.hpp>
#include <cppuhelper/implbase4.hxx>

namespace calclife::calc {

namespace {

using css::util::URL;
using status_listener = ref<css::frame::XStatusListener>;

Any control_command(std::string_view name, std::string_view argument, const Any& value) {
    const css::beans::NamedValue named(to_uno(argument), value);
    return any(css::frame::ControlCommand(to_uno(name), {&named, 1}));
}

/// The office takes one kind of state at a time, and the last one decides whether a button is pressed.
std::vector<Any> messages_for(const command_state& now, const std::optional<command_state>& before) {
    std::vector<Any> states;
    if (!now.choices.empty() || now.is_caption) {
        if (!before && !now.is_caption)
            states.push_back(control_command("SetList", "List", any(sequence(now.choices))));
        states.push_back(control_command("SetText", "Text", any(now.text.value_or(""))));
    } else if (now.text) {
        states.push_back(any(*now.text));
    }
    if (now.pressed)
        states.push_back(any(*now.pressed));
    if (states.empty())
        states.emplace_back();
    return states;
}

/// The arguments of a command, without those that the office adds.
decltype(invocation::arguments) own_arguments(const arguments& given) {
    decltype(invocation::arguments) found;
    for (const auto& one : given) {
        const std::string name = to_utf8(one.Name);
        if (name.empty() || name == "KeyModifier" || name == "Referer" || name == "SynchronMode" ||
            name == "OnMainThread")
            continue;
        if (bool flag = false; one.Value >>= flag)
            found[name] = flag ? 1.0 : 0.0;
        else if (sal_Int64 whole = 0; one.Value >>= whole)
            found[name] = counter_value(whole);
        else
            found[name] = one.Value.getValueTypeClass() == css::uno::TypeClass_STRING
                              ? text_of(value_of(one.Value))
                              : value_of(one.Value);
    }
    return found;
}

} // namespace

class dispatcher
    : public component<cppu::WeakImplHelper4<css::frame::XDispatchProvider, css::frame::XDispatch,
                                             css::lang::XInitialization, css::lang::XServiceInfo>> {
public:
    explicit dispatcher(const ref<css::uno::XComponentContext>& context)
        : component(context, "org.calclife.Dispatcher", "org.calclife.Dispatcher") {}

    void SAL_CALL initialize(const Sequence<Any>& given) override {
        if (given.hasElements())
            frame_ = maybe<css::frame::XFrame>(given[0]);
    }

    ref<css::frame::XDispatch> SAL_CALL queryDispatch(const URL& url, const OUString& /*target*/,
                                                      sal_Int32 /*flags*/) override {
        return command_of(url) != nullptr ? this : nullptr;
    }

    Sequence<ref<css::frame::XDispatch>>
        SAL_CALL queryDispatches(const Sequence<css::frame::DispatchDescriptor>& requests) override {
        return query_each(*this, requests);
    }

    void SAL_CALL dispatch(const URL& url, const arguments& given) override {
        const rtl::Reference keep_alive(this);
        const bool by_hand = given_by_hand(given);
        logging_failure([&] {
            run_on_main_thread(host(), [&] {
                const controller_ref view = current_view();
                const command* found = command_of(url);
                if (!view.is() || found == nullptr)
                    return;
                // This keeps the workbook alive, even if the document is closed behind a dialog.
                std::shared_ptr<workbook> book;
                if (const auto failure = failure_of([&] { book = owner().workbook_of(view->getModel()); }))
                    return alert(host(), failure->words(), host().headless());
                attach_input(book, view);
                finish_editing(host(), view);
                calc_window window(*book, view);
                give_command(*found, {*book, window, by_hand, own_arguments(given)});
            });
        });
    }

    void SAL_CALL addStatusListener(const status_listener& target, const URL& url) override {
        const command* found = command_of(url);
        if (found == nullptr)
            return;
        logging_failure([&] {
            host().locked([&] {
                watchers_.push_back({target, url, found});
                update();
            });
        });
    }

    void SAL_CALL removeStatusListener(const status_listener& target, const URL& url) override {
        logging_failure([&] {
            host().locked([&] {
                std::erase_if(watchers_, [&](const watcher& w) {
                    return w.target == target && w.url.Complete == url.Complete;
                });
                if (!watchers_.empty())
                    return;
                owner().adoption_observers.erase(this);
                if (const auto book = observed_.lock())
                    book->unobserve(this);
            });
        });
    }

private:
    struct watcher {
        status_listener target;
        URL url;
        const command* of;
        std::optional<command_state> told;
    };

    static const command* command_of(const URL& url) {
        constexpr std::string_view protocol = "org.calclife:";
        const std::string text = to_utf8(url.Complete);
        return text.starts_with(protocol) ? find_command(text.substr(protocol.size())) : nullptr;
    }

    controller_ref current_view() const {
        const frame_ref frame = frame_;
        controller_ref view = frame.is() ? frame->getController() : controller_ref();
        return active_sheet(view).is() ? view : controller_ref();
    }

    void update() {
        const controller_ref view = current_view();
        const auto book = view.is() ? owner().find_workbook(view->getModel()) : nullptr;
        const auto again = [self = rtl::Reference(this)] { self->update(); };
        if (book) {
            observed_ = book;
            book->observe(this, again);
            owner().adoption_observers.erase(this);
        } else if (view.is()) {
            owner().adoption_observers[this] = again;
        }
        const window_state shown{owner().desktop(), book.get(),
                                 book ? book->served_by(sheet_index(active_sheet(view))) : nullptr};
        for (std::size_t i = 0; i < watchers_.size(); ++i) { // NOLINT(modernize-loop-convert): it may grow.
            command_state now{.enabled = view.is()};
            if (view.is() && watchers_[i].of->look)
                now = watchers_[i].of->look(shown);
            if (watchers_[i].told == now)
                continue;
            const watcher before = watchers_[i];
            watchers_[i].told = now;
            for (const Any& state : messages_for(now, before.told))
                before.target->statusChanged({static_cast<css::frame::XDispatch*>(this),
                                              before.url,
                                              {},
                                              static_cast<sal_Bool>(now.enabled),
                                              0,
                                              state});
        }
    }

    css::uno::WeakReference<css::frame::XFrame> frame_;
    std::vector<watcher> watchers_;
    std::weak_ptr<workbook> observed_;
};

} // namespace calclife::calc

CALCLIFE_COMPONENT(dispatcher)
