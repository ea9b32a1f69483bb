"""Measures the installed extension against fair baselines, in a real window. Run it on a quiet machine:

    /usr/bin/python3 tests/office/benchmark.py [PART...]

The parts are listed at the foot of this file. With none, all run.
"""

import re
import sys
import time

from pathlib import Path

from frames import Probe
from harness import (FILTERS, GUN, SCRATCH, Sheet, cells_of, copy_with_changes, headless_office, parsed_url,
                     properties, run)
from private_office import BUILD
from save_workbooks import open_example
from screen import Screen, grid_box

COLUMNS, ROWS = 234, 226

# One read, one write, typed arrays, a running sum of columns, and the screen locked meanwhile.
BASIC = """
Option Explicit
Function Plain() As Object
    Plain = ThisComponent.CurrentController.ActiveSheet.NamedRanges.getByName("Plain").ReferredCells
End Function

Sub Generation
    Dim cells As Object, data, row, x As Long, y As Long, n As Long, s As Long, r As Long
    cells = Plain()
    data = cells.getDataArray()
    Dim old(-1 To 226, -1 To 234) As Integer, live(-1 To 226, -1 To 234) As Integer, sums(-1 To 234) As Integer
    For y = 0 To 225
        row = data(y)
        For x = 0 To 233
            If row(x) <> "" Then old(y, x) = row(x) : live(y, x) = 1
        Next x
    Next y
    For y = 0 To 225
        row = data(y)
        For x = 0 To 233
            sums(x) = live(y - 1, x) + live(y, x) + live(y + 1, x)
        Next x
        For x = 0 To 233
            s = old(y, x)
            n = sums(x - 1) + sums(x) + sums(x + 1) - live(y, x)
            If s > 2 And n > 5 Then
                r = 1
            ElseIf s = 3 And n > 3 Then
                r = 4
            ElseIf s <> 1 And n > 4 Then
                r = 3
            ElseIf s = 0 Then
                r = -(n = 3)
            ElseIf n = 2 Or n = 3 Then
                r = s
            Else
                r = 0
            End If
            If r = 0 Then row(x) = "" Else row(x) = r
        Next x
        data(y) = row
    Next y
    ThisComponent.lockControllers()
    cells.setDataArray(data)
    ThisComponent.unlockControllers()
End Sub

' Frames are made beforehand, so that this costs only the write, and no transfer from another process.
Global frames(1)
Sub Remember(index As Long)
    frames(index) = Plain().getDataArray()
End Sub
Sub Show(index As Long)
    Plain().setDataArray(frames(index))
End Sub
"""


class Bench:
    def __init__(self, office, screen=None):
        self.office, self.screen = office, screen
        self.document = office.open()
        if screen:
            screen.maximise(self.document)
        self.document.BasicLibraries.createLibrary("Bench").insertByName("Life", BASIC)
        self.process = Path("/proc") / run("pgrep", "-g", office.process.pid, "soffice.bin", text=True).strip()

    def cpu(self):
        return sum(int(ticks) for ticks in (self.process / "stat").read_text().split()[13:15]) / 100

    def megabytes(self, kind="VmRSS"):
        return int(re.search(kind + r":\s*(\d+)", (self.process / "status").read_text())[1]) / 1024

    def basic(self, name, *arguments):
        script = f"vnd.sun.star.script:Bench.Life.{name}?language=Basic&location=document"
        self.document.ScriptProvider.getScript(script).invoke(arguments, (), ())

    def idle(self):
        self.office.create("com.sun.star.awt.Toolkit").processEventsToIdle()

    def soup(self, columns=COLUMNS, rows=ROWS, pixels=3, speed=60):
        self.office.command(self.document, "NewUniverse", Columns=columns, Rows=rows, CellSize=pixels, Rule="Revisited")
        life = Sheet(self.office, self.document, self.document.CurrentController.ActiveSheet)
        life.universe.randomize(0.35, 1)
        life["Speed"] = speed
        return life

    def plain_sheet(self):
        """A sheet with the same look and two frames of the same soup, which the extension no longer knows."""
        life = self.soup()
        cells, names = life.range, life.sheet.NamedRanges
        names.addNewByName("Plain", cells.AbsoluteName, cells.getCellByPosition(0, 0).CellAddress, 0)
        for index in (0, 1):
            life.universe.step(10)
            self.basic("Remember", index)
        names.removeByName("Life_Universe")
        self.idle()
        return cells

    def probe(self, left, top, width=30, height=30):
        x, y, _, _ = grid_box(self.document)
        return Probe(self.screen, (x + left, y + top, x + left + width, y + top + height))

    def watch(self, probe, seconds):
        """Frames a second, and seconds of processor time for each."""
        before = self.cpu()
        frames = len(probe.changes(seconds))
        return frames / seconds, (self.cpu() - before) / max(frames, 1)

    def stopper(self):
        """Returns a function that gives the command Run in one call, and returns how long that took."""
        url = parsed_url(self.office, "org.calclife:Run")
        give = self.document.CurrentController.Frame.queryDispatch(url, "", 0).dispatch

        def stop():
            start = time.monotonic()
            give(url, ())
            return time.monotonic() - start
        return stop

    def cpu_for_each(self, action, times):
        before = self.cpu()
        for index in range(times):
            action(index)
            self.idle()
        return (self.cpu() - before) / times


