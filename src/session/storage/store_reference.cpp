#include "session/storage/store_reference.hpp"

#include "core/error.hpp"

namespace calclife {

namespace {

/// Each place has a mark of its own, so that no replacement of text can turn one claim into another.
constexpr std::string_view claim_marks = "RWOTNXC123456780";
static_assert(claim_marks.size() == panel_claims().size());

} // namespace

std::string claims_text(const panel_claims& claims) {
    std::string word;
    for (std::size_t place = 0; place < claims.size(); ++place)
        word += claims[place] ? claim_marks[place] : '-';
    return word;
}

std::optional<panel_claims> parse_claims(std::string_view word) {
    panel_claims claims;
    for (std::size_t place = 0; place < claims.size() && place < word.size(); ++place)
        claims[place] = word[place] != '-';
    return claims_text(claims) == word ? std::optional(claims) : std::nullopt;
}

std::string serialise(const store_reference& line) {
    return std::string(format_signature) + ' ' + std::to_string(format_version) + ' ' + line.identity + ' ' +
           line.key + ' ' + words_for(line.counters) + ' ' + to_string(line.outside) + ' ' +
           claims_text(line.claims.value_or(panel_claims()));
}

std::optional<store_reference> parse_store_reference(const std::string& text) {
    try {
        word_reader in(text);
        require_sound(in.word() == format_signature);
        const int version = in.number(1, 1'000'000);
        if (version > format_version)
            return store_reference{version};
        return store_reference{version,       in.key(),     in.key(),
                               in.counters(), in.number(0), parse_claims(in.word())};
    } catch (const error&) {
        return std::nullopt;
    }
}

} // namespace calclife
