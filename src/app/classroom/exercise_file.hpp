#pragma once

#include "analysis/teaching/exercise.hpp"
#include "app/document/workbook_ports.hpp"
#include "formats/workbook/named_cells.hpp"

namespace calclife::app {

// What an exercise's workbook holds under its names, which belong to the whole document. See
// docs/classroom.md.

/// Such as `Life_Question1`. Questions are counted from 0 here.
std::string question_name(std::size_t index);
std::string answer_name(std::size_t index);
/// The grid for a generation on the way to an answer, such as `Life_Step1_2`.
std::string step_name(std::size_t index, int generation);
/// Every exercise has this one.
constexpr const char* exercise_rule_name = "Life_ExerciseRule";
constexpr const char* mark_name = "Life_Mark";
constexpr const char* pupil_name = "Life_Pupil";

struct set_exercise {
    exercise content;
    /// The rule as it stands in cells: its name in one cell, a rule table, or the lines of a rule file.
    value_rows rule_cells;
    /// The number that tells this paper from others. An older exercise has none.
    std::string paper;
};

/// `own_file` is the rule file that the rule was read from, if any.
value_rows rule_in_cells(const rule_spec& rule, const std::optional<std::string>& own_file,
                         language_pack language);

/// The sheet that holds the rule and the number of generations.
page settings_page(language_pack language, const set_exercise& source);

/// The names of a workbook that is open.
class open_workbook : public named_cells {
public:
    explicit open_workbook(sheets_port& sheets) : sheets_(sheets) {}

    bool has(const std::string& name) const override { return sheets_.has_name(name, whole_document); }
    std::optional<named_block> read(const std::string& name, std::int64_t most_cells) const override;

private:
    sheets_port& sheets_;
};

bool is_exercise(const named_cells& workbook);
/// Refuses a document that is no exercise, or that has lost part of one.
set_exercise read_exercise(const named_cells& workbook);

/// True if that cell is part of an answer, or of a step towards one.
bool is_answer(sheets_port& sheets, const place& one);
/// What a click does to such a cell: it goes through the states of the exercise's rule.
void give_next_state(sheets_port& sheets, const place& one);
/// What a drag from such a cell does: those of `crossed` that are part of an answer take its value.
void spread_answer(sheets_port& sheets, const place& from, const std::vector<point>& crossed);

} // namespace calclife::app
