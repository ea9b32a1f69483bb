#include "formats/io/gzip.hpp"

#include "core/error.hpp"

#include <memory>

#define ZLIB_CONST
#include <array>
#include <zlib.h>

namespace calclife {

namespace {

/// The largest window, plus 16 for a gzip wrapper.
constexpr int gzip_window = MAX_WBITS + 16;

using stream_guard = std::unique_ptr<z_stream, int (*)(z_stream*)>;

z_stream stream_over(std::string_view bytes) {
    constexpr std::size_t limit = std::size_t{1} << 31U;
    if (bytes.size() > limit)
        throw error("file_too_large", limit >> 20U);
    return {.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
            .avail_in = static_cast<uInt>(bytes.size())};
}

/// Runs `step` once, and appends what it gives to `out`.
int pump(z_stream& stream, int (*step)(z_stream*, int), int flush, std::string& out) {
    std::array<char, 1 << 14> buffer;
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = buffer.size();
    const int status = step(&stream, flush);
    out.append(buffer.data(), buffer.size() - stream.avail_out);
    return status;
}

} // namespace

bool is_gzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

std::string gzip(std::string_view bytes) {
    z_stream stream = stream_over(bytes);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const stream_guard guard(&stream, deflateEnd);
    std::string out;
    while (pump(stream, deflate, Z_FINISH, out) == Z_OK) {
    }
    return out;
}

std::string gunzip(std::string_view bytes, std::size_t limit) {
    z_stream stream = stream_over(bytes);
    if (inflateInit2(&stream, gzip_window) != Z_OK)
        throw std::bad_alloc();
    const stream_guard guard(&stream, inflateEnd);
    for (std::string out;;) {
        const int status = pump(stream, inflate, Z_NO_FLUSH, out);
        if (out.size() > limit)
            throw error("file_too_large", limit >> 20U);
        if (status == Z_OK)
            continue;
        if (status != Z_STREAM_END)
            throw error("gzip_damaged");
        // Several members in a row are one file.
        if (!is_gzip(bytes.substr(bytes.size() - stream.avail_in)))
            return out;
        inflateReset(&stream);
    }
}

} // namespace calclife
