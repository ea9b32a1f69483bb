#include "app/classroom/exercise_file.hpp"

#include "core/text.hpp"
#include "formats/rule_table/rule_table.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/rules/rule_text.hpp"

namespace calclife::app {

namespace {

constexpr const char* generations_name = "Life_ExerciseGenerations";
constexpr const char* paper_name = "Life_ExercisePaper";
constexpr std::int64_t most_rule_cells = 500'000;

value_rows values_named(const named_cells& workbook, const std::string& name, std::int64_t most_cells) {
    std::optional<named_block> block = workbook.read(name, most_cells);
    if (!block)
        throw error("exercise_damaged", name);
    return std::move(block->values);
}

rule_spec rule_from_cells(const value_rows& rows) {
    if (rows.front().size() > 1)
        return parse_rule_table(rows, exercise_rule_name);
    if (rows.size() == 1)
        return parse_rule(text_of(rows[0][0]));
    std::string file;
    for (const auto& row : rows)
        file += text_of(row[0]) + '\n';
    return parse_rule_file(file);
}

} // namespace

std::string question_name(std::size_t index) {
    return "Life_Question" + std::to_string(index + 1);
}

std::string answer_name(std::size_t index) {
    return "Life_Answer" + std::to_string(index + 1);
}

std::string step_name(std::size_t index, int generation) {
    return "Life_Step" + std::to_string(index + 1) + '_' + std::to_string(generation);
}

value_rows rule_in_cells(const rule_spec& rule, const std::optional<std::string>& own_file,
                         language_pack language) {
    value_rows rows;
    if (own_file) {
        for (std::string_view rest = *own_file; !rest.empty();)
            rows.push_back({std::string(text::take_line(rest))});
        return rows;
    }
    bool has_name = false;
    refusal_in([&] { has_name = parse_rule(rule.name) == rule; });
    if (has_name)
        return {{name_in(language, rule)}};
    rows = write_rule_table(rule, language);
    if (!rule.state_names.empty() || !rule.colours.empty())
        std::ranges::move(write_named_states(rule, language, rows.front().size()), std::back_inserter(rows));
    return rows;
}

page settings_page(language_pack language, const set_exercise& source) {
    const bool is_table = source.rule_cells.front().size() > 1;
    // Pupils need to see a rule that is a table.
    page sheet{.title = language.translate(say("label_rule")), .hidden = !is_table};
    sheet.add_values({0, 0}, {{language.translate(say("label_generations")),
                               static_cast<double>(source.content.generations)},
                              {sheet.title, {}}});
    sheet.add(one_cell({1, 0}), {give::name{generations_name, true}});
    sheet.add_values({2, 0}, {{language.translate(say("label_paper_number")), source.paper}});
    sheet.add(one_cell({3, 0}), {give::name{paper_name, true}});
    const rect rule = sheet.add_values({1, 1}, source.rule_cells);
    sheet.add(rule, {give::name{exercise_rule_name, true}});
    if (is_table) {
        sheet.add(rule, {give::width{100}, give::centred});
        sheet.add({rule.x, rule.y, rule.width, 1}, {give::heading});
    }
    return sheet;
}

std::optional<named_block> open_workbook::read(const std::string& name, std::int64_t most_cells) const {
    const place cells = sheets_.find(name, whole_document);
    if (!cells || cells.area.width * cells.area.height > most_cells)
        return std::nullopt;
    return named_block{sheets_.read(cells), sheets_.has_formulas(cells), sheets_.is_hidden(cells.sheet)};
}

bool is_exercise(const named_cells& workbook) {
    return workbook.has(exercise_rule_name);
}

set_exercise read_exercise(const named_cells& workbook) {
    if (!is_exercise(workbook))
        throw error("not_an_exercise");
    set_exercise found{.rule_cells = values_named(workbook, exercise_rule_name, most_rule_cells)};
    found.content.rule = std::make_shared<rule_spec>(rule_from_cells(found.rule_cells));
    const std::int64_t generations =
        text::integer(text_of(values_named(workbook, generations_name, 1)[0][0])).value_or(0);
    if (generations < 1 || generations > most_exercise_generations)
        throw error("exercise_damaged", std::string(generations_name));
    found.content.generations = static_cast<int>(generations);
    if (const auto paper = workbook.read(paper_name, 1))
        found.paper = text::excerpt(text_of(paper->values[0][0]));
    for (std::size_t i = 0; i == 0 || (i < most_questions && workbook.has(question_name(i))); ++i) {
        const std::optional<grid> question =
            read_answer(values_named(workbook, question_name(i), largest_question * largest_question));
        if (!question || !std::ranges::all_of(question->cells(), [&](state value) {
                return found.content.rule->has_state(value);
            }))
            throw error("exercise_damaged", question_name(i));
        found.content.questions.push_back(*question);
    }
    return found;
}

bool is_answer(sheets_port& sheets, const place& one) {
    const auto holds_it = [&](const std::string& name) {
        const place cells = name.starts_with("Life_Answer") || name.starts_with("Life_Step")
                                ? sheets.find(name, whole_document)
                                : place();
        return cells && cells.sheet == one.sheet && cells.area.holds(one.area);
    };
    return is_exercise(open_workbook(sheets)) && std::ranges::any_of(sheets.names(whole_document), holds_it);
}

void give_next_state(sheets_port& sheets, const place& one) {
    sheets.check_writable(one);
    const rule_spec rule =
        rule_from_cells(values_named(open_workbook(sheets), exercise_rule_name, most_rule_cells));
    const std::optional<grid> old = read_answer(sheets.read(one));
    int next = old ? old->cells()[0] + 1 : rule.states;
    while (next < rule.states && !rule.has_state(next))
        ++next;
    write_to(sheets, one,
             {give::value{next < rule.states ? cell_value(static_cast<double>(next)) : cell_value()}});
}

void spread_answer(sheets_port& sheets, const place& from, const std::vector<point>& crossed) {
    const value_rows drawn = sheets.read(from);
    for (const point at : crossed)
        if (const place one{from.sheet, one_cell(at)}; is_answer(sheets, one) && sheets.read(one) != drawn) {
            sheets.check_writable(one);
            write_to(sheets, one, {give::value{drawn[0][0]}});
        }
}

} // namespace calclife::app
