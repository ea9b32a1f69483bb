"""Exercises, marking, charts and printing."""

import re
import shutil

from harness import FILTERS, GLIDER, OfficeTest, cells_of, headless_office, properties, run, wait_until
from screen import WindowTest, find_colour, grid_box


def named(document, name):
    return document.NamedRanges.getByName(f"Life_{name}").ReferredCells


def next_of(rows, generations):
    """Life with dead edges, worked out without the product."""
    cells = {(x, y) for y, row in enumerate(rows) for x, value in enumerate(row) if value}
    places = [(x, y) for y in range(len(rows)) for x in range(len(rows[0]))]
    for _ in range(generations):
        around = {(x, y): sum((x + i, y + j) in cells for i in (-1, 0, 1) for j in (-1, 0, 1)) for x, y in places}
        cells = {place for place in places if around[place] == 3 or (around[place] == 4 and place in cells)}
    return cells


def answer(document, number, generations=1, alive=1):
    cells = named(document, f"Answer{number}")
    for x, y in next_of(named(document, f"Question{number}").DataArray, generations):
        cells.getCellByPosition(x, y).Formula = str(alive)


def pages_of(path):
    return int(re.search(r"Pages:\s*(\d+)", run("pdfinfo", path, text=True))[1])


class ClassroomTest(OfficeTest):
    def exercise(self, name="exercise.ods", **arguments):
        path = self.folder / name
        self.office.command(self.document, "MakeExercise", URL=path.as_uri(), **arguments)
        self.assertEqual(self.message(), "")
        return path

    def marks(self, folder, teacher):
        self.office.command(self.document, "MarkFolder", URL=folder.as_uri(), Exercise=teacher.as_uri())
        return {row[0]: row[1:] for row in self.shown().named("Marks").DataArray[1:]}


