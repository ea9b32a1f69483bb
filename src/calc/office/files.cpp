#include "calc/office/files.hpp"

#include <osl/file.hxx>

#include "formats/io/files.hpp"

namespace calclife::calc {

Sequence<sal_Int8> to_bytes(std::string_view bytes) {
    return {reinterpret_cast<const sal_Int8*>(bytes.data()), static_cast<sal_Int32>(bytes.size())};
}

std::string read_stream(const ref<css::io::XInputStream>& stream, std::size_t limit) {
    std::string content;
    Sequence<sal_Int8> part;
    while (const sal_Int32 size = stream->readBytes(part, 1 << 16)) {
        content.append(reinterpret_cast<const char*>(part.getConstArray()), size);
        if (content.size() > limit)
            throw error("stream_too_large", limit >> 20U);
    }
    return content;
}

std::filesystem::path local_path(const OUString& url) {
    OUString path;
    const bool is_url = osl::FileBase::getSystemPathFromFileURL(url, path) == osl::FileBase::E_None;
    std::filesystem::path file = path_from(to_utf8(is_url ? path : url));
    if (!file.is_absolute())
        throw error("not_a_local_file", to_utf8(url));
    return file;
}

OUString url_of(const std::filesystem::path& file) {
    OUString url;
    osl::FileBase::getFileURLFromSystemPath(to_uno(path_text(std::filesystem::absolute(file))), url);
    return url;
}

} // namespace calclife::calc
