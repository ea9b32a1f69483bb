#pragma once

#include "core/cell_value.hpp"
#include "engine/universe.hpp"

#include <optional>
#include <vector>

namespace calclife {

constexpr int most_questions = 50;
constexpr int most_exercise_generations = 20;
constexpr std::int64_t largest_question = 24;

/// "Draw the grid so many generations later", for some small grids with dead edges.
struct exercise {
    std::shared_ptr<const rule_spec> rule;
    int generations = 1;
    std::vector<grid> questions;

    grid answer_to(const grid& question) const;
};

/// The same seed gives the same questions. They all differ, and no answer is empty or just the question
/// again, unless the rule allows little else. Refuses a rule that draws lots.
exercise random_exercise(std::shared_ptr<const rule_spec> rule, int generations, int questions,
                         std::int64_t seed);

/// Makes a question of each drawing in `cells`. Drawings are at least two empty cells apart. Refuses one
/// whose answer would be empty or that is too large, and tells its place.
exercise exercise_from_drawings(std::shared_ptr<const rule_spec> rule, int generations, const grid& cells);

/// What a pupil's cells stand for: nothing or 0 for a dead cell, x or 1 for a live one, and other states by
/// their numbers. Empty if any holds something else.
std::optional<grid> read_answer(const value_rows& cells);

} // namespace calclife
