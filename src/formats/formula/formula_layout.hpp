#pragma once

#include "engine/field/field_rule.hpp"
#include "formats/formula/formula_source.hpp"

namespace calclife {

// The names of a model, which belong to its universe's sheet.

/// A row for each variable: its name, its formula, and the two ends of its colour scale. The name may end
/// with a number.
constexpr const char* model_name = "Life_Model";
/// Each of these three is followed by a variable's name.
constexpr const char* sample_prefix = "Life_Now_";
constexpr const char* next_prefix = "Life_Next_";
constexpr const char* cells_prefix = "Life_Cells_";
/// Three cells, one under another: the row and the column of the sample's cell, counted from 1, and the
/// generation.
constexpr const char* sample_place_name = "Life_SamplePlace";

constexpr std::int64_t max_next_grid_cells = 262'144;

/// Where the parts of a rule of formulas are.
struct formula_layout {
    struct variable {
        std::string name;
        place cells;
        /// The one formula of a model, or all those of a next grid.
        place next;
        /// It is no place for a next grid.
        place sample;
        std::optional<colour_scale> scale;
    };

    /// The first has the universe's own cells.
    std::vector<variable> variables;
    place sample_place;
    /// The cells that a run writes besides, by their names.
    std::vector<std::pair<std::string, place>> counters;

    bool has_next_grid() const { return !variables.front().sample; }
};

/// Empty unless the text of the Rule cell names a model or a next grid. Refuses a model that has lost a part.
std::optional<formula_layout> find_formula_layout(formula_source& source, const std::string& rule_text,
                                                  const std::vector<std::string>& counter_names);

/// The cells that a grid of formulas most likely computes the next generation of, going by the formula in its
/// middle. It is no place if that reads none.
place universe_read_by(formula_source& source, const place& next_grid);

/// The cells without formulas that the formulas among `cells` read, directly or not. Large ranges are passed
/// over.
std::vector<place> inputs_of(formula_source& source, const place& cells);

} // namespace calclife
