#include "core/text.hpp"

#include <utf8.h>

#include <algorithm>

namespace calclife::text {

std::size_t leading_space(std::string_view words) {
    if (words.empty())
        return 0;
    if (static_cast<unsigned char>(words[0]) < 0x80)
        return is_space(words[0]) ? 1 : 0;
    if (words.starts_with("\u00a0"))
        return 2;
    const std::string_view first = words.substr(0, 3);
    const bool typographic = first.size() == 3 && first >= "\u2000" && first <= "\u200f";
    return typographic || first == "\u202f" || first == "\u2060" || first == "\u3000" || first == "\ufeff"
               ? 3
               : 0;
}

std::string_view trim(std::string_view words) {
    while (const std::size_t size = leading_space(words))
        words.remove_prefix(size);
    for (std::size_t size = 1; size <= std::min<std::size_t>(3, words.size()); ++size)
        if (leading_space(words.substr(words.size() - size)) == size) {
            words.remove_suffix(size);
            size = 0;
        }
    return words;
}

std::string without_spaces(std::string_view words) {
    std::string kept;
    while (!words.empty()) {
        const std::size_t space = leading_space(words);
        if (space == 0)
            kept += words[0];
        words.remove_prefix(std::max<std::size_t>(space, 1));
    }
    return kept;
}

std::string lower(std::string_view words) {
    std::string small(words);
    for (char& c : small)
        c = lower(c);
    return small;
}

std::string fold(std::string_view name) {
    // The letters U+00C0 to U+00DF, and their small forms, without their accents.
    constexpr std::string_view plain = "aaaaaaaceeeeiiiidnooooo*ouuuuyty";
    const std::string tight = without_spaces(name);
    std::string folded;
    for (std::string_view rest = tight; !rest.empty();) {
        const auto lead = static_cast<unsigned char>(rest[0]);
        const std::size_t size = std::max<std::size_t>(character_size(rest), 1);
        const std::string_view character = rest.substr(0, size);
        rest.remove_prefix(size);
        const bool combining_accent = lead == 0xcc && size == 2;
        if (combining_accent || character == "’" || character == "'" || character == "-" || character == "_")
            continue;
        if (lead == 0xc3 && size == 2)
            folded += plain[static_cast<unsigned char>(character[1]) % plain.size()];
        else if (character == "œ" || character == "Œ")
            folded += "oe";
        else if (character == "&")
            folded += "and";
        else
            folded += lower(character);
    }
    return folded;
}

bool take(std::string_view& words, std::string_view prefix) {
    if (words.size() < prefix.size() || !std::equal(prefix.begin(), prefix.end(), words.begin(),
                                                    [](char a, char b) { return lower(a) == lower(b); }))
        return false;
    words.remove_prefix(prefix.size());
    return true;
}

std::string_view take_line(std::string_view& words) {
    std::size_t end = 0;
    while (end < words.size() && words[end] != '\n' && words[end] != '\r')
        ++end;
    const std::string_view line = words.substr(0, end);
    words.remove_prefix(end);
    // CR CR LF is a Windows line end that was converted twice.
    if (!take(words, "\r\r\n") && !take(words, "\r\n") && !words.empty())
        words.remove_prefix(1);
    return line;
}

std::optional<std::int64_t> take_number(std::string_view& words) {
    std::int64_t value = 0;
    std::size_t size = 0;
    for (; size < words.size() && is_digit(words[size]); ++size) {
        if (size == 18)
            return std::nullopt;
        value = value * 10 + (words[size] - '0');
    }
    words.remove_prefix(size);
    return size == 0 ? std::nullopt : std::optional(value);
}

std::optional<std::int64_t> integer(std::string_view words) {
    const bool negative = take(words, "-");
    if (!negative)
        take(words, "+");
    const auto value = take_number(words);
    if (!value || !words.empty())
        return std::nullopt;
    return negative ? -*value : *value;
}

std::vector<std::string_view> split(std::string_view words, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = words.find(separator)) != text::npos;) {
        parts.push_back(words.substr(0, end));
        words.remove_prefix(end + 1);
    }
    parts.push_back(words);
    return parts;
}

std::vector<std::string_view> tokens(std::string_view words, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; (start = words.find_first_not_of(separators)) != text::npos;) {
        words.remove_prefix(start);
        parts.push_back(words.substr(0, words.find_first_of(separators)));
        words.remove_prefix(parts.back().size());
    }
    return parts;
}

std::size_t character_size(std::string_view words) {
    if (!words.empty() && static_cast<unsigned char>(words[0]) < 0x80)
        return 1;
    const std::string_view start = words.substr(0, 4);
    if (start.empty() || utf8::find_invalid(start.begin(), start.end()) == start.begin())
        return 0;
    auto end = start.begin();
    utf8::unchecked::next(end);
    return end - start.begin();
}

std::string excerpt(std::string_view words, int most) {
    std::string quoted;
    words = trim(words);
    for (int characters = 0; !words.empty() && characters < most; ++characters) {
        const std::size_t size = character_size(words);
        if (size == 0)
            quoted += "\ufffd";
        else if (static_cast<unsigned char>(words[0]) < ' ')
            quoted += ' ';
        else
            quoted += words.substr(0, size);
        words.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return words.empty() ? quoted : quoted + "…";
}

std::string as_typed(std::string_view words) {
    constexpr std::pair<std::string_view, std::string_view> corrections[] = {
        {"¼", "1/4"}, {"½", "1/2"}, {"¾", "3/4"}, {"…", ".."},
        {"≥", ">="},  {"≤", "<="},  {"–", "-"},   {"—", "-"}};
    std::string typed(words);
    for (const auto& [corrected, plain] : corrections)
        for (std::size_t at = 0; (at = typed.find(corrected, at)) != npos;)
            typed.replace(at, corrected.size(), plain);
    return typed;
}

std::optional<std::string> nearest(std::string_view typed, const std::vector<std::string>& names) {
    const std::string wanted = fold(typed.substr(0, 100));
    std::optional<std::string> best;
    std::size_t fewest = wanted.size() / 3 + 1;
    for (const std::string& name : names) {
        // This is the edit distance in which swapping two neighbours is one slip.
        const std::string other = fold(name);
        std::vector slips(wanted.size() + 1, std::vector<std::size_t>(other.size() + 1));
        for (std::size_t i = 0; i <= wanted.size(); ++i)
            for (std::size_t j = 0; j <= other.size(); ++j) {
                std::size_t& here = slips[i][j] = std::max(i, j);
                if (i > 0 && j > 0)
                    here = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                                     slips[i - 1][j - 1] + (wanted[i - 1] == other[j - 1] ? 0 : 1)});
                if (i > 1 && j > 1 && wanted[i - 1] == other[j - 2] && wanted[i - 2] == other[j - 1])
                    here = std::min(here, slips[i - 2][j - 2] + 1);
            }
        if (slips.back().back() < fewest) {
            fewest = slips.back().back();
            best = name;
        }
    }
    return best;
}

} // namespace calclife::text