class Exercises(ClassroomTest):
    def test_it_marks_itself_without_the_extension_and_as_xlsx(self):
        self.new_universe()
        for name in ("exercise.ods", "exercise.xlsx"):
            document = self.open(self.exercise(name, Questions=4, Generations=2, Seed=5),
                                 headless_office(installed=False))
            mark = named(document, "Mark").getCellByPosition(0, 0)
            self.assertEqual((mark.getError(), mark.Value), (0, 0))
            for number, alive in enumerate(("●", "o", " X", "'1"), 1):
                answer(document, number, 2, alive)
                self.assertEqual(mark.Value, number / 4, alive)
            empty = named(document, "Answer1").queryEmptyCells().getByIndex(0).getCellByPosition(0, 0)
            for typed, expected in (("0", 1), (".", 1), ("*", 0.75), ("no", 0.75), ("=1/0", 0.75), ("1", 0.75)):
                empty.Formula = typed
                self.assertEqual((mark.getError(), mark.Value), (0, expected), typed)

    def test_the_seed_decides_and_a_test_holds_no_answers(self):
        first, again, other = (self.open(self.exercise(f"{index}.ods", Seed=seed, Test=index == 1))
                               for index, seed in enumerate((3, 3, 4)))
        self.assertEqual(named(first, "Question6").DataArray, named(again, "Question6").DataArray)
        self.assertNotEqual(named(first, "Question6").DataArray, named(other, "Question6").DataArray)
        self.assertEqual((again.Sheets.ElementNames, again.NamedRanges.hasByName("Life_Mark")),
                         (("Test", "Rule"), False))
        self.assertEqual(again.Sheets[0].queryContentCells(16).Count, 0)

    def test_own_drawings_and_a_rule_table_reach_the_key(self):
        life = self.create(cells={**cells_of("3o!", 1, 1), **cells_of(GLIDER, 9, 9)}, Rule="B2/S")
        life.command("EditRule")
        path = self.exercise(Drawings=True, Test=True)
        self.assertFalse(self.open(path).NamedRanges.hasByName("Life_Question3"))
        life.command("ExerciseKey", Exercise=path.as_uri(), URL=(self.folder / "key.ods").as_uri())
        rows = named(self.open(self.folder / "key.ods"), "Answer1").DataArray
        self.assertEqual([row.count(1) for row in rows if 1 in row], [2, 2])

    def test_no_file_is_replaced_and_a_rule_that_dies_is_refused(self):
        path = self.exercise()
        before = path.read_bytes()
        self.office.command(self.document, "MakeExercise", URL=path.as_uri(), Seed=9)
        self.assertEqual(("exists already" in self.message(), path.read_bytes()), (True, before))
        self.create(Rule="B/S").command("MakeExercise", URL=(self.folder / "none.ods").as_uri())
        self.assertEqual(("no small grid" in self.message(), (self.folder / "none.ods").exists()), (True, False))

    def test_a_class_is_marked_whatever_they_hand_in(self):
        teacher = self.exercise(Questions=2)
        folder = self.folder / "class"
        (folder / "group").mkdir(parents=True)

        def hand_in(name, work):
            document = self.open(shutil.copy(teacher, self.folder / "work.ods"), Hidden=True)
            document.Sheets[0].unprotect("")
            work(document)
            document.storeToURL((folder / name).as_uri(), properties(FilterName=FILTERS[name.rsplit(".")[-1]]))
            self.office.close(document)

        def change_the_question(document):
            named(document, "Question1").DataArray = ((1, 1, "", "", "", ""),) * 2 + (("",) * 6,) * 4
            answer(document, 1)
            named(document, "Mark").getCellByPosition(0, 0).Value = 1

        def point_at_the_key(document):
            name = document.NamedRanges.getByName("Life_Answer1")
            name.Content = name.Content.replace("Exercise", "Key")

        hand_in("=1+1.ods", lambda document: [answer(document, number) for number in (1, 2)])
        hand_in("group/half.xlsx", lambda document: answer(document, 2, alive="x"))
        (self.folder / "elsewhere").mkdir()
        (folder / "linked").symlink_to(self.folder / "elsewhere")
        (folder / "linked" / "back").symlink_to(folder)
        hand_in("linked/dots.ods", lambda document: [answer(document, *given) for given in ((1, 1, "●"), (2, 1, "*"))])
        hand_in("empty.ods", lambda document: None)
        hand_in("changed.ods", change_the_question)
        hand_in("pointed.ods", point_at_the_key)
        self.document.storeToURL((folder / "other.ods").as_uri(), ())
        (folder / "cut.ods").write_bytes(teacher.read_bytes()[:3000])
        (folder / "text.xlsx").write_text("a,b")
        (folder / "007").write_text("hello")
        before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
        documents = len(list(self.office.desktop.Components))
        marks = self.marks(folder, teacher)
        for name, words in (("other.ods", "no grids"), ("cut.ods", "damaged"), ("text.xlsx", "damaged"),
                            ("007", "not an")):
            self.assertIn(words, marks.pop(name)[0])
        self.assertEqual(marks, {"=1+1.ods": (1, 1, 1), "group/half.xlsx": (0.5, 0, 1), "empty.ods": (0, 0, 0),
                                 "changed.ods": (0, 0, 0), "pointed.ods": (0, 0, 0), "linked/dots.ods": (1, 1, 1)})
        self.assertEqual({path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}, before)
        self.assertEqual(len(list(self.office.desktop.Components)), documents)


class Printing(ClassroomTest):
    def test_a_worksheet_keeps_its_questions_whole(self):
        self.assertEqual([pages_of(self.exercise(f"{count}.pdf", Questions=count)) for count in (6, 14)], [1, 2])

    def test_a_universe_and_its_panel_take_one_page(self):
        for make in (lambda: self.create(60, 70), lambda: self.new_universe(234, 226)):
            make().universe.randomize(0.3, 1)
            self.document.storeToURL((self.folder / "out.pdf").as_uri(), properties(FilterName="calc_pdf_Export"))
            self.assertEqual(pages_of(self.folder / "out.pdf"), self.document.Sheets.Count)


