#include "formats/formula/formula_layout.hpp"

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "formats/formula/expression.hpp"
#include "formats/formula/workbook_cells.hpp"

#include <set>

namespace calclife {

namespace {

point size_of(const place& cells) {
    return {cells.area.width, cells.area.height};
}

formula_layout::variable variable_of(formula_source& source, const std::vector<cell_value>& row) {
    const std::string name = text_of(row[0]);
    const auto part = [&](const char* prefix, const std::function<bool(const place&)>& suits) {
        const place found = source.find(prefix + name);
        if (!found || !suits(found))
            throw error("model_damaged", prefix + name);
        return found;
    };
    const place home = source.home();
    formula_layout::variable found{
        name,
        part(cells_prefix,
             [&](const place& one) { return one.sheet == home.sheet && size_of(one) == size_of(home); }),
        part(next_prefix,
             [](const place& one) {
                 return size_of(one) == point{1, 1};
             }),
        part(sample_prefix, [](const place& one) {
            return one.area.width == one.area.height && one.area.width % 2 == 1 &&
                   one.area.width <= 2 * field_rule::reach + 1;
        })};
    if (row.size() < 4 || (row[2] == cell_value{} && row[3] == cell_value{}))
        return found;
    const auto low = row[2] == cell_value{} ? 0.0 : read_decimal(row[2]);
    const auto high = read_decimal(row[3]);
    if (!low || !high || *low >= *high)
        throw error("model_bad_scale", name);
    found.scale = {*low, *high};
    return found;
}

formula_layout model_layout(formula_source& source, const place& list) {
    formula_layout layout{.sample_place = source.find(sample_place_name)};
    if (list.area.width * list.area.height > 1000)
        throw error("model_damaged", std::string(model_name));
    for (const auto& row : source.values_in(list))
        if (row[0] != cell_value{})
            layout.variables.push_back(variable_of(source, row));
    if (layout.variables.empty() || layout.variables.size() > max_variables ||
        layout.variables[0].cells != source.home())
        throw error("model_damaged", std::string(model_name));
    for (const auto& one : layout.variables)
        for (const auto& other : layout.variables)
            if (&one != &other && !intersection(one.cells.area, other.cells.area).empty())
                throw error("model_damaged", cells_prefix + one.name);
    return layout;
}

/// A rule table may have the universe's size by chance, but it has few formulas.
bool is_next_grid(formula_source& source, const place& cells) {
    if (size_of(cells) != size_of(source.home()))
        return false;
    std::int64_t formulas = 0;
    for (const rect& block : source.formula_blocks(cells))
        formulas += block.width * block.height;
    return formulas > 0 && (cells.area.width > 12 || 3 * formulas > cells.area.width * cells.area.height);
}

} // namespace

std::optional<formula_layout> find_formula_layout(formula_source& source, const std::string& rule_text,
                                                  const std::vector<std::string>& counter_names) {
    const place named = source.find(rule_text);
    std::optional<formula_layout> layout;
    if (named && rule_text.starts_with(model_name))
        layout = model_layout(source, named);
    else if (named && is_next_grid(source, named))
        layout = {{{.cells = source.home(), .next = named}}};
    for (const std::string& name : layout ? counter_names : std::vector<std::string>())
        if (const place cells = source.find(name))
            layout->counters.emplace_back(name, cells);
    return layout;
}

place universe_read_by(formula_source& source, const place& next_grid) {
    const std::vector<rect> blocks = source.formula_blocks(next_grid);
    if (blocks.empty())
        return {};
    const rect largest =
        *std::ranges::max_element(blocks, {}, [](const rect& one) { return one.width * one.height; });
    const point middle{largest.x + largest.width / 2, largest.y + largest.height / 2};

    // The cells without formulas that it reads by moving references, in groups that lie together.
    workbook_cells cells(source);
    std::vector<std::pair<place, int>> groups;
    std::set<std::array<std::int64_t, 3>> seen;
    for (std::vector<sheet_cell> waiting{{next_grid.sheet, middle}};
         !waiting.empty() && seen.size() < 1000;) {
        const sheet_cell one = waiting.back();
        waiting.pop_back();
        if (!seen.insert({one.sheet, one.at.x, one.at.y}).second)
            continue;
        if (const formula_ptr formula = cells.formula_at(one)) {
            for (const formula_token& token : *formula)
                if (const place read = token.cells_from(one.at);
                    token.what == formula_token::kind::reference && token.first.moves_x &&
                    token.first.moves_y && read.area.width * read.area.height < 100)
                    for_each_cell(read, [&](const sheet_cell& next) { waiting.push_back(next); });
            continue;
        }
        const rect near{one.at.x - 2, one.at.y - 2, 5, 5};
        auto group = std::ranges::find_if(groups, [&](const auto& each) {
            return each.first.sheet == one.sheet && !intersection(each.first.area, near).empty();
        });
        if (group == groups.end())
            group = groups.insert(group, {{one.sheet}, 0});
        *group = {{one.sheet, enclosing(group->first.area, one_cell(one.at))}, group->second + 1};
    }
    if (groups.empty())
        return {};
    const place most =
        std::ranges::max_element(groups, {}, [](const auto& each) { return each.second; })->first;
    const rect found =
        next_grid.area.moved(most.area.corner() + point{most.area.width / 2, most.area.height / 2} - middle);
    return found.x >= 0 && found.y >= 0 ? place{most.sheet, found} : place();
}

std::vector<place> inputs_of(formula_source& source, const place& cells) {
    constexpr std::size_t most_cells = 5000;
    std::vector<sheet_cell> waiting;
    for (const rect& block : source.formula_blocks(cells))
        for_each_cell({cells.sheet, block}, [&](const sheet_cell& one) { waiting.push_back(one); });
    workbook_cells known(source);
    std::set<std::array<std::int64_t, 3>> seen;
    std::vector<place> found;
    while (!waiting.empty() && seen.size() < most_cells) {
        const sheet_cell one = waiting.back();
        waiting.pop_back();
        if (!seen.insert({one.sheet, one.at.x, one.at.y}).second)
            continue;
        const formula_ptr formula = known.formula_at(one);
        if (!formula) {
            found.push_back({one.sheet, one_cell(one.at)});
            continue;
        }
        for (const formula_token& token : *formula)
            if (const place read = token.cells_from(one.at);
                token.what == formula_token::kind::reference && read.area.width * read.area.height <= 100)
                for_each_cell(read, [&](const sheet_cell& next) { waiting.push_back(next); });
    }
    return found;
}

} // namespace calclife
