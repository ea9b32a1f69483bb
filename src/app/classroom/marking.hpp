#pragma once

#include "analysis/teaching/exercise.hpp"
#include "app/document/window_ports.hpp"
#include "app/sheets/report.hpp"

#include <filesystem>

namespace calclife::app {

/// Marks the files of a folder one at a time, against the teacher's own questions.
class class_marker {
public:
    /// It takes the files of subfolders too, since learning platforms give each pupil one. Refuses a folder
    /// with no files, or far too many.
    class_marker(desktop_port& host, exercise questions, const std::filesystem::path& folder,
                 std::filesystem::path teacher_file);

    int files() const { return static_cast<int>(files_.size()); }
    int done() const { return static_cast<int>(rows_.size()); }
    /// A file that cannot be marked is no failure: its row says why.
    void mark_next();

    /// Each pupil's name and mark out of `total`, then the table `Life_Marks`, and then any remarks. The
    /// marks and their mean are formulas.
    page marks(double total) const;

private:
    /// Fills the latest row.
    void mark(const named_cells& workbook);

    desktop_port& host_;
    exercise exercise_;
    std::filesystem::path folder_;
    std::filesystem::path teacher_file_;
    std::vector<std::filesystem::path> files_;
    /// The name of each file, its mark and then each question.
    value_rows rows_;
    /// For each of those, the name that the pupil typed and anything that the teacher should know.
    value_rows remarks_;
};

} // namespace calclife::app
