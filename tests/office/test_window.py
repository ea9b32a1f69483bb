"""A real window, with a real pointer and keyboard."""

import time

from harness import GLIDER, cells_of, office_version, uno, wait_until
from save_workbooks import open_example
from screen import QT, WindowTest, find_colour, grid_box

RIGHT_TO_LEFT = uno.getConstantByName("com.sun.star.text.WritingMode2.RL_TB")
ICON_COLOURS = {"Start": "#2E9E4F", "Draw": "#F2B705"}


class Pointer(WindowTest):
    first_of_menu = "Home"

    def setUp(self):
        super().setUp()
        self.life = self.new_universe(30, 20, CellSize=16)
        self.at = self.locate(self.life, 16)

    def press_button(self, name):
        """Finds it by the colour of its icon, in the last row of toolbars."""
        top = grid_box(self.document)[1] - 110
        row = self.screen.steady_shot((60, top, 340, top + 70))
        left, upper, _, lower = find_colour(row, ICON_COLOURS[name], tolerance=30)
        self.screen.click((60 + left + 3, top + (upper + lower) // 2))

    def expect_cells(self, cells, life=None):
        wait_until(lambda: (life or self.life).cells() == cells, cells)

    def drag(self, start, end):
        self.screen.xdotool("mousemove", *self.at(*start), "mousedown", 1, "sleep", 0.1, "mousemove", *self.at(*end),
                            "sleep", 0.1, "mouseup", 1)

    def test_click_start_and_the_space_bar(self):
        self.life["Edges"] = "torus"
        for cell in cells_of(GLIDER, 3, 3):
            self.screen.click(self.at(*cell))
        self.expect_cells(cells_of(GLIDER, 3, 3))
        self.press_button("Start")
        wait_until(lambda: self.life["Generation"] > 4)
        self.screen.xdotool("keydown", "space", "sleep", 1, "keyup", "space", "key", "Return")
        wait_until(lambda: self.life["Status"].startswith("stopped"))
        self.assert_counters(self.life, Population=5, Placed=5)
        self.assertEqual(self.life.sheet.getCellRangeByName("A1").String, "CalcLife")
        self.assertEqual(self.document.UndoManager.AllUndoActionTitles[:2], ("Run", "Draw"))

    def test_a_double_click_toggles_twice_and_a_drag_is_one_stroke(self):
        self.screen.click(self.at(5, 5), repeat=2)
        self.drag((2, 8), (12, 8))
        self.expect_cells(cells_of("11o!", 2, 8))
        self.drag((4, 8), (9, 8))
        self.expect_cells(cells_of("2o6b3o!", 2, 8))
        self.screen.xdotool("key", "ctrl+z")
        self.expect_cells(cells_of("11o!", 2, 8))
        self.assert_counters(self.life, Placed=11)

    def test_right_clicks_arrows_and_drawing_off_draw_nothing(self):
        self.screen.click(self.at(5, 5), button=3)
        self.screen.xdotool("sleep", 0.5, "key", "Escape", "sleep", 0.3, "key", "Right", "key", "Down")
        self.press_button("Draw")
        self.screen.steady_shot()
        self.drag((2, 2), (6, 4))
        selection = self.life.range.getCellRangeByPosition(2, 2, 6, 4).AbsoluteName
        wait_until(lambda: self.document.CurrentSelection.AbsoluteName == selection)
        self.assertEqual(self.life.cells(), {})

    def test_clicks_join_a_run_in_the_chosen_state_and_typing_elsewhere_goes_on(self):
        self.life["Rule"], self.life["Speed"] = "B/S012345678/C4", "max"
        self.life.command("DrawState", State=1)
        self.life.run_past(10)
        self.drag((2, 8), (12, 8))
        self.screen.click(self.at(20, 3))
        self.screen.click(self.at(34, 10))
        self.screen.xdotool("key", "--delay", 40, "A", "space", "b", "Return")
        wait_until(lambda: "A b" in [cell.String for cell in self.life.sheet.queryContentCells(4).Cells])
        self.assertTrue(self.life.universe.isRunning())
        self.life.universe.stop()
        self.assertEqual(self.life.cells(), {**cells_of("11o!", 2, 8), (20, 3): 1})
        self.life.command("DrawState", State=3)
        self.screen.click(self.at(0, 0))
        wait_until(lambda: self.life.cell(0, 0).Value == 3)
        self.assert_counters(self.life, Placed=13)

    def test_a_command_first_enters_what_is_being_typed(self):
        self.screen.click(self.at(34, 10))
        self.screen.xdotool("type", "Mine")
        self.screen.steady_shot()
        self.assertEqual(self.new_universe(60, 40).cells(), {})
        self.assertEqual(self.document.Sheets.Count, 3)
        self.assertIn("Mine", [cell.String for cell in self.life.sheet.queryContentCells(4).Cells])

    def test_clicks_work_after_reopening_and_with_frozen_panes(self):
        copy = self.reopen(self.life)
        self.screen.maximise(copy.document)
        self.screen.click(self.at(7, 7))
        self.expect_cells({(7, 7): 1}, copy)
        copy.document.CurrentController.freezeAtPosition(9, 7)
        self.screen.steady_shot()
        for cell in ((1, 1), (12, 2), (2, 12)):
            self.screen.click(self.at(*cell))
        self.expect_cells({(7, 7): 1, (1, 1): 1, (12, 2): 1, (2, 12): 1}, copy)

    def test_a_right_click_explains_a_cell_and_a_later_click_says_where_a_pattern_goes(self):
        self.screen.click(self.at(5, 5), button=3)
        self.screen.steady_shot()
        self.screen.xdotool("sleep", 0.3, "key", self.first_of_menu, "sleep", 0.5, "key", "Return", "sleep", 0.5)
        wait_until(self.told, "the explanation")
        self.life.command("Clear")
        self.screen.steady_shot()
        self.screen.click(self.at(20, 10))
        self.expect_cells({(20, 10): 1})
        self.life.command("Library", Name=GLIDER)
        self.assertEqual(self.life.cells(), cells_of(GLIDER, 19, 9))

    def test_an_example_asked_for_from_outside_opens(self):
        example = open_example(self.office, self.document, "gun")
        self.addCleanup(self.close, example)
        self.assert_counters(self.shown(example), Population=36)

    def test_copy_and_paste_go_through_the_system_clipboard(self):
        self.screen.set_clipboard(f"Look at this:\n  x = 3, y = 3\n  {GLIDER} nice, no?")
        self.screen.click(self.at(0, 0))
        self.screen.click(self.at(10, 10))
        self.expect_cells({(0, 0): 1, (10, 10): 1})
        self.life.command("PastePattern")
        self.expect_cells({(0, 0): 1, **cells_of(GLIDER, 9, 9)})
        self.document.CurrentController.select(self.life.range.getCellRangeByPosition(5, 5, 15, 15))
        self.life.command("CopyRle")
        wait_until(lambda: self.screen.clipboard()
                   == f"x = 3, y = 3, rule = B3/S23\n{GLIDER}\n")


class PointerOnQt(Pointer):
    back_end = QT
    first_of_menu = "Down"


class Aim(WindowTest):
    """Calc's own painting says where each cell is, and the pointer goes to the very corners of that."""

    def corners(self, life, cell):
        life.cell(*cell).CellBackColor = 0xFF00FE
        left, top, right, bottom = wait_until(lambda: find_colour(self.screen.shot(), "#FF00FE"), "the marked cell")
        life.cell(*cell).setPropertyToDefault("CellBackColor")
        wait_until(lambda: not find_colour(self.screen.shot(), "#FF00FE"), "no mark")
        return (left, top), (right - 1, bottom - 1)

    def check_strokes(self, life, start=(2, 2), end=(14, 14)):
        line = {(start[0] + step, start[1] + step): 1 for step in range(end[0] - start[0] + 1)}
        self.screen.steady_shot()
        for first, last in zip(self.corners(life, start), self.corners(life, end)):
            self.screen.xdotool("mousemove", *first, "sleep", 0.05, "mousedown", 1, "sleep", 0.1, "mousemove", *last,
                                "sleep", 0.1, "mouseup", 1)
            wait_until(lambda: end in life.cells() or life["Placed"] > 5, "the stroke")
            self.assertEqual(life.cells(), line)
            self.assert_counters(life, Placed=len(line))
            life.universe.clear()

    def check_zooms(self, life):
        self.addCleanup(setattr, self.document.CurrentController, "ZoomValue", 100)
        for zoom in (50, 100, 173):
            with self.subTest(zoom=zoom):
                self.document.CurrentController.ZoomValue = zoom
                self.check_strokes(life)

    def test_at_three_zooms(self):
        self.check_zooms(self.new_universe(30, 20, CellSize=12))

    def test_across_frozen_panes(self):
        life = self.new_universe(30, 20, CellSize=12)
        self.document.CurrentController.freezeAtPosition(9, 7)
        self.check_zooms(life)

    def test_on_a_right_to_left_sheet(self):
        life = self.new_universe(30, 20, CellSize=12)
        life.sheet.TableLayout = RIGHT_TO_LEFT
        self.check_zooms(life)
        self.document.CurrentController.freezeAtPosition(9, 7)
        self.check_strokes(life)

    def test_where_the_rest_of_the_sheet_is_hidden(self):
        life = self.new_universe(30, 20, CellSize=12)
        whole = life.sheet.RangeAddress
        rest = life.sheet.getCellRangeByPosition(36, 40, whole.EndColumn, whole.EndRow)
        rest.Columns.IsVisible = rest.Rows.IsVisible = life.sheet.Rows.getByIndex(0).IsVisible = False
        self.check_strokes(life)


class Interface(WindowTest):
    def menu(self, *keys):
        """Presses the keys from the first line of the Life menu, which may or may not open with that line chosen."""
        self.screen.xdotool("key", "F10", "sleep", 0.3, "key", "--delay", 120, "Left", "Left", "Left")
        self.screen.xdotool("sleep", 0.5, "key", "--delay", 120, "Down", "Home", *keys)

    def dialog(self, title):
        wait_until(lambda: title in self.screen.xdotool("getactivewindow", "getwindowname", check=False), title)
        self.screen.steady_shot((0, 0, 100, 100))

    def show_sidebar(self, show):
        """Waits for it, since later windows would inherit an open one."""
        before = grid_box(self.document)
        sidebar = self.document.CurrentController.Sidebar
        deck = sidebar.Decks.getByName("CalcLifeDeck")
        if show:
            deck.activate(True)
        sidebar.showDecks(show)
        wait_until(lambda: grid_box(self.document) != before, "the sidebar")

    def test_new_universe_by_menu_and_keyboard_fits_the_window(self):
        self.menu("Return")
        self.dialog("New Universe")
        self.screen.xdotool("key", "Down", "key", "Down", "key", "Return")
        wait_until(lambda: self.document.Sheets.Count == 2)
        self.screen.steady_shot()
        cells, seen = self.shown().range.RangeAddress, self.document.CurrentController.VisibleRange
        self.assertEqual((cells.EndColumn - cells.StartColumn + 1, cells.EndRow - cells.StartRow + 1), (234, 226))
        self.assertTrue(seen.EndColumn >= cells.EndColumn and seen.EndRow >= cells.EndRow)

    def test_only_the_new_sheet_loses_the_grid_also_once_reopened(self):
        def has_grid(document, sheet):
            document.CurrentController.ActiveSheet = sheet
            document.CurrentController.FirstVisibleRow = 500
            _, _, right, bottom = grid_box(document)
            return len(self.screen.steady_shot((right - 200, bottom - 100, right - 20, bottom - 20)).getcolors()) > 1

        life = self.new_universe()
        self.document.Sheets.insertNewByName("Later", 2)
        for extension in (None, "ods", "xlsx"):
            self.document.CurrentController.ActiveSheet = life.sheet
            document = self.reopen(life, extension).document if extension else self.document
            self.screen.maximise(document)
            self.assertEqual([has_grid(document, sheet) for sheet in document.Sheets], [True, False, True], extension)

    def test_typing_in_a_dialog_replaces_its_first_value(self):
        life = self.new_universe()
        self.menu(*["Down"] * 8, "Right", "Down", "Return")
        self.dialog("Go to")
        self.screen.xdotool("key", "5", "0", "Return")
        wait_until(lambda: life["Generation"] == 50)

    def test_calc_takes_no_click_behind_a_file_picker(self):
        life = self.new_universe()
        life.universe.loadPattern("glider")
        window = self.document.CurrentController.Frame.ContainerWindow
        self.in_background(life.command, "SavePattern")
        self.dialog("Save")
        self.assertFalse(window.isEnabled())
        self.screen.xdotool("key", "Escape")
        wait_until(window.isEnabled)

    def test_a_file_picker_saves_the_universe_that_it_was_opened_for_and_says_so(self):
        other, life = self.new_universe(), self.new_universe()
        life.universe.loadPattern("glider")
        self.in_background(life.command, "SavePattern")
        self.dialog("Save")
        self.document.CurrentController.ActiveSheet = other.sheet
        time.sleep(1.5)  # The file picker drops keys while it reads its folder.
        self.screen.enter(self.folder / "glider.rle")
        wait_until(lambda: self.message() == "The file glider.rle is saved.")
        self.assertIn(GLIDER, (self.folder / "glider.rle").read_text())

    def test_change_colour_opens_a_picker(self):
        self.new_universe()
        self.menu(*["Down"] * 10, "Right", "Down", "Return")
        self.dialog("Change Colour")
        self.screen.xdotool("key", "Return")
        self.dialog("Pick a Color")
        picker = self.screen.xdotool("getactivewindow").strip()
        self.screen.xdotool("mousemove", "--window", picker, 150, 150, "sleep", 0.1, "click", 1, "sleep", 0.2,
                            "key", "alt+o" if office_version(self.office) < (25, 8) else "alt+s")
        style = self.document.StyleFamilies.getByName("CellStyles").getByName("Life 1")
        wait_until(lambda: style.CellBackColor != 0x10349A)

    def test_a_models_formula_may_end_with_a_name_that_starts_a_function(self):
        self.office.command(self.document, "NewModel", Columns=9, Rows=9, Variables="V")
        life = self.shown()
        for formula in ("=Cell*Rate", "=2*V"):
            life.command("EditRule", Referer="private:user")
            self.screen.steady_shot()
            self.screen.enter(formula)
            wait_until(lambda typed=formula: life.named("Next_V")[0, 0].Formula == typed, formula)

    def test_edit_rule_shows_the_table_and_its_button_leads_back(self):
        life = self.new_universe(60, 40)
        life.universe.loadPattern("glider")
        life.command("EditRule", Referer="private:user")
        view, table = self.document.CurrentController, life.rule_table.RangeAddress
        self.assertEqual(view.ActiveSheet.Name, "Rule")
        self.assertTrue(view.HasColumnRowHeaders)
        self.assertEqual(view.VisibleRange.StartColumn, 0)
        self.assertGreaterEqual(view.VisibleRange.EndColumn, table.EndColumn)
        self.screen.xdotool("key", "space")
        wait_until(life.universe.isRunning)
        left, top, _, _ = grid_box(self.document)
        self.screen.click((left + 60, top + 26))  # Only some offices count the headers in the grid.
        wait_until(lambda: view.ActiveSheet.Name == life.sheet.Name)

    def test_a_long_search_shows_progress_and_cancel_keeps_what_it_found(self):
        self.menu(*["Up"] * 4, "Right", *["Down"] * 9, "Return")
        self.dialog("Search")
        self.screen.xdotool("key", "ctrl+a", "type", "900000")
        self.screen.xdotool("key", "Return", "sleep", 1.5)
        self.assertEqual(self.document.Sheets.Count, 1)
        self.dialog("Search")
        self.screen.xdotool("key", "Escape")
        wait_until(lambda: self.document.Sheets.Count == 2)
        self.assertNotIn("900000", self.document.Sheets.getByIndex(1).getCellRangeByName("A2").String)

    def test_a_click_in_the_sidebars_overview_moves_the_window(self):
        life = self.new_universe(60, 40, Edges="infinite")
        life.universe.loadPattern("Gosper glider gun")
        life.universe.step(900)
        self.show_sidebar(True)
        self.addCleanup(self.show_sidebar, False)
        box = (1000, 160, 1310, 740)
        left, top, _, _ = wait_until(lambda: find_colour(self.screen.steady_shot(box), "#D9534F"), "the outline")
        self.screen.click((box[0] + left + 80, box[1] + top + 80))
        wait_until(lambda: life["Window"] != "0, 0")
        self.assertGreater(len(life.cells()), 0)
        self.assert_balanced(life)
