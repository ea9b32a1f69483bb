#include "formats/io/files.hpp"

#include "core/error.hpp"

#include <fstream>
#include <random>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace calclife {

namespace {

namespace fs = std::filesystem;

/// Without this, a power cut just after the rename could leave an empty file.
bool reaches_the_disk(const fs::path& file) {
#ifdef _WIN32
    const int descriptor = _wopen(file.c_str(), _O_WRONLY);
    const bool synced = descriptor >= 0 && _commit(descriptor) == 0;
    if (descriptor >= 0)
        _close(descriptor);
#else
    const int descriptor = open(file.c_str(), O_WRONLY | O_CLOEXEC);
    const bool synced = descriptor >= 0 && (fsync(descriptor) == 0 || errno == EINVAL);
    if (descriptor >= 0)
        close(descriptor);
#endif
    return synced;
}

bool write_new(const fs::path& file, std::string_view bytes) {
    std::ofstream out(file, std::ios::binary);
    out.write(bytes.data(), std::ssize(bytes));
    out.close();
    return !out.fail() && reaches_the_disk(file);
}

} // namespace

std::string read_whole_file(const fs::path& file, std::size_t limit) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(file, failure);
    if (failure)
        throw error("file_unreadable", path_text(file));
    if (size > limit)
        throw error("file_too_large", limit >> 20U);
    std::string bytes(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        throw error("file_unreadable", path_text(file));
    return bytes;
}

void replace_file(const fs::path& file, std::string_view bytes) {
    std::error_code failure;
    const fs::file_status old = fs::status(file, failure);
    const fs::path target = fs::exists(old) ? fs::canonical(file, failure) : file;
    if (fs::exists(old) && (failure || !fs::is_regular_file(old) ||
                            (old.permissions() & fs::perms::owner_write) == fs::perms::none))
        throw error("file_unwritable", path_text(file));
    std::random_device random;
    const fs::path draft =
        target.parent_path() / (".calclife-" + std::to_string(random()) + std::to_string(random()));
    const bool written = write_new(draft, bytes);
    if (written && fs::exists(old))
        fs::permissions(draft, old.permissions(), failure);
    if (written)
        fs::rename(draft, target, failure);
    if (!written || failure) {
        fs::remove(draft, failure);
        throw error("file_unwritable", path_text(file));
    }
}

} // namespace calclife
