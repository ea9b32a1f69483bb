"""The example workbooks and scripts."""

import shutil
import sys

from harness import OfficeTest, ROOT, Sheet, headless_office, run
from private_office import BUILD
from save_workbooks import NAMES, open_example


class ExampleTest(OfficeTest):
    def sheets(self, name):
        document = open_example(self.office, self.document, name)
        self.addCleanup(self.close, document)
        return [Sheet(self.office, document, sheet) for sheet in document.Sheets
                if "Life_Universe" in sheet.NamedRanges]

    def formulas(self, life, containing):
        return [cell for cell in life.sheet.queryContentCells(16).Cells if containing in cell.Formula]


class Workbooks(ExampleTest):
    def test_each_opens_clean_and_runs(self):
        self.assertEqual(len(NAMES), 22)
        for name in NAMES:
            for life in self.sheets(name):
                with self.subTest(name=name):
                    self.assertGreater(life["Population"], 0)
                    life.universe.step(3)
                    self.assert_balanced(life)
                    self.assertEqual([cell.Formula for cell in self.formulas(life, "") if cell.getError()], [])


class WithoutTheExtension(ExampleTest):
    def test_the_examples_with_functions_show_what_they_showed_when_saved(self):
        def texts(document):
            return [(cell.AbsoluteName, cell.String) for cell in document.Sheets[0].queryContentCells(16).Cells
                    if cell.Columns[0].IsVisible]

        for name in "lesson", "challenge":
            document = self.sheets(name)[0].document
            plain = self.open(self.save(document), office=headless_office(installed=False))
            plain.calculateAll()
            self.assertEqual(texts(plain), texts(document))


class FrenchWorkbooks(Workbooks):
    language = "fr"


class Content(ExampleTest):
    def test_the_gates_have_their_truth_tables(self):
        for life, expected in zip(self.sheets("gates"), ([1, 0], [0, 0, 0, 1], [0, 1, 1, 1]), strict=True):
            for generations in (300, 17, 1000):
                life.universe.step(generations)
                self.assertEqual([cell.Value for cell in self.formulas(life, "OFFSET")], expected)

    def test_nothing_in_the_bestiary_collides(self):
        life, = self.sheets("bestiary")
        seed = life.cells()
        life.universe.step(600)
        self.assertEqual(life.cells(), seed)

    def test_the_lesson_follows_the_rule_cell(self):
        life, = self.sheets("lesson")
        counts, following = (life.sheet.getCellRangeByPosition(left, 2, left + 8, 10) for left in (15, 26))
        sentence, = [cell for cell in self.formulas(life, "") if "describe" in cell.Formula.lower()]
        for rule, most, words in (("Life", 5, "with exactly 3 live"), ("B1/S2V", 3, "with exactly 1 live")):
            life["Rule"] = rule
            life.universe.reset()
            self.assertIn(words, sentence.String)
            self.assertEqual(max(map(max, counts.DataArray)), most)
            predicted = {(x, y): 1 for y, row in enumerate(following.DataArray) for x, value in enumerate(row) if value}
            life.universe.step(1)
            self.assertEqual(life.cells(), predicted)
        life.command("EditRule")
        self.assertIn("with exactly 1 live", sentence.String)

    def test_the_challenge_scores_only_a_start_of_ten_cells_at_most(self):
        life, = self.sheets("challenge")
        score, = self.formulas(life, "30000")
        self.assertEqual(score.Value, 9)
        life.universe.step(2)
        self.assertEqual(score.String, "Reset")
        life.universe.reset()
        life.put({(x, 0): 1 for x in range(7)})
        life.universe.step(0)
        self.assertEqual(score.String, "> 10 cells")

    def test_the_tissue_comes_to_rest_unless_it_conducts_badly(self):
        life, = self.sheets("tissue")
        for conduction, restless in ((1, False), (0.4, True)):
            life.sheet.getCellRangeByName("Conduction").Value = conduction
            life.universe.reset()
            life.universe.step(400)
            self.assertEqual(life["Count4"] > 0, restless)

    def test_ulam_agrees_with_its_formula(self):
        life, = self.sheets("ulam")
        life.universe.step(50)
        self.assertEqual([cell.Value for cell in self.formulas(life, "SUMPRODUCT")][:4], [life["Population"], 5, 9, 21])

    def test_revisited_reaches_its_known_generation_100(self):
        life, = self.sheets("revisited")
        life.universe.step(100)
        self.assert_counters(life, Population=2882, Births=60494)


class Scripts(OfficeTest):
    def run_macro(self, url):
        self.document.ScriptProvider.getScript(f"vnd.sun.star.script:{url}").invoke((), (), ())
        return [row[0] for row in self.document.Sheets.getByIndex(0).getCellRangeByName("A34:A45").DataArray]

    def test_basic(self):
        library = self.document.BasicLibraries.createLibrary("Demo")
        library.insertByName("Life", (ROOT / "examples" / "scripts" / "populations.bas").read_text())
        populations = self.run_macro("Demo.Life.Main?language=Basic&location=document")
        self.assertEqual((populations[0], populations[-1]), (121, 116))

    def test_a_refusal_reaches_basic_as_an_error(self):
        self.document.BasicLibraries.createLibrary("Demo").insertByName("Life", """Function Main()
            On Error GoTo Refused
            createUnoService("org.calclife.Universes").get(ThisComponent.Sheets(0))
            Exit Function
            Refused: Main = Error$
        End Function""")
        script = self.document.ScriptProvider.getScript(
            "vnd.sun.star.script:Demo.Life.Main?language=Basic&location=document")
        self.assertIn("has no universe", script.invoke((), (), ())[0])

    def get_office(self):
        office = super().get_office()
        scripts = office.folder / "profile" / "user" / "Scripts" / "python"
        scripts.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / "examples" / "scripts" / "survivors.py", scripts)
        return office

    def test_python(self):
        counts = self.run_macro("survivors.py$survivors?language=Python&location=user")
        life = self.shown()
        life.universe.randomize(0.3, 1)
        life.universe.step(500)
        self.assertEqual((counts[2], counts[8]), (life["Population"], 0))

    def test_the_glider_runs_without_a_display(self):
        printed = run("env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", sys.executable, ROOT / "examples" / "glider.py",
                      text=True)
        self.assertIn("Generation: 100\nPopulation: 5\nPlaced: 5\nBirths: 200\nDeaths: 200\n", printed)
        self.assertTrue((BUILD / "glider.ods").exists())
