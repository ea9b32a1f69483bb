#pragma once

// UNO listeners that hand their events to a function.

#include "calc/office/uno.hpp"

#include <com/sun/star/awt/XActionListener.hpp>
#include <com/sun/star/awt/XMouseListener.hpp>
#include <com/sun/star/awt/XWindowListener.hpp>
#include <com/sun/star/util/XModifyListener.hpp>
#include <cppuhelper/implbase1.hxx>

namespace calclife::calc {

/// The office may hold a listener for longer than its owner lives, so the owner can `silence` it.
template <typename Interface, typename... Event>
class listener : public cppu::WeakImplHelper1<Interface> {
public:
    explicit listener(std::function<void(const Event&...)> handler) : handler_(std::move(handler)) {}

    void silence() { handler_ = nullptr; }
    void SAL_CALL disposing(const css::lang::EventObject& /*source*/) override {}

protected:
    void fire(const Event&... event) {
        if (const auto handler = handler_)
            logging_failure([&] { handler(event...); });
    }

private:
    std::function<void(const Event&...)> handler_;
};

class modify_listener : public listener<css::util::XModifyListener> {
public:
    using listener::listener;
    void SAL_CALL modified(const css::lang::EventObject& /*source*/) override { fire(); }
};

class action_listener : public listener<css::awt::XActionListener> {
public:
    using listener::listener;
    void SAL_CALL actionPerformed(const css::awt::ActionEvent& /*event*/) override { fire(); }
};

class resize_listener : public listener<css::awt::XWindowListener> {
public:
    using listener::listener;
    void SAL_CALL windowResized(const css::awt::WindowEvent& /*event*/) override { fire(); }
    void SAL_CALL windowMoved(const css::awt::WindowEvent& /*event*/) override {}
    void SAL_CALL windowShown(const css::lang::EventObject& /*event*/) override {}
    void SAL_CALL windowHidden(const css::lang::EventObject& /*event*/) override {}
};

class mouse_listener : public listener<css::awt::XMouseListener, css::awt::MouseEvent> {
public:
    enum class on { entry, press };

    mouse_listener(on when, std::function<void(const css::awt::MouseEvent&)> handler)
        : listener(std::move(handler)), when_(when) {}

    void SAL_CALL mouseEntered(const css::awt::MouseEvent& event) override {
        if (when_ == on::entry)
            fire(event);
    }
    void SAL_CALL mousePressed(const css::awt::MouseEvent& event) override {
        if (when_ == on::press)
            fire(event);
    }
    void SAL_CALL mouseExited(const css::awt::MouseEvent& /*event*/) override {}
    void SAL_CALL mouseReleased(const css::awt::MouseEvent& /*event*/) override {}

private:
    on when_;
};

} // namespace calclife::calc
