#include "app/commands/command.hpp"

#include "app/document/floating.hpp"
#include "app/document/inputs.hpp"

#include <algorithm>

namespace calclife::app {

void invocation::with_universe(const std::function<void(sheet_universe&)>& task) const {
    book.act([&] {
        const auto universe = shown();
        if (!universe)
            throw error(fault::no_universe, "no_universe");
        task(*universe);
    });
}

rect invocation::selection_on(sheet_universe& universe) const {
    const place selected = view.selection();
    return selected.sheet == universe.where().sheet ? selected.area : rect{};
}

std::optional<point> invocation::chosen_cell(sheet_universe& universe) const {
    const rect range = universe.cells().range();
    const rect selection = selection_on(universe);
    const rect part = intersection(selection, range);
    if (const auto& click = universe.last_click; click && range.contains(range.corner() + click->at) &&
                                                 (part.empty() || selection == click->selection))
        return click->at;
    if (part.empty())
        return std::nullopt;
    return point{part.x + part.width / 2, part.y + part.height / 2} - range.corner();
}

std::optional<rect> invocation::marked_part(sheet_universe& universe) const {
    if (const rect selection = selection_on(universe);
        !universe.marked ||
        (selection.width * selection.height > 1 && selection != universe.marked->sheet_selection))
        return std::nullopt;
    const rect area = intersection(universe.marked->area, universe.session->space());
    return area.empty() ? std::nullopt : std::optional(area.moved(point{} - universe.session->now().corner));
}

std::optional<rect> invocation::selected_part(sheet_universe& universe) const {
    if (const auto marked = marked_part(universe))
        return marked;
    const rect range = universe.cells().range();
    const rect part = intersection(selection_on(universe), range);
    return part.width * part.height > 1 ? std::optional(part.moved(point{} - range.corner())) : std::nullopt;
}

cell_value invocation::argument(std::string_view name, const cell_value& otherwise) const {
    const auto found = arguments.find(name);
    return found == arguments.end() ? otherwise : found->second;
}

double invocation::number(std::string_view name, double otherwise) const {
    const auto value = read_decimal(argument(name, otherwise));
    if (!value)
        throw error("argument_not_a_number", name, shown_value(argument(name)));
    return *value;
}

std::string invocation::text(std::string_view name, const std::string& otherwise) const {
    return text_of(argument(name, otherwise));
}

void give_command(const command& which, const invocation& call) {
    if (!which.keeps_floating)
        drop_floating(call.book);
    if (const auto shown = call.shown(); !shown || !shown->floating)
        call.book.messages().withdraw();
    if (const auto failure = call.host().failure_in([&] { which.run(call); }))
        call.book.messages().report(*failure);
    ++call.book.commands_given;
    call.book.tell_observers();
}

const command* find_command(std::string_view name) {
    static const std::vector<command> all = [] {
        std::vector<command> joined;
        for (const auto& group :
             {universe_commands(), rule_commands(), model_commands(), colour_commands(), pattern_commands(),
              selection_commands(), export_commands(), plane_commands(), lab_commands(), search_commands(),
              classroom_commands(), example_commands(), help_commands()})
            joined.insert(joined.end(), group.begin(), group.end());
        return joined;
    }();
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const command& one) { return one.name == name; });
    return found == all.end() ? nullptr : &*found;
}

command on_universe(std::string_view name, const std::function<void(universe_session&)>& action) {
    return {name, [=](const invocation& call) {
                call.with_universe([&](sheet_universe& one) { action(*one.session); });
            }};
}

command toggle(std::string_view name, const std::function<bool(universe_session&)>& is_on,
               const std::function<void(const invocation&, sheet_universe&, bool)>& turn) {
    return {name,
            [=](const invocation& call) {
                call.with_universe([&](sheet_universe& one) { turn(call, one, !is_on(*one.session)); });
            },
            [=](const window_state& now) {
                return command_state{.pressed = now.shown && is_on(*now.shown->session)};
            }};
}

void enter_inputs(const invocation& call, const std::map<slot, std::string>& inputs) {
    call.with_universe([&](sheet_universe& universe) { enter_inputs(call.book, universe, inputs); });
}

} // namespace calclife::app
