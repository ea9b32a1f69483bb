#include "calc/dialogs/form.hpp"

#include <com/sun/star/awt/PosSize.hpp>
#include <com/sun/star/awt/PushButtonType.hpp>
#include <com/sun/star/awt/XControlModel.hpp>
#include <com/sun/star/awt/XDialog.hpp>
#include <com/sun/star/awt/XDialog2.hpp>
#include <com/sun/star/awt/XTextComponent.hpp>
#include <com/sun/star/awt/XWindowPeer.hpp>

#include <utility>

namespace calclife::calc {

namespace {

constexpr int margin = 8;
constexpr int label_width = 96;
constexpr int field_width = 124;
constexpr int broad_width = 340;
constexpr int field_height = 14;
constexpr int gap = 4;

control_ref make_dialog(const office& host, const message& title) {
    auto dialog = as<css::awt::XControl>(host.create("com.sun.star.awt.UnoControlDialog"));
    dialog->setModel(as<css::awt::XControlModel>(host.create("com.sun.star.awt.UnoControlDialogModel")));
    set(dialog->getModel(), {{"Title", host.text(title)}});
    return dialog;
}

} // namespace

form::form(const office& host, dialog_parent parent, const message& title, bool broad)
    : host_(host), parent_(std::move(parent)), dialog_(make_dialog(host, title)), maker_(dialog_),
      inner_width_(broad ? broad_width : label_width + field_width), y_(margin) {
    set(dialog_->getModel(), {{"Width", inner_width_ + 2 * margin}});
}

form::~form() {
    logging_failure([&] { dialog_->dispose(); });
}

rect form::reserve(int height) {
    return {margin, std::exchange(y_, y_ + height + gap), inner_width_, height};
}

control form::wide(std::string_view kind, int height, const std::vector<property>& properties) {
    return maker_.add(kind, reserve(height), properties);
}

rect form::next_cell(int twelfths, int height) {
    const auto edge = [&](int at) { return margin + at * (inner_width_ + gap / 2) / 12; };
    const rect cell{edge(twelfths_used_), y_,
                    edge(twelfths_used_ + twelfths) - edge(twelfths_used_) - gap / 2, height};
    twelfths_used_ = (twelfths_used_ + twelfths) % 12;
    y_ += twelfths_used_ == 0 ? height + 1 : 0;
    return cell;
}

control form::labelled(const form_field& line, std::string_view kind, std::vector<property> properties) {
    if (line.twelfths == 0)
        maker_.add("FixedText", {margin, y_ + 3, label_width - gap, 9}, {{"Label", host_.text(line.label)}});
    properties.emplace_back("HelpText", host_.text(line.label));
    control made = maker_.add(
        kind,
        line.twelfths == 0 ? rect{margin + label_width, reserve(field_height).y, field_width, field_height}
                           : next_cell(line.twelfths, field_height),
        properties);
    if (!first_field_)
        first_field_ = made;
    return made;
}

control form::add(const form_field& line) {
    if (line.what == form_field::kind::note && line.twelfths != 0) {
        y_ += twelfths_used_ == 0 && y_ > margin ? gap : 0;
        return maker_.add("FixedText", next_cell(line.twelfths, 9), {{"Label", host_.text(line.label)}});
    }
    if (line.what == form_field::kind::note)
        return wide("FixedText", 9 * line.lines, {{"Label", host_.text(line.label)}, {"MultiLine", true}});
    if (line.choices.empty())
        return labelled(line, "Edit", {{"Text", line.text}});
    const bool list = line.what == form_field::kind::list;
    control made =
        labelled(line, list ? "ListBox" : "ComboBox", {{"Dropdown", true}, {"LineCount", sal_Int16{16}}});
    made.set_lines(line.choices);
    if (list)
        made.select(line.chosen);
    else
        made.set({{"Text", line.text}});
    return made;
}

bool form::run(buttons which, const std::function<void()>& check) {
    if (host_.headless())
        return true;
    constexpr int button_width = 52;
    const auto button = [&](int from_right, const message& label, css::awt::PushButtonType type) {
        maker_.add(
            "Button",
            {margin + inner_width_ - from_right * (button_width + gap) + gap, y_ + gap, button_width, 15},
            {{"Label", host_.text(label)},
             {"PushButtonType", static_cast<sal_Int16>(type)},
             {"DefaultButton", type == css::awt::PushButtonType_OK}});
    };
    const bool copies = which == buttons::copy_and_close;
    button(which == buttons::cancel_only ? 1 : 2, copies ? say("button_close") : say("button_cancel"),
           css::awt::PushButtonType_CANCEL);
    if (which != buttons::cancel_only)
        button(1, copies ? say("button_copy") : say("button_ok"), css::awt::PushButtonType_OK);
    set(dialog_->getModel(), {{"Height", y_ + gap + 15 + margin}});
    dialog_->createPeer(host_.toolkit(), as<css::awt::XWindowPeer>(parent_.window));
    // So that typing replaces the value.
    if (const auto first = maybe<css::awt::XTextComponent>(first_field_ ? first_field_->widget() : nullptr);
        first.is())
        first->setSelection({0, first->getText().getLength()});
    const auto window = as<css::awt::XWindow>(dialog_);
    const auto room = parent_.window->getPosSize();
    window->setPosSize((room.Width - window->getPosSize().Width) / 2,
                       (room.Height - window->getPosSize().Height) / 3, 0, 0, css::awt::PosSize::POS);
    std::optional<control> complaint;
    while (execute()) {
        const auto refusal = failure_of(check);
        if (!refusal)
            return true;
        if (!complaint) {
            y_ += 2 * gap + 15;
            complaint = wide("FixedText", 27, {{"MultiLine", true}});
            const auto place = window->getPosSize();
            set(dialog_->getModel(), {{"Height", y_}});
            window->setPosSize(place.X, place.Y, 0, 0, css::awt::PosSize::POS);
        }
        complaint->set({{"Label", "⚠ " + host_.translate(refusal->words())}});
    }
    return false;
}

bool form::execute() const {
    bool accepted = false;
    while_disabled(parent_.other, [&] { accepted = as<css::awt::XDialog>(dialog_)->execute() == 1; });
    return accepted;
}

void form::accept() const {
    as<css::awt::XDialog2>(dialog_)->endDialog(1);
}

} // namespace calclife::calc
