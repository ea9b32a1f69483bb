"""Ordinary spreadsheet habits cost the user nothing of their own."""

import threading
import time

from belongings import add_comment, add_name, colour_of, comments, conditions, replace_all, tracked_changes, unlock
from harness import GLIDER, GUN, PATIENCE, OfficeTest, cells_of, headless_office, on_main_thread, wait_until


class ReplaceAll(OfficeTest):
    def setUp(self):
        super().setUp()
        self.life = self.create(cells=cells_of(GLIDER, 2, 2), Edges="torus")
        self.life.universe.step(4)
        self.sheet = self.life.sheet
        add_name(self.sheet.NamedRanges, "Mine", self.sheet.getCellRangeByName("A40"))
        self.names = self.contents_of_names()

    def contents_of_names(self):
        return {name.Name: name.Content for name in self.sheet.NamedRanges}

    def replace_and_undo(self, old, new):
        self.assertGreater(replace_all(self.sheet, old, new), 0)
        time.sleep(0.3)
        self.document.UndoManager.undo()

    def test_undo_keeps_all_names_even_without_the_extension(self):
        self.document = self.open(self.save(self.document), office=headless_office(installed=False))
        self.sheet = self.document.Sheets.getByIndex(0)
        replace_all(self.sheet, "1", "2")
        self.document.UndoManager.undo()
        self.assertEqual(self.contents_of_names(), self.names)

    def test_undo_keeps_the_names_and_every_formula_that_uses_them(self):
        self.document.Sheets.insertNewByName("Other", 1)
        cells = [self.sheet.getCellRangeByName(f"A{row}") for row in range(41, 45)]
        cells.append(self.document.Sheets.getByIndex(1).getCellRangeByName("A1"))
        for cell, formula in zip(cells, ("=Life_Population*10", "=COUNT(Life_Universe)", "=Life_Births+Mine",
                                         '=Life_Status&"Life_Universe"', f"=COUNT('{self.sheet.Name}'.Life_Universe)")):
            cell.Formula = formula
        before = [(cell.Formula, cell.String) for cell in cells]
        self.replace_and_undo("1", "2")
        self.life.universe.step(0)
        self.assertEqual(self.contents_of_names(), self.names)
        self.assertEqual([(cell.Formula, cell.Value) for cell in cells],
                         [(formula, float(shown) if shown.isdigit() else 0) for formula, shown in before])

    def test_an_earlier_undo_then_still_finds_the_names_that_it_knew(self):
        self.sheet.NamedRanges.addNewByName("Twice", "2*Mine", self.life.cell(0, 0).CellAddress, 0)
        self.sheet.NamedRanges.removeByName("Life_Rate")
        cells = self.sheet.getCellRangeByName("A40:A42")
        cells.FormulaArray = (("4",), ("=Life_Population*10",), ("=Twice",))
        self.sheet.getCellRangeByName("A45").Formula = "=Mine"
        self.sheet.getCellRangeByName("A45").clearContents(16)
        self.life.universe.step(0)
        steps, done = self.document.UndoManager, threading.Event()

        def macro():
            replace_all(self.sheet, "1", "2")
            for step in steps.undo, steps.redo, steps.undo, steps.undo:
                step()
            done.set()
        on_main_thread(self.office, macro)  # No timer has a turn between the steps.
        self.assertTrue(done.wait(PATIENCE))
        self.document.calculateAll()
        self.assertEqual(cells.FormulaArray, (("4",), ("=Life_Population*10",), ("=Twice",)))
        self.assertEqual((cells.Data, self.sheet.getCellRangeByName("A45").Formula), (((4,), (50,), (8,)), "=Mine"))

    def test_the_old_numbers_that_undo_writes_during_a_run_do_not_count(self):
        self.life["Speed"] = 120
        self.life.universe.start()
        self.replace_and_undo("5", "7")
        self.life.universe.stop()
        changes = 2 * self.life["Generation"]
        self.assert_counters(self.life, Population=5, Placed=5, Births=changes, Deaths=changes)

    def test_the_ledger_and_the_seed_survive_whatever_is_replaced_in_the_store(self):
        for old, new in (("0", "7"), (self.life["Store"].split()[2][:3], "fff"), ("CalcLife", "Other"), (" ", "")):
            replace_all(self.life.named("Store"), old, new)
            self.life.universe.step(0)
            self.assert_counters(self.life, Generation=4, Births=8)
        self.life.universe.reset()
        self.assertEqual(self.life.cells(), cells_of(GLIDER, 2, 2))


class ReplaceAllInFrench(ReplaceAll):
    language = "fr"


