#include "app/laboratory/experiment_parameter.hpp"

#include "app/document/rule_sheet.hpp"
#include "core/text.hpp"
#include "drawing/line_chart.hpp"

namespace calclife::app {

namespace {

bool holds_a_number(sheets_port& sheets, const place& one) {
    return read_decimal(sheets.read(one)[0][0]) && !sheets.has_formulas(one);
}

} // namespace

number_span span_for(double value, bool is_share) {
    // The value lies at a fifth of the way or further, so that small ones can still be told apart.
    double end = round_step(value == 0 ? 1 : 2 * std::abs(value));
    if (is_share && end > 0.1)
        end = 1;
    return {value < 0 ? -end : 0, value < 0 ? 0 : end, end / 100};
}

std::vector<rule_parameter> parameters_of(document& book, sheet_universe& target) {
    sheets_port& sheets = book.sheets();
    const place table = rule_table_of(book, target);
    std::vector<place> read = target.session->parameters();
    for (const place& one : target.session->layout() ? target.session->parameters() : std::vector{table})
        if (one && sheets.has_formulas(one))
            std::ranges::copy(sheets.precedents(one), std::back_inserter(read));
    std::vector<rule_parameter> found;
    for (const auto& [sheet, area] : read) {
        if (area.width * area.height > 1000)
            continue;
        const std::string prefix =
            sheet == target.where().sheet ? "" : sheet_prefix(sheets.sheet_name(sheet));
        for (point at = area.corner(); at.y < area.bottom(); ++at.y)
            for (at.x = area.x; at.x < area.right(); ++at.x) {
                const place one{sheet, one_cell(at)};
                const auto is_in = [&](const place& own) {
                    return own.sheet == one.sheet && own.area.contains(at);
                };
                if (is_in(table) || is_in(target.where()) ||
                    is_in({target.where().sheet, target.panel_area()}) || !holds_a_number(sheets, one) ||
                    std::ranges::count(found, one, &rule_parameter::cell) > 0)
                    continue;
                const std::string label = parameter_label(sheets, one);
                const std::string address = prefix + cell_name(at);
                const double value = read_decimal(sheets.read(one)[0][0]).value_or(0);
                found.push_back(
                    {one, label,
                     label == cell_name(at) ? address : std::string(label).append(" (").append(address) + ')',
                     value, !target.session->layout() && value >= 0 && value <= 1});
            }
    }
    std::ranges::sort(found, {}, [](const rule_parameter& one) {
        return std::tuple(one.cell.sheet, one.cell.area.x, one.cell.area.y);
    });
    return found;
}

place parameter_cell(document& book, sheet_universe& target, const std::string& typed) {
    std::string name(text::trim(typed));
    if (const std::size_t open = name.rfind('('); open != text::npos && name.ends_with(')'))
        name = name.substr(open + 1, name.size() - open - 2);
    place found = find_from(book.sheets(), name, target.where().sheet);
    if (!found)
        found = book.sheets().at_address(name, target.where().sheet);
    if (!found)
        throw error("experiment_no_such_cell", text::excerpt(typed));
    found = found.part(one_cell({}));
    check_parameter(book.sheets(), found);
    return found;
}

void check_parameter(sheets_port& sheets, const place& one) {
    sheets.check_writable(one);
    if (!holds_a_number(sheets, one))
        throw error("experiment_not_a_number", cell_name(one.area.corner()));
}

std::string parameter_label(sheets_port& sheets, const place& one) {
    const point left = sheets.merged_area(one.area.x == 0 ? one : one.part(one_cell({-1, 0}))).corner();
    const cell_value label = sheets.read({one.sheet, one_cell(left)})[0][0];
    return std::holds_alternative<std::string>(label) ? text::excerpt(text_of(label))
                                                      : cell_name(one.area.corner());
}

void add_next_variants(document& book, sheet_universe& target, const place& one,
                       const std::vector<double>& values, std::vector<experiment_plan::variant>& variants) {
    const seconds deadline = book.clock().now() + seconds(0.1);
    check_parameter(book.sheets(), one);
    const auto trials = [&](const std::function<void(double)>& enter) {
        settings_reader reader;
        // Real numbers stay so, whatever a value makes of the formulas.
        reader.held = target.session->scales().empty() ? target.session->kinds_held()
                                                       : value_kinds{.other_numbers = true};
        auto files = target.session->rules();
        do {
            const double value = values.at(variants.size());
            enter(value);
            reader.forget_formulas();
            variants.push_back({value, reader.read(target.panel(), target.cells().range(), files).rule});
        } while (variants.size() < values.size() && book.clock().now() < deadline);
    };
    if (const auto failure = refusal_in([&] { book.sheets().try_values(one, trials); }))
        throw error("experiment_with_value", shown_value(values.at(variants.size())), failure->words());
    if (variants.size() == values.size() && std::ranges::count(values, values.front()) < std::ssize(values) &&
        std::ranges::all_of(variants, [&](const auto& each) {
            const rule_spec& first = *variants.front().rule;
            return first.formulas() ? saved_alike(*first.formulas(), *each.rule->formulas())
                                    : first == *each.rule;
        }))
        throw error("experiment_no_effect", cell_name(one.area.corner()));
}

} // namespace calclife::app
