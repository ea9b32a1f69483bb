#include "app/viewer/viewer_actions.hpp"

#include "app/commands/command.hpp"
#include "app/document/floating.hpp"
#include "app/document/inputs.hpp"
#include "app/input/running.hpp"
#include "app/sheets/choices.hpp"
#include "session/commands/restart.hpp"
#include "session/commands/stepping.hpp"

namespace calclife::app {

namespace {

std::function<void(viewer_state&)> acting(void (*task)(universe_session&)) {
    return [task](viewer_state& viewer) {
        drop_floating(viewer.book);
        viewer.act(task);
    };
}

void toggle_running(viewer_state& viewer) {
    drop_floating(viewer.book);
    viewer.act([&](universe_session&) { start_or_stop(viewer.book, viewer.universe, true); });
}

/// Writes the next of the usual speeds in the Speed cell.
void change_speed(viewer_state& viewer, bool faster) {
    viewer.act([&](universe_session& session) {
        std::vector<std::string> speeds = speed_choices();
        std::erase_if(speeds, [&](const std::string& one) {
            return faster ? parse_speed(one) <= session.speed() : parse_speed(one) >= session.speed();
        });
        if (!speeds.empty())
            enter_inputs(viewer.book, *viewer.universe,
                         {{slot::speed, faster ? speeds.front() : speeds.back()}});
    });
}

viewer_button switch_for(bool viewer_state::*setting, const message& label, const message& tip,
                         std::u16string_view characters, key named = key::other) {
    return {{label},
            tip,
            characters,
            named,
            [=](viewer_state& viewer) { viewer.*setting = !(viewer.*setting); },
            {},
            [=](const viewer_state& viewer) { return static_cast<int>(viewer.*setting); }};
}

viewer_button only_in(unsigned sets, viewer_button button) {
    button.sets = sets;
    return button;
}

/// Gives a command as a person would in the universe's sheet.
void give_from_viewer(viewer_state& viewer, std::string_view name) {
    viewer.commanding = true;
    viewer.book.sheets().show(viewer.universe->where().sheet);
    viewer.book.with_viewer_window([&](window_port& view) {
        give_command(*find_command(name), {viewer.book, view, true});
    });
}

/// A command that acts on the selection.
void give_for_selection(viewer_state& viewer, std::string_view name) {
    if (!viewer.universe->marked)
        throw error("viewer_select_first");
    mark_area(viewer.book, *viewer.universe, viewer.selection()); // It is again the latest selection.
    give_from_viewer(viewer, name);
}

viewer_button selection_button(std::string_view command, const message& label, const message& tip,
                               std::u16string_view characters = u"") {
    return only_in(button_set::selecting, {{label}, tip, characters, key::other, [=](viewer_state& viewer) {
                                               give_for_selection(viewer, command);
                                           }});
}

void press_arrow(viewer_state& viewer, point way, bool far) {
    if (viewer.universe->floating)
        nudge_floating(viewer.book, *viewer.universe, way, far);
    else if (viewer.universe->marked && !far)
        give_for_selection(viewer, way.x < 0   ? "ShiftLeft"
                                   : way.x > 0 ? "ShiftRight"
                                   : way.y < 0 ? "ShiftUp"
                                               : "ShiftDown");
    else
        viewer.pan({-way.x * viewer.eye.size().y / 8, -way.y * viewer.eye.size().y / 8});
}

void press_shortcut(viewer_state& viewer, const key_press& pressed) {
    document& book = viewer.book;
    if (pressed.letter == 'z' || pressed.letter == 'y') {
        drop_floating(book);
        viewer.universe->marked.reset(); // Its cells may be about to leave it.
        book.sheets().undo(pressed.letter == 'z' && !pressed.shift ? undo_direction::undo
                                                                   : undo_direction::redo);
    } else if (pressed.letter == 'v') {
        give_from_viewer(viewer, "PastePattern");
    } else if (pressed.letter == 'a') {
        give_from_viewer(viewer, "SelectAll");
    } else if (pressed.letter == 'x') {
        give_for_selection(viewer, "CutSelection");
    } else if (pressed.letter == 'c') {
        viewer.universe->marked ? give_for_selection(viewer, "CopyRle") : give_from_viewer(viewer, "CopyRle");
    } else if (pressed.letter == 'o' && pressed.shift) {
        give_from_viewer(viewer, "OpenClipboard");
    } else if (pressed.letter == 's') {
        viewer.commanding = true; // Calc may ask for the file's name.
        book.sheets().save();
    } else if (pressed.letter == 'w') {
        viewer.closing = true;
    } else if (pressed.letter == 'f' && pressed.mac_control) { // A Mac keeps F11 for itself.
        viewer.full_screen = !viewer.full_screen;
    }
}

} // namespace

unsigned button_set_of(const viewer_state& viewer) {
    return viewer.selecting || viewer.universe->marked ? button_set::selecting
           : viewer.full_screen                        ? button_set::for_a_class
                                                       : button_set::usual;
}

const std::vector<std::vector<viewer_button>>& viewer_buttons() {
    using namespace button_set;
    static const std::vector<std::vector<viewer_button>> groups{
        {only_in(usual | for_a_class, {{say("command_Random")},
                                       say("viewer_tip_random"),
                                       u"",
                                       key::other,
                                       [](viewer_state& viewer) { give_from_viewer(viewer, "Random"); },
                                       "Random"}),
         {{say("viewer_reset")}, say("viewer_tip_reset"), u"", key::home, acting(reset), "Reset"},
         {{say("viewer_back")}, say("viewer_tip_back"), u"bB", key::page_up, acting(step_back), "Back"},
         {{say("label_start"), say("label_stop")},
          say("viewer_tip_run"),
          u" ",
          key::other,
          toggle_running,
          "Run",
          [](const viewer_state& viewer) { return static_cast<int>(viewer.session().running()); }},
         {{say("viewer_step")}, say("viewer_tip_step"), u"nN", key::page_down, acting(step_forward), "Step"}},
        {{{say("viewer_slower")},
          say("viewer_tip_slower"),
          u"<,",
          key::other,
          [](viewer_state& viewer) { change_speed(viewer, false); }},
         {{say("viewer_faster")},
          say("viewer_tip_faster"),
          u">.",
          key::other,
          [](viewer_state& viewer) { change_speed(viewer, true); }}},
        {only_in(in_a_window, {{say("viewer_zoom_out")},
                               say("viewer_tip_zoom_out"),
                               u"-",
                               key::other,
                               [](viewer_state& viewer) { viewer.zoom(false); }}),
         only_in(in_a_window, {{say("viewer_zoom_in")},
                               say("viewer_tip_zoom_in"),
                               u"+=",
                               key::other,
                               [](viewer_state& viewer) { viewer.zoom(true); }}),
         only_in(in_a_window,
                 {{say("viewer_fit")}, say("viewer_tip_fit"), u"fF", key::other, &viewer_state::fit}),
         only_in(in_a_window, switch_for(&viewer_state::following, say("viewer_follow"),
                                         say("viewer_tip_follow"), u"kK"))},
        {only_in(in_a_window, {{say("viewer_draw")},
                               say("viewer_tip_draw"),
                               u"dD",
                               key::other,
                               [](viewer_state& viewer) {
                                   viewer.drawing = std::exchange(viewer.selecting, false) || !viewer.drawing;
                               },
                               {},
                               [](const viewer_state& viewer) {
                                   return static_cast<int>(viewer.drawing && !viewer.selecting);
                               }}),
         only_in(in_a_window, switch_for(&viewer_state::selecting, say("viewer_select"),
                                         say("viewer_tip_select"), u"sS"))},
        {selection_button("CutSelection", say("viewer_cut"), say("viewer_tip_cut")),
         selection_button("CopyRle", say("button_copy"), say("viewer_tip_copy")),
         selection_button("Clear", say("viewer_delete"), say("viewer_tip_delete")),
         selection_button("ClearOutside", say("viewer_clear_outside"), say("viewer_tip_clear_outside"))},
        {selection_button("RotateRight", say("viewer_turn"), say("viewer_tip_turn"), u"r"),
         selection_button("FlipLeftRight", std::string("↔"), say("viewer_tip_flip_x"), u"xX"),
         selection_button("FlipTopBottom", std::string("↕"), say("viewer_tip_flip_y"), u"yY"),
         selection_button("AdvanceSelection", std::string("+1"), say("viewer_tip_advance"), u"aA")},
        {selection_button("RandomFill", say("viewer_fill"), say("command_RandomFill")),
         selection_button("SavePattern", say("viewer_save"), say("command_SavePattern")),
         only_in(selecting, {{say("viewer_identify")},
                             say("viewer_tip_identify"),
                             u"iI",
                             key::other,
                             [](viewer_state& viewer) { give_from_viewer(viewer, "Identify"); }})},
        {{{say("viewer_states"), say("viewer_age"), say("viewer_trails"), say("viewer_fading"),
           say("label_variable")},
          say("viewer_tip_view"),
          u"vV",
          key::other,
          [](viewer_state& viewer) {
              if (viewer.session().scales().empty())
                  viewer.view = static_cast<view_kind>((static_cast<int>(viewer.view) + 1) % view_kinds);
              else
                  ++viewer.session().options().variable;
          },
          {},
          [](const viewer_state& viewer) {
              return viewer.session().scales().empty() ? static_cast<int>(viewer.view) : view_kinds;
          },
          usual}},
        {only_in(usual | for_a_class, {{say("viewer_preview")},
                                       say("viewer_tip_preview"),
                                       u"pP",
                                       key::other,
                                       [](viewer_state& viewer) {
                                           viewer.session().options().preview =
                                               !viewer.session().options().preview;
                                       },
                                       {},
                                       [](const viewer_state& viewer) {
                                           return static_cast<int>(viewer.session().options().preview);
                                       }}),
         only_in(usual | for_a_class, switch_for(&viewer_state::counting, say("viewer_neighbours"),
                                                 say("viewer_tip_neighbours"), u"cC")),
         only_in(usual | for_a_class,
                 switch_for(&viewer_state::charting, say("viewer_chart"), say("viewer_tip_chart"), u"gG")),
         switch_for(&viewer_state::full_screen, say("viewer_full_screen"),
                    say("viewer_tip_full_screen",
                        std::string(system::this_family() == system::family::macos ? "⌃⌘F" : "F11")),
                    u"", key::f11)}};
    return groups;
}

void press_key(viewer_state& viewer, const key_press& pressed) {
    if (is_shortcut(pressed)) {
        if (pressed.command)
            press_shortcut(viewer, pressed);
    } else if (const auto change = change_for(pressed); change && viewer.universe->floating) {
        change_floating(viewer.book, *viewer.universe, *change);
    } else if (pressed.named == key::escape) {
        viewer.full_screen = viewer.full_screen && (viewer.universe->floating || viewer.universe->marked);
        if (!viewer.universe->floating)
            viewer.universe->marked.reset();
        drop_floating(viewer.book);
    } else if (pressed.named == key::enter && viewer.universe->floating) {
        land_floating(viewer.book, *viewer.universe, viewer.floating());
    } else if (pressed.named == key::erase) {
        give_for_selection(viewer, pressed.shift ? "ClearOutside" : "Clear");
    } else if (pressed.character == 'R') {
        give_for_selection(viewer, "RotateLeft");
    } else if (const auto way = way_of(pressed)) {
        press_arrow(viewer, *way, pressed.shift);
    } else if (pressed.letter == 'e') {
        if (!viewer.pointer)
            throw error("viewer_point_at_a_cell");
        viewer.explain(*viewer.pointer);
    } else if (pressed.character >= '1' && pressed.character <= '9') {
        if (!viewer.session().setup().rule->has_state(pressed.character - '0'))
            throw error("no_such_state", pressed.character - '0');
        viewer.universe->draw_state = pressed.character - '0';
    } else {
        for (const auto& group : viewer_buttons())
            for (const viewer_button& button : group)
                if ((button.named != key::other && button.named == pressed.named) ||
                    button.characters.find(pressed.character) != std::u16string_view::npos)
                    button.run(viewer);
    }
}

} // namespace calclife::app
