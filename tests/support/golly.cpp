#include "support/golly.hpp"

#include "engine/cell_tree.hpp"
#include "support/known_results.hpp"
#include "support/system.hpp"

#include <algorithm>
#include <sstream>

namespace calclife::testing {

namespace fs = std::filesystem;

fs::path golly_path(const std::string& relative) {
    fs::path path = fs::path("/usr/share/golly") / relative;
    if (!fs::exists(path))
        throw std::runtime_error(path.string() + " is missing: install the golly package");
    return path;
}

std::vector<fs::path> golly_files(const std::string& folder) {
    std::vector<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(golly_path(folder)))
        if (entry.is_regular_file())
            files.push_back(entry.path());
    std::sort(files.begin(), files.end());
    return files;
}

std::string run_bgolly(const std::string& algorithm, const fs::path& file,
                       const std::vector<std::string>& options) {
    const bool own_rules =
        std::any_of(fs::directory_iterator(file.parent_path()), fs::directory_iterator(),
                    [](const fs::directory_entry& entry) { return entry.path().extension() == ".rule"; });
    const fs::path rules = own_rules ? file.parent_path() : golly_path("Rules");
    std::vector<std::string> command{"bgolly", "-a", algorithm, "-s", rules.string() + "/"};
    command.insert(command.end(), options.begin(), options.end());
    command.push_back(file.string());
    return output_of(command);
}

std::string golly_rle(const grid& cells, const std::string& rule_text) {
    std::ostringstream out;
    out << "#CXRLE Pos=" << -(cells.width() / 2) << ',' << -(cells.height() / 2) << "\nx = " << cells.width()
        << ", y = " << cells.height() << ", rule = " << rule_text << '\n';
    for (std::int64_t y = 0; y < cells.height(); ++y) {
        for (std::int64_t x = 0; x < cells.width(); ++x) {
            const int value = cells[{x, y}];
            if (value > 24)
                out << static_cast<char>('o' + (value - 1) / 24);
            out << static_cast<char>(value == 0 ? '.' : 'A' + (value - 1) % 24);
        }
        out << (y + 1 < cells.height() ? "$\n" : "!\n");
    }
    return out.str();
}

grid golly_cells(const std::string& algorithm, const fs::path& file, std::int64_t generations) {
    const scratch_folder folder;
    run_bgolly(algorithm, file,
               {"-q", "-q", "-m", std::to_string(generations), "-o", (folder / "out.rle").string()});
    const std::string written = read_file(folder / "out.rle");
    const std::size_t body = written.find('\n', written.find("x = "));
    const cell_tree cells = cell_tree::from_cells(plain_rle_cells(std::string_view(written).substr(body)));
    return cells.read(cells.bounds());
}

grid golly_cells(const std::string& algorithm, const grid& cells, const std::string& rule_text,
                 std::int64_t generations) {
    const scratch_folder folder;
    write_file(folder / "in.rle", golly_rle(cells, rule_text));
    return golly_cells(algorithm, folder / "in.rle", generations);
}

big golly_population(const std::string& algorithm, const fs::path& file, std::int64_t generations) {
    std::string printed = run_bgolly(algorithm, file, {"-m", std::to_string(generations)});
    printed.erase(0, printed.rfind(": ") + 1);
    std::erase_if(printed, [](char c) { return c == ',' || c <= ' '; });
    const auto population = parse_big(printed);
    if (!population)
        throw std::runtime_error("bgolly gave no population for " + file.string());
    return *population;
}

grid cropped(const grid& cells) {
    const cell_tree tree = cell_tree::from_grid(cells);
    return tree.read(tree.bounds());
}

} // namespace calclife::testing