def formula_sheet(bench):
    """The visible grid is one formula a cell over the last generation, which one block copy then replaces."""
    cells = bench.plain_sheet()
    sheet, address = cells.Spreadsheet, cells.RangeAddress
    last = sheet.getCellRangeByPosition(address.StartColumn, 402, address.EndColumn, 401 + ROWS)
    last.DataArray = tuple(tuple(value or 0 for value in row) for row in cells.DataArray)
    n = 'COUNTIF(D402:F404;">0")'
    cells.getCellByPosition(0, 0).Formula = (
        f"=CHOOSE(E403+1;CHOOSE({n}+1;0;0;0;1;0;3;3;3;3);CHOOSE({n};0;0;1;1;0;0;0;0;0);0;"
        f"CHOOSE({n};0;0;3;3;4;4;1;1;1);CHOOSE({n};0;0;4;4;0;3;1;1;1))")
    cells.getCellRangeByPosition(0, 0, COLUMNS - 1, 0).fillAuto(1, 1)
    cells.fillAuto(0, 1)
    bench.idle()
    return lambda _: setattr(last, "Data", cells.Data)


def frames(bench):
    life = bench.soup()
    life.run_past(60)
    rate, ours = bench.watch(bench.probe(500, 200), 5)
    counters, _ = bench.watch(bench.probe(200, 110, 95, 90), 2)
    print(f"Revisited, 60 asked: {rate:.1f} frames/s, {1000 * ours:.1f} ms each; counters {counters:.1f} times/s")
    life["Speed"] = 10
    time.sleep(1)
    print(f"10 asked: {bench.watch(bench.probe(500, 200), 4)[0]:.1f} frames/s")
    life["Speed"] = "max"
    time.sleep(3)
    flat_out = life["Rate"]
    life.universe.stop()
    bench.screen.steady_shot()
    print(f"Stopped: {1000 * bench.watch(bench.probe(500, 200), 2)[1] / 2:.0f} ms of processor time a second")
    bare = float(run(BUILD / "tests" / "benchmarks" / "kernel_benchmark", text=True).split()[0])
    print(f"max: {flat_out:.0f} generations/s, {flat_out / bare:.2f} of the bare kernel's {bare:.0f}")

    life.command("LivePicture")
    life["Rule"], life["Speed"] = "Life", 60
    life.universe.clear()
    life.put(cells_of(GUN, 3, 3))
    life.run_past(0)
    young, _ = bench.watch(bench.probe(320, 35, 110, 30), 2)
    life.universe.step(1000)
    life.run_past(0)
    grown, _ = bench.watch(bench.probe(320, 35, 110, 30), 2)
    life.universe.stop()
    life.command("LivePicture")
    print(f"Glider gun in real cells: {young:.1f} frames/s; {grown:.1f} once its stream crosses the whole range")

    bench.plain_sheet()
    baselines = {"setDataArray": bench.cpu_for_each(lambda index: bench.basic("Show", index % 2), 6),
                 "Basic array macro": bench.cpu_for_each(lambda _: bench.basic("Generation"), 2),
                 "A formula in each cell": bench.cpu_for_each(formula_sheet(bench), 4)}
    for name, cost in baselines.items():
        print(f"{name}: {1000 * cost:.0f} ms a frame, {cost / ours:.0f} times ours")


