"""Numbers in the office's locale, and drawings as people make them."""

import re
import shutil
import time

from harness import GLIDER, OfficeTest, ROOT, Sheet, cells_of, wait_until
from save_workbooks import NAMES, open_example
from screen import WindowTest

# A French number has a comma before its decimals and spaces between its thousands. Rule strings have neither.
ENGLISH_NUMBER = re.compile(r"(?<![\w.,])(\d+\.\d+|[1-9]\d{0,2}(,\d{3}){2,}|[1-9]\d{0,2},\d{3}(?![\d\s]*%))\b")
VALUES_TEXT_AND_FORMULAS = 1 | 4 | 16


class FrenchNumbers(OfficeTest):
    language = "fr"

    def assert_french(self, document):
        """Returns the texts that it has looked at."""
        seen = []
        for sheet in document.Sheets:
            for block in sheet.CellFormatRanges:
                if block.queryContentCells(1).Count:
                    number_format = document.NumberFormats.getByKey(block.NumberFormat)
                    self.assertNotEqual(number_format.Locale.Language, "en", (block.AbsoluteName, number_format))
            cells = sheet.queryContentCells(VALUES_TEXT_AND_FORMULAS)
            if sheet.NamedRanges.hasByName("Life_Universe"):
                for name in ("Universe", "Store"):
                    self.leave_out(cells, Sheet(self.office, document, sheet).named(name))
            seen += [cell.String for cell in cells.Cells]
        self.assertEqual([text for text in seen if ENGLISH_NUMBER.search(text)], [])
        return seen

    @staticmethod
    def leave_out(cells, part):
        cells.addRangeAddress(part.RangeAddress, True)
        cells.removeRangeAddress(part.RangeAddress)

    def test_every_example(self):
        for name in NAMES:
            self.watchdog_reset()
            document = open_example(self.office, self.document, name)
            self.addCleanup(self.close, document)
            self.shown(document).universe.step(20)
            with self.subTest(name):
                self.assertIn("CalcLife", self.assert_french(document))

    def test_every_report(self):
        life = self.new_universe(Edges="infini")
        life.universe.loadPattern("gland")
        soups = {"Tries": 20, "Seed": 1}
        for command, arguments in (("RecordHistory", {}), ("Census", {}), ("Search", soups), ("Sweep", {"Tries": 2}),
                                   ("Search", {**soups, "Census": True}),
                                   ("Experiment", {"Values": "0,35 ; 0,5", "Repeats": 3, "Generations": 200})):
            self.document.CurrentController.ActiveSheet = life.sheet
            life.command(command, **arguments)
        life.universe.step(1200)
        life.command("MakeExercise", URL=(self.folder / "exercice.ods").as_uri())
        life.command("MarkFolder", URL=self.folder.as_uri(), Exercise=(self.folder / "exercice.ods").as_uri())
        self.assertEqual(self.document.Sheets.Count, 10)
        seen = [re.sub(r"\s", " ", text) for text in self.assert_french(self.document)]
        self.assertLessEqual({"0,35", "1 200"}, set(seen))
        self.assertTrue(any(re.fullmatch(r"\d \d{3},\d", text) for text in seen))
        self.assert_french(self.open(self.folder / "exercice.ods"))

    def test_the_status(self):
        life = self.create(cells=cells_of(GLIDER))
        life.command("StepSize", Generations=12345)
        wait_until(lambda: re.search(r"12\s345", life["Status"]))


