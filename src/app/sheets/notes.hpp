#pragma once

#include "app/sheets/line_writer.hpp"

namespace calclife::app {

/// Writes what stands beside the universe of an example or a model: paragraphs, parameters and small tables.
class notes_writer : public line_writer {
public:
    static constexpr int columns = 3;

    notes_writer(page& target, row_finder rows, point corner);

    void add_text(const std::string& words);
    /// A label, and a cell of that name.
    void add_parameter(const std::string& label, const std::string& name, const give::setting& content);

private:
    page* sheet_;
};

/// Those words as a name that Calc takes for a range, and not for an address.
std::string range_name_from(std::string_view words);
/// The same for a sheet. It may be empty.
std::string sheet_name_from(std::string_view words);
/// The name of the rule table of a model with that title.
std::string rule_name_for(std::string_view title, language_pack language);

} // namespace calclife::app
