"""Measures the installed extension against fair baselines, in a real window. Run it on a quiet machine:

    /usr/bin/python3 tests/office/benchmark.py [PART...]

The parts are listed at the foot of this file. With none, all run.
"""

import sys
import time

from bench import COLUMNS, ROWS, Bench
from frames import Probe
from harness import GUN, Sheet, cells_of, headless_office, run
from headless_benchmarks import files, headless, marking, saving, volatile
from private_office import BUILD
from save_workbooks import open_example
from screen import Screen, grid_box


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


def waits(bench):
    life = bench.soup(740, 715, 1)
    print(f"A step at 740 x 715, painted: {bench.time(lambda: life.command('Step')):.1f} s")
    life = bench.soup(60, 40, 8, "max")
    life.command("RecordHistory")
    bench.document.CurrentController.ActiveSheet = life.sheet
    life.run_past(20000)
    print(f"Stop, with a history of thousands of rows: {bench.time(life.universe.stop):.1f} s")


if __name__ == "__main__":
    in_a_window = frames, chances, moves, formulas, viewer, latency, crowd, large, memory, waits
    for part in (*in_a_window, headless, saving, marking, volatile, files):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            display = Screen(1920, 1080) if part in in_a_window else None
            bench_office = display.start_office() if display else headless_office()
            part(Bench(bench_office, display))
            bench_office.kill()
