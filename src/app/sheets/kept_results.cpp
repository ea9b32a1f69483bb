#include "app/sheets/kept_results.hpp"

namespace calclife::app {

page kept_results_page(const std::vector<extension_formula>& formulas, std::int64_t left) {
    rect live{left, 0, 1, 1};
    for (const extension_formula& one : formulas)
        live = {left, 0, std::max(live.width, one.cells.width), live.height + one.cells.height};
    const point to_copy{live.width, 0};
    page sheet;
    sheet.add(live, {give::hidden_columns, give::name{live_results_name},
                     give::formula{"=org.calclife.Functions.population(\"o!\";0)"}});
    sheet.add(live.moved(to_copy), {give::hidden_columns, give::name{kept_results_name}});
    std::int64_t top = 1;
    for (const auto& [cells, text] : formulas) {
        const rect own{left, top, cells.width, cells.height};
        const bool array = own.width * own.height > 1;
        const auto formula = [&](const std::string& words) {
            return array ? give::setting(give::array_formula{words}) : give::formula{words};
        };
        const auto address = [&](const rect& area) {
            return array ? address_of(area) : cell_name(area.corner());
        };
        sheet.add(own, {formula(text)});
        sheet.add(cells, {formula("=IF(ISERROR(" + cell_name(live.corner()) + ");" +
                                  address(own.moved(to_copy)) + ';' + address(own) + ')')});
        top = own.bottom();
    }
    return sheet;
}

} // namespace calclife::app