def chances(bench):
    life = bench.soup()
    table = bench.document.Sheets[0].getCellRangeByName("A1:H5")
    table.DataArray = (("From", "Neighbourhood", "Counting", "Count", "When", "To", "Chance", "Per"),
                       (0, "", "", "any", "", 1, 0.05, ""), (1, "", "", "any", "", 2, 0.0001, ""),
                       (1, "orthogonal", 2, ">0", "", 2, 0.7, "neighbour"), (2, "", "", "any", "", 0, "", ""))
    bench.document.NamedRanges.addNewByName("Forest", table.AbsoluteName, table[0, 0].CellAddress, 0)
    life["Rule"] = "Forest"
    life.run_past(60)
    print(f"A forest with chances, 60 asked: {bench.watch(bench.probe(500, 200), 5)[0]:.1f} frames/s")


def moves(bench):
    """Each example's table, on a universe of the usual size for these measures."""
    for name in ("wind", "road", "hourglass", "foxes", "town"):
        document = open_example(bench.office, bench.document, name)
        table = Sheet(bench.office, document, document.Sheets[0]).rule_table
        document.NamedRanges.addNewByName("Moving", table.AbsoluteName, table[0, 0].CellAddress, 0)
        bench.screen.maximise(document)
        bench.office.command(document, "NewUniverse", Columns=COLUMNS, Rows=ROWS, CellSize=3,
                             Edges="dead" if name == "wind" else "torus")
        life = Sheet(bench.office, document, document.CurrentController.ActiveSheet)
        life["Rule"], life["Speed"] = "Moving", 60
        life.universe.step(0)
        if name == "wind":  # A forest with a burning edge.
            life.range.DataArray = ((3,) + (1,) * (COLUMNS - 1),) * ROWS
            document.Sheets[0].getCellRangeByName("Spread").Value = 0.6
        else:
            life.command("Random")
        if name == "town":  # People who are this hard to please never come to rest.
            document.Sheets[0].getCellRangeByName("Wish").Value = 0.8
        life.run_past(60)
        x, y, _, _ = grid_box(document)
        rate, _ = bench.watch(Probe(bench.screen, (x + 300, y + 200, x + 1000, y + 212)), 2.5)
        print(f"{name}, 60 asked: {rate:.1f} frames/s")
        document.close(True)


def formulas(bench):
    """The models of formula_benchmark at 256 x 256, on the screen and against a formula in each of Calc's cells."""
    def spread(name):
        return f"(North_{name}+South_{name}+East_{name}+West_{name}-4*Cell_{name})"

    models = {"heat": {"U": f"=Cell_U+0.2*{spread('U')}"},
              "spots": {"V": f"=Cell_V+0.1049*{spread('V')}+Cell_U*Cell_V*Cell_V-0.092*Cell_V",
                        "U": f"=Cell_U+0.2097*{spread('U')}-Cell_U*Cell_V*Cell_V+0.03*(1-Cell_U)"}}
    ways = {"Cell": ("B", 2), "North": ("B", 1), "South": ("B", 3), "East": ("C", 2), "West": ("A", 2)}
    for title, variables in models.items():
        bench.office.command(bench.document, "NewModel", Columns=256, Rows=256, Edges="torus",
                             Variables=";".join(variables))
        life = Sheet(bench.office, bench.document, bench.document.CurrentController.ActiveSheet)
        plain = bench.office.open(Hidden=True)
        grids = [plain.Sheets[0][1 + 300 * index:257 + 300 * index, 1:257] for index in range(4)]
        for index, (name, formula) in enumerate(variables.items()):
            life.named(f"Next_{name}")[0, 0].Formula = formula
            inner, outer = (0.25, 0.01) if index == 0 else (0.5, 1)
            life.named(f"Cells_{name}").Data = grids[index].Data = tuple(
                tuple(inner if x % 64 < 20 and y % 64 < 20 else outer for x in range(256)) for y in range(256))
            for place, other in enumerate(variables):
                for way, (column, row) in ways.items():
                    formula = formula.replace(f"{way}_{other}", f"{column}{row + 300 * place}")
            grids[2 + index][0, 0].Formula = formula
            grids[2 + index][0, :].fillAuto(1, 1)
            grids[2 + index].fillAuto(0, 1)
        calc = bench.cpu_for_each(lambda _, book=plain: book.calculateAll(), 20)
        plain.close(True)
        life["Speed"] = 240
        life.run_past(60)
        rate, cost = bench.watch(bench.probe(330, 40, 200, 100), 4)
        life.universe.stop()
        ours = bench.cpu_for_each(lambda _, universe=life.universe: universe.step(100_000), 1) / 100_000
        print(f"{title}: {rate:.1f} frames/s, {1000 * cost:.1f} ms each. A generation of a long step costs "
              f"{1e6 * ours:.0f} microseconds, and Calc's recalculation {1000 * calc:.0f} ms: {calc / ours:.0f} times")


