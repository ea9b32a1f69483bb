"""A universe goes whole wherever its sheet goes, and what the user has removed leaves the file."""

import base64
import gzip
import html
import re
import time
import zipfile

from belongings import unlock
from harness import (FILTERS, GLIDER, GUN, OfficeTest, Sheet, cells_of, headless_office, properties, run, unohelper,
                     wait_until)
from screen import WindowTest
from com.sun.star.util import XModifyListener  # The harness has made this importable.

# Under it a lone cell takes state 2 and stays so, which it would not under the preset of that name.
OWN_WIREWORLD = """@RULE WireWorld
A private note.
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:none
1,0,0,0,0,2
"""


def saved_texts(path):
    """What each universe of an .ods file has saved, read as docs/format.md describes."""
    content = zipfile.ZipFile(path).read("content.xml").decode()
    texts = []
    for conditions in re.findall("<calcext:conditional-format .*?</calcext:conditional-format>", content):
        pieces = re.findall(r'formula-is\("CalcLife"=([^)]*)\)', html.unescape(conditions))
        if pieces:
            texts.append(gzip.decompress(base64.b64decode(re.sub('["&]', "", "".join(pieces)) + "==")).decode())
    return texts


class TravelTest(OfficeTest):
    def gun(self):
        life = self.create(50, 30, cells_of(GUN, 2, 2), Edges="infinite")
        life.universe.step(300)
        return life

    def assert_whole(self, life):
        life.universe.step(0)
        self.assert_counters(life, Generation=300, Population=86, Outside=35)
        life.universe.step(700)
        self.assert_counters(life, Population=213, Births=51824, Deaths=51647)
        life.universe.reset()
        self.assertEqual((life.cells(), self.message(life.document)), (cells_of(GUN, 2, 2), ""))

    def load_own_wireworld(self, life):
        (self.folder / "WireWorld.rule").write_text(OWN_WIREWORLD)
        life.command("LoadRuleFile", URL=(self.folder / "WireWorld.rule").as_uri())


class AsOds(TravelTest):
    extension = "ods"

    def travelled(self, life):
        return self.close_and_reopen(life, self.extension)

    def test_the_plane_and_the_seed(self):
        self.assert_whole(self.travelled(self.travelled(self.gun())))

    def test_through_an_office_without_the_extension_and_a_replace_all_there(self):
        path = self.save(self.gun().document, self.extension)
        self.office.close(self.document)
        plain = self.open(path, office=headless_office(installed=False))
        self.shown(plain)["Store"] = self.shown(plain)["Store"].replace("0", "7")
        self.assert_whole(self.shown(self.open(self.save(plain, self.extension))))

    def test_a_rule_file_with_the_name_of_a_preset(self):
        life = self.create(cells={(5, 5): 1})
        self.load_own_wireworld(life)
        life = self.travelled(life)
        life.universe.step(2)
        self.assertEqual(life.cells(), {(5, 5): 2})

    def test_the_step_size_the_history_and_its_charts(self):
        life = self.new_universe(Edges="torus")
        life.universe.loadPattern("glider")
        life.command("StepSize", Generations=4)
        life.command("PopulationChart")
        life.universe.step(10)
        life = self.travelled(self.travelled(life))
        self.document.CurrentController.ActiveSheet = life.sheet
        life.command("Step")
        wait_until(lambda: life["Generation"] == 14)
        history = self.document.NamedRanges["Life_History"].ReferredCells
        wait_until(lambda: self.document.NamedRanges["Life_History"].ReferredCells.Rows.Count == 16, "the history")
        for sheet, lines in ((life.sheet, 1), (history.Spreadsheet, 3)):
            kind, = sheet.Charts[0].EmbeddedObject.FirstDiagram.CoordinateSystems[0].ChartTypes
            self.assertEqual(len(kind.DataSeries), lines)
            self.assertEqual(kind.DataSeries[0].DataSequences[-1].Values.Data, (5,) * 15)

    def test_the_way_back_across_an_edit(self):
        life = self.gun()
        life.put({(40, 2): 1, (41, 2): 1, (42, 2): 1})
        life.universe.step(9)
        earlier = life.state()
        life.universe.step(1)
        life = self.travelled(life)
        life.universe.back(1)
        self.assertEqual(life.state(), earlier)
        life.universe.back(109)
        self.assert_counters(life, Generation=200, Placed=36)

    def test_the_users_own_edges(self):
        life = self.create(30, 20, Edges="dead")
        for rule in ("B3/S23:T30,20", "B3/S23:K30*,20", "B3/S23"):
            life = self.travelled(life)
            life["Rule"] = rule
            life.universe.step(0)
        self.assertEqual(life["Edges"], "dead")

    def test_from_a_sheet_that_is_locked_or_has_lost_its_store_cell(self):
        life = self.gun()
        life.sheet.removeRange(life.named("Store").RangeAddress, 1)
        life.sheet.protect("")
        life = self.travelled(life)
        life.sheet.unprotect("")
        life.command("RepairPanel")
        life.command("Message")
        self.assert_whole(life)


class AsXlsx(AsOds):
    extension = "xlsx"


class AsFods(AsOds):
    extension = "fods"


class AsXlsxInFrench(TravelTest):
    language = "fr"

    def test_the_plane_and_the_seed(self):
        path = self.save(self.gun().document, "xlsx")
        self.assertNotIn(b'dxfId="-1"', zipfile.ZipFile(path).read("xl/worksheets/sheet1.xml"))
        self.office.close(self.document)
        self.assert_whole(self.shown(self.open(path)))


