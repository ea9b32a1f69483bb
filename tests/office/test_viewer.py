"""The viewer, floating patterns and headers, in a real window."""

import time
import zipfile
from pathlib import Path

from PIL import ImageChops

from harness import GLIDER, cells_of, office_version, wait_until
from screen import QT, WindowTest, find_colour

LIVE, FLOATING, BOARD = "#10349A", "#00A67D", "#1B2430"
GOLLY = Path("/usr/share/golly/Patterns")


class ViewerTest(WindowTest):
    def keys(self, *keys):
        self.screen.xdotool("key", "--delay", 80, *keys)

    def viewer_is_open(self):
        return bool(self.screen.xdotool("search", "--onlyvisible", "--name", "CalcLife Viewer", check=False))

    def open_viewer(self, life):
        life.command("Viewer")
        wait_until(lambda: "CalcLife Viewer" in self.screen.xdotool("getactivewindow", "getwindowname", check=False),
                   "the viewer to take the focus")
        self.screen.steady_shot()

    def canvas(self):
        """A box within the viewer's cells."""
        left, _, right, bottom = wait_until(lambda: find_colour(self.screen.shot(), BOARD, 5), "the counters")
        return left + 4, bottom + 2, right - 4, bottom + self.screen.size[1] - 328

    def find(self, colour):
        box = self.canvas()
        found = wait_until(lambda: find_colour(self.screen.steady_shot(box), colour), colour)
        return tuple(edge + box[index % 2] for index, edge in enumerate(found))

    def hover(self, x, y):
        self.screen.xdotool("mousemove", x - 1, y, "sleep", 0.1, "mousemove", x, y, "sleep", 0.1)


