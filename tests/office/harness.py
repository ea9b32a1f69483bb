"""What the tests of the installed extension share: offices, a virtual screen, and a view of one universe."""

import atexit
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "examples"))
from private_office import PrivateOffice, RuntimeException, properties, uno  # noqa: E402, F401
import unohelper  # noqa: E402
from com.sun.star.awt import XCallback  # noqa: E402
from com.sun.star.frame import XStatusListener  # noqa: E402

KNOWN = json.loads((ROOT / "tests" / "data" / "known-results.json").read_text())
SCRATCH = Path(tempfile.mkdtemp(prefix="calclife-"))
atexit.register(shutil.rmtree, SCRATCH, ignore_errors=True)
signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the offices are ended too.

PATIENCE = float(os.environ.get("CALCLIFE_PATIENCE", 30))  # Seconds; only a failing test waits so long.
GLIDER = "bo$2bo$3o!"
R_PENTOMINO = "b2o$2o$bo!"
GUN = KNOWN["plane_runs"]["cases"][1]["rle"]
COUNTERS = ("Generation", "Population", "Placed", "Births", "Deaths", "LastBirths", "LastDeaths")
FILTERS = {"ods": "calc8", "xlsx": "Calc MS Excel 2007 XML", "fods": "OpenDocument Spreadsheet Flat XML"}


def wait_until(condition, what="the condition", timeout=PATIENCE):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return result


def cells_of(rle, left=0, top=0):
    """Two-state RLE as {(x, y): 1}, read without the product."""
    cells, x, y = {}, 0, 0
    for count, tag in re.findall(r"(\d*)([bo$])", rle):
        count = int(count or 1)
        if tag == "o":
            cells.update({(left + x + i, top + y): 1 for i in range(count)})
        x, y = (0, y + count) if tag == "$" else (x + count, y)
    return cells


def new_office(language="en-US", installed=True, settings=None):
    office = PrivateOffice(Path(tempfile.mkdtemp(dir=SCRATCH)), language, settings)
    if installed:
        office.install()
    atexit.register(office.kill)
    return office


def office_version(office):
    setup = office.create("com.sun.star.configuration.ConfigurationProvider").createInstanceWithArguments(
        "com.sun.star.configuration.ConfigurationAccess", properties(nodepath="/org.openoffice.Setup/Product"))
    return tuple(int(part) for part in setup.ooSetupVersion.split("."))


_headless = {}


def headless_office(language="en-US", installed=True):
    """One office of each kind serves all tests."""
    key = language, installed
    if key not in _headless or _headless[key].process.poll() is not None:
        _headless[key] = new_office(language, installed)
        _headless[key].start(headless=True)
    return _headless[key]


def parsed_url(office, command):
    url = uno.createUnoStruct("com.sun.star.util.URL")
    url.Complete = command
    return office.create("com.sun.star.util.URLTransformer").parseStrict(url)[1]


def on_main_thread(office, task):
    """That is where a Basic macro runs."""
    class Callback(unohelper.Base, XCallback):
        def notify(self, data):
            task()
    office.create("com.sun.star.awt.AsyncCallback").addCallback(Callback(), None)


class Status(unohelper.Base, XStatusListener):
    state = None

    def statusChanged(self, event):
        self.state = event.State

    def disposing(self, event):
        pass


class Sheet:
    """A universe, seen through its public names."""

    def __init__(self, office, document, sheet):
        self.office, self.document, self.sheet = office, document, sheet

    @property
    def universe(self):
        return self.office.create("org.calclife.Universes").get(self.sheet)

    @property
    def range(self):
        return self.named("Universe")

    @property
    def rule_table(self):
        return self.sheet.NamedRanges.getByName(self["Rule"]).ReferredCells

    def named(self, name):
        return self.sheet.NamedRanges.getByName(f"Life_{name}").ReferredCells

    def __getitem__(self, name):
        return self.named(name).DataArray[0][0]

    def __setitem__(self, name, value):
        self.named(name).DataArray = ((value,),)

    def cell(self, x, y):
        return self.range.getCellByPosition(x, y)

    def cells(self):
        return {(x, y): value for y, row in enumerate(self.range.DataArray) for x, value in enumerate(row)
                if value != ""}

    def put(self, cells):
        for (x, y), value in cells.items():
            self.range.getCellRangeByPosition(x, y, x, y).DataArray = ((value,),)

    def counters(self):
        return {name: int(self[name]) for name in COUNTERS}

    def state(self):
        return self.cells(), self.counters()

    def command(self, url, **arguments):
        self.office.command(self.document, url, **arguments)

    def run_past(self, generation):
        self.universe.start()
        wait_until(lambda: self["Generation"] > generation, f"generation {generation}")


