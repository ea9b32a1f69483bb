#include "app/classroom/marking.hpp"

#include "analysis/search/experiment.hpp"
#include "app/classroom/exercise_file.hpp"
#include "core/text.hpp"
#include "formats/io/files.hpp"

#include <algorithm>
#include <set>

namespace calclife::app {

namespace {

constexpr std::size_t most_files = 2000;

/// With it, "pupil2" comes before "pupil10".
std::string sorting_key(const std::string& name) {
    std::string key;
    const std::string folded = text::fold(name);
    for (std::string_view rest = folded; !rest.empty();) {
        const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
        if (digits > 0)
            key.append(1, '0').append(digits, '9').append(1, '.');
        key += rest.substr(0, std::max<std::size_t>(digits, 1));
        rest.remove_prefix(std::max<std::size_t>(digits, 1));
    }
    return key;
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::vector<fs::path> files;
    std::error_code problem;
    std::size_t seen = 0;
    // A link may lead back to a folder that has been entered already.
    std::set<fs::path> entered{fs::canonical(folder, problem)};
    const auto options =
        fs::directory_options::skip_permission_denied | fs::directory_options::follow_directory_symlink;
    for (fs::recursive_directory_iterator entry(folder, options, problem); !problem && entry != end(entry);
         entry.increment(problem)) {
        if (++seen > 2 * most_files || files.size() > most_files)
            throw error("marks_too_many_files", most_files);
        std::error_code unknown;
        // These are locks, and what systems keep for themselves.
        const std::string name = path_text(entry->path().filename());
        const bool hidden = name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX";
        const fs::directory_iterator inside(entry->path(), unknown);
        // A folder that cannot be entered gets a row too, which says so.
        const bool readable = !unknown;
        if (!hidden && !readable)
            files.push_back(entry->path());
        if (hidden || !readable || !entered.insert(fs::canonical(entry->path(), unknown)).second)
            entry.disable_recursion_pending();
    }
    if (problem || files.empty())
        throw error("marks_no_files", path_text(folder));
    std::ranges::sort(files, {},
                      [](const fs::path& file) { return std::pair(sorting_key(path_text(file)), file); });
    return files;
}

/// Empty unless the name has cells of that size, on a sheet that the pupil sees.
std::optional<named_block> grid_named(const named_cells& workbook, const std::string& name,
                                      const grid& like) {
    auto block = workbook.read(name, like.width() * like.height());
    const bool sound = block && std::ssize(block->values.front()) == like.width() &&
                       std::ssize(block->values) == like.height() && !block->on_hidden_sheet;
    return sound ? block : std::nullopt;
}

} // namespace

class_marker::class_marker(desktop_port& host, exercise questions, const std::filesystem::path& folder,
                           std::filesystem::path teacher_file)
    : host_(host), exercise_(std::move(questions)), folder_(folder), teacher_file_(std::move(teacher_file)),
      files_(files_in(folder)) {}

void class_marker::mark_next() {
    const std::filesystem::path& file = files_.at(rows_.size());
    rows_.emplace_back(exercise_.questions.size() + 2);
    remarks_.emplace_back(2);
    const std::u8string name = file.lexically_relative(folder_).generic_u8string();
    rows_.back()[0] = std::string(name.begin(), name.end());
    const auto failure = host_.failure_in([&] {
        if (std::error_code unknown; std::filesystem::equivalent(file, teacher_file_, unknown))
            throw error("marks_teacher_file");
        mark(*host_.read_workbook(file));
    });
    if (failure)
        rows_.back()[1] = host_.language().translate(failure->words());
}

void class_marker::mark(const named_cells& workbook) {
    std::map<std::string, std::string> numbers_by_remark;
    std::vector<cell_value> points;
    bool is_this_exercise = false;
    for (std::size_t i = 0; i < exercise_.questions.size(); ++i) {
        const auto remark = [&](const message& words) {
            std::string& numbers = numbers_by_remark[words.id];
            numbers +=
                (numbers.empty() ? "" : ", ") + host_.language().translate(say("marks_question", i + 1));
        };
        const grid& question = exercise_.questions[i];
        const auto asked = grid_named(workbook, question_name(i), question);
        const auto answered = grid_named(workbook, answer_name(i), question);
        if (i == 0 && !workbook.has(answer_name(0)))
            throw error("marks_not_this_exercise");
        if (!asked || read_answer(asked->values) != question)
            remark(say("marks_other_question"));
        else
            is_this_exercise = true;
        std::optional<grid> answer;
        // A formula could read the key, or have the extension work the answer out.
        if (!answered)
            remark(say("marks_answer_moved"));
        else if (answered->has_formulas)
            remark(say("marks_formulas"));
        else if (answer = read_answer(answered->values); !answer)
            remark(say("marks_stray_text"));
        else if (total(answer->counts()) == 0)
            remark(say("marks_unanswered"));
        points.emplace_back(answer == exercise_.answer_to(question) ? 1.0 : 0.0);
    }
    rows_.back()[1] =
        static_cast<double>(std::ranges::count(points, cell_value(1.0))) / static_cast<double>(points.size());
    std::ranges::copy(points, rows_.back().begin() + 2);
    if (const auto name = workbook.read(pupil_name, largest_question * largest_question))
        remarks_.back()[0] = text::excerpt(text_of(name->values[0][0]));
    std::string remarks;
    for (const auto& [id, numbers] : numbers_by_remark)
        remarks += (remarks.empty() ? "" : " ") + host_.language().translate(say(id, numbers));
    remarks_.back()[1] = is_this_exercise ? remarks : host_.language().translate(say("marks_other_exercise"));
}

page class_marker::marks(double total) const {
    report content{
        say("marks_title"),
        done() < files()
            ? say("marks_cancelled", done(), files())
            : say("marks_explanation", files(),
                  path_text(folder_.has_filename() ? folder_.filename() : folder_.parent_path().filename())),
        {say("label_file"), say("label_share_right")},
        rows_};
    content.formats = {{1, "0%"}};
    content.corner = {2, 6};
    for (std::size_t i = 0; i < exercise_.questions.size(); ++i)
        content.headings.push_back(say("marks_question", i + 1));
    const auto said = [&](const message& words) { return host_.language().translate(words); };
    page sheet = report_page(host_.language(), content);
    const rect table = content.table();
    sheet.add(table, {give::name{"Life_Marks"}, give::width{50}});
    sheet.add(one_cell(table.corner()), {give::width{260}});
    sheet.add(one_cell(table.corner() + point{1, 0}), {give::width{80}});

    value_rows pupils{{said(say("label_pupil")), said(say("label_mark"))}};
    value_rows remarks{{said(say("label_remarks"))}};
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const bool named = !text::trim(text_of(remarks_[row][0])).empty();
        pupils.push_back({named ? remarks_[row][0] : path_text(files_[row].stem()), {}});
        remarks.push_back({remarks_[row][1]});
    }
    sheet.add(sheet.add_values({table.right(), table.y}, remarks), {give::indented, give::fitted_columns});
    sheet.add_values({0, table.y}, pupils);
    sheet.add({0, table.y, table.right() + 1, 1}, {give::heading});
    sheet.add(one_cell({}), {give::width{200}});
    const rect marks{1, table.y + 1, 1, table.height - 1};
    for (std::int64_t y = marks.y; y < marks.bottom(); ++y)
        if (std::holds_alternative<double>(rows_[y - marks.y][1])) {
            const point share{table.x + 1, y};
            sheet.add(one_cell(share),
                      {give::formula{"=AVERAGE(" + address_of({share.x + 1, y, table.width - 2, 1}) + ')'}});
            sheet.add(one_cell({marks.x, y}), {give::formula{'=' + cell_name(share) + "*$B$4"}});
        }
    sheet.add_values({0, 3}, {{said(say("marks_out_of")), total}, {said(say("marks_mean")), {}}});
    sheet.add(one_cell({1, 3}), {give::lines{look::input}, give::name{"Life_MarksTotal"}});
    sheet.add(one_cell({1, 4}), {give::formula{"=IFERROR(AVERAGE(" + address_of(marks) + ");\"\")"},
                                 give::name{"Life_MarksMean"}});
    sheet.add({1, 4, 1, marks.bottom() - 4}, {give::format{"0.0"}, give::bold, give::right});
    return sheet;
}

} // namespace calclife::app
