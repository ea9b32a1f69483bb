"""A file from a stranger reaches nothing outside itself through CalcLife, and holds up no marking."""

import html
import http.server
import re
import threading
import time

from belongings import FORMULA, add_condition, add_name, replace_all
from harness import GLIDER, OfficeTest, cells_of, copy_with_changes, properties
from test_classroom import ClassroomTest, answer, named


class LoopbackServer(http.server.ThreadingHTTPServer):
    """Notes every request that it gets."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.requests.append(self.path)
            self.send_response(200)
            self.end_headers()

        do_HEAD = do_OPTIONS = do_PROPFIND = do_GET

        def log_message(self, *arguments):
            pass

    def __init__(self, test):
        super().__init__(("127.0.0.1", 0), self.Handler)
        self.requests, self.url = [], f"http://127.0.0.1:{self.server_port}/x"
        threading.Thread(target=self.serve_forever, daemon=True).start()
        test.addCleanup(self.server_close)
        test.addCleanup(self.shutdown)


class DormantLinks(OfficeTest):
    """An .xlsx file spells the function _xlfn.WEBSERVICE, so Calc does not know it under any other name."""

    function = "WEBSERVICE"

    def setUp(self):
        super().setUp()
        self.server = LoopbackServer(self)
        self.link = f'{self.function}("{self.server.url}")'
        self.sheet = self.document.Sheets[0]

    def reopen_with(self, formula):
        """Saves the document as .xlsx, with `formula` wherever it has LEN(424242)."""
        path = self.save(self.document, "xlsx")
        self.office.close(self.document)
        self.document = self.open(copy_with_changes(
            path, path.with_name("stranger.xlsx"),
            lambda _, part: part.replace(b"LEN(424242)", html.escape(formula).encode())))
        self.sheet = self.document.Sheets[0]
        return self.shown()

    def assert_nothing_fetched(self):
        self.document.calculateAll()
        self.save(self.document, "ods")
        self.assertEqual(self.server.requests, [])

    def test_the_server_does_hear_a_formula_that_is_typed(self):
        self.sheet.getCellRangeByName("A1").Formula = f'=WEBSERVICE("{self.server.url}")'
        self.document.calculateAll()
        self.assertIn("/x", self.server.requests)

    def test_mending_our_functions_wakes_none(self):
        for link in (self.link, f'_xlfn.WEBSERVICE("{self.server.url}")', f"'{self.server.url}'#$Sheet1.A1"):
            self.sheet.getCellRangeByName("A1").Formula = "=LEN(424242)"
            self.reopen_with(f'LIFE.LIFESPAN("glider")&{link}')
            self.assert_nothing_fetched()

    def test_commands_that_define_names_refuse_and_name_the_cell(self):
        life = self.create(cells=cells_of(GLIDER, 2, 2))
        life.command("RecordHistory")
        self.sheet.getCellRangeByName("A50").Formula = "=LEN(424242)"
        life = self.reopen_with(self.link)
        life.universe.step(4)
        self.assertIn("A50", self.message())
        self.document.CurrentController.select(self.sheet.getCellRangeByName("B40:F45"))
        for command in ("UseSelection", "RepairPanel", "EditRule", "RecordHistory", "PopulationChart", "Census"):
            life.command(command)
            self.assertIn("A50", self.message(), command)
        life.command("NewUniverse", Columns=5)
        self.assertIn("A50", self.message())
        self.assert_nothing_fetched()
        self.sheet.getCellRangeByName("A50").Formula = ""
        self.assertEqual(self.new_universe()["Generation"], 0)

    def undo_a_replace_all(self, life):
        self.assertGreater(replace_all(self.sheet.getCellRangeByName("A41"), "1", "2"), 0)
        life.command("Message")
        time.sleep(0.3)
        self.document.UndoManager.undo()
        time.sleep(0.3)
        self.service.get(self.document.Sheets["Second"])

    def prepare_for_replace_all(self):
        self.create()
        self.document.Sheets.copyByName(self.sheet.Name, "Second", 1)
        self.sheet.getCellRangeByName("A41").Formula = "=Life_Population*10"

    def test_putting_names_back_wakes_none_in_a_cell(self):
        self.prepare_for_replace_all()
        self.sheet.getCellRangeByName("A50").Formula = "=Life_Births&LEN(424242)"
        self.undo_a_replace_all(self.reopen_with(self.link))
        self.assert_nothing_fetched()

    def test_putting_names_back_wakes_none_in_a_name(self):
        self.prepare_for_replace_all()
        add_name(self.sheet.NamedRanges, "Mine", self.sheet.getCellRangeByName("A1"))
        self.sheet.NamedRanges["Mine"].Content = "LEN(424242)"
        self.sheet.getCellRangeByName("A50").Formula = "=Mine"
        life = self.reopen_with(self.link)
        self.undo_a_replace_all(life)
        life.universe.step(1)
        self.assertIn(self.server.url, self.sheet.NamedRanges["Mine"].Content)
        self.assert_nothing_fetched()

    def test_colouring_wakes_none_in_a_conditional_format(self):
        add_condition(self.sheet.getCellRangeByName("B3:C4"), "Good", "LEN(424242)", FORMULA)
        self.reopen_with(self.link)
        self.create(cells=cells_of(GLIDER)).universe.step(1)
        self.document.storeToURL((self.folder / "out.pdf").as_uri(), properties(FilterName="calc_pdf_Export"))
        self.assert_nothing_fetched()


class DormantLinksInFrench(DormantLinks):
    language = "fr"
    function = "SERVICEWEB"


class Marking(ClassroomTest):
    def setUp(self):
        super().setUp()
        self.teacher = self.exercise(Questions=2)
        self.handed_in = self.folder / "class"
        self.handed_in.mkdir()
        self.work = self.open(self.teacher)
        answer(self.work, 1)

    def hand_in(self, name, before, addition):
        """The pupil's work, with `addition` put before the first match of `before` in the XML of its cells."""
        def change(part, content):
            if part not in ("content.xml", "xl/worksheets/sheet1.xml"):
                return content
            at = re.search(before.encode(), content).start()
            return content[:at] + addition.encode() + content[at:]
        copy_with_changes(self.save(self.work, name.split(".")[1]), self.handed_in / name, change)

    def test_nothing_is_fetched_or_computed(self):
        server = LoopbackServer(self)
        self.hand_in("picture.ods", "<table:table-column ", f"""<table:shapes>
            <draw:frame svg:width="2cm" svg:height="2cm"><draw:image xlink:href="{server.url}" xlink:type="simple"/>
            </draw:frame></table:shapes>""")
        self.hand_in("provider.ods", "</office:spreadsheet>", f"""<calcext:data-mappings><calcext:data-mapping
            xlink:href="{server.url}" calcext:provider="org.libreoffice.calc.csv" calcext:database-name="d"/>
            </calcext:data-mappings>""")
        self.hand_in("entity.ods", "<office:document-content",
                     f'<!DOCTYPE a SYSTEM "{server.url}" [<!ENTITY e SYSTEM "{server.url}">]>')
        self.hand_in("formula.ods", "</table:table>", f"""<table:table-row><table:table-cell
            table:formula="of:=COM.MICROSOFT.WEBSERVICE(&quot;{server.url}&quot;)"/></table:table-row>""")
        marks = self.marks(self.handed_in, self.teacher)
        self.assertEqual([marks[f"{name}.ods"] for name in ("picture", "provider", "formula")], [(0.5, 1, 0)] * 3)
        self.assertEqual(server.requests, [])

    def test_a_file_that_is_vast_or_deep_is_marked_or_gets_the_reason(self):
        self.hand_in("repeated.ods", "</table:table>", """<table:table-row table:number-rows-repeated="1000000">
            <table:table-cell table:number-columns-repeated="1000" office:value-type="float" office:value="1"/>
            </table:table-row>""")
        self.hand_in("long.xlsx", "</sheetData>", " " * 30_000_000)
        self.hand_in("deep.ods", "</table:table>", "<a>" * 100_000)
        marks = self.marks(self.handed_in, self.teacher)
        self.assertEqual(marks.pop("repeated.ods"), (0.5, 1, 0))
        self.assertEqual(["far more than an exercise" in row[0] for row in marks.values()], [True, True])

    def test_formulas_hidden_sheets_and_comments_are_told_in_both_formats(self):
        sheet = self.work.Sheets[0]
        sheet.unprotect("")
        sheet.Name = "Zoé's 1.2!"
        named(self.work, "Pupil").getCellByPosition(0, 0).String = "Zoé  & Léa"
        empty = named(self.work, "Answer1").queryEmptyCells().getByIndex(0).getCellByPosition(0, 0)
        sheet.Annotations.insertNew(empty.CellAddress, "not sure")
        second = named(self.work, "Answer2").RangeAddress
        sheet.getCellRangeByPosition(second.StartColumn - 1, second.StartRow, second.StartColumn,
                                     second.StartRow).ArrayFormula = "={1;1}"
        for extension in ("ods", "xlsx"):
            self.save(self.work, extension).rename(self.handed_in / f"array.{extension}")
        self.work.Sheets[1].IsVisible = True
        self.work.CurrentController.ActiveSheet = self.work.Sheets[1]
        sheet.IsVisible = False
        for extension in ("ods", "xlsx"):
            self.save(self.work, extension).rename(self.handed_in / f"hidden.{extension}")
        self.assertEqual(list(self.marks(self.handed_in, self.teacher).values()), [(0.5, 1, 0)] * 2 + [(0, 0, 0)] * 2)
        self.assertEqual([(row[0], row[-1]) for row in self.shown().sheet.getCellRangeByName("A8:G9").DataArray],
                         [("Zoé  & Léa", "Q2: formulas in the answer.")] * 2)
