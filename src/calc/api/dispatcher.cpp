// The protocol org.calclife:, through which menus, toolbars and scripts give commands to one frame.

#include "calc/api/component.hpp"
#include "calc/document/floating.hpp"
#include "calc/input/cell_menu.hpp"
#include "calc/input/view_input.hpp"
#include "calc/ui/command.hpp"

#include <com/sun/star/beans/NamedValue.hpp>
#include <com/sun/star/frame/ControlCommand.hpp>
#include <com/sun/star/frame/XDispatch.hpp>
#include <com/sun/star/frame/XDispatchProvider.hpp>
#include <com/sun/star/frame/XStatusListener.hpp>
#include <com/sun/star/lang/XInitialization.hpp>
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
    if (!now.choices.empty()) {
        if (!before)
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
        const bool marked = to_utf8(url.Complete).ends_with(from_menu);
        with_view(marked ? make_arguments({{"Referer", "private:user"}}) : given,
                  [&](const invocation& call) {
                      attach_input(call.book.shared_from_this(), call.view);
                      const command* found = command_of(url);
                      if (found == nullptr || !found->keeps_floating)
                          drop_floating(call.book);
                      if (const auto shown = call.shown(); !shown || !shown->floating)
                          call.book.messages().withdraw();
                      const auto failure = failure_of([&] {
                          finish_editing(host(), call.view);
                          if (found != nullptr)
                              found->run(call);
                      });
                      if (failure)
                          call.book.messages().report_in(call.view, *failure);
                      ++call.book.commands_given;
                      call.book.tell_observers();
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
                if (const auto book = observed_.lock(); book && watchers_.empty())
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
        const std::string whole = to_utf8(url.Complete);
        const std::string text = whole.substr(0, whole.find(from_menu));
        return text.starts_with(protocol) ? find_command(text.substr(protocol.size())) : nullptr;
    }

    controller_ref current_view() const {
        const frame_ref frame = frame_;
        controller_ref view = frame.is() ? frame->getController() : controller_ref();
        return active_sheet(view).is() ? view : controller_ref();
    }

    void with_view(const arguments& given, const std::function<void(const invocation&)>& task) {
        logging_failure([&] {
            host().locked([&] {
                const controller_ref view = current_view();
                if (!view.is())
                    return;
                std::shared_ptr<workbook> book;
                if (const auto failure = failure_of([&] { book = owner().workbook_of(view->getModel()); }))
                    alert(host(), failure->words(), host().headless());
                else // `book` keeps the workbook alive, even if the document is closed behind a dialog.
                    task({owner(), *book, view, given});
            });
        });
    }

    void update() {
        const controller_ref view = current_view();
        const auto book =
            view.is() && host().supports("core") ? owner().workbook_of(view->getModel()) : nullptr;
        if (book) {
            observed_ = book;
            book->observe(this, [self = rtl::Reference(this)] { self->update(); });
        }
        for (std::size_t i = 0; i < watchers_.size(); ++i) { // NOLINT(modernize-loop-convert): it may grow.
            command_state now{.enabled = view.is()};
            if (book && watchers_[i].of->look)
                now = watchers_[i].of->look({owner(), *book, view});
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
