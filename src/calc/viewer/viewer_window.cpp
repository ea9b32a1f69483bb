#include "calc/viewer/viewer_window.hpp"

#include "app/viewer/side_panel.hpp"
#include "calc/view/keys.hpp"

#include <com/sun/star/awt/Key.hpp>
#include <com/sun/star/awt/KeyModifier.hpp>
#include <com/sun/star/awt/MouseButton.hpp>
#include <com/sun/star/awt/MouseWheelBehavior.hpp>
#include <com/sun/star/awt/SystemPointer.hpp>
#include <com/sun/star/awt/VclWindowPeerAttribute.hpp>
#include <com/sun/star/awt/WindowAttribute.hpp>
#include <com/sun/star/awt/XPointer.hpp>
#include <com/sun/star/awt/XSpinField.hpp>
#include <com/sun/star/awt/XTextComponent.hpp>
#include <com/sun/star/awt/XTopWindow.hpp>
#include <com/sun/star/awt/XVclWindowPeer.hpp>
#include <com/sun/star/lang/EventObject.hpp>

#include <utility>

namespace calclife::calc {

namespace {

namespace awt = css::awt;

class close_listener : public listener<awt::XTopWindowListener> {
public:
    using listener::listener;
    void SAL_CALL windowClosing(const css::lang::EventObject& /*event*/) override { fire(); }
    void SAL_CALL windowOpened(const css::lang::EventObject& /*event*/) override {}
    void SAL_CALL windowClosed(const css::lang::EventObject& /*event*/) override {}
    void SAL_CALL windowMinimized(const css::lang::EventObject& /*event*/) override {}
    void SAL_CALL windowNormalized(const css::lang::EventObject& /*event*/) override {}
    void SAL_CALL windowActivated(const css::lang::EventObject& /*event*/) override {}
    void SAL_CALL windowDeactivated(const css::lang::EventObject& /*event*/) override {}
};

/// Its argument is true for a step up.
class spin_listener : public listener<awt::XSpinListener, bool> {
public:
    using listener::listener;
    void SAL_CALL up(const awt::SpinEvent& /*event*/) override { fire(true); }
    void SAL_CALL down(const awt::SpinEvent& /*event*/) override { fire(false); }
    void SAL_CALL first(const awt::SpinEvent& /*event*/) override {}
    void SAL_CALL last(const awt::SpinEvent& /*event*/) override {}
};

window_ref make_top_window(const office& host, const rect& behind) {
    const auto screen = host.toolkit()->getWorkArea();
    const point size{std::min<std::int64_t>(screen.Width * 9 / 10, 1400),
                     std::min<std::int64_t>(screen.Height * 5 / 6, 900)};
    const sal_Int32 frame = awt::WindowAttribute::BORDER | awt::WindowAttribute::MOVEABLE |
                            awt::WindowAttribute::SIZEABLE | awt::WindowAttribute::CLOSEABLE;
    window_ref window = make_window(host, awt::WindowClass_TOP, "workwindow", {},
                                    awt::VclWindowPeerAttribute::CLIPCHILDREN | frame);
    put(window, {std::max<std::int64_t>(behind.x + (behind.width - size.x) / 2, 0),
                 std::max<std::int64_t>(behind.y + (behind.height - size.y) / 2, 0), size.x, size.y});
    return window;
}

sal_Int32 pointer_shape_for(const viewer_state& viewer) {
    if (viewer.universe->floating)
        return awt::SystemPointer::ARROW;
    return viewer.can_draw() || viewer.selecting ? awt::SystemPointer::CROSS : awt::SystemPointer::HAND;
}

} // namespace

viewer_window::owned_window::~owned_window() {
    logging_failure([&] { window->dispose(); });
}

/// The office tells of clicks and buttons without its lock.
viewer_window::change_runner viewer_window::runner_for(const office& host, std::weak_ptr<document> book,
                                                       std::weak_ptr<universe_viewer> viewer,
                                                       bool deliberate) {
    return [&host, book = std::move(book), viewer = std::move(viewer),
            deliberate](const std::function<void(viewer_state&)>& change) {
        host.locked([&] {
            // A script may close the document while the change waits for a dialog.
            const auto keep_alive = book.lock();
            if (const auto alive = viewer.lock())
                alive->run(change, deliberate);
        });
    };
}

viewer_window::viewer_window(const office& host, const rect& behind, const std::weak_ptr<document>& book,
                             const std::weak_ptr<universe_viewer>& model)
    : host_(host), change_(runner_for(host, book, model, true)),
      follow_(runner_for(host, book, model, false)), top_{make_top_window(host, behind)},
      counters_(host, top_.window),
      side_(host, top_.window), wheel_{make_window(host, awt::WindowClass_SIMPLE, "numericfield", top_.window,
                                                   awt::VclWindowPeerAttribute::CLIPCHILDREN |
                                                       awt::VclWindowPeerAttribute::NOBORDER)},
      cells_(host, wheel_.window), bar_(host, top_.window) {
    add_buttons();
    listen_to_mouse();
    listen_to_side();
    listen_to_keys();
    top_.window->addWindowListener(new resize_listener([run = follow_] { run([](viewer_state&) {}); }));
    as<awt::XTopWindow>(top_.window)->addTopWindowListener(new close_listener([run = follow_] {
        run([](viewer_state& viewer) { viewer.closing = true; });
    }));
    wheel_.window->setVisible(true);
}

viewer_window::~viewer_window() {
    logging_failure([&] { top_.window->setVisible(false); });
}

void viewer_window::add_buttons() {
    for (const auto& group : viewer_buttons()) {
        bar_.begin_group();
        for (const viewer_button& button : group) {
            bar_.add_to_sets(button.sets);
            std::vector<std::string> labels;
            for (const message& label : button.labels)
                labels.push_back(host_.translate(label));
            const auto press = [this, run = change_, &button] {
                run([&](viewer_state& viewer) {
                    focus_strayed_ = true;
                    button_states_
                        .clear(); // A toggle has changed its own look, even if the change is refused.
                    button.run(viewer);
                });
            };
            buttons_.emplace_back(&button, bar_.add_button(labels, host_.translate(button.tip), button.icon,
                                                           button.toggles(), press));
        }
    }
    bar_.add_to_sets(button_set::usual);
    bar_.begin_group();
    step_size_ = bar_.add_number(host_.translate(say("label_step_size")),
                                 host_.translate(say("viewer_tip_step_size")));
    as<awt::XTextComponent>(step_size_)->addTextListener(new text_listener([this, run = change_] {
        run([&](viewer_state& viewer) {
            const auto typed = read_whole(to_utf8(as<awt::XTextComponent>(step_size_)->getText()));
            // On the way to `2^40`, which is refused, the field has held `2^4`.
            const big wanted = typed >= 1 && *typed <= largest_step_size ? *typed : untyped_step_size_;
            if (wanted != viewer.session().options().step_size) {
                viewer.act([&](universe_session& session) { session.set_step_size(wanted); });
                shown_step_size_ = wanted;
            }
        });
    }));
}

// A listener may outlive the window. But it reaches `this` only within a change, which is run only while the
// window is open.
void viewer_window::listen_to_mouse() {
    const window_ref& window = cells_.window();
    window->addMouseListener(
        new mouse_listener(mouse_listener::on::press, [this, run = change_](const awt::MouseEvent& event) {
            run([&](viewer_state& viewer) {
                counters_.window()->setFocus();
                // A right click is reported a second time as this, with the left button.
                if (event.PopupTrigger == 0)
                    mouse_.press(viewer, {cells_.pixel_of(event),
                                          event.Buttons == awt::MouseButton::LEFT && event.Modifiers == 0,
                                          event.ClickCount % 2 == 0, event.Buttons == awt::MouseButton::RIGHT,
                                          event.Buttons == awt::MouseButton::LEFT &&
                                              event.Modifiers == awt::KeyModifier::MOD1});
            });
        }));
    const auto move = [this, run = follow_](const awt::MouseEvent& event) {
        run([&](viewer_state& viewer) { mouse_.move(viewer, cells_.pixel_of(event), event.Buttons != 0); });
    };
    window->addMouseMotionListener(new motion_listener(move));
    window->addMouseListener(
        new mouse_listener(mouse_listener::on::entry, [this, run = follow_](const awt::MouseEvent& event) {
            run([&](viewer_state& viewer) { viewer.pointer = cells_.pixel_of(event); });
        }));
    window->addMouseListener(
        new mouse_listener(mouse_listener::on::exit, [run = follow_](const awt::MouseEvent&) {
            run([](viewer_state& viewer) { viewer.pointer.reset(); });
        }));
    window->addMouseListener(
        new mouse_listener(mouse_listener::on::release, [this, run = follow_](const awt::MouseEvent&) {
            run([&](viewer_state& viewer) { mouse_.release(viewer); });
        }));
    as<awt::XVclWindowPeer>(wheel_.window)
        ->setProperty(to_uno("MouseWheelBehavior"), any(awt::MouseWheelBehavior::SCROLL_ALWAYS));
    as<awt::XSpinField>(wheel_.window)->addSpinListener(new spin_listener([this, run = follow_](bool in) {
        run([&](viewer_state& viewer) {
            viewer.zoom(in);
            focus_strayed_ = true;
        });
    }));
}

void viewer_window::listen_to_side() {
    const window_ref& window = side_.window();
    window->addMouseListener(
        new mouse_listener(mouse_listener::on::press, [this, run = change_](const awt::MouseEvent& event) {
            run([&](viewer_state& viewer) {
                focus_strayed_ = true;
                if (event.PopupTrigger == 0 && event.Buttons == awt::MouseButton::LEFT)
                    press_side_panel(viewer, side_.size(), {event.X, event.Y});
            });
        }));
    const auto move = [this, run = follow_](const awt::MouseEvent& event, bool held) {
        run([&](viewer_state& viewer) {
            move_over_side_panel(viewer, side_.size(), {event.X, event.Y}, held);
        });
    };
    window->addMouseMotionListener(
        new motion_listener([move](const awt::MouseEvent& event) { move(event, event.Buttons != 0); }));
    window->addMouseListener(new mouse_listener(
        mouse_listener::on::release, [move](const awt::MouseEvent& event) { move(event, false); }));
}

/// The focus rests on the counters, where keys mean nothing to the office.
void viewer_window::listen_to_keys() {
    const auto hear = [this, run = change_](const awt::KeyEvent& key, bool pressed) {
        if (!pressed)
            return;
        const auto obey = [run, key] {
            run([&](viewer_state& viewer) { press_key(viewer, key_press_of(key)); });
        };
        if (key.KeyCode == awt::Key::SPACE)
            run([&](viewer_state& viewer) { space_bar_.press(viewer.book, obey); });
        else
            obey();
    };
    for (const window_ref& window : {top_.window, counters_.window(), wheel_.window})
        window->addKeyListener(new key_listener(hear));
    as<awt::XWindow>(step_size_)
        ->addKeyListener(
            new key_listener([this, run = change_, hear](const awt::KeyEvent& key, bool pressed) {
                if (key.KeyCode == awt::Key::SPACE)
                    hear(key, pressed);
                if (pressed && (key.KeyCode == awt::Key::SPACE || key.KeyCode == awt::Key::RETURN ||
                                key.KeyCode == awt::Key::ESCAPE))
                    run([&](viewer_state&) {
                        counters_.window()->setFocus();
                        shown_step_size_ = 0; // So the field goes back to showing the size in use.
                        if (key.KeyCode == awt::Key::RETURN)
                            whole_between(to_utf8(as<awt::XTextComponent>(step_size_)->getText()),
                                          say("label_step_size"), 1, largest_step_size);
                    });
            }));
}

void viewer_window::raise() {
    top_.window->setVisible(true);
    as<awt::XTopWindow>(top_.window)->toFront();
    counters_.window()->setFocus();
}

/// Before LibreOffice 25.2 an extension can do no more than maximise its window.
void viewer_window::set_full_screen(bool on) {
    const auto attributes = attributes_of(host_, Any(top_.window));
    const OUString full_screen = to_uno("FullScreen");
    attributes->setValue(attributes->hasProperty(full_screen) != 0 ? full_screen : to_uno("IsMaximized"),
                         any(on));
}

void viewer_window::arrange(point room, const viewer_state& viewer) {
    const std::int64_t top = std::max<std::int64_t>(viewer.full_screen ? room.y * 2 / 11 : room.y / 6, 96);
    const std::int64_t height =
        std::max<std::int64_t>(room.y - top - bar_.arrange(room, button_set_of(viewer)), 1);
    const std::int64_t width = std::max<std::int64_t>(viewer.charting ? room.x * 3 / 5 : room.x, 1);
    counters_.move_to({0, 0, room.x, top});
    side_.move_to({width, top, room.x - width, height});
    put(wheel_.window, {0, top, width, height});
    put(cells_.window(), {0, 0, width, height});
}

void viewer_window::update(const viewer_state& viewer) {
    if (viewer.full_screen != full_screen_)
        set_full_screen(viewer.full_screen);
    full_screen_ = viewer.full_screen;
    if (const std::string title = host_.translate(say("viewer_title", viewer.universe->sheet_name));
        title != title_) {
        as<awt::XVclWindowPeer>(top_.window)->setProperty(to_uno("Title"), any(title));
        title_ = title;
    }
    const rect place = place_of(top_.window);
    if (const std::tuple layout(point{place.width, place.height}, button_set_of(viewer), viewer.charting);
        std::exchange(arranged_for_, layout) != layout)
        arrange({place.width, place.height}, viewer);
    if (std::exchange(focus_strayed_, false))
        counters_.window()->setFocus();
    button_states_.resize(buttons_.size(), -1);
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        const auto& [button, control] = buttons_[i];
        const int now = button->state ? button->state(viewer) : 0;
        if (std::exchange(button_states_[i], now) != now)
            set(control->getModel(),
                {button->toggles() ? property("State", static_cast<sal_Int16>(now))
                                   : property("Label", host_.text(button->labels.at(now)))});
    }
    if (const big step = viewer.session().options().step_size;
        std::exchange(shown_step_size_, step) != step) {
        untyped_step_size_ = step;
        set(step_size_->getModel(), {{"Text", to_string(step)}});
    }
    if (const sal_Int32 shape = pointer_shape_for(viewer); std::exchange(pointer_shape_, shape) != shape) {
        const auto pointer = as<awt::XPointer>(host_.create("com.sun.star.awt.Pointer"));
        pointer->setType(shape);
        as<awt::XWindowPeer>(cells_.window())->setPointer(pointer);
    }
}

} // namespace calclife::calc
