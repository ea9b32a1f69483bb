#include "calc/view/sheet_grid.hpp"

#include "calc/office/dispatching.hpp"

namespace calclife::calc {

namespace {

/// The property `ShowGrid` is another switch, for all sheets at once.
constexpr std::string_view grid_switch = ".uno:ToggleSheetGrid";

} // namespace

bool grid_shown(const office& host, const controller_ref& view) {
    return get<bool>(view, "ShowGrid") && command_checked(host, view->getFrame(), grid_switch);
}

bool hide_grid(const office& host, const model_ref& model, const sheet_ref& sheet) {
    const controller_ref view = model->getCurrentController();
    const sheet_ref shown = active_sheet(view);
    if (!shown.is() || !view->getFrame().is())
        return false;
    show_sheet(model, sheet);
    if (command_checked(host, view->getFrame(), grid_switch))
        dispatch(host, view->getFrame(), grid_switch, {{"SynchronMode", true}});
    show_sheet(model, shown);
    return true;
}

} // namespace calclife::calc
