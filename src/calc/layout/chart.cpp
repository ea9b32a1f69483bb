#include "calc/layout/chart.hpp"

#include "app/document/document.hpp"
#include "calc/sheet/references.hpp"
#include "core/text.hpp"
#include "session/model/universe_state.hpp"

#include <com/sun/star/chart/ChartLegendPosition.hpp>
#include <com/sun/star/chart/ChartSymbolType.hpp>
#include <com/sun/star/chart/X3DDisplay.hpp>
#include <com/sun/star/chart/XAxisXSupplier.hpp>
#include <com/sun/star/chart/XAxisYSupplier.hpp>
#include <com/sun/star/chart/XChartDocument.hpp>
#include <com/sun/star/chart/XDiagram.hpp>
#include <com/sun/star/container/XNamed.hpp>
#include <com/sun/star/document/XEmbeddedObjectSupplier.hpp>
#include <com/sun/star/drawing/FillStyle.hpp>
#include <com/sun/star/drawing/LineStyle.hpp>
#include <com/sun/star/drawing/XDrawPageSupplier.hpp>
#include <com/sun/star/drawing/XShape.hpp>
#include <com/sun/star/lang/XMultiServiceFactory.hpp>
#include <com/sun/star/sheet/XCellRangeAddressable.hpp>
#include <com/sun/star/table/XTableCharts.hpp>
#include <com/sun/star/table/XTableChartsSupplier.hpp>

namespace calclife::calc {

namespace {

Sequence<css::table::CellRangeAddress> chart_data(const range_ref& table, const chart_spec& shown) {
    const auto columns = [&](int first, int count) {
        return as<css::sheet::XCellRangeAddressable>(
                   range_at(table, {first, 0, count, area_of(table).height}))
            ->getRangeAddress();
    };
    return sequence(shown.first == 1 ? std::vector{columns(0, shown.count + 1)}
                                     : std::vector{columns(0, 1), columns(shown.first, shown.count)});
}

ref<css::table::XTableCharts> charts_of(const sheet_ref& sheet) {
    return as<css::table::XTableChartsSupplier>(sheet)->getCharts();
}

/// A chart has two names: that of its document, by which a sheet lists it, and that of its shape. Only the
/// second survives in every file format, so that one tells what the chart follows: `Life_History 1 3`.
std::vector<std::pair<OUString, ref<css::container::XNamed>>> embedded_shapes(const sheet_ref& sheet) {
    const auto page = as<css::drawing::XDrawPageSupplier>(sheet)->getDrawPage();
    std::vector<std::pair<OUString, ref<css::container::XNamed>>> found;
    for (sal_Int32 i = 0; i < page->getCount(); ++i)
        if (const auto shape = as<css::drawing::XShape>(page->getByIndex(i));
            shape->getShapeType() == to_uno("com.sun.star.drawing.OLE2Shape"))
            found.emplace_back(get<OUString>(shape, "PersistName"), as<css::container::XNamed>(shape));
    return found;
}

} // namespace

void add_chart(language_pack language, const range_ref& anchor, const range_ref& table,
               const give::chart& wanted) {
    const sheet_ref sheet = sheet_of(anchor);
    const chart_spec& shown = wanted.shown;
    const std::string& table_name = wanted.follows;
    const auto units = [](std::int64_t pixels) { return static_cast<sal_Int32>(pixels * 2540 / 96); };
    const rect from = place_on_page(anchor);
    // A right-to-left sheet lies on the negative side of its page.
    const std::int64_t left =
        from.x < 0 ? from.right() - units(wanted.offset.x + wanted.size.x) : from.x + units(wanted.offset.x);
    const css::awt::Rectangle place(left, from.y + units(wanted.offset.y), units(wanted.size.x),
                                    units(wanted.size.y));
    const OUString name = to_uno("CalcLife " + new_key());
    charts_of(sheet)->addNewByName(name, place, chart_data(table, shown), true, true);
    for (const auto& [listed_as, shape] : embedded_shapes(sheet))
        if (listed_as == name && !table_name.empty())
            shape->setName(
                to_uno(table_name + ' ' + std::to_string(shown.first) + ' ' + std::to_string(shown.count)));
    const auto chart = as<css::chart::XChartDocument>(
        as<css::document::XEmbeddedObjectSupplier>(charts_of(sheet)->getByName(name))->getEmbeddedObject());
    chart->setDiagram(as<css::chart::XDiagram>(
        as<css::lang::XMultiServiceFactory>(chart)->createInstance(to_uno("com.sun.star.chart.XYDiagram"))));
    const auto diagram = chart->getDiagram();
    set(diagram,
        {{"SymbolType", shown.dots ? css::chart::ChartSymbolType::AUTO : css::chart::ChartSymbolType::NONE},
         {"Lines", true},
         {"HasXAxisTitle", true}});
    set(as<css::chart::XAxisXSupplier>(diagram)->getXAxisTitle(),
        {{"String", text_of(read_cell(table->getCellByPosition(0, 0)))}});
    if (!shown.title.empty()) {
        set(chart, {{"HasMainTitle", true}});
        set(chart->getTitle(), {{"String", language.translate(shown.title)}, {"CharHeight", 11.0F}});
    }
    if (!shown.measure.empty()) {
        set(diagram, {{"HasYAxisTitle", true}});
        set(as<css::chart::XAxisYSupplier>(diagram)->getYAxisTitle(),
            {{"String", language.translate(shown.measure)}});
    }
    if (shown.shares)
        set(as<css::chart::XAxisYSupplier>(diagram)->getYAxis(), {{"Min", 0.0}, {"Max", 1.0}});
    set(as<css::chart::X3DDisplay>(diagram)->getWall(), {{"FillColor", sal_Int32{look::paper}}});
    // Row 0 stands for the values along the x axis. A line that is nearly white would not be seen.
    for (std::size_t line = 0; line < shown.colours.size(); ++line)
        set(diagram->getDataRowProperties(static_cast<sal_Int32>(line + 1)),
            {{"Color", static_cast<sal_Int32>(shown.colours[line] & 0xE0E0E0) == 0xE0E0E0
                           ? sal_Int32{look::ruling}
                           : static_cast<sal_Int32>(shown.colours[line])}});
    const bool named_by_axis = shown.count == 1 && !shown.measure.empty() && shown.colours.empty();
    set(chart, {{"HasLegend", !named_by_axis}});
    if (!named_by_axis)
        set(chart->getLegend(), {{"Alignment", css::chart::ChartLegendPosition_BOTTOM},
                                 {"FillStyle", css::drawing::FillStyle_NONE},
                                 {"LineStyle", css::drawing::LineStyle_NONE}});
}

chart_list charts_following(const sheet_ref& sheet, const std::string& table_name) {
    chart_list found;
    for (const auto& [listed_as, shape] : embedded_shapes(sheet)) {
        const std::string name = to_utf8(shape->getName());
        const auto words = text::tokens(name);
        if (words.size() == 3 && words[0] == table_name)
            found.emplace_back(as<css::table::XTableChart>(charts_of(sheet)->getByName(listed_as)),
                               chart_spec{static_cast<int>(text::integer(words[1]).value_or(1)),
                                          static_cast<int>(text::integer(words[2]).value_or(1))});
    }
    return found;
}

void update_chart(const chart_ref& chart, const range_ref& table, const chart_spec& shown) {
    chart->setRanges(chart_data(table, shown));
}

} // namespace calclife::calc
