#include "calc/document/formula_repair.hpp"

#include "calc/document/store.hpp"
#include "calc/sheet/formula_text.hpp"
#include "calc/sheet/undo.hpp"

#include <com/sun/star/sheet/CellFlags.hpp>
#include <com/sun/star/sheet/XCellRangesQuery.hpp>
#include <com/sun/star/sheet/XSheetCellRanges.hpp>
#include <com/sun/star/util/XModifiable.hpp>
#include <com/sun/star/util/XSearchable.hpp>

namespace calclife::calc {

namespace {

/// Calc spells a name that it does not know in lower case.
constexpr std::string_view unknown_prefix = "life.";

std::string with_full_names(std::string_view formula) {
    return with_words(formula, [&](std::string_view word) {
        const bool called = formula.substr(word.data() - formula.data() + word.size()).starts_with('(');
        return called && word.starts_with(unknown_prefix)
                   ? "org.calclife.Functions." + std::string(word.substr(unknown_prefix.size()))
                   : std::string(word);
    });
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
    if (repaired != formula)
        unrecorded(model, [&] { enter_formula(sheet, {area_of(cell).corner(), repaired}); });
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
