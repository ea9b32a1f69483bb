"""Seeded random actions on a real office. CALCLIFE_STRESS_ACTIONS and CALCLIFE_STRESS_SEED set a longer run."""

import os
import random
import time

from harness import RuntimeException, Sheet, cells_of, properties, uno, wait_until
from screen import WindowTest, grid_box

ACTIONS = int(os.environ.get("CALCLIFE_STRESS_ACTIONS", 150))
SEED = int(os.environ.get("CALCLIFE_STRESS_SEED", 1))
SENTINELS = {"Keep_Right": "BD9", "Keep_Below": "K70", "Keep_Panel": "B80"}


class Stress(WindowTest):
    def test_random_actions(self):
        self.random = random.Random(SEED)
        self.copies = 0
        self.begin()
        actions = [getattr(self, name) for name in dir(self) if name.startswith("do_")]
        weights = [4 if action.__name__ in ("do_click", "do_undo", "do_start", "do_step") else
                   0.4 if action.__name__ in ("do_reopen", "do_close_in_mid_run", "do_second_window") else 1
                   for action in actions]
        done = []
        for _ in range(ACTIONS):
            action, = self.random.choices(actions, weights)
            done.append(action.__name__)
            self.watchdog_reset()
            try:
                action()
                self.check()
            except Exception as failure:
                raise AssertionError(f"{failure!s:.300} after {len(done)} actions, ending {done[-12:]}") from None

    def begin(self):
        life = self.new_universe(24, 16, CellSize=12)
        life["Speed"] = 120
        life.put(cells_of("b2o$2o$bo!", 10, 7))
        for name, address in SENTINELS.items():
            cell = life.sheet.getCellRangeByName(address)
            cell.String = name
            life.sheet.NamedRanges.addNewByName(name, cell.AbsoluteName, cell.CellAddress, 0)
        self.document.Sheets.getByIndex(0).getCellRangeByName("A1:AZ40").DataArray = (("mine",) * 52,) * 40
        self.document.UndoManager.reset()

    def universes(self):
        return [Sheet(self.office, self.document, sheet) for sheet in self.document.Sheets
                if sheet.NamedRanges.hasByName("Life_Universe")]

    def pick(self):
        life = self.random.choice(self.universes())
        self.document.CurrentController.ActiveSheet = life.sheet
        return life

    def some_cell(self, life):
        return self.random.randrange(life.range.Columns.Count), self.random.randrange(life.range.Rows.Count)

    def check(self):
        self.assertEqual(self.document.Sheets.getByName("Sheet1").getCellRangeByName("A1:AZ40").DataArray,
                         (("mine",) * 52,) * 40)
        for life in self.universes():
            for name in SENTINELS:
                self.assertEqual(life.sheet.NamedRanges.getByName(name).ReferredCells.DataArray, ((name,),))
            # The counters are in one column, so one read sees them all at one moment.
            cells = [life.named(name).RangeAddress for name in ("Population", "Placed", "Births", "Deaths")]
            column = life.sheet.getCellRangeByPosition(1, 0, 1, cells[-1].StartRow).DataArray
            population, placed, births, deaths = (int(column[cell.StartRow][0]) for cell in cells)
            self.assertEqual(population, placed + births - deaths)
            if not life.universe.isRunning():
                wait_until(lambda: life["Population"] == len(life.cells()) + (life["Outside"] or 0),
                           f"agreement with the cells: {life['Store']}, {life['Status']}, {life['Edges']}, "
                           f"{life['Population']} = {len(life.cells())} + {life['Outside']}")

    @staticmethod
    def allowing_refusal(action, *arguments):
        try:
            action(*arguments)
        except RuntimeException as refusal:
            if "unexpected" in refusal.Message:
                raise

    def do_click(self):
        self.pick()
        left, top, _, _ = grid_box(self.document)
        self.screen.click((left + self.random.randrange(320, 560), top + self.random.randrange(40, 180)))

    def do_type(self):
        life = self.pick()
        self.document.CurrentController.select(life.cell(*self.some_cell(life)))
        life.command(".uno:EnterString", StringName=self.random.choice(["1", "x", "0", "3", "."]))

    def do_type_over_a_counter(self):
        self.pick().named("LastBirths").getCellByPosition(0, 0).Value = -5

    def do_paste(self):
        life = self.pick()
        source = life.range.getCellRangeByPosition(0, 0, 4, 4).RangeAddress
        life.sheet.copyRange(life.cell(self.random.randrange(8), self.random.randrange(5)).CellAddress, source)

    def do_delete(self):
        self.pick().range.getCellRangeByPosition(2, 2, 9, 7).clearContents(1 | 4)

    def do_undo(self):
        self.office.command(self.document, ".uno:Undo")

    def do_redo(self):
        self.office.command(self.document, ".uno:Redo")

    def do_start(self):
        self.allowing_refusal(self.pick().universe.start)
        time.sleep(0.03)

    def do_stop(self):
        self.pick().universe.stop()

    def do_step(self):
        self.allowing_refusal(self.pick().universe.step, self.random.choice([1, 2, 30]))

    def do_command(self):
        self.pick().command(self.random.choice(["Run", "Back", "Reset", "Clear", "RotateRight", "CentreWindow"]))

    def do_randomize(self):
        self.allowing_refusal(self.pick().universe.randomize, 0.35, self.random.randrange(99))

    def do_change_rule(self):
        self.pick()["Rule"] = self.random.choice(["Life", "Life", "Revisited", "B36/S23", "B3/S23/C4", "nonsense"])

    def do_change_edges(self):
        self.pick()["Edges"] = self.random.choice(["dead", "torus", "klein", "infinite"])

    def do_insert_row(self):
        life = self.pick()
        life.sheet.Rows.insertByIndex(life.range.RangeAddress.StartRow + 1, 1)

    def do_delete_row(self):
        life = self.pick()
        if life.range.Rows.Count > 12 and not life.sheet.getCellByPosition(0, 3).String:
            named = {life.sheet.NamedRanges.getByName(name).ReferredCells.RangeAddress.StartRow
                     for name in life.sheet.NamedRanges.ElementNames}
            if 3 not in named:
                life.sheet.Rows.removeByIndex(3, 1)

    def do_delete_column(self):
        life = self.pick()
        if life.range.Columns.Count > 16:
            life.sheet.Columns.removeByIndex(14, 1)

    def new_name(self):
        self.copies += 1
        return f"Life {self.copies}"

    def do_copy_sheet(self):
        if len(self.universes()) < 3:
            self.document.Sheets.copyByName(self.pick().sheet.Name, self.new_name(), self.random.randrange(3))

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
        url = uno.createUnoStruct("com.sun.star.util.URL")
        url.Complete = command
        _, url = self.office.create("com.sun.star.util.URLTransformer").parseStrict(url)
        frame.queryDispatch(url, "", 0).dispatch(url, properties(SynchronMode=False))

    def do_save(self):
        self.save(self.document, self.random.choice(["ods", "xlsx"]))

    def do_reopen(self):
        old, self.document = self.document, self.open(self.save(self.document))
        old.close(True)
        self.screen.maximise(self.document)

    def do_close_in_mid_run(self):
        self.do_start()
        self.do_reopen()