class Lesson(OfficeTest):
    def test_the_population_chart_grows_with_the_run(self):
        life = self.new_universe()
        life.universe.randomize(0.3, 1)
        life.command("PopulationChart")
        life.universe.step(25)
        address, = life.sheet.Charts[0].Ranges
        self.assertEqual((address.EndRow - address.StartRow, address.EndColumn), (26, 1))

    def test_explain_cell_says_why(self):
        life = self.create(cells=cells_of("3o!", 4, 4))
        self.document.CurrentController.select(life.cell(4, 4))
        life.command("ExplainCell")
        self.assertIn("It has 1 live neighbour. That is too few", self.message())


class OnScreen(ClassroomTest, WindowTest):
    def test_preview_marks_the_sheet_and_the_viewer_and_changes_nothing(self):
        life = self.new_universe(20, 12, CellSize=24)
        at = self.locate(life, 24)
        life.put(cells_of("3o!", 4, 4))
        life.universe.step(0)
        before = life.state(), self.document.UndoManager.AllUndoActionTitles
        life.command("Preview")

        def born(x, y):
            left, top = at(x, y)
            return find_colour(self.screen.shot((left - 8, top - 8, left + 8, top + 8)), "#00843D")
        wait_until(lambda: born(5, 3) and born(5, 5) and not born(4, 3), "the marks")
        self.assertEqual((life.state(), self.document.UndoManager.AllUndoActionTitles), before)
        life.universe.step(1)
        wait_until(lambda: born(4, 4) and not born(5, 3), "the next marks")
        life.command("Preview")
        wait_until(lambda: not find_colour(self.screen.shot(grid_box(self.document)), "#00843D"), "no marks")
        life.command("Viewer")
        self.screen.steady_shot()
        self.screen.xdotool("key", "p")
        wait_until(lambda: find_colour(self.screen.shot(), "#00843D", 3), "the marks in the viewer")

    def test_a_pupil_clicks_undoes_and_drags(self):
        document = self.open(self.exercise())
        self.screen.maximise(document)
        cell = named(document, "Answer1").getCellByPosition(2, 1)
        # As the only live cell, it shows where it is on the screen.
        document.Sheets[0].unprotect("")
        for number in range(1, 7):
            named(document, f"Question{number}").clearContents(1)
        cell.Value = 1
        box = grid_box(document)
        left, top, right, _ = wait_until(lambda: find_colour(self.screen.steady_shot(box), "#10349A", 5), "the cell")
        spot = box[0] + left + 5, box[1] + top + 5
        cell.Formula = ""
        document.Sheets[0].protect("")
        document.CurrentController.select(named(document, "Pupil"))
        self.screen.xdotool("type", "Ada")
        for expected in (1, 0):
            self.screen.click(spot)
            wait_until(lambda: cell.Value == expected, "the click")
            self.assertEqual(document.CurrentSelection.AbsoluteName, cell.AbsoluteName)
        self.screen.xdotool("key", "ctrl+z")
        wait_until(lambda: cell.Value == 1, "Undo")
        self.assertEqual(named(document, "Pupil").DataArray, (("Ada",),))
        width = right - left + 1
        self.screen.drag(*((spot[0] + width + x, spot[1]) for x in range(0, 2 * width + 9, 4)))
        wait_until(lambda: named(document, "Answer1").DataArray[1] == ("", "", 1, 1, 1, 1), "the drag")


class About(WindowTest):
    FACTS = r"CalcLife \d+\.\d+\.\d+\W+System: \w+.*Office: \w+ \d.*Processor: \w+.*Self-test: passed"

    def test_a_script_is_told_and_a_person_can_copy(self):
        self.office.command(self.document, "About", Quiet=True)
        self.assertRegex(self.message(), self.FACTS)
        self.in_background(self.office.command, self.document, "About")
        wait_until(lambda: self.screen.active_title() == "About CalcLife", "the dialog")
        self.screen.xdotool("sleep", 3, "key", "Return")  # The self-test comes first.
        wait_until(lambda: re.search(self.FACTS, self.screen.clipboard(), re.DOTALL), "the facts on the clipboard")


class HelpInFrench(OfficeTest):
    language = "fr"

    def test_it_opens_the_french_guide(self):
        self.office.command(self.document, "Help")
        page, = (one for one in self.office.desktop.Components if one.URL.endswith(".html"))
        self.addCleanup(self.close, page)
        self.assertIn("Démarrer", page.Text.String)
