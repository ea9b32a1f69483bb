"""Nothing is lost: undo, saving, and everything that can happen to a sheet in the middle of a run."""

import threading
import time

from harness import GLIDER, OfficeTest, R_PENTOMINO, Sheet, Status, cells_of, new_office, parsed_url, wait_until


class Undo(OfficeTest):
    def test_a_run_is_one_step_and_earlier_history_survives(self):
        life = self.create(cells=cells_of(GLIDER, 2, 2), Edges="torus", Speed=200)
        note = life.sheet.getCellRangeByName("A1")
        note.String = "mine"
        undo, before = self.document.UndoManager, life.state()
        titles = undo.AllUndoActionTitles
        life.run_past(30)
        life.universe.stop()
        after = life.state()
        self.assertEqual(undo.AllUndoActionTitles, ("Run", *titles))
        undo.undo()
        self.assertEqual(life.state(), before)
        undo.redo()
        self.assertEqual(life.state(), after)
        undo.undo()
        undo.undo()
        self.assertEqual(note.String, "")

    def test_use_selection_undoes_to_the_sheet_as_it_was(self):
        sheet = self.document.Sheets.getByIndex(0)
        sheet.getCellRangeByName("B2").String = "x"
        self.service.create(sheet.getCellRangeByName("A1:F6")).step(1)
        self.document.UndoManager.undo()
        self.document.UndoManager.undo()
        filled = sheet.queryContentCells(1 | 2 | 4 | 16)
        self.assertEqual([(cell.AbsoluteName, cell.String) for cell in filled.Cells], [("$Sheet1.$B$2", "x")])
        self.assertEqual((sheet.NamedRanges.Count, sheet.getCellRangeByName("B2").ConditionalFormat.Count), (0, 0))

    def test_new_universe_undoes_and_redoes(self):
        self.new_universe().universe.loadPattern("glider")
        undo = self.document.UndoManager
        undo.undo()
        undo.undo()
        self.assertEqual(self.document.Sheets.Count, 1)
        undo.redo()
        undo.redo()
        life = Sheet(self.office, self.document, self.document.Sheets.getByIndex(1))
        life.universe.step(4)
        self.assert_counters(life, Population=5, Births=8)
        self.assertGreater(life.range.ConditionalFormat.Count, 0)


class DuringARun(OfficeTest):
    def setUp(self):
        super().setUp()
        self.life = self.create(cells=cells_of(GLIDER, 2, 2), Edges="torus", Speed=200)
        self.universe = self.life.universe
        self.life.run_past(5)

    def test_deleting_the_sheet_writes_nowhere_else(self):
        self.document.Sheets.insertNewByName("Other", 1)
        other = self.document.Sheets.getByName("Other").getCellRangeByName("A1:AZ60")
        other.DataArray = (("mine",) * 52,) * 60
        self.document.Sheets.removeByName("Sheet1")
        self.assertFalse(self.universe.isRunning())
        self.assert_refused("deleted", self.universe.step, 1)
        time.sleep(0.2)
        self.assertEqual(self.document.Sheets.getByIndex(0).getCellRangeByName("A1:AZ60").DataArray,
                         (("mine",) * 52,) * 60)
        self.document.UndoManager.undo()
        self.universe.reset()
        self.assertEqual(Sheet(self.office, self.document, self.document.Sheets.getByName("Sheet1")).cells(),
                         cells_of(GLIDER, 2, 2))

    def test_deleting_the_range_writes_nowhere_else(self):
        sheet = self.life.sheet
        sheet.getCellRangeByName("B23:U42").DataArray = ((7,) * 20,) * 20
        sheet.Rows.removeByIndex(2, 20)
        self.assertFalse(self.universe.isRunning())
        time.sleep(0.2)
        self.assertEqual(sheet.getCellRangeByName("B3:U22").DataArray, ((7,) * 20,) * 20)

    def test_an_edit_pauses_and_is_kept(self):
        self.life.put({(0, 19): 1, (1, 19): 1, (0, 18): 1, (1, 18): 1, (19, 9): 1})
        wait_until(lambda: not self.universe.isRunning())
        self.universe.step(0)
        self.assertEqual(self.life.cell(19, 9).Value, 1)
        self.assert_balanced(self.life)

    def test_a_formula_typed_in_is_never_overwritten(self):
        self.life.cell(19, 9).Formula = "=1+0"
        wait_until(lambda: "U12" in self.life["Status"])
        self.assertEqual((self.universe.isRunning(), self.life.cell(19, 9).Formula), (False, "=1+0"))

    def test_a_replaced_universe_is_not_overwritten_by_the_old_one(self):
        self.universe.loadPattern("block")
        time.sleep(0.2)
        self.assert_counters(self.life, Generation=0, Population=4)
        self.life.run_past(3)
        self.service.create(self.life.sheet.getCellRangeByName("B30:K39")).randomize(1, 0)
        time.sleep(0.2)
        self.assert_counters(self.life, Generation=0, Population=100)

    def test_a_new_rule_acts_without_stopping(self):
        self.life["Rule"] = "B/S"
        wait_until(lambda: self.life["Population"] == 0)
        self.assertTrue(self.universe.isRunning())

    def test_moving_and_renaming_carry_on(self):
        self.life.sheet.Name = "Renamed"
        self.document.Sheets.insertNewByName("First", 0)
        self.life.sheet.Rows.insertByIndex(0, 3)
        generation = self.life["Generation"]
        wait_until(lambda: self.life["Generation"] > generation + 5)
        self.universe.stop()
        self.assert_counters(self.life, Population=5, Placed=5)

    def test_protection_stops_it(self):
        self.life.sheet.protect("")
        wait_until(lambda: not self.universe.isRunning())
        self.assert_balanced(self.life)

    def test_merging_cells_stops_it_and_the_status_says_so(self):
        self.life.range.getCellRangeByPosition(18, 0, 19, 0).merge(True)
        wait_until(lambda: "merged" in self.life["Status"])
        self.assertFalse(self.universe.isRunning())

    def test_two_universes_run_at_once(self):
        other = self.new_universe(Edges="torus")
        other.universe.loadPattern("glider")
        other.run_past(5)
        generation = self.life["Generation"]
        wait_until(lambda: self.life["Generation"] > generation + 5)
        for life in (self.life, other):
            life.universe.stop()
            self.assert_counters(life, Population=5)

    def test_closing_the_document(self):
        self.office.close(self.document)
        self.assertFalse(self.universe.isRunning())
        self.assert_refused("closed", self.universe.step, 1)

    def test_a_lost_panel_cell_is_told_and_can_be_repaired(self):
        self.life.sheet.Rows.removeByIndex(self.life.named("Rule").RangeAddress.StartRow, 1)
        self.assert_refused("Life_Rule", self.universe.step, 1)
        generation, old_status = self.life["Generation"], self.life.named("Status").getCellByPosition(0, 0)
        self.life.command("RepairPanel")
        self.assertIn("no longer in use", old_status.String)
        self.universe.step(1)
        self.assertEqual((self.life["Edges"], self.life["Generation"]), ("torus", generation + 1))
        self.assert_balanced(self.life)


