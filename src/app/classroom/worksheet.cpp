#include "app/classroom/worksheet.hpp"

#include "analysis/teaching/explain.hpp"
#include "core/text.hpp"
#include "formats/patterns/cell_reading.hpp"

namespace calclife::app {

namespace {

/// What fits on both A4 and Letter paper, inside the usual margins.
constexpr point page_pixels{610, 880};
constexpr int heading_pixels = 170;
/// The first row is for the screen alone.
constexpr std::int64_t heading_rows = 5;
/// The rows above a question's grids: a gap, its title and the labels of its two grids.
constexpr std::int64_t rows_above = 3;

/// The first column is a margin, so that the first grids do not touch the window's edge.
constexpr std::int64_t margin_columns = 1;

value_rows cells_of(const grid& cells) {
    value_rows rows(cells.height(), std::vector<cell_value>(cells.width()));
    for (point at; at.y < cells.height(); ++at.y)
        for (at.x = 0; at.x < cells.width(); ++at.x)
            if (cells[at] != 0)
                rows[at.y][at.x] = static_cast<double>(cells[at]);
    return rows;
}

/// It is 1 for a right answer, 0 for a wrong one, and blank while there is none. It reads cells as
/// `read_answer` does.
std::string feedback_formula(const rect& place, const std::string& key_sheet) {
    const std::string answer = address_of(place);
    const std::string key = '$' + sheet_prefix(key_sheet) + answer;
    const std::string typed = "LOWER(TRIM(" + answer + "))";
    // Each mark is one character, so a cell is a mark if it is that short and is found among them.
    const auto is_one_of = [&](std::string_view marks) {
        return "(LEN(" + typed + ")=1)*ISNUMBER(FIND(" + typed + ";\"" + text::without_spaces(marks) + "\"))";
    };
    return "=IF(COUNTA(" + answer + ")=0;\"\";IFERROR(IF(SUMPRODUCT((" + key + "=0)*((" + typed + "=\"\")+(" +
           typed + "=\"0\")+" + is_one_of(dead_characters) + ")+(" + key + ">0)*(" + typed + '=' + key +
           "&\"\")+(" + key + "=1)*" + is_one_of(live_characters) +
           ")=" + std::to_string(place.width * place.height) + ";1;0);0))";
}

class worksheet_writer {
public:
    worksheet_writer(language_pack language, const set_exercise& source, worksheet_kind kind)
        : language_(language), source_(source), rule_(source.content.rule), kind_(kind) {
        for (const grid& question : source.content.questions)
            largest_ = {std::max(largest_.x, question.width()), std::max(largest_.y, question.height())};
        const std::int64_t grids = source.content.generations + 1;
        grids_across_ = std::min(grids, std::max<std::int64_t>(most_columns / (largest_.x + 1), 2));
        bands_ = (grids - 1) / grids_across_ + 1;
        across_ = grids == 2 && largest_.x <= 8 ? 2 : 1;
        columns_ = across_ * slot_width() - 2;
        cell_pixels_ = static_cast<int>(std::min<std::int64_t>(page_pixels.x / columns_, 26));
    }

    worksheet write() {
        sheet_ = {language_.translate(kind_ == worksheet_kind::key    ? say("exercise_key")
                                      : kind_ == worksheet_kind::test ? say("exercise_test")
                                                                      : say("exercise_title")),
                  page_fit::worksheet};
        key_ = {.title = language_.translate(say("exercise_key")), .hidden = true};
        sheet_.add(one_cell({}), {give::width{10}});
        sheet_.add({margin_columns, 0, columns_, 1}, {give::width{cell_pixels_}});
        for (std::size_t i = 0; i < source_.content.questions.size(); ++i)
            write_question(i);
        write_heading();
        sheet_.add({0, 1, margin_columns + columns_, bottom_ - 1}, {give::print_area});
        worksheet made{{sheet_, settings_page(language_, source_)}, name_at_};
        if (kind_ == worksheet_kind::practice)
            made.sheets.push_back(key_);
        return made;
    }

private:
    static constexpr std::int64_t most_columns = 35;

    /// A band of a question's grids, with a column between them and two after.
    std::int64_t slot_width() const { return grids_across_ * (largest_.x + 1) + 1; }

    void write_text(const rect& area, const message& words, std::initializer_list<give::setting> more = {}) {
        sheet_.add(area, {give::merged, give::middle});
        if (!words.empty())
            sheet_.add(area, {give::value{language_.translate(words)}});
        sheet_.add(area, more);
    }

