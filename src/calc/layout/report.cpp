#include "calc/layout/report.hpp"

#include "calc/layout/layout.hpp"

#include <com/sun/star/awt/FontWeight.hpp>
#include <com/sun/star/chart/ChartLegendPosition.hpp>
#include <com/sun/star/chart/ChartSymbolType.hpp>
#include <com/sun/star/chart/X3DDisplay.hpp>
#include <com/sun/star/chart/XAxisXSupplier.hpp>
#include <com/sun/star/chart/XChartDocument.hpp>
#include <com/sun/star/document/XEmbeddedObjectSupplier.hpp>
#include <com/sun/star/lang/XMultiServiceFactory.hpp>
#include <com/sun/star/sheet/XCellRangeAddressable.hpp>
#include <com/sun/star/table/CellHoriJustify.hpp>
#include <com/sun/star/table/XTableChart.hpp>
#include <com/sun/star/table/XTableChartsSupplier.hpp>

namespace calclife::calc {

namespace {

constexpr std::string_view chart_prefix = "CalcLife ";

Sequence<css::table::CellRangeAddress> chart_data(const range_ref& table, int charted) {
    const range_ref data = range_at(table, {0, 0, charted + 1, area_of(table).height});
    const auto address = as<css::sheet::XCellRangeAddressable>(data)->getRangeAddress();
    return {&address, 1};
}

ref<css::table::XTableCharts> charts_of(const range_ref& table) {
    return as<css::table::XTableChartsSupplier>(sheet_of(table))->getCharts();
}

void add_chart(const range_ref& table, int charted, const OUString& across) {
    const auto place = get<css::awt::Point>(table, "Position");
    const OUString name = to_uno(std::string(chart_prefix) + new_key());
    charts_of(table)->addNewByName(
        name, {place.X + get<css::awt::Size>(table, "Size").Width + 400, place.Y, 15000, 9500},
        chart_data(table, charted), true, true);
    const auto chart = as<css::chart::XChartDocument>(
        as<css::document::XEmbeddedObjectSupplier>(charts_of(table)->getByName(name))->getEmbeddedObject());
    chart->setDiagram(as<css::chart::XDiagram>(
        as<css::lang::XMultiServiceFactory>(chart)->createInstance(to_uno("com.sun.star.chart.XYDiagram"))));
    set(chart->getDiagram(),
        {{"SymbolType", css::chart::ChartSymbolType::NONE}, {"Lines", true}, {"HasXAxisTitle", true}});
    set(as<css::chart::XAxisXSupplier>(chart->getDiagram())->getXAxisTitle(), {{"String", across}});
    set(as<css::chart::X3DDisplay>(chart->getDiagram())->getWall(), {{"FillColor", look::paper}});
    set(chart, {{"HasLegend", true}});
    set(chart->getLegend(), {{"Alignment", css::chart::ChartLegendPosition_BOTTOM}});
}

} // namespace

range_ref add_report(const office& host, const model_ref& model, const report& content) {
    const sheet_ref sheet = add_sheet(model, host.translate(content.title));
    write_cell(sheet->getCellByPosition(0, 0), host.translate(content.title));
    set(sheet->getCellByPosition(0, 0), {{"CharHeight", 14.0F}, {"CharWeight", css::awt::FontWeight::BOLD}});
    write_cell(sheet->getCellByPosition(0, 1), host.translate(content.explanation));

    value_rows rows(1);
    for (const message& heading : content.headings)
        rows[0].emplace_back(host.translate(heading));
    rows.insert(rows.end(), content.rows.begin(), content.rows.end());
    range_ref table = write_values(sheet, {0, report_top}, rows);
    for (std::size_t x = 0; x < content.headings.size(); ++x) {
        const range_ref heading = range_at(table, {static_cast<std::int64_t>(x), 0, 1, 1});
        const bool text = rows.size() > 1 && std::holds_alternative<std::string>(rows[1][x]);
        style_as_heading(heading);
        set(heading,
            {{"HoriJustify", text ? css::table::CellHoriJustify_LEFT : css::table::CellHoriJustify_RIGHT}});
        if (text)
            set(range_at(table, {static_cast<std::int64_t>(x), 0, 1, std::ssize(rows)}),
                {{"ParaLeftMargin", 300}});
        set_column_pixels(heading,
                          text ? 170 : std::max<int>(70, 8 * std::get<std::string>(rows[0][x]).size() + 6));
    }
    if (content.charted > 0)
        add_chart(table, content.charted, host.text(content.headings.front()));
    return table;
}

void update_chart(const range_ref& table, int charted) {
    const auto charts = charts_of(table);
    for (const OUString& name : charts->getElementNames())
        if (to_utf8(name).starts_with(chart_prefix))
            as<css::table::XTableChart>(charts->getByName(name))->setRanges(chart_data(table, charted));
}

} // namespace calclife::calc
