#include "formats/patterns/pattern_writing.hpp"

#include "formats/io/files.hpp"

namespace calclife::writing {

namespace {

std::string one_line(std::string_view prefix, std::string words) {
    std::replace_if(
        words.begin(), words.end(), [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return std::string(prefix) + words + '\n';
}

/// Empty if the pattern says nothing about its rule or its edges.
std::string rule_and_suffix(const pattern& source) {
    if (!source.bounds)
        return source.rule_text.value_or("");
    return source.rule_text.value_or("B3/S23") + ':' + suffix_text(*source.bounds);
}

} // namespace

void check_size(const std::string& written) {
    if (written.size() > max_file_bytes)
        throw error("pattern_too_large_to_write");
}

std::string rule_line(std::string_view prefix, const pattern& source) {
    const std::string words = rule_and_suffix(source);
    return words.empty() ? words : one_line(prefix, words);
}

std::string notes(const pattern& source, std::string_view name_prefix, std::string_view comment_prefix) {
    std::string lines = source.name.empty() ? "" : one_line(name_prefix, source.name);
    for (const std::string& comment : source.comments)
        lines += one_line(comment_prefix, comment);
    return lines;
}

std::string extended_line(std::string_view prefix, std::optional<point> corner,
                          std::optional<big> generation) {
    std::string words;
    if (corner)
        words += " Pos=" + std::to_string(corner->x) + ',' + std::to_string(corner->y);
    if (generation)
        words += " Gen=" + to_string(*generation);
    return words.empty() ? words : one_line(prefix, "#CXRLE" + words);
}

std::optional<point> corner_of(const pattern& source) {
    return source.positioned ? std::optional(source.cells.bounds().corner()) : std::nullopt;
}

} // namespace calclife::writing
