#include "calc/document/formula_repair.hpp"

#include "calc/document/store.hpp"
#include "calc/sheet/undo.hpp"
#include "core/text.hpp"

#include <com/sun/star/sheet/CellFlags.hpp>
#include <com/sun/star/sheet/XArrayFormulaRange.hpp>
#include <com/sun/star/sheet/XCellRangesQuery.hpp>
#include <com/sun/star/sheet/XSheetCellCursor.hpp>
#include <com/sun/star/sheet/XSheetCellRanges.hpp>
#include <com/sun/star/util/XModifiable.hpp>
#include <com/sun/star/util/XSearchable.hpp>

#include <algorithm>

namespace calclife::calc {

namespace {

/// Calc spells a name that it does not know in lower case.
constexpr std::string_view unknown_prefix = "life.";

bool part_of_a_name(char c) {
    return text::is_letter(c) || text::is_digit(c) || c == '.' || c == '_' || c == '$';
}

/// Text in quotes, and the names of sheets, stay as they are.
std::string with_full_names(std::string_view formula) {
    std::string repaired;
    char quote = 0;
    for (std::size_t at = 0; at < formula.size(); ++at) {
        const char c = formula[at];
        const std::string_view rest = formula.substr(at);
        const auto end = std::find_if_not(rest.begin(), rest.end(), part_of_a_name);
        if (quote == 0 && at > 0 && !part_of_a_name(formula[at - 1]) && rest.starts_with(unknown_prefix) &&
            end != rest.end() && *end == '(') {
            repaired += "org.calclife.Functions.";
            at += unknown_prefix.size() - 1;
            continue;
        }
        if (c == quote || (quote == 0 && (c == '"' || c == '\'')))
            quote = c == quote ? '\0' : c;
        repaired += c;
    }
    return repaired;
}

/// The formulas that hold the prefix. Searching their text, unlike asking for errors, calculates nothing.
std::vector<cell_ref> suspects_on(const sheet_ref& sheet) {
    const auto formulas = as<css::util::XSearchable>(
        as<css::sheet::XCellRangesQuery>(sheet)->queryContentCells(css::sheet::CellFlags::FORMULA));
    const auto search = formulas->createSearchDescriptor();
    search->setSearchString(to_uno(unknown_prefix));
    set(search, {{"SearchCaseSensitive", true}});
    std::vector<cell_ref> cells;
    if (const auto found = maybe<css::sheet::XSheetCellRanges>(formulas->findAll(search)); found.is())
        for (const auto each = found->getCells()->createEnumeration(); each->hasMoreElements();)
            cells.push_back(as<css::table::XCell>(each->nextElement()));
    return cells;
}

void repair(const model_ref& model, const sheet_ref& sheet, const cell_ref& cell) {
    const std::string formula = to_utf8(cell->getFormula());
    const std::string repaired = with_full_names(formula);
    if (repaired == formula)
        return;
    unrecorded(model, [&] {
        if (!formula.starts_with('{'))
            return cell->setFormula(to_uno(repaired));
        const auto array = sheet->createCursorByRange(as<css::sheet::XSheetCellRange>(cell));
        array->collapseToCurrentArray();
        as<css::sheet::XArrayFormulaRange>(array)->setArrayFormula(
            to_uno(repaired.substr(1, repaired.size() - 2)));
    });
}

} // namespace

void repair_function_names(const model_ref& model) {
    const auto document = as<css::util::XModifiable>(model);
    if (model->getURL().isEmpty() || format_keeps_store(model) || document->isModified())
        return;
    for (const sheet_ref& sheet : all_sheets(model))
        for (const cell_ref& cell : suspects_on(sheet)) {
            const bool writable = get<bool>(model, "IsChangeReadOnlyEnabled");
            set(model, {{"IsChangeReadOnlyEnabled", true}});
            failure_of([&] { repair(model, sheet, cell); }); // One that is protected stays as it is.
            set(model, {{"IsChangeReadOnlyEnabled", writable}});
        }
    if (document->isModified())
        document->setModified(false);
}

} // namespace calclife::calc
