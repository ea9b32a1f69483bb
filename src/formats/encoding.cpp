#include "formats/encoding.hpp"

#include "formats/text.hpp"

#include <algorithm>

namespace calclife {

namespace {

constexpr char32_t replacement = 0xfffd;
constexpr char32_t byte_order_mark = 0xfeff;

void append(std::string& out, char32_t code) {
    if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        code = replacement;
    if (code < 0x80) {
        out += static_cast<char>(code);
        return;
    }
    const unsigned trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    out += static_cast<char>(0xff80U >> trailing | code >> (6 * trailing));
    for (unsigned i = trailing; i-- > 0;)
        out += static_cast<char>(0x80U | (code >> (6 * i) & 0x3fU));
}

struct wide_encoding {
    std::size_t width;
    bool big_endian;

    char32_t unit(std::string_view bytes, std::size_t index) const {
        char32_t code = 0;
        for (std::size_t i = 0; i < width; ++i)
            code = code << 8U |
                   static_cast<unsigned char>(bytes[index * width + (big_endian ? i : width - 1 - i)]);
        return code;
    }

    /// With no mark, most of the first characters must be ASCII.
    bool fits(std::string_view bytes) const {
        const std::size_t sample = std::min<std::size_t>(bytes.size() / width, 32);
        std::size_t ascii = 0;
        for (std::size_t i = 0; i < sample; ++i)
            ascii += static_cast<int>(unit(bytes, i) > 0 && unit(bytes, i) < 0x80);
        return sample > 0 && (unit(bytes, 0) == byte_order_mark || 2 * ascii > sample);
    }

    std::string decode(std::string_view bytes) const {
        std::string out;
        const std::size_t units = bytes.size() / width;
        for (std::size_t i = unit(bytes, 0) == byte_order_mark ? 1 : 0; i < units; ++i) {
            char32_t code = unit(bytes, i);
            if (code >> 10U == 0x36 && i + 1 < units && unit(bytes, i + 1) >> 10U == 0x37)
                code = 0x10000 + ((code & 0x3ffU) << 10U | (unit(bytes, ++i) & 0x3ffU));
            append(out, code);
        }
        return out;
    }
};

char32_t from_windows_1252(unsigned char byte) {
    constexpr std::u32string_view upper = U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    return byte < 0xa0 ? upper[byte - 0x80] : byte;
}

} // namespace

std::string to_utf8(std::string_view bytes) {
    for (const wide_encoding wide : {wide_encoding{4, false}, {4, true}, {2, false}, {2, true}})
        if (wide.fits(bytes))
            return wide.decode(bytes);
    text::take(bytes, "\ufeff");
    std::string out;
    out.reserve(bytes.size());
    while (!bytes.empty()) {
        std::size_t size =
            std::find_if(bytes.begin(), bytes.end(), [](char c) { return (c & 0x80) != 0; }) - bytes.begin();
        size += text::character_size(bytes.substr(size));
        if (size == 0)
            append(out, from_windows_1252(bytes[0]));
        out += bytes.substr(0, size);
        bytes.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return out;
}

} // namespace calclife
