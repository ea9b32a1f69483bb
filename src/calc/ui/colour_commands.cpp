// The state that a click draws, and the colour of each state.

#include "calc/sheet/colours.hpp"
#include "calc/sheet/permissions.hpp"
#include "calc/ui/parameters.hpp"

#include <com/sun/star/beans/XPropertyAccess.hpp>
#include <com/sun/star/ui/dialogs/XExecutableDialog.hpp>

namespace calclife::calc {

namespace {

std::shared_ptr<const rule_spec> current_rule(const invocation& call) {
    std::shared_ptr<const rule_spec> rule;
    call.with_universe([&](bound_universe& universe) {
        universe.session->check();
        rule = universe.session->setup().rule;
    });
    return rule;
}

/// Empty if cancelled.
std::optional<state> ask_for_state(const invocation& call, const message& title, const rule_spec& rule,
                                   int lowest) {
    std::int64_t value = rule.has_state(call.shown()->draw_state) ? call.shown()->draw_state : 1;
    parameters ask(call, title);
    ask.number("State", say("label_state"), value, lowest, rule.states - 1);
    if (!ask.ask())
        return std::nullopt;
    if (!rule.has_state(value))
        throw error("no_such_state", value);
    return value;
}

void choose_draw_state(const invocation& call) {
    if (const auto value = ask_for_state(call, say("draw_state_title"), *current_rule(call), 1))
        call.with_universe([&](bound_universe& universe) { universe.draw_state = *value; });
}

/// Empty if cancelled.
std::optional<colour> ask_for_colour(const invocation& call, colour current) {
    if (const double given = call.number("Colour", -1); given != -1) {
        if (!(given >= 0 && given <= 0xFFFFFF))
            throw error("out_of_range", say("change_colour_title"), 0, 0xFFFFFF);
        return static_cast<colour>(given);
    }
    if (call.host().headless())
        return std::nullopt;
    const object picker =
        call.host().create("com.sun.star.ui.dialogs.ColorPicker", {Any(call.frame()->getContainerWindow())});
    const auto values = as<css::beans::XPropertyAccess>(picker);
    values->setPropertyValues(make_arguments({{"Color", static_cast<sal_Int32>(current)}}));
    if (as<css::ui::dialogs::XExecutableDialog>(picker)->execute() != 1)
        return std::nullopt;
    return find_argument<sal_Int32>(values->getPropertyValues(), "Color").value() & 0xFFFFFF;
}

/// The universe's set of styles or, if another universe uses that too, a copy of it.
style_set styles_of_its_own(workbook& book, bound_universe& universe) {
    style_set present = universe.sheet.styles();
    for (const auto& other : book.universes().present())
        if (other.get() != &universe && other->sheet.styles() == present)
            return copy_styles(book.model(), present);
    return present;
}

void recolour(workbook& book, const std::shared_ptr<bound_universe>& universe, state value, colour fill) {
    const auto rule = universe->session->setup().rule;
    const style_set before = universe->sheet.styles();
    const style_set after = styles_of_its_own(book, *universe);
    // Calc keeps no Undo for a style that is changed this way.
    const auto exchange = [&book, weak = std::weak_ptr(universe), rule, value, before, after,
                           other = std::make_shared<colour>(fill)](undo_direction direction) {
        check_styles_editable(book.model());
        const OUString style = state_style(book.model(), *rule, value, after);
        refill(book.model(), style, std::exchange(*other, fill_of(book.model(), style)));
        if (const auto alive = weak.lock(); alive && alive->sheet.cells().is())
            alive->sheet.colour_from(*alive->session->setup().rule,
                                     direction == undo_direction::undo ? before : after);
        book.paint().distrust_layout();
    };
    exchange(undo_direction::redo);
    book.add_undo(say("change_colour_title"), exchange);
}

void change_colour(const invocation& call) {
    const auto rule = current_rule(call);
    check_styles_editable(call.book.model());
    const auto value = ask_for_state(call, say("change_colour_title"), *rule, 0);
    if (!value)
        return;
    const auto chosen =
        ask_for_colour(call, palette_of(call.book.model(), call.shown()->sheet.cells(), *rule)[*value]);
    if (!chosen)
        return;
    call.with_universe([&](bound_universe& universe) {
        universe.session->check();
        universe.session->stop(stop_reason::request); // A run is an Undo step of its own.
        recolour(call.book, call.shown(), *value, *chosen);
    });
}

} // namespace

std::vector<command> colour_commands() {
    return {{"DrawState", choose_draw_state}, {"ChangeColour", change_colour}};
}

} // namespace calclife::calc
