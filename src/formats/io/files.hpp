#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace calclife {

/// The most that is read, unpacked or written as one pattern.
constexpr std::size_t max_file_bytes = 64 << 20;

/// Refuses a file above `limit` bytes, and anything that is not a regular file.
std::string read_whole_file(const std::filesystem::path& file, std::size_t limit = max_file_bytes);

/// Writes beside `file` and then renames, so a failure leaves an existing file whole. An existing file
/// keeps its permissions, a read-only one is refused, and a symbolic link is followed.
void replace_file(const std::filesystem::path& file, std::string_view bytes);

/// A path as UTF-8 and back, whatever the system's own encoding.
inline std::string path_text(const std::filesystem::path& file) {
    const std::u8string text = file.u8string();
    return {text.begin(), text.end()};
}

inline std::filesystem::path path_from(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

} // namespace calclife