class OfficeTest(unittest.TestCase):
    language = "en-US"
    maxDiff = 2000

    def get_office(self):
        return headless_office(self.language)

    def setUp(self):
        self.office = self.get_office()
        self.watchdog = None
        self.watchdog_reset()
        self.addCleanup(lambda: self.watchdog.cancel())
        self.service = self.office.create("org.calclife.Universes")
        self.folder = Path(tempfile.mkdtemp(dir=SCRATCH))
        self.document = self.open()
        self.addCleanup(self.check_log)

    def watchdog_reset(self):
        """A frozen office fails one test, and holds up no other."""
        if self.watchdog:
            self.watchdog.cancel()
        self.watchdog = threading.Timer(6 * PATIENCE, self.office.kill)
        self.watchdog.start()

    def take_faults(self):
        log = self.office.folder / "office.log"
        faults = [line for line in log.read_text(errors="replace").splitlines() if line.startswith("CalcLife:")]
        log.write_text("")
        return faults

    def check_log(self):
        self.assertEqual(self.take_faults(), [])

    def open(self, path=None, office=None, **options):
        document = (office or self.office).open(*([path.as_uri()] if path else []), **options)
        self.assertIsNotNone(document)
        self.addCleanup(self.close, document, office)
        return document

    def close(self, document, office=None):
        try:
            (office or self.office).close(document)
        except (RuntimeException, SystemError):
            pass  # The test closed it.

    def create(self, columns=20, rows=20, cells=None, **inputs):
        """Makes a universe through the service, on the first sheet, from B3."""
        sheet = self.document.Sheets.getByIndex(0)
        self.service.create(sheet.getCellRangeByPosition(1, 2, columns, rows + 1))
        life = Sheet(self.office, self.document, sheet)
        for name, value in inputs.items():
            life[name] = value
        life.put(cells or {})
        life.universe.step(0)
        return life

    def new_universe(self, columns=30, rows=20, **arguments):
        self.office.command(self.document, "NewUniverse", Columns=columns, Rows=rows, **arguments)
        return self.shown()

    def shown(self, document=None):
        document = document or self.document
        return Sheet(self.office, document, document.CurrentController.ActiveSheet)

    def save(self, document, extension="ods"):
        path = self.folder / f"saved{len(os.listdir(self.folder))}.{extension}"
        document.storeToURL(path.as_uri(), properties(FilterName=FILTERS[extension]))
        return path

    def reopen(self, life, extension="ods"):
        """The original stays open. To prove that the file has all that is needed, use `close_and_reopen`."""
        document = self.open(self.save(life.document, extension))
        return Sheet(self.office, document, document.Sheets.getByName(life.sheet.Name))

    def close_and_reopen(self, life, extension="ods"):
        name, path = life.sheet.Name, self.save(life.document, extension)
        life.office.close(life.document)
        self.document = self.open(path)
        return Sheet(self.office, self.document, self.document.Sheets.getByName(name))

    def told(self, document=None):
        return bool(self.message(document))

    def message(self, document=None):
        """What the bar over the grid says."""
        url = parsed_url(self.office, "org.calclife:Message")
        command, listener = (document or self.document).CurrentController.Frame.queryDispatch(url, "", 0), Status()
        command.addStatusListener(listener, url)
        command.removeStatusListener(listener, url)
        return listener.state

    def assert_refused(self, words, action, *arguments):
        with self.assertRaises(RuntimeException) as caught:
            action(*arguments)
        self.assertIn(words, caught.exception.Message)

    def assert_balanced(self, life):
        counters = life.counters()
        self.assertEqual(counters["Population"], counters["Placed"] + counters["Births"] - counters["Deaths"])
        self.assertEqual(counters["Population"], sum(map(bool, life.cells().values())) + int(life["Outside"] or 0))

    def assert_counters(self, life, **expected):
        self.assertEqual({name: int(life[name]) for name in expected}, expected)
        self.assert_balanced(life)


def copy_with_changes(source, target, change):
    """Copies a zip file, with each part as `change(name, content)` gives it."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for entry in old.infolist():
            new.writestr(entry, change(entry.filename, old.read(entry)))
    return target


def run(*command, check=True, **options):
    return subprocess.run([str(word) for word in command], check=check, stdout=subprocess.PIPE, **options).stdout
