#include "calc/sheet/references.hpp"

#include "calc/sheet/formula_text.hpp"

#include <com/sun/star/drawing/XDrawPageSupplier.hpp>
#include <com/sun/star/drawing/XShape.hpp>
#include <com/sun/star/sheet/XDatabaseRange.hpp>
#include <com/sun/star/sheet/XNamedRange.hpp>
#include <com/sun/star/table/XTableChart.hpp>
#include <com/sun/star/table/XTableChartsSupplier.hpp>

#include <algorithm>

namespace calclife::calc {

namespace {

class reference_collector {
public:
    reference_collector(const model_ref& model, const sheet_ref& sheet)
        : target_(sheet_index(sheet)), whole_(area_of(sheet)) {
        for (const sheet_ref& one : all_sheets(model))
            positions_[sheet_name(one)] = sheet_index(one);
    }

    /// `home` is the sheet that a reference means when it names none.
    void add_formula(std::string_view formula, int home) {
        const auto position = [&](const std::string& name) {
            return name.empty() ? home : positions_.contains(name) ? positions_.at(name) : -1;
        };
        for (const std::string_view word : words_of(formula))
            if (const auto one = parse_reference(word, whole_);
                one && position(one->first_sheet) <= target_ && target_ <= position(one->last_sheet))
                found.push_back(one->area);
    }

    void add_names(const ref<css::sheet::XNamedRanges>& names, int home) {
        for (const OUString& name : names->getElementNames())
            add_formula(to_utf8(as<css::sheet::XNamedRange>(names->getByName(name))->getContent()), home);
    }

    void add_range(const css::table::CellRangeAddress& address) {
        if (address.Sheet == target_)
            found.push_back(area_of(address));
    }

    std::vector<rect> found;

private:
    int target_;
    rect whole_;
    std::map<std::string, int> positions_;
};

rect page_area(const css::awt::Point& corner, const css::awt::Size& size) {
    return {corner.X, corner.Y, size.Width, size.Height};
}

} // namespace

std::vector<rect> cells_referred_to(const model_ref& model, const sheet_ref& sheet) {
    reference_collector references(model, sheet);
    references.add_names(names_of(model), sheet_index(sheet));
    const auto databases = get<ref<css::container::XNameAccess>>(model, "DatabaseRanges");
    for (const OUString& name : databases->getElementNames())
        references.add_range(as<css::sheet::XDatabaseRange>(databases->getByName(name))->getDataArea());
    for (const sheet_ref& one : all_sheets(model)) {
        const int home = sheet_index(one);
        references.add_names(names_of(one), home);
        for (const placed_formula& formula : formulas_on(one))
            references.add_formula(formula.text, home);
        const auto charts = as<css::table::XTableChartsSupplier>(one)->getCharts();
        for (const OUString& name : charts->getElementNames())
            for (const auto& address : as<css::table::XTableChart>(charts->getByName(name))->getRanges())
                references.add_range(address);
    }
    return references.found;
}

rect place_on_page(const range_ref& cells) {
    return page_area(get<css::awt::Point>(cells, "Position"), get<css::awt::Size>(cells, "Size"));
}

std::vector<rect> objects_on(const sheet_ref& sheet) {
    const auto page = as<css::drawing::XDrawPageSupplier>(sheet)->getDrawPage();
    std::vector<rect> places;
    for (sal_Int32 i = 0; i < page->getCount(); ++i) {
        const auto shape = as<css::drawing::XShape>(page->getByIndex(i));
        places.push_back(page_area(shape->getPosition(), shape->getSize()));
    }
    return places;
}

bool under_an_object(const range_ref& cells) {
    const rect area = place_on_page(cells);
    const std::vector<rect> places = objects_on(sheet_of(cells));
    return std::any_of(places.begin(), places.end(),
                       [&](const rect& one) { return !intersection(area, one).empty(); });
}

} // namespace calclife::calc
