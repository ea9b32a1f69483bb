#include "calc/layout/legend.hpp"

#include "app/sheets/panel_page.hpp"
#include "calc/layout/layout.hpp"
#include "calc/sheet/permissions.hpp"
#include "calc/sheet/styles.hpp"

#include <com/sun/star/table/TableBorder2.hpp>
#include <com/sun/star/text/XTextRange.hpp>
#include <com/sun/star/util/XNumberFormatsSupplier.hpp>

namespace calclife::calc {

namespace {

/// True for a format that is only a text in quotes, and for that of a scale.
bool shows_a_name(const model_ref& model, sal_Int32 format) {
    const auto formats = as<css::util::XNumberFormatsSupplier>(model)->getNumberFormats();
    const std::string code = to_utf8(get<OUString>(formats->getByKey(format), "FormatString"));
    return code.starts_with("\"≤") || (code.starts_with('"') && code.ends_with('"'));
}

} // namespace

std::vector<std::function<void()>> writes_to_name_states(const office& host, const model_ref& model,
                                                         const std::vector<cell_ref>& swatches,
                                                         const rule_spec& rule) {
    std::vector<std::function<void()>> writes;
    for (const cell_ref& swatch : swatches) {
        const auto format = get<sal_Int32>(swatch, "NumberFormat");
        const double value = swatch->getType() == css::table::CellContentType_VALUE ? swatch->getValue() : -1;
        const auto name = value >= 0 && value < max_states ? rule.state_names.find(static_cast<state>(value))
                                                           : rule.state_names.end();
        const bool named = name != rule.state_names.end();
        if ((!named && !shows_a_name(model, format)) ||
            is_protected(sheet_of(as<css::table::XCellRange>(swatch))))
            continue;
        const sal_Int32 wanted = number_format(model, named ? literal_format(host.translate(name->second))
                                                            : numbered_state_code(host.user_language()));
        if (wanted != format)
            writes.emplace_back([=] { set(swatch, {{"NumberFormat", wanted}}); });
    }
    return writes;
}

std::vector<std::function<void()>> writes_to_show_scale(const model_ref& model,
                                                        const std::vector<cell_ref>& swatches) {
    const sal_Int32 wanted = number_format(model, "\"≤ \"General;\"≤ -\"General");
    std::vector<std::function<void()>> writes;
    for (const cell_ref& swatch : swatches)
        if (get<sal_Int32>(swatch, "NumberFormat") != wanted &&
            !is_protected(sheet_of(as<css::table::XCellRange>(swatch))))
            writes.emplace_back([=] { set(swatch, {{"NumberFormat", wanted}}); });
    return writes;
}

std::vector<std::function<void()>> writes_to_show_input(const model_ref& model, const cell_ref& label,
                                                        const cell_ref& input, bool shown) {
    const sheet_ref sheet = sheet_of(as<css::table::XCellRange>(input));
    // The format itself is not compared, since a file may bring it back in another spelling.
    if (as<css::text::XTextRange>(label)->getString().isEmpty() != shown || is_protected(sheet) ||
        label->getType() == css::table::CellContentType_EMPTY)
        return {};
    css::table::TableBorder2 frame;
    frame.LeftLine.Color = static_cast<sal_Int32>(look::input);
    frame.LeftLine.LineWidth = shown ? 2 : 0;
    frame.RightLine = frame.BottomLine = frame.LeftLine;
    if (!shown) {
        frame.BottomLine.Color = static_cast<sal_Int32>(look::ruling);
        frame.BottomLine.LineWidth = 2;
    }
    frame.IsLeftLineValid = frame.IsRightLineValid = frame.IsBottomLineValid = 1;
    const sal_Int32 format = number_format(model, shown ? "@" : ";;;");
    return {[=] {
                set(label, {{"NumberFormat", format}});
            },
            [=] {
                set(input, {{"NumberFormat", format}});
            },
            [=] {
                set(range_at(sheet, merged_area(input)), {{"TableBorder2", frame}});
            }};
}

} // namespace calclife::calc