def viewer(bench):
    middle, generation = (Probe(bench.screen, box) for box in ((900, 500, 1100, 620), (20, 40, 480, 110)))

    def show(life):
        life.command("Viewer")
        bench.screen.steady_shot()
        bench.screen.xdotool("key", "F11", "sleep", 1.5)

    for columns, rows in ((234, 226), (478, 220)):
        life = bench.soup(columns, rows, 2)
        show(life)
        life.run_past(60)
        rate, cost = bench.watch(middle, 5)
        print(f"Viewer, Revisited at {columns} x {rows}: {rate:.1f} frames/s, {1000 * cost:.1f} ms each")
        life.universe.stop()
        bench.screen.xdotool("key", "ctrl+w", "sleep", 0.5)

    bench.office.command(bench.document, "NewStateModel", Columns=COLUMNS, Rows=ROWS, Share2=0.0001, To2=1)
    life = Sheet(bench.office, bench.document, bench.document.CurrentController.ActiveSheet)
    life["Speed"] = 60
    show(life)
    life.run_past(300)
    rate, cost = bench.watch(Probe(bench.screen, (600, 500, 800, 620)), 5)
    print(f"Viewer, an epidemic with its sliders and chart: {rate:.1f} frames/s, {1000 * cost:.1f} ms each")
    life.universe.stop()
    bench.screen.xdotool("key", "ctrl+w", "sleep", 0.5)

    life = bench.soup(60, 40, 8, "max")
    life["Edges"] = "infinite"
    life.universe.loadFile("file:///usr/share/golly/Patterns/Life/Breeders/breeder.lif")
    show(life)
    bench.screen.xdotool("key", "k", "key", "space")
    start = time.monotonic()
    while life["Generation"] < 1e6:
        time.sleep(0.05)
    print(f"A breeder at max passes generation 1,000,000 after {time.monotonic() - start:.1f} s")
    print(f"Viewer, following it: {bench.watch(generation, 5)[0]:.1f} frames/s")
    print(f"Stop answers after {1000 * bench.stopper()():.0f} ms, at generation {life['Generation']:.2g}")


def latency(bench):
    left, top, _, _ = grid_box(bench.document)

    def delay(box, *action):
        """From before xdotool starts until the box changes."""
        probe = Probe(bench.screen, (left + box[0], top + box[1], left + box[2], top + box[3]))
        before, start = probe.pixels(), time.monotonic()
        bench.screen.xdotool(*action)
        while probe.pixels() == before and time.monotonic() - start < 2:
            time.sleep(0.001)
        return time.monotonic() - start

    life = bench.soup(280, 250, 3, "max")
    bench.screen.click((left + 400, top + 100))
    stops = []
    for _ in range(5):
        life.run_past(life["Generation"] + 20000)
        time.sleep(1.1)
        stops.append(delay((5, 40, 290, 85), "key", "space"))
    print(f"Space bar at 280 x 250 and max: the status says stopped after {1000 * max(stops):.0f} ms, at worst of 5")
    life["Rule"] = "B/S012345678"
    life.universe.clear()
    life.run_past(100)
    time.sleep(1)
    clicks = [delay((x - 5, 95, x + 5, 105), "mousemove", left + x, top + 100, "mousedown", 1, "mouseup", 1)
              for x in range(400, 600, 20)]
    life.universe.stop()
    print(f"A click at max shows after {1000 * max(clicks):.0f} ms, at worst of 10")


