#include "calc/dialogs/controls.hpp"

#include "calc/office/listeners.hpp"

#include <com/sun/star/awt/ItemEvent.hpp>
#include <com/sun/star/awt/Key.hpp>
#include <com/sun/star/awt/KeyEvent.hpp>
#include <com/sun/star/awt/MouseEvent.hpp>
#include <com/sun/star/awt/XButton.hpp>
#include <com/sun/star/awt/XCheckBox.hpp>
#include <com/sun/star/awt/XComboBox.hpp>
#include <com/sun/star/awt/XItemListener.hpp>
#include <com/sun/star/awt/XListBox.hpp>
#include <com/sun/star/awt/XTextComponent.hpp>
#include <com/sun/star/awt/XWindow.hpp>
#include <com/sun/star/container/XNameContainer.hpp>
#include <com/sun/star/lang/XMultiServiceFactory.hpp>

namespace calclife::calc {

namespace {

class item_listener : public listener<css::awt::XItemListener> {
public:
    using listener::listener;
    void SAL_CALL itemStateChanged(const css::awt::ItemEvent& /*event*/) override { fire(); }
};

} // namespace

void control::set(const std::vector<property>& properties) const {
    calc::set(widget_->getModel(), properties);
}

std::string control::text() const {
    return to_utf8(get<OUString>(widget_->getModel(), "Text"));
}

point control::pixel_size() const {
    const auto place = as<css::awt::XWindow>(widget_)->getPosSize();
    return {place.Width, place.Height};
}

int control::selected() const {
    const auto lines = get<Sequence<sal_Int16>>(widget_->getModel(), "SelectedItems");
    return lines.hasElements() ? lines[0] : -1;
}

void control::select(int line) const {
    set({{"SelectedItems",
          sequence(std::vector<sal_Int16>(line < 0 ? 0 : 1, static_cast<sal_Int16>(line)))}});
}

void control::set_lines(const std::vector<std::string>& lines) const {
    set({{"StringItemList", sequence(lines)}});
}

void control::on_action(std::function<void()> handler) const {
    const rtl::Reference heard(new action_listener(std::move(handler)));
    if (const auto list = maybe<css::awt::XListBox>(widget_); list.is())
        list->addActionListener(heard.get());
    else
        as<css::awt::XButton>(widget_)->addActionListener(heard.get());
}

void control::on_choice(std::function<void()> handler) const {
    const rtl::Reference heard(new item_listener(std::move(handler)));
    if (const auto list = maybe<css::awt::XListBox>(widget_); list.is())
        list->addItemListener(heard.get());
    else if (const auto field = maybe<css::awt::XComboBox>(widget_); field.is())
        field->addItemListener(heard.get());
    else
        as<css::awt::XCheckBox>(widget_)->addItemListener(heard.get());
}

void control::on_entry(const std::function<void(const std::string&)>& handler) const {
    const auto enter = [handler, field = *this] { handler(field.text()); };
    as<css::awt::XComboBox>(widget_)->addItemListener(new item_listener(enter));
    as<css::awt::XWindow>(widget_)->addKeyListener(
        new key_listener([enter](const css::awt::KeyEvent& event, bool pressed) {
            if (pressed && event.KeyCode == css::awt::Key::RETURN)
                enter();
        }));
}

void control::on_typing(std::function<void()> handler) const {
    as<css::awt::XTextComponent>(widget_)->addTextListener(new text_listener(std::move(handler)));
}

void control::on_click(const std::function<void(point)>& handler) const {
    as<css::awt::XWindow>(widget_)->addMouseListener(
        new mouse_listener(mouse_listener::on::press, [handler](const css::awt::MouseEvent& event) {
            handler({event.X, event.Y});
        }));
}

control_maker::control_maker(const object& container)
    : container_(as<css::awt::XControlContainer>(container)) {}

control control_maker::add(std::string_view kind, const rect& place,
                           const std::vector<property>& properties) {
    const auto models = as<css::container::XNameContainer>(as<css::awt::XControl>(container_)->getModel());
    const object model = as<css::lang::XMultiServiceFactory>(models)->createInstance(
        to_uno("com.sun.star.awt.UnoControl" + std::string(kind) + "Model"));
    set(model, {{"PositionX", static_cast<sal_Int32>(place.x)},
                {"PositionY", static_cast<sal_Int32>(place.y)},
                {"Width", static_cast<sal_Int32>(place.width)},
                {"Height", static_cast<sal_Int32>(place.height)},
                {"TabIndex", static_cast<sal_Int16>(count_)}});
    set(model, properties);
    const OUString name = to_uno("control" + std::to_string(count_++));
    models->insertByName(name, Any(model));
    return control(container_->getControl(name));
}

} // namespace calclife::calc
