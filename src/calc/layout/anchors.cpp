#include "calc/layout/anchors.hpp"

#include "calc/office/dispatching.hpp"

#include <com/sun/star/drawing/XDrawPageSupplier.hpp>
#include <com/sun/star/drawing/XShapes.hpp>
#include <com/sun/star/sheet/XCellAddressable.hpp>
#include <com/sun/star/view/XSelectionSupplier.hpp>

namespace calclife::calc {

// A shape's property `Anchor` must not be used for this. It sets only one of the two anchors that Calc keeps.
// The shape is then saved as tied to the page, and if its row has been sorted, the save never ends.
void anchor_shapes(const office& host, const model_ref& model, const sheet_ref& sheet) {
    const auto view = model->getCurrentController();
    if (!view.is())
        return;
    const auto drawn = as<css::drawing::XDrawPageSupplier>(sheet)->getDrawPage();
    const auto all = as<css::drawing::XShapes>(host.create("com.sun.star.drawing.ShapeCollection"));
    for (sal_Int32 index = 0; index < drawn->getCount(); ++index)
        all->add(as<css::drawing::XShape>(drawn->getByIndex(index)));
    const auto selector = as<css::view::XSelectionSupplier>(view);
    selector->select(Any(all));
    dispatch(host, view->getFrame(), ".uno:SetAnchorToCell", {{"SynchronMode", true}});
    selector->select(Any(range_at(sheet, one_cell({}))));
}

rect cell_of_selected_shape(const model_ref& model) {
    const auto shapes = maybe<css::drawing::XShapes>(model->getCurrentSelection());
    if (!shapes.is() || shapes->getCount() != 1)
        return {};
    const auto cell = maybe<css::sheet::XCellAddressable>(
        as<css::beans::XPropertySet>(shapes->getByIndex(0))->getPropertyValue(to_uno("Anchor")));
    return cell.is() ? one_cell({cell->getCellAddress().Column, cell->getCellAddress().Row}) : rect{};
}

} // namespace calclife::calc