def crowd(bench):
    lives = [bench.soup(60, 40, 8, "max") for _ in range(30)]
    universes, stops = [life.universe for life in lives], []
    for _ in range(5):
        for universe in universes:
            universe.start()
        time.sleep(2)
        stops.append(bench.stopper()())
        assert not universes[-1].isRunning()
    bench.document.CurrentController.ActiveSheet = bench.document.Sheets.getByIndex(0)
    everything = bench.stopper()()
    assert not any(universe.isRunning() for universe in universes)
    print(f"With 30 universes at max, Stop answers after {1000 * max(stops):.0f} ms, at worst of 5;"
          f" for all the others, after {1000 * everything:.0f} ms")


def large(bench):
    start = time.monotonic()
    bench.office.command(bench.document, "NewUniverse", Columns=740, Rows=715, CellSize=1)
    bench.idle()
    print(f"New Universe at 740 x 715: {time.monotonic() - start:.1f} s, painted")
    life = bench.soup(740, 715, 1)
    bench.idle()
    life.run_past(120)
    probe = bench.probe(500, 200)
    print(f"Revisited there: {bench.watch(probe, 4)[0]:.1f} frames/s")
    start = time.monotonic()
    life.command("Run")
    print(f"Stop answers after {time.monotonic() - start:.2f} s")
    life.universe.step(0)


def memory(bench):
    life = bench.soup()
    life.run_past(300)
    before = bench.megabytes()
    probe, shown = bench.probe(500, 200), 0
    while shown < 10000:
        shown += len(probe.changes(2))
    print(f"Memory over 10,000 frames: {bench.megabytes() - before:+.1f} MB")
    life.universe.stop()


def headless(bench):
    def best(action):
        times = []
        for index in range(5):
            bench.idle()
            start = time.monotonic()
            action(index)
            times.append(time.monotonic() - start)
        return min(times)

    bench.plain_sheet()
    write = best(lambda index: bench.basic("Show", index % 2))
    life = bench.soup()
    universe = life.universe
    step = best(lambda _: universe.step(1000))
    print(f"step(1000) of Revisited: {1000 * step:.0f} ms, {step / write:.1f} times one setDataArray")
    life["Edges"] = "infinite"
    universe.loadPattern("Gosper glider gun")
    start = time.monotonic()
    universe.step(10 ** 9)
    print(f"The gun to generation 10^9: {time.monotonic() - start:.2f} s")
    column = bench.document.Sheets.getByIndex(0).getCellRangeByName("A1:A1000")
    column.FormulaArray = tuple((f"=org.calclife.Functions.lifespan(org.calclife.Functions.soup(16;16;0.5;{seed}))",)
                                for seed in range(1000))
    start = time.monotonic()
    bench.document.calculateAll()
    print(f"1,000 LIFE.LIFESPAN formulas: {time.monotonic() - start:.2f} s; the longest is {max(column.Data)[0]:.0f}")
    seeds = column.Spreadsheet.getCellRangeByName("C1:C1000")
    start = time.monotonic()
    seeds.FormulaArray = tuple((row[0][:-1] + ';"Seeds")',) for row in column.FormulaArray)
    answers = sum(row[0] is None for row in seeds.DataArray)
    print(f"The same on Seeds soups: {time.monotonic() - start:.2f} s; {answers} have no lifespan")
    seeds.clearContents(16)
    hopeless = '=org.calclife.Functions.population(org.calclife.Functions.soup(16;16;0.5;{});90000;"B2/S")'
    column.Spreadsheet.getCellRangeByName("B1:B10").FormulaArray = tuple((hopeless.format(n),) for n in range(10))
    time.sleep(2)
    start = time.monotonic()
    bench.document.calculateAll()
    finished = sum(row[0] is not None for row in column.DataArray)
    print(f"With ten that cannot finish: {time.monotonic() - start:.1f} s; {finished} of the others finish")