class Viewer(ViewerTest):
    def test_keys_run_the_sheets_universe_and_undo_covers_both(self):
        life = self.new_universe(Edges="torus")
        life.universe.loadPattern("glider")
        self.open_viewer(life)
        seed, place = life.state(), self.find(LIVE)
        self.keys("n", "Next", "n", "n", "n", "b")
        wait_until(lambda: life["Generation"] == 4)
        self.assertGreater(self.find(LIVE), place)
        self.keys("greater")
        wait_until(lambda: life["Speed"] == 30)
        self.screen.xdotool("keydown", "space", "sleep", 1.2, "keyup", "space", "sleep", 0.3)
        self.assertTrue(life.universe.isRunning())
        self.keys("space")
        wait_until(lambda: not life.universe.isRunning())
        self.assert_counters(life, Population=5)
        self.keys("ctrl+z")
        wait_until(lambda: life["Generation"] == 4)
        self.keys("Home", "v", "v", "v", "v")
        wait_until(lambda: life.state() == seed)
        self.assertEqual(self.find(LIVE), place)

    def test_the_workbook_is_saved_from_the_viewer(self):
        life = self.new_universe()
        life.universe.loadPattern("glider")
        self.document.storeAsURL((self.folder / "glider.ods").as_uri(), ())
        self.open_viewer(life)
        self.keys("n")
        wait_until(self.document.isModified)
        self.keys("ctrl+s")
        wait_until(lambda: not self.document.isModified(), "the save")
        self.office.close(self.document)
        self.assert_counters(self.shown(self.open(self.folder / "glider.ods")), Generation=1, Population=5)

    def test_a_model_is_painted_in_the_variable_that_is_shown(self):
        self.office.command(self.document, "NewModel", Columns=9, Rows=9, Variables="U;V")
        life = self.shown()
        life.command("Brush", Value=2.5)
        self.open_viewer(life)
        left, top, right, bottom = self.canvas()
        self.keys("v")
        self.screen.click((left + (right - left) // 3, (top + bottom) // 2))
        wait_until(lambda: any(2.5 in row for row in life.named("Cells_V").DataArray))
        self.assertEqual(life.cells(), {})

    def test_drawing_goes_on_outside_the_window_and_the_right_button_pans(self):
        life = self.new_universe(Edges="infinite")
        life.put({(0, 10): 1})
        life.universe.step(0)
        self.open_viewer(life)
        left, top, right, _ = self.find(LIVE)
        side = right - left + 1
        x, y = left + side // 2, top + side // 2
        self.screen.xdotool("mousemove", x + 2 * side, y, "sleep", 0.1, "mousedown", 1, "sleep", 0.1,
                            "mousemove", x - 3 * side, y, "sleep", 0.2, "mouseup", 1)
        wait_until(lambda: life["Population"] == 6)
        self.assertEqual((life.cells(), life["Outside"]), (cells_of("3o!", 0, 10), 3))
        self.screen.xdotool("mousedown", 3, "sleep", 0.1, "mousemove_relative", 70, 30, "sleep", 0.2, "mouseup", 3)
        self.assertEqual(self.find(LIVE)[:2], (left - 3 * side + 70, top + 30))
        self.screen.xdotool("click", 5, "sleep", 0.3)
        _, top, _, bottom = self.find(LIVE)
        self.assertLess(bottom - top + 1, side)
        self.keys("ctrl+z")
        wait_until(lambda: life["Population"] == 1)
        self.assert_counters(life, Placed=1)

    def test_a_pasted_pattern_floats_turns_and_lands(self):
        life = self.new_universe()
        self.open_viewer(life)
        self.screen.set_clipboard(GLIDER)
        self.hover(680, 380)
        self.keys("ctrl+v")
        self.find(FLOATING)
        self.keys("r")
        shown = self.find(FLOATING)
        self.assertEqual(life.cells(), {})
        self.screen.xdotool("click", 1)
        cells = wait_until(life.cells)
        self.assertEqual(cells, cells_of("o$obo$2o!", min(x for x, _ in cells), min(y for _, y in cells)))
        self.assertEqual(self.find(LIVE), shown)

    def test_full_screen_and_back(self):
        self.open_viewer(self.new_universe())
        usual = self.canvas()
        self.keys("F11")
        wait_until(lambda: self.canvas()[2] > self.screen.size[0] - 8, "full screen")
        top = find_colour(self.screen.steady_shot(), BOARD, 5)[1]
        self.assertLess(top, 1 if office_version(self.office) >= (25, 2) and self.back_end == QT else 30)
        self.keys("Escape")
        # The newest GTK gives the window back a pixel wider.
        wait_until(lambda: abs(self.canvas()[2] - self.canvas()[0] - usual[2] + usual[0]) <= 2, "the usual size")

    def test_the_viewer_the_sheet_or_the_document_may_go_in_mid_run(self):
        life = self.new_universe(60, 40, Rule="Revisited", Edges="torus")
        life.universe.randomize(0.35, 1)
        life["Speed"] = "max"
        for close in (lambda: self.keys("alt+F4"), lambda: self.document.Sheets.removeByName(life.sheet.Name)):
            life.universe.stop()
            self.open_viewer(life)
            life.run_past(life["Generation"] + 100)
            close()
            wait_until(lambda: not self.viewer_is_open(), "the viewer to close")
        self.document.UndoManager.undo()
        life = self.new_universe()
        self.open_viewer(life)
        life.run_past(3)
        self.office.close(self.document)
        wait_until(lambda: not self.viewer_is_open(), "the viewer to close")


class ViewerOnQt(Viewer):
    back_end = QT


class Sheets(ViewerTest):
    def paste_from_the_context_menu(self, at):
        self.screen.click(at(3, 3), button=3)
        self.screen.xdotool("sleep", 0.7, "key", "--delay", 100, "Home", "Down", "Down", "Return", "sleep", 0.3)
        self.hover(*at(10, 10))
        wait_until(lambda: find_colour(self.screen.shot(), FLOATING, 5), "the floating pattern")

    def test_a_pattern_from_the_menu_floats_and_one_from_a_script_does_not(self):
        life = self.new_universe(30, 20, CellSize=16)
        at = self.locate(life, 16)
        self.screen.set_clipboard(GLIDER)
        steered = "x", "t", "n", "Right", "shift+Up", "shift+Up", "Down"  # The top edge stops it on the way.
        for keys, cells in (("Escape",), {}), (steered, cells_of("obo$2o$bo!", 10, 1)):
            self.paste_from_the_context_menu(at)
            self.keys(*keys)
            if cells:
                self.screen.click(at(10, 10))
            wait_until(lambda: not find_colour(self.screen.shot(), FLOATING, 5), "no floating pattern")
            self.assertEqual(life.cells(), cells)
        self.document.CurrentController.select(life.cell(20, 5))
        life.command("PastePattern")
        self.assert_counters(life, Placed=10)

    def test_a_floating_pattern_leaves_the_keys_to_a_user_who_has_gone_to_another_cell(self):
        life = self.new_universe(30, 20, CellSize=16)
        at = self.locate(life, 16)
        self.screen.set_clipboard(GLIDER)
        self.paste_from_the_context_menu(at)
        note = life.sheet.getCellRangeByName("A28")
        self.document.CurrentController.select(note)
        self.keys("X", "r", "y", "n", "Return")
        wait_until(lambda: note.String == "Xryn", "the note")
        self.assertEqual((find_colour(self.screen.shot(), FLOATING, 5), life.cells()), (None, {}))

    def test_small_cells_hide_the_headers_of_their_sheet_but_not_in_the_file(self):
        view = self.document.CurrentController
        life = self.new_universe(120, 80)
        wait_until(lambda: not view.HasColumnRowHeaders)
        self.document.storeAsURL((self.folder / "small.ods").as_uri(), ())
        settings = zipfile.ZipFile(self.folder / "small.ods").read("settings.xml").decode()
        self.assertNotIn('"HasColumnRowHeaders" config:type="boolean">false', settings)
        wait_until(lambda: not view.HasColumnRowHeaders)
        view.ActiveSheet = self.document.Sheets.getByIndex(0)
        wait_until(lambda: view.HasColumnRowHeaders)
        self.assertFalse(self.document.isModified())
        view.HasColumnRowHeaders = False
        self.addCleanup(setattr, view, "HasColumnRowHeaders", True)
        for sheet in (life.sheet, self.document.Sheets.getByIndex(0)):
            view.ActiveSheet = sheet
            time.sleep(0.3)
            self.assertFalse(view.HasColumnRowHeaders)

    def test_cells_are_square_on_the_screen(self):
        for pixels in (3, 7, 20, 30):
            life = self.new_universe(12, 12, CellSize=pixels)
            life.universe.loadPattern("10o$" * 10 + "!")
            box = (310, 200, 800, 700)
            left, top, right, bottom = wait_until(lambda: find_colour(self.screen.steady_shot(box), LIVE))
            self.assertEqual(right - left, bottom - top)

    def test_pattern_text_is_a_pattern_on_a_cell_of_the_panel_too(self):
        life = self.new_universe()
        self.screen.set_clipboard(f"x = 3, y = 3\n{GLIDER}")
        self.document.CurrentController.select(life.named("Edges"))
        self.keys("ctrl+v")
        wait_until(lambda: life.cells() or find_colour(self.screen.shot(), FLOATING, 5), "the pattern")
        self.assertEqual((life["Edges"], life["Speed"]), ("dead", 15))

    def test_a_slider_writes_its_cell_and_undo_takes_a_whole_drag_back(self):
        self.office.command(self.document, "NewStateModel", Title="Flu")
        life = self.shown()
        contagion = life.sheet.getCellRangeByName("Contagion")
        self.open_viewer(life)
        _, top, right, _ = self.canvas()
        self.screen.drag((right - 300, top + 38), (right - 200, top + 38), (right - 1, top + 38))
        wait_until(lambda: contagion.Value == 1, "the slider's end")
        self.keys("ctrl+z")
        wait_until(lambda: contagion.Value == 0.15, "the first value")

    def open_a_dialog_from_the_viewer(self):
        life = self.new_universe()
        life.universe.loadPattern("glider")
        self.open_viewer(life)
        counters = find_colour(self.screen.shot(), BOARD, 5)
        self.keys("i")
        wait_until(lambda: self.screen.active_title() == "Identity", "the dialog")
        self.assertEqual(find_colour(self.screen.steady_shot(), BOARD, 5), counters)

    def test_a_dialog_opens_over_the_viewer_while_calc_waits(self):
        self.open_a_dialog_from_the_viewer()
        calc = self.document.CurrentController.Frame.ContainerWindow
        self.assertFalse(calc.isEnabled())
        self.keys("Escape")
        wait_until(lambda: "CalcLife Viewer" in self.screen.active_title(), "the viewer")
        wait_until(calc.isEnabled, "Calc's window to take input")

    def test_a_run_stays_in_sight_behind_the_viewer_s_dialog(self):
        life = self.new_universe(Edges="torus")
        life.universe.loadPattern("glider")
        self.open_viewer(life)
        left, top, right, bottom = find_colour(self.screen.shot(), BOARD, 5)
        generation = left, top, left + (right - left) // 6, bottom
        self.keys("space", "i")
        wait_until(lambda: self.screen.active_title() == "Identity", "the dialog")
        for _ in range(3):
            before = self.screen.shot(generation)
            wait_until(lambda: ImageChops.difference(before, self.screen.shot(generation)).getbbox(), "a new frame")
        self.assertEqual(self.screen.active_title(), "Identity")
        self.keys("Escape")
        wait_until(lambda: "CalcLife Viewer" in self.screen.active_title(), "the viewer")

    def test_a_script_may_close_the_document_behind_the_viewer_s_dialog(self):
        self.open_a_dialog_from_the_viewer()
        self.office.close(self.document)
        self.screen.xdotool("search", "--onlyvisible", "--name", "^Identity$", "windowactivate", "--sync")
        self.keys("Escape")
        wait_until(lambda: not self.viewer_is_open(), "the viewer to close")
        self.document = self.open()
        self.assert_counters(self.new_universe(), Population=0)

    def test_a_dragged_selection_is_copied_and_deleted(self):
        life = self.new_universe(30, 20, Edges="infinite")
        life.universe.loadPattern("2o20b2o$2o20b2o!")
        self.open_viewer(life)
        left, top, _, bottom = self.find(LIVE)
        self.keys("s")
        self.screen.drag((left - 30, top - 30), (left, top), (left + 100, bottom + 30))
        self.keys("ctrl+c", "Delete")
        wait_until(lambda: life["Population"] == 4)
        self.assertIn("2o$2o!", self.screen.clipboard())
        self.assert_balanced(life)

    def test_open_shows_a_whole_breeder_and_a_metapixel_pattern_in_the_viewer(self):
        breeder = self.shown(self.open(GOLLY / "Life" / "Breeders" / "breeder.lif"))
        self.assertEqual((len(breeder.cells()), self.message(breeder.document)), (4060, ""))
        self.office.close(breeder.document)
        galaxy = self.shown(self.open(GOLLY / "HashLife" / "metapixel-galaxy.mc.gz"))
        wait_until(self.viewer_is_open, "the viewer")
        self.open_viewer(galaxy)
        left, top, right, bottom = self.find(LIVE)
        self.assertLess(abs((right - left) - (bottom - top)), 60)
        whole = self.screen.shot(self.canvas())
        self.hover(left + 1, top + 1)
        self.keys(*["plus"] * 9)
        self.assertIsNotNone(ImageChops.difference(whole, self.screen.steady_shot(self.canvas())).getbbox())
