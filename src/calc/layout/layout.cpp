#include "calc/layout/layout.hpp"

#include "calc/layout/chart.hpp"
#include "calc/layout/validation.hpp"
#include "calc/office/bitmap.hpp"
#include "calc/office/graphic.hpp"
#include "calc/sheet/colours.hpp"
#include "calc/sheet/undo.hpp"

#include <com/sun/star/awt/FontWeight.hpp>
#include <com/sun/star/awt/Point.hpp>
#include <com/sun/star/drawing/TextHorizontalAdjust.hpp>
#include <com/sun/star/drawing/XDrawPageSupplier.hpp>
#include <com/sun/star/drawing/XShape.hpp>
#include <com/sun/star/lang/Locale.hpp>
#include <com/sun/star/lang/XMultiServiceFactory.hpp>
#include <com/sun/star/sheet/ConditionOperator.hpp>
#include <com/sun/star/sheet/XArrayFormulaRange.hpp>
#include <com/sun/star/sheet/XCellRangeAddressable.hpp>
#include <com/sun/star/sheet/XCellRangesQuery.hpp>
#include <com/sun/star/sheet/XPrintAreas.hpp>
#include <com/sun/star/sheet/XSheetConditionalEntries.hpp>
#include <com/sun/star/table/BorderLine2.hpp>
#include <com/sun/star/table/CellHoriJustify.hpp>
#include <com/sun/star/table/CellVertJustify2.hpp>
#include <com/sun/star/table/TableBorder2.hpp>
#include <com/sun/star/table/XColumnRowRange.hpp>
#include <com/sun/star/text/XTextRange.hpp>
#include <com/sun/star/util/CellProtection.hpp>
#include <com/sun/star/util/XMergeable.hpp>

#include <cmath>

namespace calclife::calc {

namespace {

namespace table = css::table;

/// Calc keeps twips, 15 to a pixel, and rounds down on screen: aim at the middle of the pixel.
sal_Int32 hundredths_of_mm(int pixels, double stretch = 1) {
    return static_cast<sal_Int32>(std::lround((15 * pixels + 7) * stretch * 2540 / 1440));
}

/// The first row from `row` down that is not hidden, or the height of the sheet.
std::int64_t next_visible_row(const sheet_ref& sheet, std::int64_t row) {
    const rect whole = area_of(sheet);
    if (row >= whole.height ||
        get<bool>(as<css::table::XColumnRowRange>(sheet)->getRows()->getByIndex(row), "IsVisible"))
        return row;
    const range_ref below = range_at(sheet, {0, row, whole.width, whole.height - row});
    std::int64_t first = whole.height;
    for (const auto& shown :
         as<css::sheet::XCellRangesQuery>(below)->queryVisibleCells()->getRangeAddresses())
        first = std::min<std::int64_t>(first, shown.StartRow);
    return first;
}

/// Gives one setting to one range.
struct setting_writer {
    const office& host;
    const model_ref& model;
    const sheet_ref& sheet;
    range_ref cells;

    cell_ref first() const { return cells->getCellByPosition(0, 0); }
    auto columns() const { return as<table::XColumnRowRange>(cells)->getColumns(); }
    auto rows() const { return as<table::XColumnRowRange>(cells)->getRows(); }

    void operator()(give::style style) const {
        switch (style) {
        case give::merged:
            if (area_of(cells).width * area_of(cells).height > 1)
                as<css::util::XMergeable>(cells)->merge(true);
            return;
        case give::bold:
            return set(cells, {{"CharWeight", css::awt::FontWeight::BOLD}});
        case give::not_bold:
            return set(cells, {{"CharWeight", css::awt::FontWeight::NORMAL}});
        case give::left:
            return set(cells, {{"HoriJustify", table::CellHoriJustify_LEFT}});
        case give::centred:
            return set(cells, {{"HoriJustify", table::CellHoriJustify_CENTER}});
        case give::right:
            return set(cells, {{"HoriJustify", table::CellHoriJustify_RIGHT}});
        case give::top:
            return set(cells, {{"VertJustify", css::table::CellVertJustify2::TOP}, {"ParaTopMargin", 150}});
        case give::middle:
            return set(cells, {{"VertJustify", css::table::CellVertJustify2::CENTER}});
        case give::wrapped:
            return set(cells, {{"IsTextWrapped", true}});
        case give::shrunk:
            return set(cells, {{"ShrinkToFit", true}});
        case give::indented:
            return set(cells, {{"ParaLeftMargin", 300}});
        case give::heading:
            (*this)(give::bold);
            (*this)(give::middle);
            return (*this)(give::underline{look::accent, 53});
        case give::text_line:
            set(cells, {{"CellBackColor", -1},
                        {"CharHeight", 9.5F},
                        {"ParaTopMargin", 0},
                        {"ParaBottomMargin", 0},
                        {"ParaLeftMargin", 150},
                        {"ParaRightMargin", 150}});
            return (*this)(give::middle);
        case give::as_typed:
            return format_as_typed(model, cells);
        case give::unlocked:
            return set(cells, {{"CellProtection", css::util::CellProtection()}});
        case give::hidden_columns:
            return set(columns(), {{"IsVisible", false}});
        case give::fitted_columns:
            return set(columns(), {{"OptimalWidth", true}});
        case give::new_page:
            return set(rows()->getByIndex(0), {{"IsStartOfNewPage", true}});
        case give::unprinted:
            return set(cells, {{"CellProtection", css::util::CellProtection(1, 0, 0, 1)}});
        case give::print_area:
            return as<css::sheet::XPrintAreas>(sheet)->setPrintAreas(
                sequence(std::vector{as<css::sheet::XCellRangeAddressable>(cells)->getRangeAddress()}));
        case give::universe_style:
            return set(cells, {{"CellStyle", dead_style(model)}});
        case give::life_colours:
            return colour_as_life(model, cells);
        }
    }