class TypedInFrench(WindowTest):
    language = "fr"

    def type_in(self, cell, text):
        self.document.CurrentController.select(cell)
        self.screen.enter(text)

    def test_the_panel_takes_fractions_powers_and_formulas(self):
        life = self.new_universe(CellSize=16)
        for name, typed, value in (("Speed", "1/5", 0.2), ("Speed", "2,5", 2.5), ("Speed", "2^4", 16),
                                   ("Speed", "=2*3", 6), ("Rule", '=CONCATENER("B36";"/S23")', "B36/S23")):
            self.type_in(life.named(name), typed)
            wait_until(lambda: life[name] == value, typed)
        life.universe.step(1)
        self.type_in(life.named("Rule"), '=SERVICEWEB("")')
        wait_until(lambda: "SERVICEWEB" in life["Status"])

    def test_a_date_is_no_speed(self):
        life = self.new_universe(CellSize=16)
        life.named("Speed").NumberFormat = 0  # As in the panels of format 1.
        self.type_in(life.named("Speed"), "1/5")
        wait_until(lambda: life["Speed"] == 0.2)
        life.named("Speed").NumberFormat = 0
        life.named("Speed").getCellByPosition(0, 0).FormulaLocal = "1/5/2026"
        wait_until(lambda: "vitesse" in life["Status"])

    def test_an_example_s_parameter(self):
        self.document = open_example(self.office, self.document, "fire")
        self.addCleanup(self.close, self.document)
        self.screen.maximise(self.document)
        life = self.shown()
        chance = next(name for name in life.sheet.NamedRanges
                      if not name.Name.startswith(("Life_", life["Rule"]))).ReferredCells
        for typed, value in (("0,4", 0.4), ("25%", 0.25), ("0.5", 0.5), ("3/4", 0.75)):
            self.type_in(chance, typed)
            wait_until(lambda: chance.DataArray[0][0] == value, typed)

    def test_a_dialog_reads_a_power_and_stays_open_for_a_slip(self):
        life = self.new_universe(CellSize=16)
        self.in_background(life.command, "StepSize")
        wait_until(lambda: "LibreOffice" not in self.screen.active_title(), "the dialog")
        for typed in ("8^x", "8^4"):
            time.sleep(1)
            self.screen.xdotool("key", "ctrl+a")
            self.screen.enter(typed)
        wait_until(lambda: re.search(r"4\s096", life["Status"]))


class Drawings(OfficeTest):
    def test_painted_cells_and_booleans_are_patterns_and_undo_brings_them_back(self):
        for name in ("painted.xlsx", "ticks.xlsx"):
            self.document = self.open(shutil.copy(ROOT / "tests" / "data" / "courses" / name, self.folder / name))
            cells = self.document.Sheets[0].getCellRangeByName("A1:H8")

            def looks():
                return cells.FormulaArray, [cells.getCellByPosition(x, 2).CellBackColor for x in range(8)]

            before = looks()
            self.document.CurrentController.select(cells)
            self.office.command(self.document, "UseSelection")
            life = self.shown()
            self.assertEqual((life.cells(), life["Population"]), (cells_of(GLIDER, 2, 2), 5))
            self.assertEqual({cell.String for cell in cells.queryContentCells(VALUES_TEXT_AND_FORMULAS).Cells}, {""})
            self.document.UndoManager.undo()
            self.assertEqual(looks(), before)

    def test_a_state_s_name_means_that_state(self):
        self.document = open_example(self.office, self.document, "fire")
        self.addCleanup(self.close, self.document)
        life = self.shown()
        life.put({(5, 5): life.named("State2").getCellByPosition(0, 0).String.upper()})
        life.universe.step(0)
        self.assertEqual(life.cell(5, 5).Value, 2)

    def test_the_plane_is_flipped_whole_and_cleared_in_part(self):
        life = self.create(cells={**cells_of(GLIDER, 5, 5), **cells_of("2o$2o!", 15, 1)}, Edges="infinite")
        life.universe.step(200)
        self.document.CurrentController.select(life.cell(0, 0))
        life.command("FlipLeftRight")
        self.assertEqual((life.cells(), life["Outside"]), (cells_of("2o$2o!", 3, 1), 5))
        self.document.CurrentController.select(life.range.getCellRangeByPosition(0, 0, 9, 9))
        life.command("Clear")
        self.assert_counters(life, Generation=200, Population=5, Outside=5)
