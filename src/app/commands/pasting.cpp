#include "app/commands/pasting.hpp"

#include "app/commands/parameters.hpp"
#include "app/document/floating.hpp"
#include "app/document/inputs.hpp"
#include "app/document/opening.hpp"
#include "core/text.hpp"
#include "formats/patterns/cell_reading.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "formats/rules/presets.hpp"
#include "session/commands/exporting.hpp"

namespace calclife::app {

namespace {

/// A pattern floats for a person, and for a script that asks for that.
bool wants_floating(const invocation& call) {
    return call.number("Float", call.by_hand ? 1 : 0) != 0;
}

/// Cells that were copied come as one state to a line, or with tabs between them. Calc pastes those well.
bool is_pattern_text(std::string_view words) {
    const auto fields = text::tokens(words.substr(0, 1 << 16), "\t\r\n");
    const auto is_state = [](std::string_view one) { return read_mark(text::trim(one)).has_value(); };
    const bool cells = words.find('\t') != text::npos ? std::ranges::any_of(fields, is_state)
                                                      : std::ranges::all_of(fields, is_state);
    return !cells && looks_like_pattern(words);
}

/// Numbers alone may as well be data of the user's, so they are a pattern only where the universe is aimed
/// at. A click that draws does not move the cursor, and so counts until the cursor moves.
bool is_meant_for(sheet_universe& universe, const place& selected, std::string_view words) {
    return words.find_first_not_of("0123456789.,;-+ \t\r\n") != text::npos ||
           universe.where().area.contains(selected.area.corner()) ||
           (universe.last_click && universe.last_click->selection == selected.area) ||
           universe.panel_area().contains(selected.area.corner());
}

/// The pattern's own rule, if it has one and the universe runs another.
std::shared_ptr<const rule_spec> other_rule_of(universe_session& session, const sourced_pattern& source) {
    auto rules = session.rules();
    const auto own =
        carries_rule_of(source.content, session)
            ? session.setup().rule
            : session.setup_with(source.content.rule_text, std::nullopt, source.sources, rules).rule;
    return own->transitions == session.setup().rule->transitions ? nullptr : own;
}

/// What to do with a pattern in another rule.
enum class rule_choice : std::int64_t { live_cells, its_rule, new_universe };

/// It asks only if the universe has cells, whose future another rule would change. Empty if cancelled.
std::optional<rule_choice> choose_rule(const invocation& call, const sourced_pattern& source) {
    std::optional<message> question;
    call.book.act([&] {
        if (const auto universe = call.shown()) {
            universe_session& session = *universe->session;
            session.check();
            if (const auto own = other_rule_of(session, source);
                own && session.now().cells.population() > (universe->last_click ? 1 : 0))
                question = say("other_rule_note", text::excerpt(name_in(call.language(), *own)),
                               text::excerpt(name_in(call.language(), *session.setup().rule)));
        }
    });
    std::int64_t chosen = 0;
    if (!question || (!call.by_hand && !call.arguments.contains("OtherRule")))
        return rule_choice::live_cells;
    invocation asking = call;
    if (call.by_hand)
        asking.arguments.clear();
    parameters ask(asking, say("command_PastePattern"));
    ask.note(*question, 3);
    ask.choice("OtherRule", say("label_paste"), chosen,
               {say("other_rule_cells"), say("other_rule_take"), say("other_rule_new")});
    return ask.ask() ? std::optional(static_cast<rule_choice>(chosen)) : std::nullopt;
}

/// Into an empty universe a pattern comes with its rule and its edges.
void add_pattern(const invocation& call, sheet_universe& universe, const sourced_pattern& source) {
    universe_session& session = *universe.session;
    session.check();
    const rect range = session.setup().area();
    const auto other_rule = other_rule_of(session, source);
    const pattern content =
        other_rule ? live_cells_for(source.content, *other_rule, *session.setup().rule) : source.content;
    const bool floats = wants_floating(call) && call.host().has_display() && !content.cells.empty();
    const auto at = call.chosen_cell(universe);
    const bool marked =
        !floats && at && universe.last_click && universe.last_click->at == *at && stands_alone(session, *at);
    const bool empty = session.now().cells.population() == (marked ? 1 : 0);
    const bool has_place =
        floats ? range.holds({0, 0, content.cells.bounds().width, content.cells.bounds().height})
               : at.has_value();
    if (empty && (!has_place || other_rule || content.bounds)) {
        load(session, source);
        offer_viewer_if_needed(call.book, universe);
    } else if (floats) {
        call.book.sheets().show(universe.where().sheet);
        begin_floating(call.book, universe, content);
        if (!call.text("Name").empty()) // The sidebar would keep the keys that turn it.
            call.view.focus_grid();
    } else {
        stamp(session, content, at.value_or(point{range.width / 2, range.height / 2}), marked);
    }
    if (!empty && other_rule && content.rule_text && !call.by_hand)
        call.book.messages().inform(say("pattern_has_other_rule", text::excerpt(*content.rule_text)));
}

/// Of several patterns in one text, keeps the one that the user chooses. Returns false if they cancel.
bool choose_pattern(const invocation& call, sourced_pattern& source) {
    const std::int64_t count = std::ssize(source.content.all_in_text);
    const bool person = wants_floating(call);
    if (count < 2 || (!person && call.number("Index", -1) == -1))
        return true;
    std::vector<message> lines;
    for (const std::string& text : source.content.all_in_text) {
        pattern one;
        refusal_in([&] { one = read_pattern(text); }); // One that is faulty says so when it is chosen.
        lines.push_back(say("pattern_line", lines.size() + 1,
                            one.name.empty() ? one.rule_text.value_or("") : one.name,
                            one.cells.bounds().width, one.cells.bounds().height));
    }
    std::int64_t index = 0;
    invocation asking = call;
    if (person)
        asking.arguments.clear();
    parameters ask(asking, say("label_pattern"));
    ask.note(say("pattern_choose", count), 1);
    ask.choice("Index", say("label_pattern"), index, lines);
    if (!ask.ask())
        return false;
    source = one_of_several(source, index);
    return true;
}

} // namespace

void bring_in(const invocation& call, sourced_pattern source, landing how) {
    if (!choose_pattern(call, source))
        return;
    call.book.act([&] { share_rules(call.book, source); });
    const auto choice = how == landing::add ? choose_rule(call, source) : rule_choice::live_cells;
    if (!choice)
        return;
    call.book.act([&] {
        call.book.offered = source;
        if (const auto universe = call.shown();
            !universe || how == landing::new_universe || choice == rule_choice::new_universe) {
            open_pattern(call.book, source);
        } else if (how == landing::replace) {
            load(*universe->session, source);
            offer_viewer_if_needed(call.book, *universe);
        } else {
            if (choice == rule_choice::its_rule)
                take_rule(*universe->session, source);
            add_pattern(call, *universe, source);
        }
        call.book.offered.reset();
    });
    if (const std::size_t count = source.content.all_in_text.size(); count > 1)
        call.book.messages().inform(say("pattern_first_of_several", count));
}

bool paste_in_place_of_calc(const invocation& call) {
    const place selected = call.view.selection();
    const auto universe = call.book.on_sheet(selected.sheet);
    std::string words;
    if (!universe || !universe->where() || refusal_in([&] { words = call.host().clipboard(); }) ||
        !is_pattern_text(words) || !is_meant_for(*universe, selected, words))
        return false;
    give_command({.run = [&](const invocation&) { bring_in(call, pattern_from_text(words), landing::add); }},
                 call);
    return true;
}

} // namespace calclife::app
