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

Sequence<css::beans::StringPair> remedies(const office& host, const message& words) {
    static const std::map<std::string, std::pair<message, std::string>> by_refusal{
        {"formula_in_cell", {say("command_ConvertToValues"), "ConvertToValues"}},
        {"no_universe", {say("command_NewUniverse"), "NewUniverse"}},
        {"grid_has_other_size", {say("button_new_universe_for_it"), "NewUniverseForPattern"}},
        {"panel_damaged", {say("button_repair"), "RepairPanel"}},
        {"pattern_does_not_fit", {say("button_new_universe_for_it"), "NewUniverseForPattern"}}};
    std::vector<css::beans::StringPair> buttons;
    if (const auto found = by_refusal.find(words.id); found != by_refusal.end())
        buttons.emplace_back(host.text(found->second.first), to_uno("org.calclife:" + found->second.second));
    // A universe hides what its cells hold, and its headers are too narrow to read.
    if (words.id == "bad_cell" || words.id == "formula_in_cell")
        buttons.emplace_back(host.text(say("button_go_to_cell")),
                             to_uno(".uno:GoToCell?ToPoint:string=" + words.arguments.at(0).literal));
    return sequence(buttons);
}

} // namespace

void show_info_bar(const office& host, const controller_ref& view, const message& words, tone voice) {
    const auto bars = bars_of(host, view);
    if (!bars.is())
        return;
    hide_info_bar(host, view);
    bars->appendInfobar(to_uno(bar_id), to_uno("CalcLife"), host.text(words),
                        voice == tone::warning ? css::frame::InfobarType::WARNING
                                               : css::frame::InfobarType::INFO,
                        remedies(host, words), true);
}

void hide_info_bar(const office& host, const controller_ref& view) {
    if (const auto bars = bars_of(host, view); bars.is() && bars->hasInfobar(to_uno(bar_id)))
        bars->removeInfobar(to_uno(bar_id));
}

} // namespace calclife::calc