class Comments(OfficeTest):
    def test_they_stay_in_the_universe_the_panel_and_the_history(self):
        life = self.new_universe(234, 226, CellSize=2)
        life.universe.randomize(0.4, 1)
        life.command("RecordHistory")
        history = self.document.NamedRanges.getByName("Life_History").ReferredCells
        places = [life.cell(0, 0), life.cell(7, 9), life.cell(7, 10), life.cell(233, 225), life.named("Births"),
                  life.named("Status"), life.named("Rule"), history.getCellByPosition(1, 1)]
        for number, cells in enumerate(places):
            add_comment(cells, str(number))
        life.universe.step(3)
        self.assert_balanced(life)
        life.run_past(5)
        life.universe.loadPattern(f"x = 3, y = 3, rule = B36/S23\n{GLIDER}")
        life.cell(7, 9).Formula = "=1"
        life.command("ConvertToValues")
        life.universe.clear()
        self.assertEqual((life.cells(), comments(life.sheet), comments(history.Spreadsheet)),
                         ({}, list("0123456"), ["7"]))


class TrackedChanges(OfficeTest):
    def test_nothing_is_written_and_the_message_says_why(self):
        life = self.create(cells=cells_of(GLIDER, 2, 2), Edges="torus", Speed=200)
        life.run_past(3)
        self.document.RecordChanges = True
        wait_until(lambda: "Track Changes" in self.message())
        for command in ("Run", "Step", "Random", "NewUniverse"):
            life.command(command)
            self.assertIn("Track Changes", self.message())
        self.assertEqual((life.universe.isRunning(), tracked_changes(self.save(self.document, "fods"))), (False, 0))
        self.assert_balanced(life)
        life.cell(19, 9).Value = 1
        self.document.RecordChanges = False
        life.universe.step(0)
        self.assert_counters(life, Placed=6)

    def test_the_panel_catches_up_by_itself_when_tracking_ends(self):
        life = self.create(cells=cells_of(GLIDER, 2, 2), Edges="torus", Speed=200)
        life.run_past(3)
        self.document.RecordChanges = True
        wait_until(lambda: "Track Changes" in self.message())
        life.cell(19, 9).Value = 1
        time.sleep(0.3)
        self.document.RecordChanges = False
        wait_until(lambda: life["Placed"] == 6 and "running" not in life["Status"], "the panel to catch up")

    def test_a_shared_document_takes_in_what_another_person_saved(self):
        life = self.create(50, 30, cells_of(GUN, 2, 2), Edges="infinite")
        life.universe.step(600)
        self.document.RecordChanges = True
        self.document.createInstance("com.sun.star.sheet.DocumentSettings").IsDocumentShared = True
        path = self.save(self.document)
        colleague = self.open(path, office=headless_office(installed=False))
        mine = self.shown(self.open(path))
        mine.command("Step")
        self.assertIn("sharing", self.message(mine.document))
        self.shown(colleague).cell(49, 0).Value = 1
        colleague.store()
        headless_office(installed=False).close(colleague)
        self.office.close(mine.document)
        merged = self.shown(self.open(path))
        merged.document.RecordChanges = False
        merged.universe.step(0)
        self.assert_counters(merged, Generation=600, Placed=37, Outside=life["Outside"])


class Protection(OfficeTest):
    def test_unlocked_cells_play_and_the_sheet_stays_protected(self):
        life = self.new_universe(60, 40, Edges="torus")
        unlock(life)
        life.sheet.protect("secret")
        life.universe.loadPattern("glider")
        life.run_past(3)
        life.command("Rule", Text="Revisited")
        life.command("Random")
        life.command(".uno:Undo")
        life.universe.step(2)
        self.assert_balanced(life)
        self.assertEqual((life.sheet.isProtected(), life["Rule"], colour_of(life, 4)), (True, "Revisited", 0x2BB07E))
        for command, arguments in (("PopulationChart", {}), ("ChangeColour", {"State": 1, "Colour": 0})):
            life.command(command, **arguments)
            self.assertIn("protected", self.message())
        self.assertEqual(self.new_universe().counters()["Population"], 0)

    def test_it_plays_when_handed_out_as_a_file(self):
        life = self.create(cells=cells_of(GLIDER, 2, 2), Edges="infinite")
        life.universe.step(400)
        unlock(life)
        life.sheet.protect("secret")
        copy = self.reopen(life)
        copy.universe.step(4)
        copy = self.reopen(copy)
        self.assert_counters(copy, Generation=404, Outside=5)
        copy.universe.reset()
        self.assertEqual((copy.cells(), copy.sheet.isProtected()), (cells_of(GLIDER, 2, 2), True))

    def test_locked_inputs_hold(self):
        life = self.create()
        unlock(life, inputs=False)
        life.sheet.protect("")
        life.universe.loadPattern("glider")
        life.command("Speed", Text="3")
        self.assertIn("locked", self.message())
        self.assert_refused("locked", life.universe.loadPattern, "x = 1, y = 1, rule = B36/S23\no!")
        self.assertEqual((life["Speed"], life["Rule"], life["Population"]), (15, "Life", 5))

    def test_a_locked_counter_is_named(self):
        life = self.create()
        unlock(life)
        life.named("Births").CellProtection = life.sheet.getCellRangeByName("A1").CellProtection
        life.sheet.protect("")
        self.assert_refused(life.named("Births").AbsoluteName.split(".")[1].replace("$", ""), life.universe.step, 1)

    def test_a_protected_sheet_elsewhere_is_named_when_styles_are_needed(self):
        self.document.Sheets.getByIndex(0).protect("")
        self.office.command(self.document, "NewUniverse", Columns=5, Rows=5)
        self.assertEqual(("Sheet1" in self.message(), self.document.Sheets.Count), (True, 1))


