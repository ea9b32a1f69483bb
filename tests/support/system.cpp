#include "support/system.hpp"

#include <array>
#include <cstdio>
#include <fstream>
#include <random>
#include <sstream>

namespace calclife::testing {

scratch_folder::scratch_folder() {
    std::random_device random;
    do
        path_ = std::filesystem::temp_directory_path() / ("calclife-" + std::to_string(random()));
    while (!std::filesystem::create_directory(path_));
}

scratch_folder::~scratch_folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string read_file(const std::filesystem::path& file) {
    const std::ifstream in(file, std::ios::binary);
    if (!in)
        throw std::runtime_error("cannot read " + file.string());
    std::ostringstream content;
    content << in.rdbuf();
    return content.str();
}

void write_file(const std::filesystem::path& file, const std::string& content) {
    if (!(std::ofstream(file, std::ios::binary) << content))
        throw std::runtime_error("cannot write " + file.string());
}

std::string output_of(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command) {
        line += '\'';
        for (const char c : word)
            line += c == '\'' ? std::string("'\\''") : std::string(1, c);
        line += "' ";
    }
    FILE* pipe = popen((line + "2>&1").c_str(), "r");
    if (pipe == nullptr)
        throw std::runtime_error("cannot run " + line);
    std::string output;
    std::array<char, 4096> buffer{};
    while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), pipe))
        output.append(buffer.data(), size);
    if (pclose(pipe) != 0)
        throw std::runtime_error(line + "failed:\n" + output);
    return output;
}

} // namespace calclife::testing
