#include "app/sheets/notes.hpp"

#include "core/text.hpp"

namespace calclife::app {

notes_writer::notes_writer(page& target, row_finder rows, point corner)
    : line_writer(target, std::move(rows), corner, columns), sheet_(&target) {
    target.add({corner.x, 0, columns, 1}, {give::width{88}});
}

void notes_writer::add_text(const std::string& words) {
    constexpr int characters_a_line = 40;
    paragraph(words, (static_cast<int>(words.size()) / characters_a_line + 2) * line_pixels - 8);
}

void notes_writer::add_parameter(const std::string& label, const std::string& name,
                                 const give::setting& content) {
    const rect line = take();
    sheet_->add(field(line, 0, columns - 1), {give::value{label}});
    sheet_->add(field(line, columns - 1), {content, give::as_typed, give::right, give::name{name}});
    sheet_->add(line, {give::shrunk});
    sheet_->add({line.right() - 1, line.y, 1, line.height}, {give::lines{look::input}});
}

std::string range_name_from(std::string_view words) {
    std::string name;
    while (!words.empty()) {
        const std::string_view one = words.substr(0, std::max<std::size_t>(text::character_size(words), 1));
        const std::string plain = text::fold(one);
        if (!plain.empty() && (text::is_letter(plain[0]) || text::is_digit(plain[0])))
            name += one;
        else if (!name.empty() && !name.ends_with('_'))
            name += '_';
        words.remove_prefix(one.size());
    }
    while (name.ends_with('_'))
        name.pop_back();
    // An address has a digit or at most three letters, and TRUE and FALSE are taken too.
    const bool safe = text::fold(name).size() > 5 && !text::is_digit(name[0]) &&
                      !text::lower(name).starts_with("life_") &&
                      (name.find('_') != text::npos || std::ranges::none_of(name, text::is_digit));
    return safe ? name : "p_" + name;
}

std::string sheet_name_from(std::string_view words) {
    std::string name(words);
    std::ranges::replace_if(
        name, [](char c) { return std::string_view("[]*?:/\\").find(c) != text::npos; }, ' ');
    name = text::trim(name);
    return name.starts_with('\'') || name.ends_with('\'') ? "" : name;
}

std::string rule_name_for(std::string_view title, language_pack language) {
    return text::trim(title).empty() ? language.translate(say("name_my_rule"))
                                     : range_name_from(language.translate(say("name_rule_of", title)));
}

} // namespace calclife::app
