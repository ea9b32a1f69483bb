"""Rule tables in cells, rule files and edges."""

import shutil
from pathlib import Path

from harness import GLIDER, OfficeTest, cells_of, wait_until
from save_workbooks import open_example

BLINK_RULE = """@RULE Ripen
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:none
1,0,0,0,0,2
@COLORS
2 255 0 255
"""


class Tables(OfficeTest):
    def table_rows(self, life):
        table = life.sheet.NamedRanges.getByName(life["Rule"]).ReferredCells
        return table, [y for y, row in enumerate(table.DataArray) if any(row)]

    def test_edit_rule_writes_a_table_that_runs_as_the_preset_did(self):
        life = self.new_universe(120, 80, Rule="Revisited", CellSize=3)
        life.universe.randomize(0.3, 5)
        life.universe.step(20)
        expected = life.state()
        life.universe.reset()
        life.command("EditRule")
        self.assertEqual(len(self.table_rows(life)[1]), 7)
        life.universe.step(20)
        self.assertEqual(life.state(), expected)
        self.document.UndoManager.undo()
        self.document.UndoManager.undo()
        self.assertEqual((life["Rule"], life.sheet.NamedRanges.hasByName("My_rule")), ("Revisited", False))

    def test_an_edit_acts_in_mid_run_and_an_error_names_its_cell(self):
        life = self.new_universe(Edges="torus")
        life.put(cells_of(GLIDER, 2, 2))
        life.command("EditRule")
        table, rows = self.table_rows(life)
        life.run_past(2)
        outcome = table.getCellByPosition(5, rows[1])
        outcome.String = "200"
        wait_until(lambda: 200 in life.cells().values())
        outcome.String = "purple"
        wait_until(lambda: not life.universe.isRunning())
        self.assertIn(outcome.AbsoluteName.split(".")[1].replace("$", ""), life["Status"])
        self.assert_balanced(life)

    def test_a_table_has_ordinary_cells_on_a_sheet_that_serves_its_universe(self):
        life = self.new_universe(CellSize=3)
        life.put(cells_of("3o!", 5, 5))
        life.command("EditRule")
        self.assertEqual(self.shown().sheet.Name, life.sheet.Name)
        table, rows = self.table_rows(life)
        self.assertEqual(rows, [0, 1, 2, 3])
        table.Spreadsheet.Rows.insertByIndex(table.RangeAddress.StartRow + 4, 1)
        life.rule_table.getCellRangeByPosition(0, 4, 5, 4).DataArray = (("1", "", "", "2", "", "3"),)
        self.document.CurrentController.ActiveSheet = table.Spreadsheet
        life.command("Step")
        wait_until(lambda: life.cells() == {(6, 4): 1, (6, 5): 3, (6, 6): 1})
        life.rule_table.getCellByPosition(3, 4).String = "many"
        self.document.CurrentController.ActiveSheet = life.sheet
        life.command("Step")
        life.command("GoToCell", Cell=self.message().split()[1].rstrip(":"))
        self.assertEqual(self.document.CurrentSelection.String, "many")

    def test_a_table_that_its_universe_left_behind_is_written_again(self):
        life = self.new_universe()
        life.command("EditRule")
        life.rule_table.getCellByPosition(3, 1).String = "1"
        life.put({(5, 5): 1})
        saved = self.close_and_reopen(life)
        other = self.open()
        other.Sheets.importSheet(saved.document, saved.sheet.Name, 0)
        self.office.close(saved.document)
        other.CurrentController.ActiveSheet = other.Sheets[0]
        life = self.shown(other)
        self.assert_refused("no longer in this workbook", life.universe.step, 1)
        life.command("EditRule")
        life.universe.step(1)
        self.assertEqual(life["Population"], 8)

    def test_a_copy_gets_a_table_of_its_own_that_reads_its_own_parameters(self):
        document = open_example(self.office, self.document, "fire")
        self.addCleanup(self.close, document)
        original = self.shown(document)
        document.Sheets.copyByName(original.sheet.Name, "Copy", 2)
        document.CurrentController.ActiveSheet = document.Sheets["Copy"]
        copy = self.shown(document)
        copy.command("EditRule")
        copy.sheet.getCellRangeByName("Spread").Value = 0
        for life, burning in ((original, True), (copy, False)):
            life.universe.step(3)
            self.assertEqual(3 in life.cells().values(), burning)

    def test_a_french_table_on_another_sheet(self):
        life = self.create(9, 9, {(4, 4): 1})
        self.document.Sheets.insertNewByName("Règles", 1)
        cells = self.document.Sheets.getByIndex(1).getCellRangeByName("A1:F4")
        cells.DataArray = (("Mon titre", "", "", "", "", ""),
                           ("de", "VOISINAGE", "En comptant", "Nombre", "Quand", "Vers"),
                           ("",) * 6, (0, "orthogonal", "vivante", 1, "pair", 2))
        self.document.NamedRanges.addNewByName("Croix", cells.AbsoluteName, life.cell(0, 0).CellAddress, 0)
        life["Rule"] = "Croix"
        life.universe.step(2)
        self.assertEqual(life.cells(), {(4, 4): 1, (3, 4): 2, (5, 4): 2, (4, 3): 2, (4, 5): 2})

    def test_256_states_have_distinct_colours(self):
        life = self.create(Rule="B2/S/C256")
        styles = self.document.StyleFamilies.getByName("CellStyles")
        names = {entry.StyleName for entry in life.range.ConditionalFormat}
        self.assertEqual(len({styles.getByName(name).CellBackColor for name in names}), 255)

    def test_trying_a_rule_with_fewer_states_loses_no_colour(self):
        life = self.create(cells={(1, 1): 3, (2, 2): 4}, Rule="Revisited")
        for rule in ("Life", "Revisited"):
            life["Rule"] = rule
            life.universe.step(0)
        self.assertEqual(life.cells(), {(1, 1): 3, (2, 2): 4})


