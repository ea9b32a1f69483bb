"""Seeded random actions on a real office, in a workbook full of the user's own things.

CALCLIFE_STRESS_ACTIONS and CALCLIFE_STRESS_SEED set a longer run.
"""

import collections
import functools
import itertools
import os
import random
import time

from belongings import add_chart, add_comment, add_condition, add_name, comments, conditions, replace_all, unlock
from harness import FILTERS, GLIDER, RuntimeException, Sheet, cells_of, parsed_url, properties, wait_until
from screen import WindowTest, grid_box

ACTIONS = int(os.environ.get("CALCLIFE_STRESS_ACTIONS", 300))
SEED = int(os.environ.get("CALCLIFE_STRESS_SEED", 1))
# After the actions in between, only the counters of the universe that was acted on are checked.
CHECK_ALL_EVERY = 20
# So that even a short run goes through every format.
REOPEN_EVERY = max(ACTIONS // 4, 75)
# The user's own named cells, on each universe's sheet.
KEPT = {"Keep_Right": ("BD9", "mine"), "Keep_Below": ("K70", "mine too"), "Keep_Panel": ("B80", "=Life_Population*10"),
        "Keep_Count": ("B81", "=COUNT(Life_Universe)"), "Keep_Sum": ("B82", "=LEN(Keep_Right)+Total")}
BIRTHS = {"Life": (3,), "B36/S23": (3, 6)}
COMMENTS = ["on a counter", "on my cell", "on the universe"]
WEIGHTS = {"click": 4, "undo": 4, "start": 4, "step": 4, "lift_restrictions": 3, "protect": 0.4, "track_changes": 0.4,
           "save": 0.1, "reopen": 0.03, "close_in_mid_run": 0.03, "second_window": 0.03, "copy_sheet": 0.1,
           "delete_sheet": 0.05, "insert_row": 0.3, "delete_row": 0.3, "delete_column": 0.1}
# CalcLife writes nothing while changes are tracked. After these, LibreOffice 7.4 has crashed while it discarded its
# own record of the changes, and 26.8 has mixed up the names in a copied sheet's formulas.
NOT_WHILE_TRACKED = ("copy_sheet", "cut_and_paste", "delete_column", "delete_row", "delete_sheet")
# When LibreOffice 7.4 undoes one of these it loses comments, also without CalcLife. test_safety.py undoes them.
NOT_UNDONE = ("insert_row", "delete_row", "delete_column", "copy_sheet", "delete_sheet")


def reference(alive, size, rule, edges, generations):
    """The live cells, the births and the deaths, worked out without the product."""
    births = deaths = 0
    for _ in range(generations):
        around = ((x + dx, y + dy) for x, y in alive for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)
        counts = collections.Counter((x % size[0], y % size[1]) for x, y in around
                                     if edges == "torus" or (0 <= x < size[0] and 0 <= y < size[1]))
        following = {cell for cell, count in counts.items() if count in ((2, 3) if cell in alive else BIRTHS[rule])}
        births, deaths, alive = births + len(following - alive), deaths + len(alive - following), following
    return alive, births, deaths


class KnownSheet(Sheet):
    """It looks each thing up once, which would otherwise take most of the test's time."""

    universe = functools.cached_property(Sheet.universe.fget)

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.named = functools.cache(self.named)

    @functools.cached_property
    def counter_cells(self):
        """The counters are in one column, so one read sees them all at one moment."""
        rows = [self.named(name).RangeAddress.StartRow for name in ("Population", "Placed", "Births", "Deaths")]
        return self.sheet.getCellRangeByPosition(1, 0, 1, rows[-1]), rows

    def imbalance(self):
        cells, rows = self.counter_cells
        column = cells.DataArray
        population, placed, births, deaths = (int(column[row][0]) for row in rows)
        return population - (placed + births - deaths)


class Stress(WindowTest):
    screen_size = 800, 600
    settings = {("Office.Calc/Input", "ReplaceCellsWarning"): "false"}

    def test_random_actions(self):
        self.random = random.Random(SEED)
        self.copies, self.known, self.in_front, self.steps_judged = 0, None, None, 0
        self.formats, self.from_xlsx = itertools.cycle(FILTERS), False
        self.begin()
        names = [name[3:] for name in dir(self) if name.startswith("do_")]
        actions = [getattr(self, f"do_{name}") for name in names]
        done, fault = [], None
        for _ in range(ACTIONS):
            barred = NOT_WHILE_TRACKED if self.document.RecordChanges else ()
            action, = self.random.choices(actions, [0 if name in barred else WEIGHTS.get(name, 1) for name in names])
            if len(done) % REOPEN_EVERY == REOPEN_EVERY - 1:
                action = self.do_reopen
            done.append(action.__name__)
            self.watchdog_reset()
            self.picked = None
            try:
                action()
                if done[-1][3:] in NOT_UNDONE:
                    self.forget_undo_steps()
                    self.known = self.picked = None
                if len(done) % CHECK_ALL_EVERY == 0 or len(done) == ACTIONS:
                    self.check_all()
                elif self.picked:
                    self.check_counters(self.picked)
            except Exception as failure:
                fault = f"{failure!s:.300} after {len(done)} actions, ending {done[-12:]}"
                break
        self.assertIsNone(fault)
        self.assertGreater(self.steps_judged, 0)

    def begin(self):
        life = self.new_universe(24, 16, CellSize=12)
        life["Speed"] = 120
        life.put(cells_of("b2o$2o$bo!", 10, 7))
        self.new_universe(24, 16, CellSize=12).universe.loadPattern("glider")
        mine = self.document.Sheets.getByIndex(0)
        mine.getCellRangeByName("A1:Z20").DataArray = ((7,) * 26,) * 20
        mine.getCellRangeByName("A22").Formula = "=SUM(A1:Z20)"
        add_name(self.document.NamedRanges, "Total", mine.getCellRangeByName("A22"))
        for life in self.universes():
            at = life.sheet.getCellRangeByName
            for name, (address, _) in KEPT.items():
                add_name(life.sheet.NamedRanges, name, at(address))
            for address, formula in KEPT.values():
                at(address).Formula = formula
            for cells, text in zip((life.named("Births"), at("BD9"), life.cell(23, 15)), COMMENTS):
                add_comment(cells, text)
            at("BD9").CellBackColor = 0x123456
            add_condition(at("BD9"), "Good")
            add_condition(life.cell(23, 15), "Bad", "9")
            add_chart(life.sheet, life.sheet.Name, at("B80:B82"), at("BF3:BJ20"))
            unlock(life)
        self.document.UndoManager.reset()

    def universes(self):
        self.known = self.known or [KnownSheet(self.office, self.document, sheet) for sheet in self.document.Sheets
                                    if sheet.NamedRanges.hasByName("Life_Universe")]
        return self.known

    def pick(self):
        if self.in_front not in self.universes() or self.random.random() < 0.2:
            self.in_front = self.random.choice(self.universes())
            self.document.CurrentController.ActiveSheet = self.in_front.sheet
        self.picked = self.in_front
        return self.picked

    def let_it_look(self):
        """A person leaves CalcLife time to look at the document between two actions. A busy script does not."""
        self.service.get(self.universes()[0].sheet)

    def forget_undo_steps(self):
        """Calc's command holds the office's lock throughout. In 7.4 `UndoManager.clear()` does not, and can hang."""
        self.office.command(self.document, ".uno:ClearHistory")

    def close_dialog(self):
        """Calc says in one that a cell is protected."""
        if "LibreOffice Calc" not in self.screen.xdotool("getactivewindow", "getwindowname", check=False):
            self.screen.xdotool("key", "Escape", "sleep", 0.3)

    def some_cell(self, life):
        return self.random.randrange(life.range.Columns.Count), self.random.randrange(life.range.Rows.Count)

    def check_all(self):
        self.close_dialog()
        self.office.command(self.document, "Message")
        mine = self.document.Sheets.getByName("Sheet1")
        self.assertEqual(mine.getCellRangeByName("A1:Z20").DataArray, ((7,) * 26,) * 20)
        for life in self.universes():
            self.check_belongings(life)
            self.check_counters(life)

    def check_belongings(self, life):
        names = life.sheet.NamedRanges
        kept = {name: names.getByName(name).ReferredCells.getCellByPosition(0, 0) for name in KEPT}
        self.assertEqual({name: cell.Formula for name, cell in kept.items()},
                         {name: formula for name, (_, formula) in KEPT.items()})
        self.assertEqual(kept["Keep_Sum"].Value, 4 + 7 * 26 * 20)
        self.assertEqual(kept["Keep_Right"].CellBackColor, 0x123456)
        self.assertEqual((comments(life.sheet), life.sheet.Charts.Count), (COMMENTS, 1))
        last = conditions(life.cell(life.range.Columns.Count - 1, life.range.Rows.Count - 1))
        if self.from_xlsx:  # There Calc renames the styles of conditions, and splits the formats that overlap.
            self.assertEqual([formula for formula, _ in conditions(kept["Keep_Right"])], ["1"])
        else:
            self.assertEqual(conditions(kept["Keep_Right"]), [("1", "Good")])
            self.assertIn(("9", "Bad"), last)

    def check_counters(self, life):
        self.assertEqual(life.imbalance(), 0)
        if not life.universe.isRunning() and not self.document.RecordChanges and not self.partly_locked(life):
            wait_until(lambda: life["Population"] == self.live_cells(life) + (life["Outside"] or 0)
                       or "oops" in life["Status"], "the counters to agree with the cells")

    @staticmethod
    def live_cells(life):
        return sum(value not in (0, ".") for value in life.cells().values())

    @staticmethod
    def partly_locked(life):
        """Then CalcLife may write nothing, and Calc answers an edit with a dialog."""
        return life.sheet.isProtected() and life.range.getPropertyState("CellProtection").value == "AMBIGUOUS_VALUE"

    def causes_of_refusal(self, life):
        """Words of the refusals that the state of the workbook calls for."""
        return [words for words, holds in (
            ("Track Changes", self.document.RecordChanges), ("protected", self.partly_locked(life)),
            ("oops", "oops" in life.cells().values()), ("nonsense", life["Rule"] == "nonsense")) if holds]

    def allowing_refusal(self, life, action, *arguments):
        """Returns whether it was done."""
        try:
            action(*arguments)
            return True
        except RuntimeException as refusal:
            # A click that arrives late ends a jump.
            if not any(words in refusal.Message for words in (*self.causes_of_refusal(life), "interrupted")):
                raise
            return False

    def do_click(self):
        self.pick()
        left, top, _, _ = grid_box(self.document)
        self.screen.xdotool("mousemove", left + self.random.randrange(320, 500), top + self.random.randrange(40, 160),
                            "click", "--delay", 0, 1)

    def do_type(self):
        life = self.pick()
        if self.partly_locked(life):
            return
        cell = life.cell(*self.some_cell(life))
        if cell.Annotation.String:
            return  # LibreOffice 7.4 deletes a cell's comment when it undoes typing there.
        self.document.CurrentController.select(cell)
        life.command(".uno:EnterString", StringName=self.random.choice(["1", "x", "0", "3", ".", "1", "oops"]))

    def do_type_over_a_counter(self):
        self.pick().named("LastBirths").getCellByPosition(0, 0).Value = -5

    def do_paste(self):
        life = self.pick()
        source = life.range.getCellRangeByPosition(0, 0, 4, 4).RangeAddress
        life.sheet.copyRange(life.cell(self.random.randrange(8), self.random.randrange(5)).CellAddress, source)

    def do_cut_and_paste(self):
        life = self.pick()
        if self.partly_locked(life):
            return
        self.document.CurrentController.select(life.range.getCellRangeByPosition(0, 0, 3, 3))
        life.command(".uno:Cut")
        self.document.CurrentController.select(life.cell(self.random.randrange(8), self.random.randrange(5)))
        life.command(".uno:Paste")

    def do_paste_pattern_text(self):
        life = self.pick()
        life.command("Library", Name=GLIDER)
        life.command("CopyRle")
        self.document.CurrentController.select(life.cell(6, 6))
        if not self.told() and not self.partly_locked(life):
            life.command(".uno:Paste")

    def do_replace_in_the_universe(self):
        replace_all(self.pick().range, "1", self.random.choice(["3", "x", ""]))

    def do_replace_all_and_undo(self):
        life = self.pick()
        if not life.sheet.isProtected() and replace_all(life.sheet, *self.random.choice(["12", "07", "ez"])):
            self.let_it_look()
            while self.document.UndoManager.CurrentUndoActionTitle == "Draw":  # A click has arrived late.
                self.do_undo()
            self.assertEqual(self.document.UndoManager.CurrentUndoActionTitle, "Replace")
            self.do_undo()
            # Calc itself has just written old numbers over some counters, which a run has since moved on from.
            wait_until(lambda: life.imbalance() == 0, "the counters to be put back")

    def do_protect(self):
        self.pick().sheet.protect("")

    def do_track_changes(self):
        self.document.RecordChanges = True

    def do_lift_restrictions(self):
        self.document.RecordChanges = False
        for sheet in self.document.Sheets:
            if sheet.isProtected():
                sheet.unprotect("")
        for life in self.universes():  # Calc does not tell that tracking has ended.
            if not life.universe.isRunning():
                self.allowing_refusal(life, life.universe.step, 0)

    def do_delete(self):
        self.pick().range.getCellRangeByPosition(2, 2, 9, 7).clearContents(1 | 4)

    def do_undo(self):
        self.in_front = None
        self.let_it_look()
        self.office.command(self.document, ".uno:Undo")
        self.let_it_look()

    def do_redo(self):
        self.in_front = None
        if self.document.UndoManager.AllRedoActionTitles[:1] != ("Replace",):  # It may change the user's cells.
            self.office.command(self.document, ".uno:Redo")

    def do_start(self):
        self.allowing_refusal(self.pick(), self.picked.universe.start)
        time.sleep(0.03)

    def do_stop(self):
        self.pick().universe.stop()

    def do_step(self):
        life, generations = self.pick(), self.random.choice([1, 2, 30])
        life.universe.stop()
        if not self.allowing_refusal(life, life.universe.step, 0):
            return
        cells, before = life.state()
        judged = life["Rule"] in BIRTHS and life["Edges"] in ("dead", "torus") and not life["Outside"]
        if not self.allowing_refusal(life, life.universe.step, generations) or not judged:
            return
        after = life.counters()
        if after["Placed"] == before["Placed"]:  # Otherwise a click has arrived late.
            size = life.range.Columns.Count, life.range.Rows.Count
            alive, births, deaths = reference(set(cells), size, life["Rule"], life["Edges"], generations)
            self.assertEqual((set(life.cells()), *(after[name] - before[name] for name in ("Births", "Deaths"))),
                             (alive, births, deaths))
            self.steps_judged += 1

    def do_command(self):
        life = self.pick()
        self.document.CurrentController.select(life.cell(0, 0))
        life.command(self.random.choice(["Run", "Back", "Reset", "Clear", "RotateRight", "CentreWindow",
                                         "ConvertToValues"]))

    def do_randomize(self):
        self.allowing_refusal(self.pick(), self.picked.universe.randomize, 0.35, self.random.randrange(99))

    def do_change_rule(self):
        self.pick()["Rule"] = self.random.choice(["Life", "Life", "Revisited", "B36/S23", "B3/S23/C4", "nonsense"])

    def do_change_edges(self):
        self.pick()["Edges"] = self.random.choice(["dead", "torus", "klein", "infinite"])

    def do_insert_row(self):
        life = self.pick()
        if life.range.Rows.Count < 24 and not life.sheet.isProtected():
            life.sheet.Rows.insertByIndex(life.range.RangeAddress.StartRow + 1, 1)

    def do_delete_row(self):
        life = self.pick()
        if life.range.Rows.Count > 12 and not life.sheet.isProtected():
            named = {life.sheet.NamedRanges.getByName(name).ReferredCells.RangeAddress.StartRow
                     for name in life.sheet.NamedRanges.ElementNames}
            if 3 not in named:
                life.sheet.Rows.removeByIndex(3, 1)

    def do_delete_column(self):
        life = self.pick()
        if life.range.Columns.Count > 16 and not life.sheet.isProtected():
            life.sheet.Columns.removeByIndex(14, 1)

    def new_name(self):
        self.copies += 1
        return f"Life {self.copies}"

    def do_copy_sheet(self):
        """It goes last, because LibreOffice 26.8 does not save the comments of a sheet that is copied to its left."""
        if len(self.universes()) < 3:
            self.document.Sheets.copyByName(self.pick().sheet.Name, self.new_name(), self.document.Sheets.Count)

    def do_rename_sheet(self):
        self.pick().sheet.Name = self.new_name()

    def do_delete_sheet(self):
        if len(self.universes()) > 1:
            self.document.Sheets.removeByName(self.pick().sheet.Name)

    def do_second_window(self):
        self.post(self.document.CurrentController.Frame, ".uno:NewWindow")
        wait_until(lambda: len(list(self.document.Controllers)) == 2, "a second window")
        self.screen.steady_shot((0, 0, self.screen.size[0], 120))
        self.do_step()
        self.do_start()
        self.post(list(self.document.Controllers)[1].Frame, ".uno:CloseWin")
        wait_until(lambda: len(list(self.document.Controllers)) == 1, "one window")
        self.screen.maximise(self.document)

    def post(self, frame, command):
        """Leaves a command to the main thread, the only one on which gtk may open or close a window."""
        url = parsed_url(self.office, command)
        frame.queryDispatch(url, "", 0).dispatch(url, properties(SynchronMode=False))

    def do_save(self):
        self.save(self.document, self.random.choice(list(FILTERS)))

    def do_reopen(self):
        """The formats take turns. The original is closed first, or its universes could stand in for lost ones."""
        self.close_dialog()
        extension = next(self.formats)
        self.from_xlsx = self.from_xlsx or extension == "xlsx"
        resting = {life.sheet.Name: life["Population"] for life in self.universes()
                   if not life.universe.isRunning() and not self.document.RecordChanges
                   and not self.partly_locked(life) and "oops" not in life["Status"]}
        path = self.save(self.document, extension)
        self.office.close(self.document)
        self.document = self.open(path)
        self.known = self.picked = None
        self.screen.maximise(self.document)
        for life in self.universes():
            self.allowing_refusal(life, life.universe.step, 0)
            self.assertEqual(life["Population"], resting.get(life.sheet.Name, life["Population"]))
        self.assertNotRegex(self.message(), "lost|damaged")

    def do_close_in_mid_run(self):
        self.do_start()
        self.do_reopen()
