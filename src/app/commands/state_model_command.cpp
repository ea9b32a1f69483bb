// The dialog that makes a model with named states.

#include "app/commands/parameters.hpp"
#include "app/document/state_model.hpp"
#include "formats/rule_table/table_cells.hpp"

namespace calclife::app {

namespace {

constexpr int state_rows = 5;
constexpr int change_rows = 4;

/// What the dialog holds.
struct model_answers {
    struct state_row {
        std::string name;
        std::string colour;
        std::string share;
    };
    struct change_row {
        std::string label;
        std::int64_t from = 0;
        std::int64_t to = 0;
        std::int64_t neighbour = 0;
        std::string chance;
    };

    std::string title;
    std::int64_t columns = 80;
    std::int64_t rows = 60;
    std::array<state_row, state_rows> states;
    std::array<change_row, change_rows> changes;

    /// In the order of the dialog's fields.
    std::vector<std::string> texts() const {
        std::vector<std::string> all{title, std::to_string(columns), std::to_string(rows)};
        for (const auto& [name, colour, share] : states)
            all.insert(all.end(), {name, colour, share});
        for (const auto& [label, from, to, neighbour, chance] : changes)
            all.insert(all.end(),
                       {label, std::to_string(from), std::to_string(to), std::to_string(neighbour), chance});
        return all;
    }
};

/// An epidemic, and then a blank model.
std::array<model_answers, 2> model_starts(const invocation& call) {
    const auto said = [&](const message& words) { return call.translate(words); };
    model_answers blank;
    // The first ones differ most when they are printed in grey.
    const std::array colours{say("colour_yellow"), say("colour_red"), say("colour_blue"), say("colour_green"),
                             say("colour_purple")};
    for (int row = 0; row < state_rows; ++row)
        blank.states[row].colour = said(colours[row]);
    model_answers epidemic = blank;
    epidemic.title = said(say("example_epidemic"));
    epidemic.states[0] = {said(say("example_epidemic_healthy")), said(say("colour_yellow")),
                          said(say("word_the_rest"))};
    epidemic.states[1] = {said(say("example_epidemic_ill")), said(say("colour_red")), "1"};
    epidemic.states[2] = {said(say("example_epidemic_recovered")), said(say("colour_blue")), "0"};

    epidemic.changes[0] = {said(say("state_model_contagion")), 1, 2, 2, "15"};
    epidemic.changes[1] = {said(say("state_model_recovery")), 2, 3, 0, "10"};
    return {epidemic, blank};
}

state_model model_from(const model_answers& answers) {
    state_model model{std::string(text::trim(answers.title)), {answers.columns, answers.rows}};
    check_plan({answers.columns, answers.rows});
    for (int row = 0; row < state_rows; ++row) {
        const auto& [name, colour, share] = answers.states[row];
        if (text::trim(name).empty())
            continue;
        // A table separates names with these.
        if (name.find_first_of(",;") != text::npos)
            throw error("state_model_bad_name", text::excerpt(name));
        model.states[row + 1] = {name, colour};
        if (!keyword("word_the_rest").is(share))
            model.states[row + 1].share = text::trim(share).empty() ? 0 : read_percentage(share, name);
    }
    if (std::ranges::count_if(model.states, [](const auto& one) { return !one.second.share; }) > 1)
        throw error("state_model_two_rests");
    for (const auto& [label, from, to, neighbour, chance] : answers.changes) {
        if (text::trim(label).empty() && text::trim(chance).empty())
            continue;
        const auto named = [&](std::int64_t value) { return model.states.contains(value); };
        if (text::trim(label).empty() || !named(from) || !named(to) || (neighbour != 0 && !named(neighbour)))
            throw error("state_model_bad_change", model.changes.size() + 1);
        model.changes.push_back({std::string(text::trim(label)), static_cast<state>(from),
                                 static_cast<state>(to), static_cast<state>(neighbour),
                                 read_percentage(chance, label)});
    }
    if (model.changes.empty())
        throw error("state_model_no_change");
    model.rule();
    return model;
}

} // namespace

void make_state_model(const invocation& call) {
    const auto starts = model_starts(call);
    std::int64_t start = whole_between(call.number("Start", 0), say("label_starting_point"), 0, 1);
    model_answers answers = starts.at(start);
    parameters ask(call, say("state_model_title"));
    ask.table({{say("label_starting_point"), 4},
               {say("label_title"), 4},
               {say("label_columns"), 2},
               {say("label_rows"), 2}});
    ask.choice("Start", say("label_starting_point"), start,
               {say("command_ExampleEpidemic"), say("start_blank")},
               [&](int line) { return starts.at(line).texts(); });
    ask.text("Title", say("label_title"), answers.title);
    ask.number("Columns", say("label_columns"), answers.columns, 1, 16'000);
    ask.number("Rows", say("label_rows"), answers.rows, 1, 100'000);

    ask.table({{say("state_model_states"), 4}, {say("word_colour"), 4}, {say("state_model_share"), 4}});
    std::vector<std::size_t> name_fields;
    std::vector<message> lines{std::string("–")};
    for (auto& [name, colour, share] : answers.states) {
        const std::string number = std::to_string(lines.size());
        name_fields.push_back(ask.next_field());
        lines.emplace_back(name);
        ask.text("State" + number, say("word_name"), name);
        ask.text("Colour" + number, say("word_colour"), colour, colour_names(call.language()));
        ask.text("Share" + number, say("state_model_share"), share,
                 {call.translate(say("word_the_rest")), "0", "1", "10", "50"});
    }

    ask.table({{say("state_model_changes"), 4},
               {say("word_from"), 2},
               {say("word_to"), 2},
               {say("state_model_neighbour"), 2},
               {say("state_model_chance"), 2}});
    for (int row = 0; row < change_rows; ++row) {
        model_answers::change_row& change = answers.changes[row];
        const std::string number = std::to_string(row + 1);
        ask.text("Parameter" + number, say("label_parameter_name"), change.label);
        for (const auto& [name, label, value] :
             {std::tuple("From", say("word_from"), &change.from),
              {"To", say("word_to"), &change.to},
              {"Neighbour", say("state_model_neighbour"), &change.neighbour}}) {
            ask.choice(name + number, label, *value, lines);
            ask.follow(name_fields);
        }
        ask.text("Chance" + number, say("state_model_chance"), change.chance);
    }
    ask.note(say("state_model_note"), 2);

    // A script gives shares and chances from 0 to 1, as it does everywhere.
    const auto as_percentage = [&](const std::string& name, std::string& typed) {
        if (std::holds_alternative<double>(call.argument(name)))
            typed += "/1";
    };
    state_model model;
    if (!ask.ask([&] {
            for (int row = 0; row < state_rows; ++row)
                as_percentage("Share" + std::to_string(row + 1), answers.states[row].share);
            for (int row = 0; row < change_rows; ++row)
                as_percentage("Chance" + std::to_string(row + 1), answers.changes[row].chance);
            model = model_from(answers);
        }))
        return;
    call.book.act([&] { add_state_model(call.book, model); });
    if (call.opens_dialogs())
        call.book.messages().inform_later(say("state_model_made"), viewer_use::offer);
}

} // namespace calclife::app
