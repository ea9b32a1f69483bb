#include "analysis/worksheet.hpp"

#include "analysis/census.hpp"
#include "analysis/identify.hpp"
#include "analysis/neighbours.hpp"
#include "analysis/verdict.hpp"
#include "engine/soup.hpp"
#include "formats/cell_reading.hpp"
#include "formats/library.hpp"
#include "formats/rule_file.hpp"
#include "formats/rule_table.hpp"
#include "formats/rule_text.hpp"

#include <cmath>

namespace calclife::worksheet {

namespace {

void require(bool condition) {
    if (!condition)
        throw error("bad_argument");
}

interrupt deadline() {
    return [end = std::chrono::steady_clock::now() + time_limit] {
        return std::chrono::steady_clock::now() > end;
    };
}

big whole_number(const cell_value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        const auto parsed = parse_big(*text);
        require(parsed.has_value());
        return *parsed;
    }
    const auto* number = std::get_if<double>(&value);
    require(number != nullptr && std::abs(*number) < 1e37 && *number == std::floor(*number));
    return static_cast<big>(*number);
}

big count_or(const cell_value& value, big otherwise) {
    const big number = value == cell_value{} ? otherwise : whole_number(value);
    require(number >= 0);
    return number;
}

bool single(const value_rows& rows) {
    return rows.empty() || (rows.size() == 1 && rows[0].size() == 1);
}

/// Empty for an omitted argument.
std::string text_argument(const cell_value& value) {
    require(!std::holds_alternative<double>(value) || std::get<double>(value) == 0);
    return std::holds_alternative<std::string>(value) ? std::get<std::string>(value) : "";
}

void check_size(big width, big height) {
    require(width >= 1 && height >= 1 && width <= max_array_cells && height <= max_array_cells &&
            width * height <= max_array_cells);
}

value_rows rows_of(std::int64_t width, const auto& values) {
    value_rows rows;
    for (auto row = values.begin(); row != values.end(); row += width) {
        rows.emplace_back();
        for (auto value = row; value != row + width; ++value)
            rows.back().emplace_back(static_cast<double>(*value));
    }
    return rows;
}

value_rows rows_of(const grid& cells) {
    return rows_of(cells.width(), cells.cells());
}

cell_tree read_cells(const value_rows& rows, const rule& law) {
    check_size(rows.empty() ? 0 : rows[0].size(), rows.size());
    grid cells(std::ssize(rows[0]), std::ssize(rows));
    for (std::int64_t y = 0; y < cells.height(); ++y)
        for (std::int64_t x = 0; x < cells.width(); ++x) {
            const auto read = read_state(rows[y].at(x), law);
            require(read.has_value());
            cells[{x, y}] = read->value;
        }
    return cell_tree::from_grid(cells);
}

struct start {
    world where;
    cell_tree cells;

    grid whole() const {
        check_size(where.width, where.height);
        return cells.read(where.area());
    }
};

start prepare(const subject& what, edges::shape usual) {
    std::optional<pattern> text;
    if (!what.cells.empty() && single(what.cells) && !read_state(what.cells[0][0], {.states = max_states}))
        text = pattern_named_or_written(text_argument(what.cells[0][0]));

    auto [name, suffix] =
        split_suffix(single(what.law) && !what.law.empty() ? text_argument(what.law[0][0]) : "");
    if (name.empty() && text)
        name = text->rule_text.value_or("");
    start made;
    made.where.law = std::make_shared<rule>(
        single(what.law) ? parse_rule(name, [](std::string_view file) { return find_rule_file(file, {}); })
                         : parse_rule_table(what.law, "table"));

    world& where = made.where;
    if (text) {
        check_states(*text, *where.law);
        const rect box = text->cells.bounds();
        const point tight{std::max<std::int64_t>(box.width, 1), std::max<std::int64_t>(box.height, 1)};
        const point size = text->bounds ? text->bounds->size_or(tight) : tight;
        where.width = size.x;
        where.height = size.y;
        made.cells = text->cells.moved(placement(*text, where));
    } else {
        made.cells = read_cells(what.cells, *where.law);
        where.width = std::ssize(what.cells[0]);
        where.height = std::ssize(what.cells);
    }
    const std::string border = suffix.empty() ? text_argument(what.border) : suffix;
    where.border = !border.empty()        ? parse_edges(border, where.width, where.height)
                   : text && text->bounds ? text->bounds->border
                                          : edges{usual};
    if (!where.border.infinite())
        check_size(where.width, where.height);
    check_world(where);
    return made;
}

std::unique_ptr<universe> run(const start& from, big generations, ledger& accounts) {
    auto cells = make_universe(from.where, from.cells);
    accounts.placed = from.cells.population();
    cells->advance(generations, accounts, pace::may_jump, deadline());
    if (accounts.generation < generations)
        throw error("formula_took_too_long");
    return cells;
}

} // namespace