class Mending(OfficeTest):
    def setUp(self):
        super().setUp()
        self.life = self.create(cells=cells_of(GLIDER, 2, 2))
        self.life.cell(9, 9).String = "oops"
        self.life.cell(12, 1).Formula = "=1+0"

    def assert_undo_brings_them_back(self):
        self.life.command(".uno:Undo")
        self.assertEqual((self.life.cells(), self.life.cell(12, 1).Formula),
                         ({**cells_of(GLIDER, 2, 2), (9, 9): "oops", (12, 1): 1}, "=1+0"))

    def test_clear_takes_stray_text_but_no_formula(self):
        self.assert_refused("formula", self.life.universe.clear)
        self.life.cell(12, 1).Value = 1
        before = self.life.cells()
        for clear in (lambda: self.life.command("Clear"), self.life.universe.clear):
            clear()
            self.assertEqual((self.life.cells(), self.life["Status"]), ({}, "stopped"))
            self.document.UndoManager.undo()
            self.assertEqual(self.life.cells(), before)

    def test_convert_to_values_empties_what_is_no_state_and_says_so(self):
        self.life.command("ConvertToValues")
        self.assertIn("K12", self.message())
        self.assert_counters(self.life, Placed=6)
        self.assert_undo_brings_them_back()

    def test_a_formula_in_an_input_cell_is_never_overwritten(self):
        self.life.command("ConvertToValues")
        self.life.named("Rule").getCellByPosition(0, 0).NumberFormat = 0
        self.life.named("Rule").getCellByPosition(0, 0).Formula = '="Life"'
        self.assert_refused("formula", self.life.universe.loadPattern, "x = 1, y = 1, rule = B36/S23\no!")

    def test_a_store_damaged_without_the_extension_is_found_again(self):
        self.life.command("ConvertToValues")
        self.life["Edges"] = "infinite"
        self.life.universe.loadPattern("r-pentomino")
        self.life.universe.step(300)
        for damage in ("", "oops", self.life["Store"].replace(self.life["Store"].split()[3], "0123")):
            plain = self.open(self.save(self.document), office=headless_office(installed=False))
            self.shown(plain)["Store"] = damage
            copy = self.shown(self.open(self.save(plain)))
            copy.universe.step(0)
            self.assertEqual(copy.state(), self.life.state())
            copy.universe.reset()
            self.assertEqual(copy["Population"], 5)


class Colours(OfficeTest):
    def test_change_colour_leaves_other_universes_alone(self):
        first, second = self.new_universe(), self.new_universe()
        second.command("ChangeColour", State=1, Colour=0xAA0000)
        second.command("ChangeColour", State=0, Colour=0x111111)
        self.document.Sheets.copyByName(second.sheet.Name, "Copy", 3)
        self.document.CurrentController.ActiveSheet = self.document.Sheets.getByName("Copy")
        copy = self.shown()
        copy.command("ChangeColour", State=1, Colour=0x00AA00)
        second["Rule"] = "Revisited"
        second.universe.step(1)
        self.assertEqual([colour_of(life, 1) for life in (first, second, copy, self.reopen(second))],
                         [0x10349A, 0xAA0000, 0x00AA00, 0xAA0000])
        self.assertEqual((first.cell(0, 0).CellBackColor, colour_of(copy, 0)), (0xF7F9FC, 0x111111))
        while colour_of(second, 1) == 0xAA0000:
            self.document.UndoManager.undo()
        self.assertEqual(conditions(second.cell(0, 0))[0], ("1", "Life 1"))


