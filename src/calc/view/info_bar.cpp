#include "calc/view/info_bar.hpp"

#include <com/sun/star/frame/InfobarType.hpp>
#include <com/sun/star/frame/XInfobarProvider.hpp>

#include <map>

namespace calclife::calc {

namespace {

constexpr std::string_view bar_id = "calclife";

ref<css::frame::XInfobarProvider> bars_of(const office& host, const controller_ref& view) {
    return host.supports("info_bar") ? maybe<css::frame::XInfobarProvider>(view) : nullptr;
}

std::vector<css::beans::StringPair> remedies(const office& host, const error& refusal) {
    static const std::map<fault, std::pair<message, std::string>> commands{
        {fault::formula_in_cell, {say("command_ConvertToValues"), "ConvertToValues"}},
        {fault::no_universe, {say("command_NewUniverse"), "NewUniverse"}},
        {fault::panel_damaged, {say("button_repair"), "RepairPanel"}},
        {fault::pattern_needs_other_range, {say("button_new_universe_for_it"), "NewUniverseForPattern"}}};
    std::vector<css::beans::StringPair> buttons;
    if (const auto found = commands.find(refusal.kind()); found != commands.end())
        buttons.emplace_back(host.text(found->second.first), to_uno("org.calclife:" + found->second.second));
    // A universe hides what its cells hold, and its headers are too narrow to read.
    if (refusal.kind() == fault::bad_cell || refusal.kind() == fault::formula_in_cell)
        buttons.emplace_back(
            host.text(say("button_go_to_cell")),
            to_uno(".uno:GoToCell?ToPoint:string=" + refusal.words().arguments.at(0).literal));
    return buttons;
}

void show_bar(const office& host, const controller_ref& view, const message& words, sal_Int32 type,
              const std::vector<css::beans::StringPair>& buttons) {
    const auto bars = bars_of(host, view);
    if (!bars.is())
        return;
    hide_info_bar(host, view);
    bars->appendInfobar(to_uno(bar_id), to_uno("CalcLife"), host.text(words), type, sequence(buttons), true);
}

} // namespace

void show_warning(const office& host, const controller_ref& view, const error& refusal) {
    show_bar(host, view, refusal.words(), css::frame::InfobarType::WARNING, remedies(host, refusal));
}

void show_information(const office& host, const controller_ref& view, const message& words) {
    show_bar(host, view, words, css::frame::InfobarType::INFO, {});
}

void hide_info_bar(const office& host, const controller_ref& view) {
    if (const auto bars = bars_of(host, view); bars.is() && bars->hasInfobar(to_uno(bar_id)))
        bars->removeInfobar(to_uno(bar_id));
}

} // namespace calclife::calc
