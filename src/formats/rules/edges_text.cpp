#include "formats/rules/edges_text.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/rules/rule_text.hpp"

namespace calclife {

namespace {

using shape = edge_spec::shape;

/// In the order of `edges::shape`.
constexpr std::string_view suffix_letters = "PTKCS";
constexpr std::int64_t max_side = 2'000'000'000;

struct edges_word {
    shape form;
    keyword name;
};

const std::vector<edges_word>& edges_words() {
    static const std::vector<edges_word> all{{shape::dead, keyword("word_edges_dead")},
                                             {shape::torus, keyword("word_edges_torus")},
                                             {shape::klein, keyword("word_edges_klein")},
                                             {shape::infinite, keyword("word_edges_infinite")}};
    return all;
}

/// One half of a suffix, such as `30*+1`.
struct side {
    std::int64_t length = 0;
    bool twisted = false;
    std::int64_t shift = 0;
};

std::optional<side> parse_side(std::string_view rest) {
    const auto length = text::take_number(rest);
    const bool twisted = text::take(rest, "*");
    const auto shift = rest.empty() ? 0 : text::integer(rest);
    if (!length || *length > max_side || !shift || (!rest.empty() && text::is_digit(rest[0])))
        return std::nullopt;
    return side{*length, twisted, *length == 0 ? *shift : *shift % *length};
}

bool allowed(shape form, const side& across, const side& down) {
    if (across.length == 0 || down.length == 0)
        return (form == shape::dead || form == shape::torus) && !across.twisted && !down.twisted &&
               across.shift == 0 && down.shift == 0;
    if (form == shape::klein)
        return across.twisted != down.twisted && (across.twisted ? down : across).shift == 0;
    if (across.twisted || down.twisted)
        return false;
    return form == shape::torus ? across.shift == 0 || down.shift == 0 : across.shift == 0 && down.shift == 0;
}

/// On twisted edges, Golly takes every shift as 1 if their length is even, and as none if it is odd.
std::int64_t shift_of(const side& one) {
    return one.twisted ? static_cast<int>(one.shift != 0 && one.length % 2 == 0) : one.shift;
}

std::string side_text(std::int64_t length, bool twisted, std::int64_t shift) {
    return std::to_string(length) + (twisted ? "*" : "") + (shift > 0 ? "+" : "") +
           (shift != 0 ? std::to_string(shift) : "");
}

} // namespace

bounded_grid parse_suffix(std::string_view suffix) {
    const std::string tight = text::without_spaces(suffix);
    std::string_view rest = tight;
    text::take(rest, ":");
    const std::size_t letter =
        rest.empty() ? std::string::npos : text::lower(suffix_letters).find(text::lower(rest[0]));
    if (letter == std::string::npos)
        throw error("bad_suffix", text::excerpt(suffix));
    const auto form = static_cast<shape>(letter);
    const std::size_t comma = rest.find(',');
    const auto across = parse_side(rest.substr(0, comma).substr(1));
    auto down = across;
    if (comma != text::npos)
        down = parse_side(rest.substr(comma + 1));
    else if (across)
        down = side{across->length};
    if (!across || !down || !allowed(form, *across, *down))
        throw error("bad_suffix", text::excerpt(suffix));
    if (across->length == 0 && down->length == 0)
        return {{shape::infinite}};
    if (form == shape::sphere && across->length != down->length)
        throw error("sphere_not_square", across->length, down->length);
    return {{form, down->twisted, shift_of(*across), shift_of(*down), across->length == 0, down->length == 0},
            across->length,
            down->length};
}

std::string suffix_text(const bounded_grid& bounds) {
    const edge_spec& edges = bounds.edges;
    const bool klein = edges.form == shape::klein;
    const point size = point{bounds.width, bounds.height} - edges.endless_part({bounds.width, bounds.height});
    const std::string first = suffix_letters.at(static_cast<int>(edges.form)) +
                              side_text(size.x, klein && !edges.twisted_sides, edges.shift_x);
    if (edges.form == shape::sphere)
        return first + (bounds.width == bounds.height ? "" : "," + std::to_string(bounds.height));
    return first + "," + side_text(size.y, klein && edges.twisted_sides, edges.shift_y);
}

edge_spec parse_edges(std::string_view text, std::int64_t width, std::int64_t height) {
    if (text.size() > max_rule_text)
        throw error("input_too_long", say("label_edges"), text::excerpt(text), max_rule_text);
    const std::string folded = text::fold(text);
    if (text::trim(text).empty())
        return {};
    for (const edges_word& known : edges_words())
        if (known.name.is(folded))
            return {known.form};
    if (folded.find_first_of("0123456789") == std::string::npos)
        throw error("unknown_edges", text::excerpt(text));
    const bounded_grid bounds = parse_suffix(text);
    if (const point size = bounds.size_or({width, height});
        !bounds.edges.infinite() && size != point{width, height})
        throw error("suffix_size", size.x, size.y, width, height);
    return bounds.edges;
}

std::string edges_text(const edge_spec& edges, std::int64_t width, std::int64_t height,
                       language_pack language) {
    for (const edges_word& known : edges_words())
        if (edges == edge_spec{known.form})
            return known.name.in(language);
    return suffix_text({edges, width, height});
}

std::pair<std::string, std::string> split_suffix(std::string_view rule_text) {
    const std::size_t colon = rule_text.find(':');
    return {std::string(text::trim(rule_text.substr(0, colon))),
            std::string(colon == text::npos ? "" : text::trim(rule_text.substr(colon + 1)))};
}

} // namespace calclife