    void write_heading() {
        const std::int64_t third = columns_ / 3;
        const std::array heights{kind_ == worksheet_kind::key ? 4 : 34, 34, 26, 52, 40};
        for (std::int64_t row = 0; row < heading_rows; ++row)
            sheet_.add(one_cell({0, row}), {give::height{heights[row]}});
        write_text({margin_columns, 1, 2 * third, 1}, sheet_.title, {give::font{16}, give::bold});
        if (!source_.paper.empty())
            write_text({margin_columns + 2 * third, 1, columns_ - 2 * third, 1},
                       say("exercise_paper", source_.paper), {give::font{12}, give::right});
        if (kind_ != worksheet_kind::key) {
            write_text({margin_columns, 0, 2 * third, 1},
                       rule_->states > 2 ? say("exercise_how_states") : say("exercise_how"),
                       {give::wrapped, give::font{9}});
            write_text({margin_columns, 2, third / 2, 1}, say("exercise_name"));
            name_at_ = {margin_columns + third / 2, 2};
            write_text({name_at_.x, 2, 2 * third - third / 2, 1}, {},
                       {give::lines{look::input}, give::unlocked});
            sheet_.add(one_cell(name_at_), {give::name{pupil_name, true}});
        }
        const message rule = source_.rule_cells.front().size() > 1 ? say("exercise_rule_is_a_table")
                                                                   : describe_rule(*rule_, language_);
        write_text({margin_columns, 3, columns_, 1}, rule, {give::wrapped});
        const int generations = source_.content.generations;
        write_text({margin_columns, 4, columns_, 1},
                   generations > 1 ? say("exercise_task_in_steps", generations) : say("exercise_task"),
                   {give::wrapped});
        if (kind_ != worksheet_kind::practice)
            return;
        std::string sum;
        for (const point at : feedback_)
            sum += "+N(" + cell_name(at) + ')';
        const rect mark{margin_columns + 2 * third, 0, columns_ - 2 * third, 1};
        write_text(mark, {},
                   {give::font{14}, give::right,
                    give::format{literal_format(language_.translate(say("exercise_mark")) + ' ') + "0%"},
                    give::formula{"=(" + sum.substr(1) + ")/" + std::to_string(feedback_.size())}});
        sheet_.add(one_cell(mark.corner()), {give::name{mark_name, true}});
    }

    /// A live cell shows a dot or its number, for printers and themes that drop the colours.
    void write_grid(const rect& area, const grid& cells, const std::string& name) {
        give::colours shades{rule_, {{"\"x\"", 1}, {"\"o\"", 1}, {"\"●\"", 1}}};
        for (int value = 1; value < rule_->states; ++value)
            if (rule_->has_state(value))
                shades.cases.emplace_back(std::to_string(value), value);
        sheet_.add(area, {give::values{cells_of(cells)}, give::centred, give::middle,
                          give::format{rule_->states > 2 ? "0" : "[=1]\"●\";General"},
                          give::lines{look::ruling, true}, give::lines{look::frame}, shades,
                          give::name{name, true}});
    }

    /// Sets the heights of a band of grids. It starts a page with it unless that many bands fit on this one.
    void start_band(std::int64_t top, std::int64_t bands) {
        constexpr int text_pixels = 18;
        sheet_.add({0, top, 1, rows_above}, {give::height{text_pixels}});
        sheet_.add({0, top + rows_above, 1, largest_.y}, {give::height{cell_pixels_}});
        const std::int64_t height = rows_above * (text_pixels + 1) + largest_.y * (cell_pixels_ + 1);
        if (page_used_ + (top > heading_rows && bands * height <= page_pixels.y ? bands : 1) * height >
            page_pixels.y) {
            sheet_.add(one_cell({0, top}), {give::new_page});
            page_used_ = 0;
        }
        page_used_ += height;
        bottom_ = top + rows_above + largest_.y;
    }

    void write_question(std::int64_t index) {
        const int generations = source_.content.generations;
        const grid& question = source_.content.questions[index];
        grid answer;
        rect answered;
        for (int generation = 0; generation <= generations; ++generation) {
            const std::int64_t top = heading_rows + (index / across_ * bands_ + generation / grids_across_) *
                                                        (rows_above + largest_.y);
            if (index % across_ == 0 && generation % grids_across_ == 0)
                start_band(top, generation == 0 ? bands_ : 1);
            answered = question.area().moved({margin_columns + index % across_ * slot_width() +
                                                  generation % grids_across_ * (question.width() + 1),
                                              top + rows_above});
            answer = exercise{rule_, generation}.answer_to(question);
            if (generation == 0)
                write_text({answered.x, answered.y - 2, answered.width, 1},
                           say("exercise_question", index + 1), {give::bold});
            write_text({answered.x, answered.y - 1, answered.width, 1},
                       say("exercise_generation", generation), {give::font{9}});
            const bool given = generation == 0 || kind_ == worksheet_kind::key;
            write_grid(answered, given ? answer : grid(question.width(), question.height()),
                       generation == 0             ? question_name(index)
                       : generation == generations ? answer_name(index)
                                                   : step_name(index, generation));
            if (!given)
                sheet_.add(answered, {give::unlocked});
        }
        if (kind_ != worksheet_kind::practice)
            return;

        key_.add_values(answered.corner(), cells_of(answer));
        const std::string format = literal_format(language_.translate(say("exercise_right"))) + ";;" +
                                   literal_format(language_.translate(say("exercise_not_yet")));
        const rect feedback{answered.x, answered.y - 2, answered.width, 1};
        write_text(feedback, {},
                   {give::centred, give::unprinted, give::format{format},
                    give::formula{feedback_formula(answered, key_.title)},
                    give::colours{std::make_shared<rule_spec>(), {{"1", green_state}}}});
        feedback_.push_back(feedback.corner());
    }

    /// In the usual colours.
    static constexpr state green_state = 4;

    language_pack language_;
    const set_exercise& source_;
    std::shared_ptr<const rule_spec> rule_;
    worksheet_kind kind_;
    page sheet_;
    /// The hidden sheet of answers, which only practice has.
    page key_;
    point largest_;
    /// The questions in a band, a question's grids in a band, and the bands that it takes.
    std::int64_t across_ = 0;
    std::int64_t grids_across_ = 0;
    std::int64_t bands_ = 0;
    /// The row after the last band so far.
    std::int64_t bottom_ = 0;
    std::int64_t columns_ = 0;
    int cell_pixels_ = 0;
    std::int64_t page_used_ = heading_pixels;
    std::vector<point> feedback_;
    point name_at_;
};

} // namespace

worksheet worksheet_for(language_pack language, const set_exercise& source, worksheet_kind kind) {
    return worksheet_writer(language, source, kind).write();
}

} // namespace calclife::app
