#pragma once

#include "calc/classroom/exercise_file.hpp"

namespace calclife::calc {

enum class worksheet_kind {
    /// It tells the pupil at once whether each answer is right.
    practice,
    /// It holds no answers.
    test,
    /// It has the answers filled in.
    key,
};

/// Lays out an exercise in a document that has just been made. Nothing in it needs the extension.
void write_worksheet(const office& host, const model_ref& model, const set_exercise& source,
                     worksheet_kind kind);

} // namespace calclife::calc
