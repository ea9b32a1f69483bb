#include "formats/pattern.hpp"

#include "formats/apgcode.hpp"
#include "formats/encoding.hpp"
#include "formats/files.hpp"
#include "formats/gzip.hpp"
#include "formats/pattern_reading.hpp"
#include "formats/text.hpp"

namespace calclife {

namespace {

/// A code anywhere in a short line, such as a Catagolue address, which also gives the rule.
std::optional<pattern> read_apgcode_in(std::string_view line) {
    if (line.starts_with('#') || line.starts_with('!') || line.size() > max_apgcode_size)
        return std::nullopt;
    const std::string small = text::lower(line);
    const auto words = text::tokens(small, " \t/:=,;.?!()[]<>`'\"");
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (!is_apgcode(words[i]))
            continue;
        pattern read{.cells = decode_apgcode(words[i])};
        if (i + 1 < words.size() && words[i + 1].data()[-1] == '/')
            reading::set_rule(read, words[i + 1]);
        return read;
    }
    return std::nullopt;
}

bool heads_coordinates(std::string_view line) {
    if (line.size() > 10 || line.find_first_of("yY") == text::npos)
        return false;
    const std::string small = text::lower(line);
    return text::tokens(small, " \t,;\"") == std::vector<std::string_view>{"x", "y"};
}

pattern read_text(std::string_view all) {
    std::optional<std::string_view> coded;
    bool blocks = false;
    for (std::string_view rest = all; !rest.empty();) {
        std::string_view line = reading::unquoted(text::take_line(rest));
        if (line.size() < 2)
            continue;
        text::take(line, "[code]");
        if (reading::find_rle_header(line))
            return reading::read_rle(all);
        if (text::take(line, "[M2]"))
            return reading::read_macrocell(rest);
        if (text::take(line, "#MCell"))
            return reading::read_mcell(rest);
        if (text::take(line, "#Life 1.0") || heads_coordinates(line))
            return reading::read_life(rest);
        if (line.starts_with("@RULE"))
            throw error("pattern_is_rule_file");
        blocks = blocks || line.starts_with("#P ");
        if (!coded && line.find('_') != text::npos && read_apgcode_in(line))
            coded = line;
    }
    if (all.size() > max_unheaded_bytes)
        throw error("file_too_large", max_unheaded_bytes >> 20U);
    auto read = reading::read_bare_rle(all);
    if (!read && coded)
        read = read_apgcode_in(*coded);
    if (read)
        return std::move(*read);
    return blocks ? reading::read_life(all) : reading::read_rows(all);
}

} // namespace

pattern read_pattern(std::string_view bytes) {
    if (bytes.size() > max_file_bytes)
        throw error("file_too_large", max_file_bytes >> 20U);
    std::string unpacked;
    // A browser may compress a download a second time.
    for (int layer = 0; layer < 2 && is_gzip(bytes); ++layer)
        bytes = unpacked = gunzip(bytes);
    if (bytes.starts_with("PK\3\4"))
        throw error("pattern_is_zip");
    std::string decoded = to_utf8(bytes);
    decoded.erase(decoded.find_last_not_of(std::string_view("\0\x1a", 2)) + 1);
    if (decoded.find('\0') != std::string::npos)
        throw error("not_a_pattern");
    return read_text(decoded);
}

void check_states(const pattern& source, const rule& law) {
    const state_counts& counts = source.cells.counts();
    for (int value = 1; value < max_states; ++value)
        if (counts[value] != 0 && !law.has_state(value))
            throw error("pattern_state_not_in_rule", value, text::excerpt(law.name));
}

point placement(const pattern& source, const world& where) {
    const rect box = source.cells.bounds();
    if (!where.border.infinite() && (box.width > where.space().width || box.height > where.space().height))
        throw error("pattern_does_not_fit", box.width, box.height, where.width, where.height);
    if (!source.bounds || !source.bounds->suits({where.width, where.height}))
        return point{(where.width - box.width) / 2, (where.height - box.height) / 2} - box.corner();
    const point middle{where.width / 2, where.height / 2};
    if (source.positioned && where.space().holds(box.moved(middle)))
        return middle;
    return middle - point{box.width / 2, box.height / 2} - box.corner();
}

std::optional<pattern_format> format_of_file(std::string_view file_name) {
    std::string name = text::lower(file_name);
    if (name.ends_with(".gz"))
        name.erase(name.size() - 3);
    using enum pattern_format;
    for (const auto& [extension, format] : {std::pair{".rle", rle},
                                            {".cells", plaintext},
                                            {".txt", plaintext},
                                            {".mc", macrocell},
                                            {".lif", life106},
                                            {".life", life106}})
        if (name.ends_with(extension))
            return format;
    return std::nullopt;
}

} // namespace calclife
