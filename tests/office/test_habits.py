"""Calc's own habits, with a real keyboard: the space bar, Paste, Cut, AutoInput and AutoCorrect."""

import shutil
import time

from PIL import ImageChops

from belongings import add_condition, comments, conditions, looks, unlock
from harness import GLIDER, ROOT, cells_of, on_main_thread, parsed_url, properties, wait_until
from save_workbooks import open_example
from screen import QT, WindowTest, find_colour, grid_box

WARNING = "#FFE7A8"


class Habits(WindowTest):
    def setUp(self):
        super().setUp()
        self.life = self.new_universe(30, 20, CellSize=16, Edges="torus")
        self.at = self.locate(self.life, 16)
        self.select = self.document.CurrentController.select
        self.mine = self.life.sheet.getCellRangeByName("AK10")

    def keys(self, *keys):
        self.screen.xdotool("key", "--delay", 100, *keys)

    def test_the_space_bar_resumes_and_erases_nothing(self):
        self.life.universe.loadPattern("glider")
        self.mine.String = "mine"
        other = self.document.Sheets.getByIndex(0).getCellRangeByName("A1")
        other.String = "mine too"
        for cell in (self.mine, other):
            self.select(cell)
            self.life.universe.start()
            for running in (False, True, False):
                self.keys("space")
                wait_until(lambda: self.life.universe.isRunning() == running)
                time.sleep(0.2)
            self.keys("Return")
        self.assertEqual((self.mine.String, other.String), ("mine", "mine too"))

    def test_a_space_in_a_comment_is_a_space(self):
        self.select(self.mine)
        self.keys("ctrl+alt+c")
        self.screen.steady_shot((0, 0, self.screen.size[0], 120))
        self.keys("A", "space", "b", "Escape", "Escape")
        wait_until(lambda: comments(self.life.sheet) == ["A b"])
        self.assertFalse(self.life.universe.isRunning())

    def test_paste_places_a_pattern_and_leaves_other_text_to_calc(self):
        self.screen.set_clipboard(f"#N Glider\nx = 3, y = 3, rule = B3/S23\n{GLIDER}\n")
        self.select(self.life.cell(10, 10))
        self.keys("ctrl+v")
        wait_until(self.told, "the pattern to float")
        self.screen.click(self.at(10, 10))
        wait_until(lambda: self.life.cells() == cells_of(GLIDER, 9, 9))
        self.screen.set_clipboard(GLIDER)
        self.select(self.mine)
        self.screen.click(self.at(20, 5))
        self.keys("shift+Insert")
        wait_until(self.told, "the pattern to float")
        self.screen.click(self.at(20, 5))
        wait_until(lambda: self.life.cells() == {**cells_of(GLIDER, 9, 9), (20, 5): 1, **cells_of(GLIDER, 19, 4)})
        self.screen.set_clipboard("a note")
        self.keys("Right", "ctrl+v")
        wait_until(lambda: self.life.sheet.getCellRangeByName("AL10").String == "a note")
        self.assert_counters(self.life, Placed=11)

    def cut_and_paste(self):
        self.life.put(cells_of(GLIDER, 2, 2))
        self.select(self.life.range.getCellRangeByPosition(0, 0, 6, 5))
        self.keys("ctrl+x")
        wait_until(lambda: self.life["Population"] == 0)
        self.select(self.life.cell(10, 10))
        self.keys("ctrl+v")
        wait_until(lambda: self.life.cells() == cells_of(GLIDER, 12, 12))
        self.life.universe.step(0)

    def test_cut_and_paste_leave_no_hole(self):
        hole = self.life.range.getCellRangeByPosition(0, 0, 7, 6)
        before = looks(hole)
        self.cut_and_paste()
        self.assertEqual((looks(hole), self.life.sheet.ConditionalFormats.Length), (before, 2))
        self.keys("ctrl+z", "ctrl+z")
        wait_until(lambda: self.life.cells() == cells_of(GLIDER, 2, 2))
        self.assert_counters(self.life, Placed=5)

    def test_nor_do_they_on_a_protected_sheet(self):
        unlock(self.life)
        self.life.sheet.protect("")
        hole = self.life.range.getCellRangeByPosition(0, 0, 7, 6)
        before = looks(hole)
        self.cut_and_paste()
        self.assertEqual(looks(hole), before)

    def test_cells_pasted_from_elsewhere_get_the_colours_and_keep_their_conditions(self):
        self.mine.Value = 1
        add_condition(self.mine, "Good", "5")
        self.life.sheet.copyRange(self.life.cell(4, 4).CellAddress, self.mine.RangeAddress)
        wait_until(lambda: conditions(self.life.cell(4, 4)) == [("5", "Good"), *conditions(self.life.cell(0, 0))])
        self.assertEqual((self.life.cell(4, 4).CellStyle, conditions(self.mine)), ("Life 0", [("5", "Good")]))

    def type_into(self, cell, text):
        self.select(cell)
        self.screen.xdotool("type", "--delay", 60, text)
        self.keys("Return")
        wait_until(lambda: cell.String.startswith(text[0]))
        return cell.String

    def test_what_is_typed_is_what_runs(self):
        self.assertEqual(self.type_into(self.life.named("Rule").getCellByPosition(0, 0), "3/4"), "3/4")
        self.life.command("Rule", Text="Life")
        self.life.command("EditRule")
        table = self.life.rule_table
        filled = [(x, y) for y, row in enumerate(table.DataArray) for x, value in enumerate(row) if value != ""]
        (x, y), (_, other) = [cell for cell in filled if cell[0] == 3][1:3]
        table.getCellByPosition(x, other).String = "2 3"
        self.assertEqual(self.type_into(table.getCellByPosition(x, y), "2"), "2")
        self.life.sheet.getCellRangeByName("BA2").String = "2 3"
        self.assertEqual(self.type_into(self.life.sheet.getCellRangeByName("BA3"), "2"), "2 3")

    def test_any_rule_can_be_typed_in_a_panel_from_another_office(self):
        shutil.copy(ROOT / "tests" / "data" / "format-1" / "bounded.ods", self.folder)
        life = self.shown(self.open(self.folder / "bounded.ods"))
        self.screen.maximise(life.document)
        self.select = life.document.CurrentController.select
        self.assertEqual(self.type_into(life.named("Rule").getCellByPosition(0, 0), "B35/S234"), "B35/S234")

    def test_typing_shows_in_the_cells_of_an_example(self):
        document = open_example(self.office, self.document, "fire")
        self.addCleanup(self.close, document)
        self.screen.maximise(document)
        document.CurrentController.select(document.Sheets[0].getCellRangeByName("Life_Speed"))
        self.screen.xdotool("type", "8")
        box = grid_box(document)
        before = self.screen.steady_shot(box)
        self.screen.xdotool("type", "8888888")

        def changed_pixels():
            return sum(ImageChops.difference(before, self.screen.shot(box)).convert("L").histogram()[64:])
        wait_until(lambda: changed_pixels() > 100, "the digits")
        self.keys("Escape")

    def test_tab_and_enter_fill_a_table_line_by_line(self):
        life = self.new_universe(60, 40, CellSize=6)
        life.command("EditRule", Referer="private:user")
        self.screen.steady_shot()
        self.screen.xdotool("type", "--delay", 40, "4\thex\r5\tdiagonal\r6\r")
        wait_until(lambda: [row[:2] for row in life.rule_table.DataArray[1:4]]
                   == [("4", "hex"), ("5", "diagonal"), ("6", "moore")])

    def test_a_macro_s_paste_lands_at_once(self):
        self.screen.set_clipboard(GLIDER)
        self.select(self.life.cell(10, 10))
        frame, url = self.document.CurrentController.Frame, parsed_url(self.office, ".uno:Paste")
        on_main_thread(self.office,
                       lambda: frame.queryDispatch(url, "", 0).dispatch(url, properties(SynchronMode=True)))
        wait_until(lambda: self.life.cells() == cells_of(GLIDER, 9, 9))

    def test_a_drag_over_selected_cells_draws_and_moves_nothing(self):
        self.life.put({(2, 8): 1})
        self.select(self.life.range.getCellRangeByPosition(1, 1, 9, 9))
        self.screen.drag(*(self.at(x, 4) for x in range(3, 9)))
        wait_until(lambda: self.life.cells() == {(2, 8): 1, **{(x, 4): 1 for x in range(3, 9)}})

    def test_a_message_moves_nothing_and_typing_goes_on(self):
        before = grid_box(self.document)
        self.select(self.mine)
        self.keys("A")
        self.life["Rule"] = "nonsense"
        wait_until(lambda: find_colour(self.screen.shot(), WARNING, 5), "the message")
        self.keys("b", "Return")
        wait_until(lambda: self.mine.String == "Ab")
        self.assertEqual(grid_box(self.document), before)
        self.keys("Escape")
        wait_until(lambda: not find_colour(self.screen.shot(), WARNING, 5), "no message")

    def test_a_button_of_the_message_gives_its_command(self):
        self.life.cell(3, 3).String = "oops"
        wait_until(lambda: find_colour(self.screen.shot(), WARNING, 5), "the message")
        _, top, right, bottom = find_colour(self.screen.steady_shot(), WARNING, 3)
        self.screen.click((right - 25, (top + bottom) // 2))
        wait_until(lambda: not self.told(), "no message")


class HabitsOnQt(Habits):
    back_end = QT
