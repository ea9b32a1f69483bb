"""What every later version must still do: open these documents, and answer to these names.

Never change a fixture or an expectation here; add to them.
"""

import re
import shutil
import zipfile
from pathlib import Path

from harness import FILTERS, GLIDER, OfficeTest, ROOT, Sheet, cells_of, copy_with_changes, uno, wait_until

FIXTURES = ROOT / "tests" / "data" / "format-1"
NAMES = """Universe Rule Edges Speed Generation Population Placed Births Deaths LastBirths LastDeaths Status Rate Window
    Outside Store State1 State8 Count1 Count8 RandomSeed Total Minimum Maximum Change State0 Count0"""
COMMANDS = """NewUniverse UseSelection ConvertToValues RepairPanel Settings Rule Edges Speed Run Step Back
    GoToGeneration Reset Clear Random Draw LivePicture StopWhenSettled EditRule LoadRuleFile ExplainCell DrawState
    ChangeColour Library PastePattern CopyRle OpenPattern SavePattern NewUniverseForPattern ExportPng ExportGif
    RandomFill RotateRight RotateLeft FlipLeftRight FlipTopBottom ShiftLeft ShiftRight ShiftUp ShiftDown MoveWindow
    CentreWindow Follow RecordHistory Census Search LoadResult Sweep ExampleBestiary ExampleGun ExampleLesson
    ExampleChallenge ExampleRevisited ExampleUlam ExampleSnow ExampleGates Message Viewer StepSize AdvanceSelection
    ExportRule Preview PopulationChart MakeExercise ExerciseKey MarkFolder Experiment ExampleFire ExampleEpidemic
    ExampleTissue Help About GoToCell NewModel UseNextGrid Brush ExampleHeat ExampleRipples ExampleSandpile ExampleSpots
    ExampleMagnet ExampleDilemma ExampleWind ExampleRoad ExampleHourglass ExampleFoxes ExampleTown NewStateModel
    CopyPicture LimitFlashing Select SelectAll CutSelection ClearOutside MakeSeed OpenClipboard Identify ExploreRules
    ShowObject ShowInSoup"""
FUNCTIONS = {"step": ("3o!",), "neighbours": ("3o!",), "population": ("3o!", 1), "births": ("3o!", 1),
             "deaths": ("3o!", 1), "lifespan": ("3o!",), "period": ("3o!",), "identify": ("3o!",), "census": ("3o!",),
             "pattern": ("3o!",), "rle": ("3o!",), "soup": (2, 2, 0.5, 1), "describe": ("Life",)}