class Inputs(OfficeTest):
    def test_a_message_quotes_only_the_start_of_a_long_text(self):
        life = self.create()
        for length in (3000, 30000):
            for name in ("Speed", "Rule", "Edges"):
                before, life[name] = life[name], "é7" * (length // 2)
                life.command("Step")
                self.assertTrue(20 < len(life["Status"]) < 300 and 20 < len(self.message()) < 300, life["Status"][:400])
                life[name] = before
        life.cell(0, 0).String = "word " * 999
        life.command("Step")
        self.assertLess(len(life["Status"]), 300)
        for command, name in (("Library", "Name"), ("GoToGeneration", "Generation"), ("OpenPattern", "URL")):
            life.command(command, **{name: "z" * 5000})
            self.assertTrue(20 < len(self.message()) < 400, command)

    def test_the_edges_cell_shows_a_rules_suffix_while_there_is_one(self):
        life = self.create(30, 20, Rule="B3/S23:T30,20")
        self.assertEqual(life["Edges"], "torus")
        life["Edges"] = "infinite"
        life.universe.step(1)
        self.assertEqual((life["Edges"], "colon" in life["Status"]), ("torus", True))
        life["Rule"] = "Life"
        life.universe.step(1)
        self.assertEqual((life["Edges"], life["Window"]), ("infinite", "0, 0"))

    def test_hopeless_formulas_share_their_time_and_honest_ones_all_finish(self):
        sheet = self.document.Sheets.getByIndex(0)
        call = "=org.calclife.Functions.population(org.calclife.Functions.soup(16;16;0.5;{});{})"
        sheet.getCellRangeByName("A1:A1003").FormulaArray = (
            *[(call.format(seed, '9000000;"B2/S"'),) for seed in range(3)],
            *[(call.format(seed, 100),) for seed in range(1000)])
        self.assertEqual([row[0] is None for row in sheet.getCellRangeByName("A1:A1003").DataArray],
                         [True] * 3 + [False] * 1000)


class UndoList(OfficeTest):
    def test_writing_around_comments_adds_no_steps(self):
        life = self.new_universe(24, 16, CellSize=6)
        life.universe.randomize(0.5, 1)
        for cells in (life.cell(5, 5), life.cell(9, 2), life.named("Births"), life.named("Status")):
            add_comment(cells, "mine")
        self.document.UndoManager.clear()
        life.universe.step(1)
        self.assertEqual(self.document.UndoManager.AllUndoActionTitles, ("Step",))


class Panel(OfficeTest):
    def test_a_note_under_the_legend_stays(self):
        life = self.create(cells=cells_of(GLIDER, 2, 2))
        life["State2"] = "Twice that"
        life.named("Count2").getCellByPosition(0, 0).Formula = "=2*Life_Population"
        life.universe.step(4)
        life = self.reopen(life)
        life["Rule"] = "Revisited"
        life.universe.step(0)
        self.assertEqual((life["State2"], life.named("Count2").getCellByPosition(0, 0).Formula, life["State3"]),
                         ("Twice that", "=2*Life_Population", 4))

    def test_entries_that_look_like_ours_stay_where_the_panel_was_blank(self):
        life = self.create(cells=cells_of(GLIDER, 2, 2), Speed=200)
        mine = {"State2": "12", "Count2": "0", "State3": "=1+2", "Count3": '=""', "Rate": "7", "Outside": "=A1"}
        for name, formula in mine.items():
            life.named(name).getCellByPosition(0, 0).Formula = formula
        for extension in ("ods", "xlsx"):
            life["Rule"] = "Revisited"
            life.run_past(life["Generation"] + 20)
            life = self.close_and_reopen(life, extension)
            life["Rule"] = "Life"
            life.universe.step(1)
            self.assertEqual({name: life.named(name).getCellByPosition(0, 0).Formula for name in mine}, mine)

    def test_a_second_use_selection_and_its_undo_know_the_lines_that_are_ours(self):
        life = self.create(Rule="Revisited")
        self.service.create(life.sheet.getCellRangeByName("B40:F49"))
        for undo in (False, True):
            while undo and life.range.Rows.Count != 20:
                self.document.UndoManager.undo()
            life["Rule"] = "Life"
            life.universe.step(0)
            self.assertEqual((life["State1"], life["State2"], life["Count3"]), (1, "", ""))

    def test_a_counter_keeps_its_format_after_a_spell_as_text(self):
        life = self.create(Edges="infinite")
        before = life.named("Births").NumberFormat
        life.universe.loadPattern("Gosper glider gun")
        life.universe.step(10 ** 10)
        self.assertIsInstance(life["Births"], str)
        life.universe.reset()
        self.assertEqual(life.named("Births").NumberFormat, before)

    def test_a_handout_plays_with_only_what_can_be_seen_of_it_unlocked(self):
        life = self.new_universe(CellSize=6, Rule="Revisited")
        life.universe.randomize(0.5, 1)
        free = life.range.CellProtection
        free.IsLocked = False
        life.range.CellProtection = free
        life.sheet.getCellRangeByPosition(0, 0, 1, life.named("Count1").RangeAddress.StartRow).CellProtection = free
        life.sheet.protect("")
        life.universe.step(5)
        self.assertEqual(life["Count1"] + life["Count2"] + life["Count3"], life["Population"])
        self.assert_counters(self.reopen(life), Generation=5)
