#include "app/laboratory/search_sheets.hpp"

#include "app/sheets/choices.hpp"
#include "core/text.hpp"
#include "drawing/overview.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "formats/rules/palette.hpp"
#include "formats/rules/presets.hpp"

namespace calclife::app {

namespace {

constexpr std::size_t most_result_rows = 1000;
/// Calc is slow with more. A census keeps those of its rarest objects.
constexpr std::int64_t most_pictures = 2000;
/// An object is rare if it is no more than this share of all.
constexpr double rare_share = 1e-4;
constexpr std::int64_t below_settings = 6;

using setting_list = std::vector<std::pair<message, cell_value>>;

/// The runs alone, on one line.
std::string short_rle(const cell_tree& cells, int states = 2) {
    const std::string written = write_pattern({cells}, rle_format, states);
    return text::without_spaces(std::string_view(written).substr(written.find('\n')));
}

std::string soup_rle(const search_plan& plan, std::int64_t seed) {
    return short_rle(cell_tree::from_grid(plan.soup(seed)));
}

page sheet_with_settings(language_pack language, report& content, const char* name,
                         const setting_list& settings) {
    content.corner.y = below_settings;
    page sheet = report_page(language, content);
    sheet.frozen_rows = below_settings + 1;
    sheet.add(content.table(), {give::name{name}});
    value_rows rows(2);
    for (const auto& [label, value] : settings) {
        rows[0].emplace_back(language.translate(label));
        rows[1].push_back(value);
    }
    const rect area = sheet.add_values({content.corner.x, 3}, rows);
    sheet.add(area, {give::name{search_settings_name}, give::centred, give::shrunk, give::font{9},
                     give::lines{look::ruling, true}});
    for (std::int64_t x = content.table().right(); x < area.right(); ++x)
        sheet.add(one_cell({x, area.y}), {give::width{170}});
    return sheet;
}

page sheet_under_rule(const search_subject& subject, report& content, const char* name,
                      setting_list settings) {
    settings.emplace(settings.begin(), say("label_rule"), name_in(subject.language, *subject.rule));
    page sheet = sheet_with_settings(subject.language, content, name, settings);
    value_rows lines;
    for (std::string_view rest = subject.rule_file; !rest.empty();)
        lines.push_back({std::string(text::take_line(rest))});
    if (!lines.empty())
        sheet.add(sheet.add_values(
                      {std::max<std::int64_t>(content.table().right(), std::ssize(settings)) + 3, 0}, lines),
                  {give::hidden_columns, give::name{search_rule_name}});
    return sheet;
}

setting_list settings_of(language_pack language, const search_plan& plan) {
    return {{say("label_size"), language.translate(say("size_alone", plan.width, plan.height))},
            {say("label_density"), 100 * plan.density},
            {say("label_symmetry"), symmetry_code(plan.kind, plan.width, plan.height)},
            {say("label_first_seed"), counter_value(plan.first_seed)},
            {say("label_tries"), counter_value(plan.tries)},
            {say("label_limit"), counter_value(plan.limit)}};
}

/// Makes room in a column for a picture in each row of the table.
void add_picture_column(page& sheet, language_pack language, const rect& table, std::int64_t x) {
    sheet.add(one_cell({x, table.y}), {give::value{language.translate(say("label_picture"))}, give::heading,
                                       give::left, give::width{thumbnail_pixels + 10}});
    if (table.height > 1)
        sheet.add({0, table.y + 1, table.right() + 1, table.height - 1},
                  {give::height{thumbnail_pixels + 4}, give::middle});
}

/// A picture of each object of a census stands before the table, and its RLE after.
void add_objects(page& sheet, const search_subject& subject, const report& content) {
    const rect table = content.table();
    value_rows own{{subject.language.translate(say("label_object_rle"))}};
    std::vector<cell_tree> objects;
    for (const auto& row : content.rows) {
        const std::string code = text_of(row[1]);
        objects.push_back(is_apgcode(code) ? decode_apgcode(code, *subject.rule) : cell_tree());
        own.push_back(
            {objects.back().empty() ? cell_value() : short_rle(objects.back(), subject.rule->states)});
    }
    sheet.add(sheet.add_values({table.right(), table.y}, own),
              {give::name{objects_name}, give::indented, give::width{170}});
    sheet.add(one_cell({table.right(), table.y}), {give::heading});
    add_picture_column(sheet, subject.language, table, 0);
    for (std::int64_t row = std::max<std::int64_t>(std::ssize(objects) - most_pictures, 0);
         row < std::ssize(objects); ++row)
        if (!objects[row].empty())
            sheet.add(one_cell({0, table.y + 1 + row}),
                      {give::picture{thumbnail_of(objects[row], subject.palette)}});
}

page growing_sheet(const search_subject& subject, const search_plan& plan, const soup_census& found) {
    report content{say("growing_title"),
                   say("growing_explanation", found.growing, found.soups),
                   {say("label_seed"), say("label_soup_rle"), say("label_rule")}};
    for (const std::int64_t seed : found.growing_seeds)
        content.rows.push_back(
            {counter_value(seed), soup_rle(plan, seed), name_in(subject.language, *plan.rule)});
    return sheet_under_rule(subject, content, growing_name, settings_of(subject.language, plan));
}

template <typename Items>
std::string listed(language_pack language, const Items& items) {
    std::string list;
    for (const auto& one : items)
        list += (list.empty() ? "" : "; ") + language.translate(one);
    return list;
}

} // namespace

page census_sheet(const search_subject& subject, const std::vector<census_row>& found,
                  const std::string& sheet_name, big generation) {
    report content{say("census_title"),
                   say("census_explanation"),
                   {say("label_object"), std::string("apgcode"), say("label_period"), say("label_count")}};
    content.corner.x = 1;
    for (const census_row& row : found)
        content.rows.push_back({subject.language.translate(row.name), row.apgcode, counter_value(row.period),
                                counter_value(row.count)});
    page sheet = sheet_under_rule(
        subject, content, census_name,
        {{say("label_sheet"), sheet_name}, {say("label_generation"), counter_value(generation)}});
    add_objects(sheet, subject, content);
    return sheet;
}

std::vector<page> soup_census_sheets(const search_subject& subject, const search_plan& plan,
                                     const soup_census& found) {
    const language_pack language = subject.language;
    const std::string rule = name_in(language, *plan.rule);
    report content{say("soup_census_title"),
                   {},
                   {say("label_object"), std::string("apgcode"), say("label_count"), say("label_frequency"),
                    say("label_seed"), say("label_soup_rle"), say("label_rule")}};
    content.formats = {{3, "0.0000%"}};
    content.corner.x = 1;
    std::int64_t objects = 0;
    std::int64_t rare = 0;
    for (const soup_census::row& row : found.rows)
        objects += row.object.count;
    for (const auto& [object, seed] : found.rows) {
        const double share = static_cast<double>(object.count) / static_cast<double>(objects);
        rare += static_cast<int>(share <= rare_share || object.count == 1);
        content.rows.push_back({language.translate(object.name), object.apgcode, counter_value(object.count),
                                share, counter_value(seed), soup_rle(plan, seed), rule});
    }
    content.explanation = say("soup_census_explanation", objects, found.soups, rare);
    if (found.growing > 0)
        content.explanation =
            say("explain_then", content.explanation, say("soup_census_growing", found.growing));
    if (found.unsettled > 0)
        content.explanation = say("explain_then", content.explanation,
                                  say("soup_census_unsettled", found.unsettled, found.unsettled_seed));
    page sheet = sheet_under_rule(subject, content, soup_census_name, settings_of(language, plan));
    sheet.add(one_cell({0, 2}), {give::value{language.translate(say("soup_census_commands"))}});
    add_objects(sheet, subject, content);
    if (rare > 0)
        sheet.add({1, content.table().bottom() - rare, 5, rare}, {give::bold});
    if (found.growing > 0)
        return {sheet, growing_sheet(subject, plan, found)};
    return {sheet};
}

page search_sheet(const search_subject& subject, const search_plan& plan, std::vector<search_result> found) {
    report content{say("search_title"),
                   say("search_explanation", found.size()),
                   {say("label_seed"), say("label_lifespan"), say("label_final_population"),
                    std::string("RLE"), say("label_rule")}};
    found.resize(std::min(found.size(), most_result_rows));
    for (const search_result& row : found)
        content.rows.push_back({counter_value(row.seed),
                                row.lifespan  ? counter_value(*row.lifespan)
                                : row.growing ? subject.language.translate(say("search_grows"))
                                              : "> " + subject.language.translate(plan.limit),
                                counter_value(row.population), soup_rle(plan, row.seed),
                                name_in(subject.language, *plan.rule)});
    page sheet = sheet_under_rule(subject, content, results_name, settings_of(subject.language, plan));
    sheet.add({1, content.table().y, 1, content.table().height},
              {give::right}); // It mixes words and numbers.
    return sheet;
}

page explored_sheet(language_pack language, const exploration_plan& plan,
                    const std::vector<explored_rule>& found) {
    const std::array fates{say("fate_dies"), say("fate_settles"), say("fate_unsettled"),
                           say("fate_explodes")};
    report content{say("explore_title"),
                   say("explore_explanation", found.size()),
                   {say("label_rule"), say("label_fate"), say("label_lifespan"), say("label_spaceships"),
                    say("label_speeds"), say("label_periods"), say("label_soup_rle"), say("label_picture")}};
    for (const explored_rule& one : found)
        content.rows.push_back({one.name, language.translate(fates.at(static_cast<int>(one.what))),
                                one.lifespan ? std::round(*one.lifespan) : cell_value(),
                                counter_value(one.spaceships.size()), listed(language, one.spaceships),
                                listed(language.ungrouped(), one.periods),
                                short_rle(cell_tree::from_grid(one.soup)), std::string(" ")});
    page sheet = sheet_with_settings(
        language, content, explored_name,
        {{say("label_rules_tried"),
          language.translate(plan.base ? say("explore_near", name_in(language, *plan.base))
                                       : say("explore_at_random"))},
         {say("label_tries_of_rules"), counter_value(plan.tries)},
         {say("label_seed"), counter_value(plan.seed)},
         {say("label_soups_each"), counter_value(plan.soups)}});
    const rect table = content.table();
    sheet.add(one_cell({1, table.y}), {give::width{100}});
    sheet.add({4, table.y, 2, table.height}, {give::wrapped});
    sheet.add(one_cell({4, table.y}), {give::width{280}});
    add_picture_column(sheet, language, table, table.right() - 1);
    for (std::int64_t row = 0; row < std::min<std::int64_t>(std::ssize(found), most_pictures); ++row)
        sheet.add(one_cell({table.right() - 1, table.y + 1 + row}),
                  {give::picture{thumbnail_of(found[row].sample, default_palette({}))}});
    return sheet;
}

} // namespace calclife::app