value_rows step(const subject& what, const cell_value& generations) {
    const start from = prepare(what, edges::shape::dead);
    check_size(from.where.width, from.where.height);
    ledger accounts;
    return rows_of(run(from, count_or(generations, 1), accounts)->read(from.where.area()));
}

value_rows neighbours(const subject& what) {
    const start from = prepare(what, edges::shape::dead);
    return rows_of(from.where.width, neighbour_counts(from.where, from.whole()));
}

counters count(const subject& what, const cell_value& generations) {
    ledger accounts;
    run(prepare(what, edges::shape::infinite), count_or(generations, 0), accounts);
    return {accounts.balance(), accounts.births, accounts.deaths};
}

std::optional<cycle> final_cycle(const subject& what, const cell_value& limit) {
    const start from = prepare(what, edges::shape::infinite);
    const auto found = find_verdict(from.where, from.cells, count_or(limit, default_limit), deadline());
    return found ? std::optional(cycle{found->since, found->period}) : std::nullopt;
}

message identify(const subject& what) {
    const start from = prepare(what, edges::shape::infinite);
    return calclife::identify(from.where.law, from.cells, deadline());
}

value_rows census(const subject& what, language tongue) {
    const start from = prepare(what, edges::shape::infinite);
    value_rows rows;
    for (const census_row& row : take_census(from.where, from.cells, 0, deadline()))
        rows.push_back({census_name(row, tongue), row.apgcode, static_cast<double>(row.count)});
    return rows.empty() ? value_rows{{cell_value{}, cell_value{}, 0.0}} : rows;
}

value_rows pattern_cells(const std::string& text) {
    const cell_tree cells = pattern_named_or_written(text).cells;
    const rect box = cells.empty() ? rect{0, 0, 1, 1} : cells.bounds();
    check_size(box.width, box.height);
    return rows_of(cells.read(box));
}

std::string rle(const subject& what) {
    const start from = prepare(what, edges::shape::dead);
    std::string text =
        write_pattern({from.cells, golly_name(*from.where.law)}, pattern_format::rle, from.where.law->states);
    text.erase(text.find_last_not_of('\n') + 1);
    return text;
}

value_rows soup(double rows, double columns, double density, double seed) {
    check_size(whole_number(columns), whole_number(rows));
    require(std::abs(seed) < 0x1p63);
    return rows_of(make_soup(static_cast<std::int64_t>(columns), static_cast<std::int64_t>(rows), density,
                             static_cast<std::int64_t>(whole_number(seed))));
}

std::string census_name(const census_row& row, language tongue) {
    if (row.name.empty())
        return row.apgcode;
    return tongue == language::french ? row.french_name : row.name;
}

pattern pattern_named_or_written(std::string_view text) {
    constexpr std::size_t longest_name = 200;
    const library_entry* entry = text.size() < longest_name ? find_in_library(text) : nullptr;
    return entry ? entry->to_pattern() : read_pattern(text);
}

} // namespace calclife::worksheet
