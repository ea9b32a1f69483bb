#include "app/document/rule_sheet.hpp"

#include "app/document/inputs.hpp"
#include "app/sheets/notes.hpp"

namespace calclife::app {

place rule_table_of(document& book, sheet_universe& target) {
    const std::string name = input_text(book, &target, slot::rule).value_or("");
    return name.empty() ? place() : find_from(book.sheets(), name, target.where().sheet);
}

std::shared_ptr<sheet_universe> table_shared_with(document& book, sheet_universe& target) {
    const place table = rule_table_of(book, target);
    const auto owner = table && !book.on_sheet(table.sheet) ? book.served_by(table.sheet) : nullptr;
    return owner.get() == &target ? nullptr : owner;
}

void add_rule_sheet(document& book, sheet_universe& target, const rule_spec& rule, table_options options,
                    const std::vector<std::string>& parameters) {
    sheets_port& sheets = book.sheets();
    const place home = target.where();
    options.styles = target.styles();
    auto [content, table] = rule_table_page(book.language(), rule, home, options);
    // The names come before the formulas that use them.
    for (const std::string& name : parameters)
        content.settings.insert(content.settings.begin(),
                                {table, give::name{name, false, sheets.find(name, home.sheet)}});
    const place written{sheets.add_sheet(content), table};
    const std::string name = unused_name(
        sheets, options.name.empty() ? rule_name_for({}, book.language()) : options.name, home.sheet);
    write_to(sheets, home, {give::name{name, false, written}});
    book.editor().write_input(target, slot::rule, name);
}

void unshare_rule_sheet(document& book, sheet_universe& target) {
    sheets_port& sheets = book.sheets();
    const place home = target.where();
    const place table = rule_table_of(book, target);
    const int other = table_shared_with(book, target)->where().sheet;
    const place copied{sheets.copy_sheet(table.sheet), table.area};
    for (const std::string& name : sheets.names(copied.sheet))
        if (const place cells = sheets.find(name, copied.sheet); cells && cells.sheet == other) {
            const place own = name == rule_owner_name ? home : sheets.find(name, home.sheet);
            write_to(sheets, copied, {give::name{name, false, own ? own : cells}});
        }
    write_to(sheets, home, {give::name{text_of(target.panel().read(slot::rule)), false, copied}});
}

bool press_back_button(document& book, const place& clicked) {
    const auto owner = book.sheets().find(back_button_name, clicked.sheet).area.holds(clicked.area)
                           ? book.served_by(clicked.sheet)
                           : nullptr;
    if (owner) // Calc is in the middle of the click.
        book.later(seconds::zero(), [&book, sheet = owner->where().sheet] { book.sheets().show(sheet); });
    return owner != nullptr;
}

} // namespace calclife::app
