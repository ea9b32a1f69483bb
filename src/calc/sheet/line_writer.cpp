#include "calc/sheet/line_writer.hpp"

#include "calc/sheet/layout.hpp"

#include <com/sun/star/table/CellVertJustify2.hpp>
#include <com/sun/star/table/XColumnRowRange.hpp>
#include <com/sun/star/util/XMergeable.hpp>

namespace calclife::calc {

rect line_writer::take(int pixels) {
    const auto rows = as<css::table::XColumnRowRange>(sheet_)->getRows();
    rect line{next_.x, next_.y, columns_, 0};
    for (int height = 0; height < pixels && line.height < pixels; ++line.height) {
        const Any row = rows->getByIndex(line.bottom());
        height += get<bool>(row, "IsVisible") ? get<sal_Int32>(row, "Height") * 96 / 2540 : 0;
    }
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