    void operator()(const give::value& given) const { write_cell(first(), given.content); }
    void operator()(const give::values& given) const {
        write_values(sheet, area_of(cells).corner(), given.rows);
    }
    void operator()(const give::formula& given) const { first()->setFormula(to_uno(given.text)); }
    void operator()(const give::array_formula& given) const {
        as<css::sheet::XArrayFormulaRange>(cells)->setArrayFormula(to_uno(given.text));
    }
    void operator()(const give::name& given) const {
        define_name(given.global ? names_of(model) : names_of(sheet), given.text,
                    given.target ? range_at(model, given.target) : cells);
    }
    void operator()(const give::font& given) const { set(cells, {{"CharHeight", given.points}}); }
    void operator()(const give::format& given) const {
        set(cells, {{"NumberFormat", number_format(model, given.code)}});
    }
    void operator()(const give::fill& given) const {
        set(cells, {{"CellBackColor", static_cast<sal_Int32>(given.shade)}});
    }
    /// Calc narrows columns on screen by up to 3%, to make up for how it draws text.
    void operator()(const give::width& given) const {
        set(columns(), {{"Width", hundredths_of_mm(given.pixels, 1.015)}});
    }
    void operator()(const give::width_of& given) const {
        set(columns(),
            {{"Width",
              get<sal_Int32>(as<table::XColumnRowRange>(sheet)->getColumns()->getByIndex(given.column),
                             "Width")}});
    }
    void operator()(const give::height& given) const {
        set(rows(), {{"Height", hundredths_of_mm(given.pixels)}});
    }
    void operator()(const give::height_of& given) const {
        set(rows(),
            {{"Height", get<sal_Int32>(as<table::XColumnRowRange>(sheet)->getRows()->getByIndex(given.row),
                                       "Height")}});
    }
    void operator()(const give::suggestions& given) const { suggest(host, cells, given.choices); }
    void operator()(const give::swatch& given) const {
        set(cells, {{"CellStyle", state_style(model, {}, given.shown, given.styles)}});
    }
    void operator()(const give::chart& given) const {
        add_chart(host.user_language(), cells,
                  range_at(model, {given.sheet.value_or(sheet_index(sheet)), given.table}), given);
    }

    void operator()(const give::underline& given) const {
        css::table::TableBorder2 border;
        border.BottomLine.Color = static_cast<sal_Int32>(given.shade);
        border.BottomLine.LineWidth = given.width;
        border.IsBottomLineValid = 1;
        set(cells, {{"TableBorder2", border}});
    }

    void operator()(const give::lines& given) const {
        css::table::BorderLine2 line;
        line.Color = static_cast<sal_Int32>(given.shade);
        line.LineWidth = 2;
        css::table::TableBorder2 border;
        border.TopLine = border.BottomLine = border.LeftLine = border.RightLine = line;
        border.HorizontalLine = border.VerticalLine = line;
        border.IsTopLineValid = border.IsBottomLineValid = border.IsLeftLineValid = border.IsRightLineValid =
            1;
        border.IsHorizontalLineValid = border.IsVerticalLineValid = static_cast<sal_Bool>(given.inside);
        set(cells, {{"TableBorder2", border}});
    }

    void operator()(const give::colours& given) const {
        const auto entries = get<ref<css::sheet::XSheetConditionalEntries>>(cells, "ConditionalFormat");
        for (const auto& [formula, shown] : given.cases)
            entries->addNew(make_arguments({{"Operator", css::sheet::ConditionOperator_EQUAL},
                                            {"Formula1", formula},
                                            {"StyleName", state_style(model, *given.rule, shown)}}));
        set(cells, {{"ConditionalFormat", entries}});
    }