class Files(OfficeTest):
    def test_a_rule_file_beside_the_pattern_is_kept_in_the_document(self):
        elsewhere = self.folder / "elsewhere"
        elsewhere.mkdir()
        (elsewhere / "Ripen.rule").write_text(BLINK_RULE)
        (elsewhere / "one.rle").write_text("x = 1, y = 1, rule = Ripen\nA!")
        life = self.create(5, 5)
        life.universe.loadFile((elsewhere / "one.rle").as_uri())
        shutil.rmtree(elsewhere)
        copy = self.reopen(life)
        copy.universe.step(1)
        self.assertEqual(copy.cells(), {(2, 2): 2})
        styles = copy.document.StyleFamilies.getByName("CellStyles")
        self.assertEqual(styles.getByName("Life Ripen 2").CellBackColor, 0xFF00FF)

    def test_the_menu_loads_a_rule_file(self):
        (self.folder / "any name.rule").write_text(BLINK_RULE)
        life = self.create(5, 5, {(1, 1): 1})
        life.command("LoadRuleFile", URL=(self.folder / "any name.rule").as_uri())
        life.universe.step(1)
        self.assertEqual((life["Rule"], life.cells()), ("Ripen", {(1, 1): 2}))
        self.create(5, 8, {(3, 6): 1}).universe.step(1)
        self.assertEqual(life.cells(), {(1, 1): 2, (3, 6): 2})

    def test_langtons_loop_reproduces(self):
        life = self.new_universe(60, 60)
        life.universe.loadFile(next(Path("/usr/share/golly/Patterns").rglob("Langtons-Loops.rle")).as_uri())
        first = life["Population"]
        life.universe.step(151)
        self.assertAlmostEqual(life["Population"], 2 * first, delta=2)
        self.assert_balanced(life)


class Edges(OfficeTest):
    def test_a_klein_bottle_mirrors_what_passes_the_top(self):
        life = self.create(7, 5, cells_of("3o!"), Edges="klein")
        life.universe.step(1)
        self.assertEqual(life.cells(), {(1, 0): 1, (1, 1): 1, (5, 4): 1})

    def test_a_suffix_must_have_the_size_of_the_range(self):
        life = self.create(20, 9, Edges="T20+1,9")
        life["Edges"] = "T30,9"
        self.assert_refused("30", life.universe.step, 1)

    def test_change_colour_is_one_undo_step_and_keeps_the_legend_readable(self):
        life = self.create()
        style = self.document.StyleFamilies.getByName("CellStyles").getByName("Life 1")
        before = style.CellBackColor, style.CharColor
        life.command("ChangeColour", State=1, Colour=0xFFEE00)
        self.assertEqual((style.CellBackColor, style.CharColor), (0xFFEE00, 0))
        life.command(".uno:Undo")
        self.assertEqual((style.CellBackColor, style.CharColor), before)
        life.command(".uno:Redo")
        life.command("ChangeColour", State=1, Colour=0x1000000)
        self.assertEqual((style.CellBackColor, self.told()), (0xFFEE00, True))

    def test_a_complaint_goes_when_its_cause_is_mended(self):
        life = self.create()
        life["Rule"] = "nonsense"
        life.command("Run")
        self.assertTrue(self.told())
        life["Rule"] = "Life"
        wait_until(lambda: not self.told(), "the bar to go")

    def test_explain_cell_answers_and_changes_nothing(self):
        life = self.create(cells=cells_of(GLIDER, 2, 2))
        before = life.state()
        self.document.CurrentController.select(life.cell(3, 3))
        life.command("ExplainCell")
        self.assertEqual((self.told(), life.state()), (True, before))
