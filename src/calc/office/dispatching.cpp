#include "calc/office/dispatching.hpp"

#include "calc/office/listeners.hpp"
#include "calc/office/timer.hpp"

#include <com/sun/star/frame/DispatchHelper.hpp>
#include <com/sun/star/frame/FeatureStateEvent.hpp>
#include <com/sun/star/frame/XDispatch.hpp>
#include <com/sun/star/frame/XDispatchProvider.hpp>
#include <com/sun/star/frame/XStatusListener.hpp>
#include <com/sun/star/util/URL.hpp>
#include <com/sun/star/util/URLTransformer.hpp>
#include <cppuhelper/implbase2.hxx>

namespace calclife::calc {

namespace {

using css::frame::FeatureStateEvent;

class status_listener : public listener<css::frame::XStatusListener, FeatureStateEvent> {
public:
    using listener::listener;
    void SAL_CALL statusChanged(const FeatureStateEvent& event) override { fire(event); }
};

/// A command that runs a task, and its own provider.
class task_command : public cppu::WeakImplHelper2<css::frame::XDispatchProvider, css::frame::XDispatch> {
public:
    explicit task_command(std::function<void()> task) : task_(std::move(task)) {}

    ref<css::frame::XDispatch> SAL_CALL queryDispatch(const css::util::URL& /*url*/,
                                                      const OUString& /*target*/,
                                                      sal_Int32 /*flags*/) override {
        return this;
    }
    Sequence<ref<css::frame::XDispatch>>
        SAL_CALL queryDispatches(const Sequence<css::frame::DispatchDescriptor>& requests) override {
        return query_each(*this, requests);
    }
    void SAL_CALL dispatch(const css::util::URL& /*url*/, const arguments& /*given*/) override { task_(); }
    void SAL_CALL addStatusListener(const ref<css::frame::XStatusListener>& /*target*/,
                                    const css::util::URL& /*url*/) override {}
    void SAL_CALL removeStatusListener(const ref<css::frame::XStatusListener>& /*target*/,
                                       const css::util::URL& /*url*/) override {}

private:
    std::function<void()> task_;
};

std::pair<css::util::URL, ref<css::frame::XDispatch>>
find_dispatch(const office& host, const frame_ref& frame, std::string_view command) {
    css::util::URL url;
    url.Complete = to_uno(command);
    css::util::URLTransformer::create(host.context())->parseStrict(url);
    return {url, as<css::frame::XDispatchProvider>(frame)->queryDispatch(url, {}, 0)};
}

FeatureStateEvent status_of(const office& host, const frame_ref& frame, std::string_view command) {
    const auto [url, target] = find_dispatch(host, frame, command);
    FeatureStateEvent status;
    if (target.is()) {
        const rtl::Reference probe(
            new status_listener([&](const FeatureStateEvent& event) { status = event; }));
        target->addStatusListener(probe.get(), url);
        target->removeStatusListener(probe.get(), url);
        probe->silence();
    }
    return status;
}

} // namespace

void dispatch(const office& host, const frame_ref& frame, std::string_view command,
              const std::vector<property>& with) {
    if (const auto [url, target] = find_dispatch(host, frame, command); target.is())
        target->dispatch(url, make_arguments(with));
}

bool given_by_hand(const arguments& given) {
    return find_argument<OUString>(given, "Referer") || find_argument<sal_Int16>(given, "KeyModifier") ||
           (!given.hasElements() && timer::on_main_thread());
}

void run_on_main_thread(const office& host, const std::function<void()>& task) {
    // Only the office can let go of its lock while it waits for the main thread, and its helper for commands
    // does so on request. The caller must then hold that lock.
    host.locked([&] {
        std::optional<error> failure;
        css::frame::DispatchHelper::create(host.context())
            ->executeDispatch(new task_command([&] { failure = failure_of(task); }), to_uno("org.calclife:"),
                              {}, 0, make_arguments({{"OnMainThread", true}}));
        if (failure)
            throw error(*failure);
    });
}

Sequence<ref<css::frame::XDispatch>> query_each(css::frame::XDispatchProvider& provider,
                                                const Sequence<css::frame::DispatchDescriptor>& requests) {
    std::vector<ref<css::frame::XDispatch>> found;
    for (const auto& request : requests)
        found.push_back(provider.queryDispatch(request.FeatureURL, request.FrameName, request.SearchFlags));
    return sequence(found);
}

bool command_enabled(const office& host, const frame_ref& frame, std::string_view command) {
    return status_of(host, frame, command).IsEnabled != 0;
}

bool command_checked(const office& host, const frame_ref& frame, std::string_view command) {
    return status_of(host, frame, command).State == Any(true);
}

} // namespace calclife::calc
