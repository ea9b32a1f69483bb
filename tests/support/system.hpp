#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace calclife::testing {

/// A new folder that is removed with its content.
class scratch_folder {
public:
    scratch_folder();
    ~scratch_folder();
    scratch_folder(const scratch_folder&) = delete;
    scratch_folder& operator=(const scratch_folder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& file);
void write_file(const std::filesystem::path& file, const std::string& content);

/// Runs a program to its end and returns what it printed. Throws if it is missing or fails.
std::string output_of(const std::vector<std::string>& command);

} // namespace calclife::testing
