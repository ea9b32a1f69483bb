#include "calc/ui/command.hpp"

#include <algorithm>
#include <cmath>

namespace calclife::calc {

void invocation::with_universe(const std::function<void(bound_universe&)>& task) const {
    book.act([&] {
        const auto universe = shown();
        if (!universe)
            throw error("no_universe");
        task(*universe);
    });
}

void invocation::jump(const std::function<std::shared_ptr<session::job>(session&)>& begin) const {
    with_universe([&](bound_universe& universe) {
        if (const auto job = begin(*universe.life); !job->over)
            job->computed.wait_for(seconds(0.09));
        universe.life->tick();
    });
}

bool invocation::scripted() const {
    return std::any_of(given.begin(), given.end(), [](const css::beans::PropertyValue& one) {
        const std::string name = to_utf8(one.Name);
        return !name.empty() && name != "KeyModifier" && name != "Referer" && name != "SynchronMode";
    });
}

double invocation::number(std::string_view name, double otherwise) const {
    if (const auto whole = find_argument<sal_Int64>(given, name))
        return static_cast<double>(*whole);
    return find_argument<double>(given, name).value_or(otherwise);
}

std::string invocation::text(std::string_view name, const std::string& otherwise) const {
    const auto found = find_argument<OUString>(given, name);
    return found ? to_utf8(*found) : otherwise;
}

const command* find_command(std::string_view name) {
    static const std::vector<command> all = [] {
        std::vector<command> joined;
        for (const auto& group : {universe_commands()})
            joined.insert(joined.end(), group.begin(), group.end());
        return joined;
    }();
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const command& one) { return one.name == name; });
    return found == all.end() ? nullptr : &*found;
}

void enter_input(const invocation& call, slot which, const std::string& text) {
    call.with_universe([&](bound_universe& universe) {
        const rect range = universe.sheet.range();
        cell_value value = text;
        if (which == slot::speed && std::isfinite(parse_speed(text)))
            value = parse_speed(text);
        else if (which != slot::speed)
            universe.life->check_input(which, text, range);
        const cell_ref& cell = universe.sheet.cell(which);
        if (!cell.is())
            throw error("panel_damaged", name_of(which));
        if (read_cell(cell) != value) {
            write_cell(cell, value);
            universe.sheet.write(which, value); // This one repaints.
        }
        universe.life->tick();
    });
}

} // namespace calclife::calc
