"""A real window, with a real pointer and keyboard."""

import time

from PIL import ImageChops

from harness import GLIDER, cells_of, properties, run, uno, wait_until
from screen import WindowTest, find_colour, grid_box

CHILDREN = uno.getConstantByName("com.sun.star.awt.InvalidateStyle.CHILDREN")


class Pointer(WindowTest):
    def setUp(self):
        super().setUp()
        self.life = self.new_universe(30, 20, CellSize=16)
        self.at = self.locate(self.life, 16)

    def press_button(self, name):
        manager = self.document.CurrentController.Frame.LayoutManager
        bar = manager.getElement("private:resource/toolbar/addon_org.calclife.toolbar").RealInterface.AccessibleContext
        buttons = [bar.getAccessibleChild(index).AccessibleContext for index in range(bar.AccessibleChildCount)]
        corner = next(button for button in buttons if button.AccessibleName.startswith(name)).LocationOnScreen
        self.screen.click((corner.X + 12, corner.Y + 12))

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
        self.screen.xdotool("sleep", 0.7, "key", "Home", "sleep", 0.2, "key", "Return")
        wait_until(self.told, "the explanation")
        self.life.command("Clear")
        self.screen.steady_shot()
        self.screen.click(self.at(20, 10))
        self.expect_cells({(20, 10): 1})
        self.life.command("Library", Name=GLIDER)
        self.assertEqual(self.life.cells(), cells_of(GLIDER, 19, 9))

    def test_copy_and_paste_go_through_the_system_clipboard(self):
        self.screen.set_clipboard(f"Look at this:\n  x = 3, y = 3\n  {GLIDER} nice, no?")
        self.screen.click(self.at(0, 0))
        self.screen.click(self.at(10, 10))
        self.expect_cells({(0, 0): 1, (10, 10): 1})
        self.life.command("PastePattern")
        self.expect_cells({(0, 0): 1, **cells_of(GLIDER, 9, 9)})
        self.document.CurrentController.select(self.life.range.getCellRangeByPosition(5, 5, 15, 15))
        self.life.command("CopyRle")
        wait_until(lambda: run("xclip", "-o", "-selection", "clipboard", env=self.screen.environment, text=True)
                   == f"x = 3, y = 3, rule = B3/S23\n{GLIDER}\n")


class Interface(WindowTest):
    def menu(self, *keys):
        self.screen.click((467, 31))
        self.screen.xdotool("sleep", 0.5, "key", "--delay", 120, *keys)

    def dialog(self, title):
        wait_until(lambda: title in self.screen.xdotool("getactivewindow", "getwindowname", check=False), title)
        self.screen.steady_shot((0, 0, 100, 100))

    def toggle_sidebar(self):
        """Waits for it, since later windows would inherit an open one."""
        before = grid_box(self.document)
        self.screen.click((1338, 437))
        wait_until(lambda: grid_box(self.document) != before, "the sidebar")

    def test_new_universe_by_menu_and_keyboard_fits_the_window(self):
        self.menu("Down", "Return")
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
        self.menu(*["Down"] * 7, "Return")
        self.dialog("Go to")
        self.screen.xdotool("key", "5", "0", "Return")
        wait_until(lambda: life["Generation"] == 50)

    def test_change_colour_opens_a_picker(self):
        self.new_universe()
        self.menu(*["Down"] * 11, "Right", "End", "Return")
        self.dialog("Change Colour")
        self.screen.xdotool("key", "Return")
        self.dialog("Pick a Color")
        self.screen.xdotool("key", "--delay", 60, "2", "5", "5", "Tab", "alt+o")
        style = self.document.StyleFamilies.getByName("CellStyles").getByName("Life 1")
        wait_until(lambda: style.CellBackColor >> 16 == 255)

    def test_edit_rule_scrolls_no_further_than_the_table_needs(self):
        life = self.new_universe(60, 40)
        life.command("EditRule")
        view, last = self.document.CurrentController, life.named("Table").RangeAddress.EndColumn
        self.assertGreaterEqual(view.VisibleRange.EndColumn, last)
        view.FirstVisibleColumn -= 1
        self.assertLess(view.VisibleRange.EndColumn, last)

    def test_a_long_search_shows_progress_and_cancel_keeps_what_it_found(self):
        self.menu("Up", "Up", "Up", "Right", "Down", "Down", "Return")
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
        self.toggle_sidebar()
        self.addCleanup(self.toggle_sidebar)
        box = (1000, 160, 1310, 740)
        left, top, _, _ = wait_until(lambda: find_colour(self.screen.steady_shot(box), "#D9534F"), "the outline")
        self.screen.click((box[0] + left + 80, box[1] + top + 80))
        wait_until(lambda: life["Window"] != "0, 0")
        self.assertGreater(len(life.cells()), 0)
        self.assert_balanced(life)


