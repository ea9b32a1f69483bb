// Plays the scenarios of the folder `scenarios` against a fake office. Its README gives their notation.

#include "app/classroom/exercise_file.hpp"
#include "app/commands/pasting.hpp"
#include "app/document/floating.hpp"
#include "app/document/rule_sheet.hpp"
#include "app/fake_office.hpp"
#include "app/input/running.hpp"
#include "app/viewer/side_panel.hpp"
#include "app/viewer/viewer_actions.hpp"
#include "app/viewer/viewer_mouse.hpp"
#include "core/text.hpp"
#include "support/checks.hpp"

#include <gmock/gmock.h>

namespace calclife::testing {

namespace {

std::string_view take_word(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find(' '));
    line = text::trim(line.substr(word.size()));
    return word;
}

cell_value typed_value(std::string_view words) {
    const auto number = words.find_first_not_of("-.0123456789") == text::npos
                            ? read_decimal(std::string(words))
                            : std::nullopt;
    std::string lines(words);
    std::ranges::replace(lines, '|', '\n');
    return number ? cell_value(*number) : words.empty() ? cell_value() : lines;
}

/// Reads `Name=value, Other name=value`.
std::map<std::string, cell_value, std::less<>> pairs_in(std::string_view line) {
    std::map<std::string, cell_value, std::less<>> found;
    for (const std::string_view pair : text::tokens(line, ","))
        found.emplace(text::trim(pair.substr(0, pair.find('='))),
                      typed_value(pair.substr(pair.find('=') + 1)));
    return found;
}

class player {
public:
    void play(std::string_view line) {
        const std::string_view word = take_word(line);
        if (word == "person" || word == "script")
            give(word == "person", line);
        else if (word == "expect")
            expect(line);
        else if (word == "answer")
            for (const auto& [label, value] : pairs_in(line))
                office_.answers[label] = text_of(value);
        else if (word == "clipboard")
            office_.copied = text_of(typed_value(line));
        else if (word == "select")
            office_.selected = cells_at(line);
        else if (word == "type")
            type(line);
        else if (word == "press")
            press(line);
        else if (word == "click")
            click(cells_at(line));
        else if (word == "space")
            space_.press(office_, office_.active_sheet());
        else if (word == "viewer")
            press_in_viewer(line);
        else if (word == "slide")
            slide(line);
        else if (word == "wait")
            office_.pass(seconds(std::stod(std::string(line))));
        else if (word == "undo")
            office_.undo(undo_direction::undo);
        else if (word == "copy")
            office_.show(office_.copy_sheet(office_.active_sheet()));
        else if (word == "forget")
            office_.named.erase({office_.active_sheet(), std::string(line)});
        else
            ADD_FAILURE() << "There is no such step.";
    }

private:
    invocation call(bool by_hand) { return {office_, office_, by_hand}; }
    sheet_universe& shown() { return *call(false).shown(); }

    /// It is an address, a name, or a name and an address within it.
    place cells_at(std::string_view words) {
        const auto parts = text::split(words, '/');
        const place by_name = find_from(office_, std::string(parts[0]), office_.active_sheet());
        const place address = office_.at_address(std::string(parts.back()), office_.active_sheet());
        return !by_name ? address : parts.size() == 1 ? by_name : by_name.part(address.area);
    }

    void give(bool by_hand, std::string_view line) {
        const std::string_view name = take_word(line);
        invocation given = call(by_hand);
        given.arguments = pairs_in(line);
        if (name == "Paste") {
            left_to_calc_ = !paste_in_place_of_calc(given);
        } else {
            ASSERT_NE(find_command(name), nullptr);
            give_command(*find_command(name), given);
        }
        // A jump ends at a later tick.
        for (const auto& one : office_.present())
            while (one->session->running() &&
                   !office_.translate(one->session->status()).starts_with("running"))
                office_.act([&] { one->session->tick(); });
    }

    void type(std::string_view line) {
        const place one = cells_at(take_word(line));
        office_.put(one, typed_value(line));
        office_.pass(seconds::zero());
    }

    void press(std::string_view label) {
        ASSERT_TRUE(office_.bar);
        const auto button = std::ranges::find(office_.bar->buttons, label, &notice::button::label);
        ASSERT_NE(button, office_.bar->buttons.end());
        invocation given = call(true);
        if (!button->cell.empty())
            given.arguments["Cell"] = button->cell;
        give_command(*find_command(button->command), given);
    }

    void click(const place& one) {
        if (press_back_button(office_, one))
            office_.pass(seconds::zero());
        else if (is_answer(office_, one))
            give_next_state(office_, one);
        else
            land_floating(office_, shown(),
                          landing_place(shown(), one.area.corner() - shown().where().area.corner()));
    }

    /// Drags the first slider from its left end to that pixel.
    void slide(std::string_view pixel) {
        office_.viewer->run(
            [&](viewer_state& viewer) {
                press_side_panel(viewer, office_.side_panel.size, {20, 45});
                for (const bool held : {true, false})
                    move_over_side_panel(viewer, office_.side_panel.size, {text::integer(pixel).value(), 45},
                                         held);
            },
            true);
        office_.pass(seconds(0.1));
    }

