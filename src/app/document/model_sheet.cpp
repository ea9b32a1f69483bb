#include "app/document/model_sheet.hpp"

#include "core/hash.hpp"
#include "formats/formula/workbook_cells.hpp"

namespace calclife::app {

void add_model(document& book, sheet_universe& target, const model_plan& plan,
               const std::vector<std::string>& parameters) {
    sheets_port& sheets = book.sheets();
    const place home = target.where();
    std::vector cells{home};
    page own;
    std::int64_t top =
        std::max(home.area.bottom() + 1, target.panel_area().bottom() + line_writer::line_pixels) + 1;
    for (const model_plan::variable& one : std::span(plan.variables).subspan(1)) {
        const rect area{home.area.x, top + 1, home.area.width, home.area.height};
        own.add(one_cell({area.x, top}), {give::value{one.name}, give::bold, give::height{20}});
        own.add(area, {give::height_of{home.area.y}, give::universe_style, give::lines{look::frame}});
        cells.push_back({home.sheet, area});
        top = area.bottom() + 1;
    }
    for (std::size_t index = 0; index < cells.size(); ++index)
        own.add(cells[index].area, {give::name{cells_prefix + plan.variables[index].name}});

    std::vector<std::pair<std::string, place>> outside;
    outside.reserve(parameters.size());
    for (const std::string& name : parameters)
        outside.emplace_back(name, sheets.find(name, home.sheet));
    const model_page made = model_page_for(book.language(), plan, cells, outside);
    const int added = sheets.add_sheet(made.sheet);
    const std::string name = unused_name(sheets, model_name, home.sheet);
    own.add(home.area, {give::name{name, false, {added, made.list}}});
    for (const auto& [shared, area] : made.names)
        own.add(home.area, {give::name{shared, false, {added, area}}});
    sheets.write(home.sheet, own);
    book.editor().write_input(target, slot::rule, name);
    target.session->check();
}

void fill_numbers(universe_session& session, std::size_t variable, const rect& area, double value,
                  double noise) {
    const std::size_t variables = session.layout().value().variables.size();
    session.apply(
        {say("undo_draw"), [&](universe_state& next, const universe_setup& setup) {
             std::vector<number_grid> numbers = next.now().numbers_in(setup.area(), variables)->variables();
             for_each_cell({0, intersection(area, setup.area())}, [&](const sheet_cell& one) {
                 const std::int64_t index = one.at.y * setup.width + one.at.x;
                 const double draw =
                     static_cast<double>(scramble(index * golden_gamma + variable) % 2001) / 1000 - 1;
                 numbers.at(variable)[index] = value + noise * draw + 0.0;
             });
             next.edit_to(
                 with_numbers(next.now(), setup.area(), {setup.width, setup.height}, std::move(numbers)));
         }});
}

void show_sample(document& book, const universe_session& session, const formula_layout& layout, point at) {
    const universe_setup& setup = session.setup();
    const snapshot now = adapted_to(session.now(), setup);
    const field_ptr numbers = now.numbers_in(setup.area(), layout.variables.size());
    const auto seen = [&](std::size_t variable, point where) -> cell_value {
        const auto source =
            setup.area().contains(where) ? where : seen_at(setup.edges, setup.width, setup.height, where);
        const state outside = now.cells.read(one_cell(now.corner + where)).cells()[0];
        const double value = source ? numbers->at(variable, *source) : outside != 0 ? outside : empty_cell;
        return is_empty_cell(value) ? cell_value() : value;
    };
    std::vector<std::pair<place, value_rows>> writes;
    for (const formula_layout::variable& one : layout.variables) {
        const std::int64_t side = one.sample.area.width;
        value_rows rows(side);
        for (std::int64_t index = 0; index < side * side; ++index)
            rows[index / side].push_back(
                seen(writes.size(), at + point{index % side - side / 2, index / side - side / 2}));
        writes.emplace_back(one.sample, std::move(rows));
    }
    if (layout.sample_place.area.height == 3)
        writes.emplace_back(layout.sample_place, value_rows{{static_cast<double>(at.y + 1)},
                                                            {static_cast<double>(at.x + 1)},
                                                            {static_cast<double>(now.counters.generation)}});
    sheets_port& sheets = book.sheets();
    for (const auto& [cells, rows] : writes)
        if (sheets.has_formulas(cells) || refusal_in([&, &target = cells] { sheets.check_writable(target); }))
            return; // The explanation itself does not need them.
    sheets.as_one_step(say("command_ExplainCell"), [&] {
        for (const auto& [cells, rows] : writes) {
            page written;
            // Calc's Undo of a block would leave the cells that were empty filled.
            for_each_cell(cells, [&, &values = rows, corner = cells.area.corner()](const sheet_cell& one) {
                written.add(one_cell(one.at),
                            {give::value{values[one.at.y - corner.y].at(one.at.x - corner.x)}});
            });
            sheets.write(cells.sheet, written);
        }
    });
}

} // namespace calclife::app
