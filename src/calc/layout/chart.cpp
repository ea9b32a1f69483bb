#include "calc/layout/chart.hpp"

#include <com/sun/star/chart/ChartLegendPosition.hpp>
#include <com/sun/star/chart/ChartSymbolType.hpp>
#include <com/sun/star/chart/X3DDisplay.hpp>
#include <com/sun/star/chart/XAxisXSupplier.hpp>
#include <com/sun/star/chart/XAxisYSupplier.hpp>
#include <com/sun/star/chart/XChartDocument.hpp>
#include <com/sun/star/document/XEmbeddedObjectSupplier.hpp>
#include <com/sun/star/drawing/FillStyle.hpp>
#include <com/sun/star/drawing/LineStyle.hpp>
#include <com/sun/star/lang/XMultiServiceFactory.hpp>
#include <com/sun/star/sheet/XCellRangeAddressable.hpp>
#include <com/sun/star/table/XTableChart.hpp>
#include <com/sun/star/table/XTableChartsSupplier.hpp>

#include "calc/layout/layout.hpp"
#include "session/model/universe_state.hpp"

namespace calclife::calc {

namespace {

constexpr std::string_view chart_prefix = "CalcLife ";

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

} // namespace

OUString add_chart(const sheet_ref& sheet, const css::awt::Rectangle& place, const range_ref& table,
                   const chart_spec& shown) {
    OUString name = to_uno(std::string(chart_prefix) + new_key());
    charts_of(sheet)->addNewByName(name, place, chart_data(table, shown), true, true);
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
    if (shown.shares)
        set(as<css::chart::XAxisYSupplier>(diagram)->getYAxis(), {{"Min", 0.0}, {"Max", 1.0}});
    set(as<css::chart::X3DDisplay>(diagram)->getWall(), {{"FillColor", look::paper}});
    // Row 0 stands for the values along the x axis. A line that is nearly white would not be seen.
    for (std::size_t line = 0; line < shown.colours.size(); ++line)
        set(diagram->getDataRowProperties(static_cast<sal_Int32>(line + 1)),
            {{"Color", static_cast<sal_Int32>(shown.colours[line] & 0xE0E0E0) == 0xE0E0E0
                           ? look::ruling
                           : static_cast<sal_Int32>(shown.colours[line])}});
    set(chart, {{"HasLegend", true}});
    set(chart->getLegend(), {{"Alignment", css::chart::ChartLegendPosition_BOTTOM},
                             {"FillStyle", css::drawing::FillStyle_NONE},
                             {"LineStyle", css::drawing::LineStyle_NONE}});
    return name;
}

bool has_chart(const sheet_ref& sheet, const OUString& name) {
    return charts_of(sheet)->hasByName(name) != 0;
}

std::vector<OUString> our_charts(const sheet_ref& sheet) {
    std::vector<OUString> names;
    for (const OUString& name : charts_of(sheet)->getElementNames())
        if (to_utf8(name).starts_with(chart_prefix))
            names.push_back(name);
    return names;
}

void update_chart(const sheet_ref& sheet, const OUString& name, const range_ref& table,
                  const chart_spec& shown) {
    as<css::table::XTableChart>(charts_of(sheet)->getByName(name))->setRanges(chart_data(table, shown));
}

} // namespace calclife::calc
