"""The parts of benchmark.py that need no window."""

import time

from bench import COLUMNS, ROWS
from harness import FILTERS, SCRATCH, copy_with_changes, properties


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


def files(bench):
    """Soups are the worst case, since they cannot be compressed."""
    life = bench.soup(2000, 2000, 1)
    life["Edges"] = "infinite"
    pattern, workbook = SCRATCH / "soup.rle", SCRATCH / "soup.ods"
    written = bench.time(lambda: life.universe.saveFile(pattern.as_uri()))
    bench.document.Sheets.removeByName(life.sheet.Name)
    life = bench.soup(60, 40, 8)
    life["Edges"] = "infinite"
    read = bench.time(lambda: life.universe.loadFile(pattern.as_uri()))
    saved = bench.time(lambda: bench.document.storeToURL(workbook.as_uri(), ()))
    print(f"{life['Population']:.0f} live cells as {pattern.stat().st_size / 1e6:.1f} MB of RLE: written in "
          f"{written:.1f} s and read in {read:.1f} s; their workbook is saved in {saved:.1f} s")