def saving(bench):
    """Against the same sheet once it is no universe, which is Calc's own share."""
    def best(change, extension):
        times = []
        for _ in range(7):
            change()
            bench.idle()
            start = time.monotonic()
            bench.document.storeToURL((SCRATCH / f"bench.{extension}").as_uri(),
                                      properties(FilterName=FILTERS[extension]))
            times.append(time.monotonic() - start)
        return min(times)

    for columns, rows in ((60, 40), (COLUMNS, ROWS)):
        life = bench.soup(columns, rows)
        ours = {extension: best(lambda: life.universe.step(10), extension) for extension in FILTERS}
        life.sheet.NamedRanges.removeByName("Life_Universe")
        for extension, took in ours.items():
            plain = best(lambda: setattr(life.sheet.getCellRangeByName("A999"), "Value", time.time()), extension)
            print(f"Saving {columns} x {rows} as .{extension}: {1000 * took:.0f} ms, {took / plain:.2f} of Calc alone")
        bench.document.Sheets.removeByName(life.sheet.Name)


def marking(bench):
    teacher = SCRATCH / "teacher.ods"
    bench.office.command(bench.document, "MakeExercise", URL=teacher.as_uri())
    cell = b'<table:table-cell office:value-type="float" office:value="1"/>'
    additions = {
        "nothing added": b"",
        "a row repeated a million times":
            b'<table:table-row table:number-rows-repeated="1000000">' + cell * 20 + b"</table:table-row>",
        "a million cells": (b"<table:table-row>" + cell * 1000 + b"</table:table-row>") * 1000,
        "five million tags with different names": b"".join(b"<a%x/>" % number for number in range(5_000_000)),
        "one tag of 200 MB": b'<a b="' + b"c" * 200_000_000 + b'"/>'}
    for number, (name, addition) in enumerate(additions.items()):
        folder = SCRATCH / f"class{number}"
        folder.mkdir()
        copy_with_changes(teacher, folder / "pupil.ods",
                          lambda _, part: part.replace(b"</table:table>", addition + b"</table:table>", 1))
        (bench.process / "clear_refs").write_text("5")  # The peak of memory is counted from now on.
        before, start = bench.megabytes(), time.monotonic()
        bench.office.command(bench.document, "MarkFolder", URL=folder.as_uri(), Exercise=teacher.as_uri())
        print(f"Marking a file with {name}: {time.monotonic() - start:.2f} s, "
              f"{bench.megabytes('VmHWM') - before:+.0f} MB at the peak")


def volatile(bench):
    bench.office.command(bench.document, "ExampleFire")
    document, = (one for one in bench.office.desktop.Components if one.Sheets[0].NamedRanges.Count)
    document.Sheets.insertNewByName("Volatile", 9)
    document.Sheets["Volatile"].getCellRangeByName("A1:A1000").FormulaArray = (
        ("=SUMPRODUCT(ROW(OFFSET($B$1;0;0;20000)))+RAND()",),) * 1000
    start = time.monotonic()
    document.calculateAll()
    once, start = time.monotonic() - start, time.monotonic()
    bench.office.command(document, "Experiment", Parameter="Spread", Values="0 to 1 by 0.02", Repeats=1,
                         Generations=1)
    took = time.monotonic() - start
    assert document.Sheets.Count == 5
    print(f"An experiment of 51 values beside 1,000 volatile formulas: {took:.1f} s, {took / once:.1f} recalculations")


if __name__ == "__main__":
    for part in (frames, chances, moves, formulas, viewer, latency, crowd, large, memory, headless, saving, marking,
                 volatile):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            display = None if part in (headless, saving, marking, volatile) else Screen(1920, 1080)
            bench_office = display.start_office() if display else headless_office()
            part(Bench(bench_office, display))
            bench_office.kill()
