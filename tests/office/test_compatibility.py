"""What every later version must still do: open these documents, and answer to these names.

Never change a fixture or an expectation here; add to them.
"""

import re
import shutil
import zipfile
from pathlib import Path

from harness import GLIDER, OfficeTest, ROOT, cells_of, uno, wait_until

FIXTURES = ROOT / "tests" / "data" / "format-1"
NAMES = """Universe Rule Edges Speed Generation Population Placed Births Deaths LastBirths LastDeaths Status Rate Window
    Outside Store State1 State8 Count1 Count8"""
COMMANDS = """NewUniverse UseSelection ConvertToValues RepairPanel Settings Rule Edges Speed Run Step Back
    GoToGeneration Reset Clear Random Draw LivePicture StopWhenSettled EditRule LoadRuleFile ExplainCell DrawState
    ChangeColour Library PastePattern CopyRle OpenPattern SavePattern NewUniverseForPattern ExportPng ExportGif
    RandomFill RotateRight RotateLeft FlipLeftRight FlipTopBottom ShiftLeft ShiftRight ShiftUp ShiftDown MoveWindow
    CentreWindow Follow RecordHistory Census Search LoadResult Sweep ExampleBestiary ExampleGun ExampleLesson
    ExampleChallenge ExampleRevisited ExampleUlam ExampleSnow ExampleGates Message"""
FUNCTIONS = {"step": ("3o!",), "neighbours": ("3o!",), "population": ("3o!", 1), "births": ("3o!", 1),
             "deaths": ("3o!", 1), "lifespan": ("3o!",), "period": ("3o!",), "identify": ("3o!",), "census": ("3o!",),
             "pattern": ("3o!",), "rle": ("3o!",), "soup": (2, 2, 0.5, 1)}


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
        with zipfile.ZipFile(FIXTURES / "plane.ods") as source, zipfile.ZipFile(newer, "w") as target:
            for entry in source.infolist():
                target.writestr(entry, re.sub(rb"CalcLife 1\b", b"CalcLife 99", source.read(entry)))
        life = self.shown(self.open(newer))
        wait_until(lambda: self.told(life.document))
        before = life.state(), life["Store"], life["Status"]
        self.assert_refused("newer version", life.universe.clear)
        life.sheet.getCellRangeByName("A99").String = "mine"
        with zipfile.ZipFile(self.save(life.document)) as saved, zipfile.ZipFile(newer) as original:
            states = [name for name in original.namelist() if re.match("CalcLife/.", name)]
            self.assertEqual([saved.read(name) for name in states], [original.read(name) for name in states])
        self.assertEqual((len(states), life.state(), life["Store"], life["Status"]), (1, *before))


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

    def test_every_method_and_founding_rule(self):
        life = self.create()
        universe = self.service.get(life.sheet)
        for rule in ("Life", "Vie", "Ulam", "AlienSnow", "Neige extraterrestre", "AlienSnow16", "Revisited",
                     "Vie revisitée", "B1/S01234V", "345/2/4", "B2-a/S12", "W30", "B3/S23|B36/S23", "WireWorld"):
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