    void operator()(const give::picture& given) const {
        const auto units = [](std::int64_t pixels) { return static_cast<sal_Int32>(pixels * 2540 / 96); };
        const auto shape =
            as<css::drawing::XShape>(as<css::lang::XMultiServiceFactory>(model)->createInstance(
                to_uno("com.sun.star.drawing.GraphicObjectShape")));
        set(shape, {{"Graphic", as_graphic(host, as_bmp(given.pixels))}});
        const auto corner = get<css::awt::Point>(cells, "Position");
        shape->setPosition({corner.X + units(3), corner.Y + units(2)});
        shape->setSize({units(given.pixels.size.x), units(given.pixels.size.y)});
        as<css::drawing::XDrawPageSupplier>(sheet)->getDrawPage()->add(shape);
    }

    void operator()(const give::label& given) const {
        constexpr sal_Int32 width = 3800;
        const auto shape =
            as<css::drawing::XShape>(as<css::lang::XMultiServiceFactory>(model)->createInstance(
                to_uno("com.sun.star.drawing.TextShape")));
        as<css::drawing::XDrawPageSupplier>(sheet)->getDrawPage()->add(shape);
        const auto corner = get<css::awt::Point>(cells, "Position");
        shape->setPosition({corner.X - width / 2, corner.Y});
        shape->setSize({width, 400});
        as<css::text::XTextRange>(shape)->setString(to_uno(given.text));
        set(shape, {{"CharHeight", 8.5F},
                    {"CharFontName", "Liberation Sans"},
                    {"CharColor", sal_Int32{look::frame}},
                    {"TextHorizontalAdjust", css::drawing::TextHorizontalAdjust_CENTER},
                    {"MoveProtect", true}});
    }
};

} // namespace

void write_page(const office& host, const model_ref& model, const sheet_ref& sheet, const page& content) {
    rect all;
    for (const auto& [area, setting] : content.settings)
        if (std::holds_alternative<give::style>(setting) || std::holds_alternative<give::lines>(setting))
            all = enclosing(all, area);
    if (!all.empty())
        allocate_columns(model, range_at(sheet, all));
    for (const auto& [area, setting] : content.settings)
        std::visit(setting_writer{host, model, sheet, range_at(sheet, area)}, setting);

    if (content.fit)
        fit_to_page(model, sheet, *content.fit);
    if (content.hidden)
        set(sheet, {{"IsVisible", false}});
}

line_writer::row_finder rows_of(const sheet_ref& sheet) {
    return [sheet](std::int64_t top, int pixels) {
        const auto rows = as<css::table::XColumnRowRange>(sheet)->getRows();
        rect line;
        for (int height = 0; height < pixels; top = line.bottom()) {
            const std::int64_t row = next_visible_row(sheet, top);
            if (row >= rows->getCount())
                return rect{};
            line = enclosing(line, {0, row, 1, 1});
            height += std::max<int>(get<sal_Int32>(rows->getByIndex(row), "Height") * 96 / 2540, 1);
        }
        return line;
    };
}

void cover_grid(const sheet_ref& sheet, std::int64_t columns, std::int64_t rows) {
    set(range_at(sheet, intersection({0, 1, columns + 45, rows + 102}, area_of(sheet))),
        {{"CellBackColor", sal_Int32{look::paper}}});
}

void format_as_typed(const model_ref& model, const range_ref& cells) {
    const css::lang::Locale no_language{to_uno("zxx"), {}, {}};
    set(cells, {{"NumberFormat", number_format(model, "@")}, {"CharLocale", no_language}});
}

bool is_formatted_as_typed(const cell_ref& cell) {
    return get<css::lang::Locale>(cell, "CharLocale").Language == to_uno("zxx");
}

void erase_our_lines(const range_ref& cells) {
    const auto ours = [&](const char* side) -> sal_Bool {
        const auto drawn = static_cast<colour>(get<css::table::BorderLine2>(cells, side).Color);
        return static_cast<sal_Bool>(drawn == look::line || drawn == look::frame);
    };
    // LibreOffice 26.8 ignores an empty line that is given to the property of a single side.
    css::table::TableBorder2 border;
    border.IsTopLineValid = ours("TopBorder2");
    border.IsBottomLineValid = ours("BottomBorder2");
    border.IsLeftLineValid = ours("LeftBorder2");
    border.IsRightLineValid = ours("RightBorder2");
    border.IsHorizontalLineValid = border.IsTopLineValid & border.IsBottomLineValid;
    border.IsVerticalLineValid = border.IsLeftLineValid & border.IsRightLineValid;
    set(cells, {{"TableBorder2", border}});
}

} // namespace calclife::calc