class Documents(OfficeTest):
    def fixture(self, name):
        (self.folder / name).write_bytes((FIXTURES / name).read_bytes())
        return self.shown(self.open(self.folder / name))

    def test_bounded(self):
        life = self.fixture("bounded.ods")
        self.assert_counters(life, Generation=8, Population=5)
        life.universe.step(88)
        self.assert_counters(life, Births=192, Deaths=192)
        life.universe.reset()
        self.assertEqual(life.cells(), cells_of(GLIDER))

    def test_plane(self):
        life = self.fixture("plane.ods")
        life.universe.step(1000 - 600)
        self.assert_counters(life, Population=213, Births=51824, Deaths=51647)

    def test_rule_table_and_rule_file(self):
        life = self.fixture("rule-table.ods")
        life.universe.step(2)
        self.assert_counters(life, Population=8, Count1=6, Count2=1, Count3=1)
        life = self.fixture("rule-file.ods")
        life.universe.step(1)
        self.assertEqual(life.cells(), {(1, 1): 2})

    def test_chances_keep_their_draws_and_an_experiment_can_be_replayed(self):
        life = self.fixture("experiment.ods")
        life.universe.step(30)
        self.assertEqual([life[f"Count{line}"] for line in (1, 2, 3, 4)], [7875, 678, 832, 323])
        runs = life.document.Sheets["Runs"].NamedRanges["Life_Experiment"].ReferredCells
        life.document.CurrentController.select(runs.getCellByPosition(0, 2))
        life.command("LoadResult")
        life.universe.step(40)
        self.assertEqual(tuple(life[f"Count{line}"] for line in (1, 2, 3, 4)), runs.DataArray[2][3:7])

    def test_a_pupil_s_answers_are_marked_against_the_teacher_s_file(self):
        shutil.copy(FIXTURES / "answers.xlsx", self.folder)
        self.office.command(self.document, "MarkFolder", URL=self.folder.as_uri(),
                            Exercise=(FIXTURES / "exercise.ods").as_uri())
        self.assertEqual(self.shown().named("Marks").DataArray[1], ("answers.xlsx", 0.5, 1, 0))

    def test_new_families_and_a_census_of_soups(self):
        document = self.fixture("families.ods").document
        populations = []
        for sheet in document.Sheets[1:-1]:
            life = Sheet(self.office, document, sheet)
            life.universe.step(6)
            populations.append(life["Population"])
        self.assertEqual(populations, [95, 123, 112, 40, 42])
        census = document.Sheets[-1].NamedRanges["Life_SoupCensus"].ReferredCells
        document.CurrentController.select(census.getCellByPosition(0, 1))
        self.office.command(document, "LoadResult")
        self.assertGreater(self.shown(document)["Population"], 100)

    def test_functions_as_a_newer_office_writes_them_to_xlsx(self):
        for read_only in (False, True):
            document = self.open(FIXTURES / "functions-from-26.8.xlsx" if read_only else
                                 Path(shutil.copy(FIXTURES / "functions-from-26.8.xlsx", self.folder)),
                                 ReadOnly=read_only)
            self.assertEqual((document.isModified(), document.UndoManager.isUndoPossible()), (False, False))
            document.calculateAll()
            sheet = document.Sheets.getByIndex(0)
            self.assertEqual(sheet.getCellRangeByName("A1:A2").DataArray, ((9,), ("life.step(1103",)))
            self.assertEqual(sheet.getCellRangeByName("A4:C6").DataArray, ((0, 1, 0),) * 3)

    def test_a_newer_format_is_left_untouched_with_a_message(self):
        newer = self.folder / "newer.ods"
        copy_with_changes(FIXTURES / "plane.ods", newer, lambda _, part: re.sub(rb"CalcLife 1\b", b"CalcLife 99", part))
        life = self.shown(self.open(newer))
        wait_until(lambda: self.told(life.document))
        before = life.state(), life["Store"], life["Status"]
        self.assert_refused("newer version", life.universe.clear)
        life.sheet.getCellRangeByName("A99").String = "mine"
        with zipfile.ZipFile(self.save(life.document)) as saved, zipfile.ZipFile(newer) as original:
            states = [name for name in original.namelist() if re.match("CalcLife/.", name)]
            self.assertEqual([saved.read(name) for name in states], [original.read(name) for name in states])
        self.assertEqual((len(states), life.state(), life["Store"], life["Status"]), (1, *before))


class Migrated(Documents):
    """The same documents, saved untouched by this version and opened again."""

    extension = "ods"
    test_a_pupil_s_answers_are_marked_against_the_teacher_s_file = None
    test_functions_as_a_newer_office_writes_them_to_xlsx = None
    test_a_newer_format_is_left_untouched_with_a_message = None

    def fixture(self, name):
        life = super().fixture(name)
        life.document.store()
        self.assertFalse(life.document.isModified())
        with zipfile.ZipFile(self.folder / name) as saved:
            self.assertEqual([part for part in saved.namelist() if part.startswith("CalcLife/")], [])
        self.office.close(life.document)
        return self.close_and_reopen(self.shown(self.open(self.folder / name)), self.extension)


class MigratedToXlsx(Migrated):
    extension = "xlsx"


class MigratedFromReadOnly(OfficeTest):
    def test_the_plane_is_in_every_copy(self):
        for extension in FILTERS:
            life = self.close_and_reopen(self.shown(self.open(FIXTURES / "plane.ods", ReadOnly=True)), extension)
            life.universe.step(1000 - 600)
            self.assert_counters(life, Population=213, Births=51824, Deaths=51647)
            self.office.close(life.document)

    def test_the_legend_of_format_1_is_known_as_ours(self):
        life = self.shown(self.open(Path(shutil.copy(FIXTURES / "rule-table.ods", self.folder))))
        life["Rule"] = "Life"
        life.universe.step(1)
        self.assertEqual((life["Count1"], life["State2"], life["Count3"]), (life["Population"], "", ""))