    void press_in_viewer(std::string_view line) {
        const std::map<std::string_view, key> named{{"delete", key::erase},
                                                    {"right", key::right},
                                                    {"enter", key::enter},
                                                    {"escape", key::escape},
                                                    {"home", key::home}};
        const bool command = text::take(line, "ctrl+");
        const bool shift = text::take(line, "shift+");
        office_.viewer->run(
            [&](viewer_state& viewer) {
                viewer_mouse mouse;
                if (line == "click")
                    mouse.press(viewer, {{100, 50}});
                else if (line == "ask") {
                    mouse.press(viewer, {.pixel = {100, 50}, .plain = false, .right = true});
                    mouse.release(viewer);
                } else if (line == "frame") {
                    mouse.press(viewer, {.pixel = {100, 50}, .plain = false, .selects = true});
                    mouse.move(viewer, {199, 99}, true);
                    mouse.release(viewer);
                } else if (named.contains(line))
                    press_key(viewer, {.named = named.at(line), .shift = shift});
                else
                    press_key(viewer, {.character = static_cast<char16_t>(line == "space" ? ' ' : line[0]),
                                       .letter = line[0],
                                       .command = command});
            },
            true);
        office_.pass(seconds::zero());
    }

    std::string fact(std::string_view what) {
        const auto yes_or_no = [](bool yes) { return std::string(yes ? "yes" : "no"); };
        std::string words;
        if (what == "message")
            return office_.messages().text();
        if (what == "complaint")
            return office_.complaint;
        if (what == "side")
            return words_in(office_.side_panel);
        if (what == "details")
            return office_.scoreboard.details;
        if (what == "legend")
            return words_in(sketch_of({.legend = office_.scoreboard.legend}, {100, 100}));
        if (what == "clipboard")
            return office_.copied;
        if (what == "left_to_calc")
            return yes_or_no(left_to_calc_);
        if (what == "floating")
            return yes_or_no(shown().floating.has_value());
        if (what == "running")
            return std::to_string(office_.running().size());
        if (what == "sheet")
            return office_.sheet_name(office_.active_sheet());
        if (what == "cursor")
            return cell_name(office_.selected.area.corner());
        if (what == "size")
            return std::to_string(shown().where().area.width) + 'x' +
                   std::to_string(shown().where().area.height);
        if (what == "counters") {
            for (const auto& one : office_.scoreboard.counters)
                words += (words.empty() ? "" : " ") + one.label + ' ' + one.value;
            return words;
        }
        for (const auto& row : office_.read(cells_at(what)))
            for (const cell_value& value : row)
                words += text_of(value) + ' ';
        return std::string(text::trim(words));
    }

    void expect(std::string_view line) {
        const std::string_view what = take_word(line);
        if (what == "cells") {
            const snapshot& now = shown().session->now();
            EXPECT_EQ(now.cells.read(now.window(shown().session->setup().area())), picture(line));
        } else if (text::take(line, "has ")) {
            EXPECT_THAT(fact(what), ::testing::HasSubstr(std::string(line)));
        } else {
            EXPECT_EQ(fact(what), line);
        }
    }

    fake_office office_;
    space_bar space_;
    bool left_to_calc_ = false;
};

class scenarios : public ::testing::TestWithParam<std::string> {};

TEST_P(scenarios, play) {
    const std::string file = CALCLIFE_SOURCE_DIR "/tests/app/scenarios/" + GetParam() + ".txt";
    const std::string content = read_file(file);
    std::optional<player> playing;
    int number = 0;
    for (std::string_view rest = content; !rest.empty();) {
        const std::string_view line = text::take_line(rest);
        const ::testing::ScopedTrace trace(file.c_str(), ++number, line);
        if (line.starts_with('#'))
            playing.emplace();
        else if (!line.empty())
            playing.value().play(line);
    }
}

std::vector<std::string> scenario_files() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(CALCLIFE_SOURCE_DIR "/tests/app/scenarios"))
        if (entry.path().extension() == ".txt")
            names.push_back(entry.path().stem().string());
    return names;
}

INSTANTIATE_TEST_SUITE_P(app, scenarios, ::testing::ValuesIn(scenario_files()),
                         [](const auto& one) { return one.param; });

TEST(keys, a_key_that_types_a_character_is_no_shortcut) {
    const key_press alt_gr{.character = '@', .command = true, .alt = true};
    const key_press option{.character = '@', .alt = true};
    EXPECT_FALSE(is_shortcut(alt_gr, system::family::windows));
    EXPECT_TRUE(is_shortcut(alt_gr, system::family::unix_like));
    EXPECT_FALSE(is_shortcut(option, system::family::macos));
    EXPECT_TRUE(is_shortcut(option, system::family::windows));
    EXPECT_FALSE(is_shortcut({.character = 'R', .shift = true}));
}

} // namespace

} // namespace calclife::testing