class Unseen(TravelTest):
    def test_saving_changes_no_cell_name_page_or_undo_step(self):
        life = self.gun()
        life.sheet.getCellRangeByName("A60").Formula = "=COUNTA(B1:AMJ9999)"

        def look(sheet):
            used = sheet.createCursor()
            used.gotoEndOfUsedArea(False)
            return (sheet.getCellRangeByName("A60").Value, used.AbsoluteName, sheet.NamedRanges.ElementNames,
                    sheet.DrawPage.Count)
        before, steps = look(life.sheet), self.document.UndoManager.AllUndoActionTitles
        self.save(self.document)
        self.assertEqual((look(life.sheet), self.document.UndoManager.AllUndoActionTitles), (before, steps))
        life = self.close_and_reopen(life)
        self.document.storeToURL((self.folder / "out.pdf").as_uri(), properties(FilterName="calc_pdf_Export"))
        self.assertEqual((look(life.sheet), self.document.isModified()), (before, False))
        self.assertNotRegex(run("pdftotext", self.folder / "out.pdf", "-", text=True), r"\w{30}")


class Histories(TravelTest):
    def test_a_copied_sheet_leaves_the_originals_history_alone_and_says_so(self):
        life = self.gun()
        life.command("RecordHistory")
        life.universe.step(2)
        self.document.Sheets.copyByName("Sheet1", "Copy", 0)
        Sheet(self.office, self.document, self.document.Sheets[0]).universe.step(50)
        self.assertIn("history", self.message())
        self.assertEqual(self.document.NamedRanges["Life_History"].ReferredCells.Rows.Count, 4)


class Removed(TravelTest):
    def test_a_universe_whose_columns_or_rows_are_deleted_leaves_and_comes_back_with_undo(self):
        life = self.close_and_reopen(self.gun())
        for lines, first, count in ((life.sheet.Columns, 1, 50), (life.sheet.Rows, 0, 60)):
            lines.removeByIndex(first, count)
            self.assertEqual(saved_texts(self.save(self.document)), [])
            self.document.UndoManager.undo()
            self.assertEqual(len(saved_texts(self.save(self.document))), 1)
        self.assert_whole(self.close_and_reopen(life))

    def test_old_states_do_not_pile_up(self):
        self.gun().sheet.Rows.removeByIndex(0, 60)
        life = self.new_universe()
        life.universe.loadPattern("glider")
        unlock(life)
        life.sheet.protect("")
        for _ in range(3):
            life.universe.step(1)
            life = self.close_and_reopen(life)
        self.assertEqual(len(saved_texts(self.save(self.document))), 1)

    def test_a_rule_file_that_is_no_longer_used(self):
        life = self.create(cells={(5, 5): 1})
        self.load_own_wireworld(life)
        life.universe.step(1)
        self.assertIn("A private note", saved_texts(self.save(self.document))[0])
        life = self.close_and_reopen(life)
        life["Rule"] = "Life"
        self.assertNotIn("A private note", saved_texts(self.save(self.document))[0])


class Saver(unohelper.Base, XModifyListener):
    """As a macro might, it saves a copy whenever some cells change."""

    def __init__(self, save):
        self.save, self.paths, self.saving = save, [], False

    def modified(self, event):
        if not self.saving:
            self.saving = True
            self.paths.append(self.save())
            self.saving = False

    def disposing(self, event):
        pass


class DuringAnAction(TravelTest):
    def test_each_save_in_the_middle_of_a_write_is_whole(self):
        life = self.create(100, 20, {**cells_of(GLIDER, 2, 2), **cells_of(GLIDER, 90, 2)}, Edges="infinite")
        seed = life.cells()
        savers = [Saver(lambda extension=extension: self.save(self.document, extension)) for extension in FILTERS]
        cells = life.range
        for saver in savers:
            cells.addModifyListener(saver)
            life.universe.step(4)
            cells.removeModifyListener(saver)
        self.office.close(self.document)
        for saver in savers:
            self.assertGreater(len(saver.paths), 1)
            for path in saver.paths:
                copy = self.shown(self.open(path))
                copy.universe.step(0)
                self.assert_counters(copy, Population=10, Placed=10, Births=4 * int(copy["Generation"]))
                copy.universe.reset()
                self.assertEqual(copy.cells(), seed)
                self.office.close(copy.document)


class FromAFile(TravelTest, WindowTest):
    """This takes the real dialogs, since `importSheet` does not take the office's lock for another process."""

    def test_insert_sheet_from_file(self):
        gun = self.gun().document
        paths = [self.save(gun, extension) for extension in FILTERS]
        for path in paths:
            before, self.document = self.document, self.open()
            self.office.close(before)
            self.screen.maximise(self.document)
            self.in_background(self.office.command, self.document, ".uno:InsertSheetFromFile")
            for title, typed in (("Insert", path), ("Insert Sheet", "")):
                wait_until(lambda: self.screen.active_title() == title, title)
                time.sleep(1.5)  # The file picker drops keys while it reads its folder.
                self.screen.enter(typed)
            wait_until(lambda: self.document.Sheets.Count == 2, "the new sheet")
            self.assert_whole(Sheet(self.office, self.document, self.document.Sheets[0]))