class LargeBoard(OfficeTest):
    def test_stop_answers_and_the_cells_follow(self):
        life = self.new_universe(700, 600, Edges="torus")
        life.universe.randomize(0.3, 1)
        life["Speed"] = "max"
        life.run_past(100)
        life.command("Run")
        self.assertFalse(life.universe.isRunning())
        life.universe.step(0)
        self.assert_balanced(life)


class Listening(OfficeTest):
    def test_edits_are_noticed_after_sheets_have_moved(self):
        life = self.new_universe(400, 300)
        for copies in (1, 2):
            self.document.Sheets.copyByName(life.sheet.Name, f"Copy {copies}", 0)
            life.universe.step(0)
            life.put({(copies, 0): 1})
            wait_until(lambda: life["Population"] == copies)


class FromAnotherProcess(OfficeTest):
    def test_a_command_runs_on_the_main_thread(self):
        """On any other, the desktop's toolkit can hang. The office calls back on the thread that called it."""
        threads = []

        class Listener(Status):
            def statusChanged(self, event):
                if event.State:
                    threads.append(threading.current_thread())
        life, url = self.new_universe(), parsed_url(self.office, "org.calclife:Message")
        self.document.CurrentController.Frame.queryDispatch(url, "", 0).addStatusListener(Listener(), url)
        life.command("GoToGeneration", Generation="never")
        self.assertTrue(threads)
        self.assertNotIn(threading.current_thread(), threads)


class Saving(OfficeTest):
    def test_a_save_in_mid_run_goes_on_in_the_right_phase(self):
        life = self.create(61, 61, {(30, 30): 1}, Rule="AlienSnow3", Speed=10)
        life.run_past(3)
        copies = [self.reopen(life, extension) for extension in ("ods", "xlsx")]
        life.universe.reset()
        life.universe.step(200)
        for copy in copies:
            self.assert_balanced(copy)
            self.assertNotIn("running", copy["Status"])
            self.assertFalse(copy.document.isModified())
            copy.universe.step(200 - int(copy["Generation"]))
            self.assertEqual(copy.state(), life.state())

    def test_a_first_edit_after_reopening_may_be_bad_or_change_the_size(self):
        life = self.create(cells=cells_of("2o$2o!", 18, 5))
        life.universe.step(1)
        narrowed, path = self.reopen(life), self.save(self.document, "xlsx")
        self.assertFalse(narrowed.universe.isRunning())
        narrowed.sheet.Columns.removeByIndex(3, 4)
        narrowed.universe.step(0)
        self.assert_counters(narrowed, Population=4)
        self.office.close(self.document)
        self.office.close(narrowed.document)
        copy = self.shown(self.open(path))
        copy.put({(0, 0): "abc"})
        wait_until(lambda: "abc" in copy["Status"])
        self.assertEqual((copy["Population"], copy["Placed"]), (4, 4))

    def test_saving_in_place_again_and_again(self):
        life = self.reopen(self.create(cells=cells_of(R_PENTOMINO, 8, 8), Edges="infinite"))
        for _ in range(3):
            life.universe.step(100)
            life.document.store()
        expected, path = life.state(), self.folder / "saved0.ods"
        self.office.close(life.document)
        again = self.shown(self.open(path))
        again.universe.step(1)
        again.universe.back(1)
        self.assertEqual(again.state(), expected)


class OfficeEnding(OfficeTest):
    def running_in_own_office(self):
        office = new_office()
        office.start(headless=True)
        document = office.open()
        office.command(document, "NewUniverse", Rule="Revisited", Edges="torus")
        life = Sheet(office, document, document.CurrentController.ActiveSheet)
        life.universe.randomize(0.4, 1)
        life["Speed"] = "max"
        life.run_past(50)
        return life

    def test_quitting_in_mid_run_is_clean(self):
        self.assertEqual(self.running_in_own_office().office.quit(), 0)

    def test_the_last_saved_file_is_whole_after_a_kill(self):
        life = self.running_in_own_office()
        path = self.save(life.document)
        life.office.kill()
        copy = self.shown(self.open(path))
        self.assertGreater(copy["Generation"], 50)
        self.assert_balanced(copy)
        saved = copy.state()
        copy.universe.reset()
        copy.universe.step(saved[1]["Generation"])
        self.assertEqual(copy.state(), saved)
