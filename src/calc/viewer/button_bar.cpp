#include "calc/viewer/button_bar.hpp"

#include "calc/office/listeners.hpp"

#include <com/sun/star/awt/ImagePosition.hpp>
#include <com/sun/star/awt/XButton.hpp>
#include <com/sun/star/awt/XControlContainer.hpp>

#include <algorithm>

namespace calclife::calc {

namespace {

constexpr std::int64_t gap = 4;
constexpr std::int64_t group_gap = 12;
constexpr std::int64_t icon_pixels = 26;

} // namespace

button_bar::button_bar(const office& host, const window_ref& parent)
    : host_(host), container_(make_control(host, "Container", {})),
      ruler_(make_control(host, "FixedText", {})) {
    container_->createPeer(host.toolkit(), as<css::awt::XWindowPeer>(parent));
    as<css::awt::XWindow>(ruler_)->setVisible(false);
    as<css::awt::XControlContainer>(container_)->addControl({}, ruler_);
}

button_bar::~button_bar() {
    logging_failure([&] { container_->dispose(); });
}

control_ref button_bar::add(const std::string& kind, const std::vector<property>& properties) {
    control_ref made = make_control(host_, kind, properties);
    as<css::awt::XControlContainer>(container_)->addControl({}, made);
    groups_.back().push_back({made, preferred_size(made), sets_});
    return made;
}

/// A theme's own idea of a button's size would give the bar more of the window than the cells can spare.
point button_bar::size_around(const std::vector<std::string>& labels) {
    point size;
    for (const std::string& label : labels) {
        set(ruler_->getModel(), {{"Label", label}});
        size = {std::max(size.x, preferred_size(ruler_).x + 20), preferred_size(ruler_).y + 16};
    }
    return size;
}

control_ref button_bar::add_button(const std::vector<std::string>& labels, const std::string& tip,
                                   std::string_view icon, bool toggles, std::function<void()> on_press) {
    control_ref button = add(toggles ? "CheckBox" : "Button",
                             {{"Label", labels.front()}, {"HelpText", tip}, {"Tabstop", false}});
    if (!toggles) {
        set(button->getModel(), {{"FocusOnClick", false}});
        groups_.back().back().size = size_around(labels) + point{icon.empty() ? 0 : icon_pixels, 0};
    }
    if (!icon.empty())
        set(button->getModel(), {{"ImageURL", host_.file_url("icons/" + std::string(icon) + ".svg")},
                                 {"ImagePosition", css::awt::ImagePosition::LeftCenter}});
    as<css::awt::XButton>(button)->addActionListener(new action_listener(std::move(on_press)));
    return button;
}

control_ref button_bar::add_number(const std::string& label, const std::string& tip) {
    add("FixedText", {{"Label", label}});
    groups_.back().back().size.x += gap;
    control_ref field = add("Edit", {{"HelpText", tip}, {"Text", "1"}});
    groups_.back().back().size = size_around({"00000"});
    return field;
}

std::int64_t button_bar::arrange(point room, unsigned shown) {
    std::int64_t height = 0;
    for (const auto& group : groups_)
        for (const item& one : group)
            height = std::max(height, one.size.y);
    point at{gap, gap};
    for (std::vector<item> group : groups_) {
        for (const item& one : group)
            as<css::awt::XWindow>(one.control)->setVisible(static_cast<sal_Bool>((one.sets & shown) != 0));
        std::erase_if(group, [&](const item& one) { return (one.sets & shown) == 0; });
        if (group.empty())
            continue;
        std::int64_t width = 0;
        for (const item& one : group)
            width += one.size.x + gap;
        if (at.x > gap && at.x + width > room.x)
            at = {gap, at.y + height + gap};
        for (const item& one : group) {
            put(one.control, {at.x, at.y + (height - one.size.y) / 2, one.size.x, one.size.y});
            at.x += one.size.x + gap;
        }
        at.x += group_gap - gap;
    }
    const std::int64_t whole = at.y + height + gap;
    put(container_, {0, room.y - whole, room.x, whole});
    return whole;
}

} // namespace calclife::calc
