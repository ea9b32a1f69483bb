#pragma once

// UNO listeners that hand their events to a function.

#include "calc/office/uno.hpp"

#include <com/sun/star/awt/XActionListener.hpp>
#include <com/sun/star/awt/XKeyListener.hpp>
#include <com/sun/star/awt/XMouseListener.hpp>
#include <com/sun/star/awt/XMouseMotionListener.hpp>
#include <com/sun/star/awt/XPaintListener.hpp>
#include <com/sun/star/awt/XTextListener.hpp>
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

class text_listener : public listener<css::awt::XTextListener> {
public:
    using listener::listener;
    void SAL_CALL textChanged(const css::awt::TextEvent& /*event*/) override { fire(); }
};

class resize_listener : public listener<css::awt::XWindowListener> {
public:
    using listener::listener;
    void SAL_CALL windowResized(const css::awt::WindowEvent& /*event*/) override { fire(); }
    void SAL_CALL windowMoved(const css::awt::WindowEvent& /*event*/) override {}
    void SAL_CALL windowShown(const css::lang::EventObject& /*event*/) override {}
    void SAL_CALL windowHidden(const css::lang::EventObject& /*event*/) override {}
};

class paint_listener : public listener<css::awt::XPaintListener> {
public:
    using listener::listener;
    void SAL_CALL windowPaint(const css::awt::PaintEvent& /*event*/) override { fire(); }
};

/// The second argument is true for a press, and false for a release.
class key_listener : public listener<css::awt::XKeyListener, css::awt::KeyEvent, bool> {
public:
    using listener::listener;
    void SAL_CALL keyPressed(const css::awt::KeyEvent& event) override { fire(event, true); }
    void SAL_CALL keyReleased(const css::awt::KeyEvent& event) override { fire(event, false); }
};

class mouse_listener : public listener<css::awt::XMouseListener, css::awt::MouseEvent> {
public:
    enum class on { entry, exit, press, release };

    mouse_listener(on when, std::function<void(const css::awt::MouseEvent&)> handler)
        : listener(std::move(handler)), when_(when) {}

    void SAL_CALL mouseEntered(const css::awt::MouseEvent& event) override { hear(on::entry, event); }
    void SAL_CALL mouseExited(const css::awt::MouseEvent& event) override { hear(on::exit, event); }
    void SAL_CALL mousePressed(const css::awt::MouseEvent& event) override { hear(on::press, event); }
    void SAL_CALL mouseReleased(const css::awt::MouseEvent& event) override { hear(on::release, event); }

private:
    void hear(on what, const css::awt::MouseEvent& event) {
        if (what == when_)
            fire(event);
    }

    on when_;
};

class motion_listener : public listener<css::awt::XMouseMotionListener, css::awt::MouseEvent> {
public:
    using listener::listener;
    void SAL_CALL mouseDragged(const css::awt::MouseEvent& event) override { fire(event); }
    void SAL_CALL mouseMoved(const css::awt::MouseEvent& event) override { fire(event); }
};

} // namespace calclife::calc
