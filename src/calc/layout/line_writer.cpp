#include "calc/layout/line_writer.hpp"

#include "calc/layout/layout.hpp"

#include <com/sun/star/sheet/XCellRangesQuery.hpp>
#include <com/sun/star/sheet/XSheetCellRanges.hpp>
#include <com/sun/star/table/CellVertJustify2.hpp>
#include <com/sun/star/table/XColumnRowRange.hpp>
#include <com/sun/star/util/XMergeable.hpp>

namespace calclife::calc {

namespace {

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

} // namespace

rect line_at(const sheet_ref& sheet, std::int64_t top, int pixels) {
    const auto rows = as<css::table::XColumnRowRange>(sheet)->getRows();
    rect line;
    for (int height = 0; height < pixels; top = line.bottom()) {
        const std::int64_t row = next_visible_row(sheet, top);
        if (row >= rows->getCount())
            return {};
        line = enclosing(line, {0, row, 1, 1});
        height += std::max<int>(get<sal_Int32>(rows->getByIndex(row), "Height") * 96 / 2540, 1);
    }
    return line;
}

rect line_writer::take(int pixels) {
    const rect rows = line_at(sheet_, next_.y, pixels);
    if (rows.empty())
        throw error("no_free_rows", pixels / line_pixels);
    const rect line{next_.x, rows.y, columns_, rows.height};
    next_.y = line.bottom();
    set(range_at(sheet_, line), {{"CellBackColor", look::no_fill},
                                 {"CharHeight", 9.5F},
                                 {"ParaTopMargin", 0},
                                 {"ParaBottomMargin", 0},
                                 {"ParaLeftMargin", 150},
                                 {"ParaRightMargin", 150},
                                 {"VertJustify", css::table::CellVertJustify2::CENTER}});
    return line;
}

range_ref line_writer::joined(const rect& area) const {
    if (area.width * area.height > 1)
        as<css::util::XMergeable>(range_at(sheet_, area))->merge(true);
    return range_at(sheet_, {area.x, area.y, 1, 1});
}

range_ref line_writer::paragraph(const std::string& text, int pixels) {
    range_ref cell = joined(take(pixels));
    write_cell(cell->getCellByPosition(0, 0), text);
    set(cell, {{"IsTextWrapped", true}});
    return cell;
}

} // namespace calclife::calc