class Format2(OfficeTest):
    def fixture(self, name):
        return self.open(Path(shutil.copy(FIXTURES.with_name("format-2") / name, self.folder)))

    def test_moves_keep_their_draws(self):
        life = self.shown(self.fixture("foxes.ods"))
        life.universe.step(10)
        self.assert_counters(life, Generation=13, Count1=2550, Count2=669, Births=2041, Deaths=1198)

    def test_a_town_goes_back_to_its_seed_from_xlsx(self):
        life = self.shown(self.fixture("town.xlsx"))
        saved = life.state()
        life.universe.reset()
        self.assertNotEqual(life.cells(), saved[0])
        life.universe.step(3)
        self.assertEqual(life.state(), saved)

    def test_models_and_results(self):
        document = self.fixture("models.ods")
        epidemic, numbers, census, rules = (Sheet(self.office, document, document.Sheets[name])
                                            for name in ("Epidemic", "Life", "Soup census", "Rules"))
        epidemic.universe.step(10)
        self.assertEqual([epidemic[f"Count{line}"] for line in (1, 2, 3)], [21, 128, 151])
        numbers.universe.step(2)
        self.assertEqual((numbers["Generation"], numbers["Maximum"]), (4, 8.5))
        document.CurrentController.select(rules.named("Rules").getCellByPosition(0, 1))
        rules.command("LoadResult")
        self.assertEqual(self.shown(document)["Rule"], "B3/S237")
        document.CurrentController.select(census.named("SoupCensus").getCellByPosition(0, 1))
        census.command("ShowObject")
        self.assertIn(self.shown(document)["Population"], (3, 4))


class PublicNames(OfficeTest):
    def test_names_commands_and_functions(self):
        life = self.create()
        self.assertEqual([name for name in NAMES.split() if not life.sheet.NamedRanges.hasByName(f"Life_{name}")], [])
        parser = self.office.create("com.sun.star.util.URLTransformer")
        for name in COMMANDS.split():
            url = uno.createUnoStruct("com.sun.star.util.URL")
            url.Complete = f"org.calclife:{name}"
            self.assertIsNotNone(self.document.CurrentController.Frame.queryDispatch(parser.parseStrict(url)[1], "", 0),
                                 name)
        access = self.office.create("com.sun.star.sheet.FunctionAccess")
        for name, arguments in FUNCTIONS.items():
            self.assertIsNotNone(access.callFunction(f"org.calclife.Functions.{name}", arguments), name)

    def test_a_script_that_gives_every_newer_argument(self):
        life = self.create(cells=cells_of(GLIDER, 5, 5))
        for name, arguments in (
                ("StepSize", {"Generations": 1}), ("AdvanceSelection", {"Generations": 4}), ("Preview", {}),
                ("EditRule", {"Chances": True}), ("ExportRule", {"URL": (self.folder / "Mine.rule").as_uri()}),
                ("MakeExercise", {"Questions": 2, "Generations": 2, "Seed": 3, "Drawings": True, "Test": True,
                                  "URL": (self.folder / "test.ods").as_uri()}),
                ("ExerciseKey", {"Exercise": (self.folder / "test.ods").as_uri(),
                                 "URL": (self.folder / "key.pdf").as_uri()}),
                ("Experiment", {"Parameter": "density", "Values": "0.1; 0.2", "Repeats": 2, "Generations": 5,
                                "Until": 1, "Seed": 4, "Threads": 1}),
                ("Search", {"Census": True, "Symmetry": 4, "Tries": 5}),
                ("ExploreRules", {"Tries": 2, "Seed": 3, "Mutate": False, "Soups": 1, "Threads": 1})):
            life.command(name, **arguments)
            self.assertEqual(self.message(), "", name)
        self.assertEqual((sorted(path.name for path in self.folder.iterdir()), self.document.Sheets.Count),
                         (["Mine.rule", "key.pdf", "test.ods"], 6))

    def test_every_method_and_founding_rule(self):
        life = self.create()
        universe = self.service.get(life.sheet)
        for rule in ("Life", "Vie", "Ulam", "AlienSnow", "Neige extraterrestre", "AlienSnow16", "Revisited",
                     "Vie revisitée", "B1/S01234V", "345/2/4", "B2-a/S12", "W30", "B3/S23|B36/S23", "WireWorld",
                     "LifeSuper", "B36/S23History", "B3/S23Investigator", "R2,C2,S2-3,5,B3,N#", "B2o/S2m34H", "W1",
                     "JvN", "Nobili32", "Hutton32", "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "Langton's Ant",
                     "Langton's Loops",
                     "NW0,NN1,NE0,WW1,ME0,EE1,SW0,SS1,SE0,HI0,RS1,RB1", "Leopard", "Pedestrian Life"):
            life["Rule"] = rule
            universe.randomize(0.3, 1)
            universe.step(3)
            universe.back(1)
            self.assert_counters(life, Generation=2)
        universe.loadPattern("glider")
        universe.saveFile((self.folder / "a.rle").as_uri())
        universe.clear()
        universe.loadFile((self.folder / "a.rle").as_uri())
        universe.start()
        self.assertTrue(universe.isRunning())
        universe.stop()
        universe.reset()
        self.assert_counters(life, Generation=0, Population=5)