class PictureTest(WindowTest):
    corner = (2, 0)

    def shots_match(self, life):
        """Every cell flips at each generation, so two generations at rest are all that a frame can be."""
        self.document.CurrentController.select(life.sheet.getCellRangeByName("ZZ999"))
        view = self.document.CurrentController
        view.FirstVisibleColumn, view.FirstVisibleRow = self.corner
        self.screen.xdotool("mousemove", 0, 0)
        box = grid_box(self.document)
        life.universe.start()
        wait_until(lambda: self.picture_windows(), "the picture")
        time.sleep(0.3)
        pictures = [self.screen.shot(box) for _ in range(4)]
        life.universe.stop()
        self.assertEqual(self.picture_windows(), [])
        cells = [self.screen.steady_shot(box)]
        life.universe.step(1)
        # When Calc repaints only the changed rows, their fill can cover a frame that is one pixel thick.
        view.ComponentWindow.invalidate(CHILDREN)
        cells.append(self.screen.steady_shot(box))
        # A shot can catch a frame half copied to the screen.
        if not any(ImageChops.difference(a, b).getbbox() is None for a in pictures for b in cells):
            self.fail([ImageChops.difference(pictures[0], b).getbbox() for b in cells])

    def picture_windows(self):
        grid = max(self.document.CurrentController.ComponentWindow.Windows[0].Windows,
                   key=lambda window: window.PosSize.Width * window.PosSize.Height)
        return [window for window in grid.Windows if window.isVisible() and window.PosSize.Width > 100]

    def flashing(self, columns, rows, pixels):
        life = self.new_universe(columns, rows, Rule="B012345678/S", CellSize=pixels)
        life.universe.randomize(0.4, 3)
        life["Speed"] = 60
        return life


class LivePicture(PictureTest):
    def test_it_lies_exactly_on_the_cells_at_three_zooms(self):
        life = self.flashing(200, 140, 3)
        self.document.StyleFamilies.getByName("CellStyles").getByName("Life 1").CellBackColor = 0xAA2266
        life.sheet.Columns.getByIndex(30).Width = 700
        life.sheet.Columns.getByIndex(40).IsVisible = False
        life.sheet.Rows.getByIndex(50).Height = 450
        life.sheet.Rows.getByIndex(60).IsVisible = False
        self.addCleanup(setattr, self.document.CurrentController, "ZoomValue", 100)
        for zoom, self.corner in ((100, (2, 0)), (75, (2, 0)), (160, (20, 15))):
            with self.subTest(zoom=zoom):
                self.document.CurrentController.ZoomValue = zoom
                self.shots_match(life)

    def test_it_follows_a_width_that_a_script_changes_during_the_run(self):
        life = self.flashing(200, 140, 3)
        life.universe.start()
        wait_until(self.picture_windows, "the picture")
        before = self.picture_windows()[0].PosSize.Width
        life.sheet.Columns.getByIndex(30).Width = 1500
        wait_until(lambda: any(window.PosSize.Width > before + 40 for window in self.picture_windows()), "a wider one")

    def test_it_draws_the_grid_lines(self):
        self.shots_match(self.flashing(130, 120, 8))


class LivePictureOnTheGenericBackEnd(LivePicture):
    back_end = "gen"


class Fallback(PictureTest):
    def test_real_cells_where_they_keep_up_under_split_panes_and_when_turned_off(self):
        def runs_without_picture(life):
            life.run_past(life["Generation"] + 20)
            self.assertEqual(self.picture_windows(), [])
            life.universe.stop()

        runs_without_picture(self.flashing(12, 12, 20))
        life = self.flashing(200, 140, 3)
        life.command("LivePicture")
        runs_without_picture(life)
        life.command("LivePicture")
        self.document.CurrentController.splitAtPosition(500, 0)
        runs_without_picture(life)

    def test_counters_and_formulas_over_them_repaint_beside_the_picture(self):
        life = self.flashing(200, 140, 3)
        echo = life.sheet.getCellRangeByPosition(208, 2, 208, 12)
        echo.merge(True)
        echo.getCellByPosition(0, 0).Formula = "=Life_Generation"
        life.universe.start()
        wait_until(self.picture_windows, "the picture")
        left, top, right, _ = grid_box(self.document)
        for box in ((left + 200, top + 110, left + 295, top + 170), (left + 930, top, right, top + 80)):
            for _ in range(3):
                before = self.screen.shot(box)
                wait_until(lambda: self.screen.shot(box) != before, "a new value")

    def test_a_save_under_the_picture_holds_one_generation(self):
        life = self.flashing(200, 140, 3)
        life.universe.start()
        wait_until(self.picture_windows, "the picture")
        self.assert_balanced(self.reopen(life))
        life.run_past(life["Generation"] + 5)
        autosave = self.folder / "autosave.ods"
        life.document.storeToRecoveryFile(autosave.as_uri(), properties(FilterName="calc8"))
        recovered = self.shown(self.open(autosave))
        self.assertIn("stopped", recovered["Status"])
        self.assert_balanced(recovered)

    def test_another_sheet_is_never_covered(self):
        life = self.flashing(200, 140, 3)
        life.universe.start()
        wait_until(self.picture_windows, "the picture")
        self.document.CurrentController.ActiveSheet = self.document.Sheets.getByIndex(0)
        wait_until(lambda: not self.picture_windows(), "no picture")
        self.document.CurrentController.ActiveSheet = life.sheet
        wait_until(self.picture_windows, "the picture again")
