#include "formats/io/encoding.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <utf8.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

#include <algorithm>

namespace calclife {

namespace {

constexpr std::string_view byte_order_mark = "\ufeff";

#ifdef _WIN32
/// Windows has no iconv. Its own calls take everything to UTF-16, and from there to UTF-8.
class decoder {
public:
    decoder(std::string_view encoding, std::size_t unit)
        : big_endian_(encoding.ends_with("BE")), unit_(unit) {}

    std::string operator()(std::string_view bytes) const {
        std::string units(bytes.substr(0, bytes.size() / unit_ * unit_));
        for (std::size_t at = 0; big_endian_ && at < units.size(); at += unit_)
            std::reverse(&units[at], &units[at + unit_]);
        const int count = static_cast<int>(units.size() / unit_);
        std::string decoded;
        if (unit_ == 4) {
            for (const char32_t one :
                 std::u32string_view(reinterpret_cast<const char32_t*>(units.data()), count))
                utf8::unchecked::append(std::min<char32_t>(one, 0x110000), std::back_inserter(decoded));
            return utf8::replace_invalid(decoded);
        }
        std::wstring wide(count, L'\0');
        if (unit_ == 1)
            MultiByteToWideChar(1252, 0, units.data(), count, wide.data(), count);
        else
            units.copy(reinterpret_cast<char*>(wide.data()), units.size());
        decoded.resize(3 * wide.size());
        decoded.resize(
            WideCharToMultiByte(CP_UTF8, 0, wide.data(), count, decoded.data(), 3 * count, nullptr, nullptr));
        return decoded;
    }

private:
    bool big_endian_;
    std::size_t unit_;
};
#else
/// The system's converter from one encoding, whose code units have `unit` bytes.
class decoder {
public:
    decoder(const char* encoding, std::size_t unit) : handle_(iconv_open("UTF-8", encoding)), unit_(unit) {
        if (reinterpret_cast<std::intptr_t>(handle_) == -1)
            throw error("internal_error", std::string(encoding));
    }
    decoder(const decoder&) = delete;
    decoder& operator=(const decoder&) = delete;
    ~decoder() { iconv_close(handle_); }

    /// A unit that means nothing becomes the replacement character.
    std::string operator()(std::string_view bytes) const {
        std::string decoded((bytes.size() / unit_) * 4, '\0');
        char* in = const_cast<char*>(bytes.data());
        char* out = decoded.data();
        std::size_t room = decoded.size();
        for (std::size_t left = bytes.size() / unit_ * unit_;
             iconv(handle_, &in, &left, &out, &room), left > 0;) {
            out = utf8::unchecked::append(0xfffd, out);
            room -= 3;
            in += unit_;
            left -= unit_;
        }
        decoded.resize(out - decoded.data());
        return decoded;
    }

private:
    iconv_t handle_;
    std::size_t unit_;
};
#endif

/// UTF-16 or UTF-32, if the text starts with that mark, or mostly with ASCII when it is read that way.
std::optional<std::string> from_wide_text(std::string_view bytes) {
    if (bytes.substr(0, 64).find_first_of(std::string_view("\0\xff", 2)) == text::npos)
        return std::nullopt;
    for (const auto& [encoding, unit] :
         {std::pair{"UTF-32LE", 4U}, {"UTF-32BE", 4U}, {"UTF-16LE", 2U}, {"UTF-16BE", 2U}}) {
        const decoder decode(encoding, unit);
        const std::string start = decode(bytes.substr(0, 32 * unit));
        const auto ascii =
            std::count_if(start.begin(), start.end(), [](char c) { return c != 0 && (c & 0x80) == 0; });
        if (start.starts_with(byte_order_mark) || 2 * ascii > utf8::distance(start.begin(), start.end()))
            return decode(bytes);
    }
    return std::nullopt;
}

} // namespace

std::string to_utf8(std::string_view bytes) {
    std::string decoded;
    if (auto wide = from_wide_text(bytes)) {
        decoded = std::move(*wide);
    } else {
        std::optional<decoder> windows;
        for (std::size_t bad = 0; (bad = utf8::find_invalid(bytes)) != text::npos;
             bytes.remove_prefix(bad + 1)) {
            if (!windows)
                windows.emplace("WINDOWS-1252", 1);
            decoded.append(bytes, 0, bad).append((*windows)(bytes.substr(bad, 1)));
        }
        decoded += bytes;
    }
    return decoded.starts_with(byte_order_mark) ? decoded.substr(byte_order_mark.size()) : decoded;
}

} // namespace calclife
