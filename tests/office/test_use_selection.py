"""Use Selection makes a universe of the user's cells, and costs the user nothing of their own."""

from belongings import FORMULA, add_chart, add_condition, add_name, cell_styles, colour_of, conditions, looks
from harness import GUN, OfficeTest, Sheet, cells_of


class UseSelection(OfficeTest):
    def setUp(self):
        super().setUp()
        self.sheet = self.document.Sheets.getByIndex(0)
        self.at = self.sheet.getCellRangeByName

    def use(self, address="B2:F9"):
        self.service.create(self.at(address))
        return Sheet(self.office, self.document, self.sheet)

    def panel_corner(self, life):
        address = life.named("Rate").RangeAddress
        return address.StartColumn - 1, address.StartRow

    def test_undo_leaves_no_trace_and_redo_works(self):
        styles, before = cell_styles(self.document).ElementNames, looks(self.at("A1:J32"))
        life = self.use()
        self.document.UndoManager.undo()
        self.assertEqual(looks(self.at("A1:J32")), before)
        self.assertEqual((cell_styles(self.document).ElementNames, self.sheet.ConditionalFormats.Length), (styles, 0))
        self.at("C3").Value = 9
        self.assertEqual(self.at("C3").String, "9")
        self.use()
        self.document.UndoManager.undo()
        self.document.UndoManager.redo()
        life.universe.step(0)
        self.assertEqual((self.at("C3").String, colour_of(life, 1), life["Population"]), ("", 0x10349A, 1))

    def test_the_users_conditions_are_kept_and_undo_restores_their_formats(self):
        add_condition(self.at("A1:C4"), "Good")
        add_condition(self.at("E8:E9"), "Bad", "$A8>2", FORMULA)
        self.at("D5:D6").CellBackColor = 0x00FF00
        self.at("D7").CellStyle = "Warning"
        before = looks(self.at("A1:J12"))
        life = self.use()
        life["Rule"] = "Revisited"
        life.universe.step(1)
        ours = conditions(self.at("F2"))
        self.assertIn(("4", "Life 4"), ours)
        self.assertEqual([conditions(self.at(address)) for address in ("A1", "C3", "E9")],
                         [[("1", "Good")], [("1", "Good"), *ours], [("$A8>2", "Bad"), *ours]])
        while self.sheet.NamedRanges.Count:
            self.document.UndoManager.undo()
        self.assertEqual(looks(self.at("A1:J12")), before)

    def test_a_colour_scale_is_kept(self):
        ranges = self.document.createInstance("com.sun.star.sheet.SheetCellRanges")
        ranges.addRangeAddress(self.at("C3:D4").RangeAddress, False)
        self.sheet.ConditionalFormats.createByRange(ranges)
        self.sheet.ConditionalFormats.ConditionalFormats[0].createEntry(2, 0)
        life = self.use()
        life["Rule"] = "Revisited"
        life.universe.step(1)
        self.assertEqual([one.Range.RangeAddressesAsString for one in self.sheet.ConditionalFormats.ConditionalFormats
                          if one.getByIndex(0).Type != 0], ["Sheet1.C3:D4"])

    def test_a_name_of_the_users_is_never_hidden_or_replaced(self):
        self.at("A40").Value = 7
        for names, name in ((self.document.NamedRanges, "Life_Births"), (self.sheet.NamedRanges, "life_rule")):
            add_name(names, name, self.at("A40"))
            self.at("A41").Formula = f"={name}"
            self.assert_refused("already in use", self.use)
            self.assertEqual((self.at("A41").Value, self.at("B2").CellBackColor), (7, -1))
            names.removeByName(name)
        add_name(self.document.NamedRanges, "My_rule", self.at("A40"))
        life = self.use()
        life.command("EditRule")
        self.assertEqual(life["Rule"], "My_rule2")

    def test_the_panel_avoids_all_that_formulas_names_and_charts_read(self):
        self.document.Sheets.insertNewByName("Other's", 1)
        other = self.document.Sheets.getByIndex(1)
        self.at("A40").Formula = "=SUM(G1:H20)+SUM($'Other''s'.A1:Z9)"
        other.getCellRangeByName("A40").Formula = "=COUNTA($Sheet1.J:J)+SUM(A1:Z9)"
        add_name(self.document.NamedRanges, "Marks", self.at("L5:L6"))
        add_chart(other, "chart", self.at("N2:N9"), other.getCellRangeByName("C3:F9"))
        add_chart(self.sheet, "cover", self.at("A50:A51"), self.at("P3:Q9"))
        self.at("B41").Formula = "=COUNT(4:4)"
        self.assertEqual(self.panel_corner(self.use()), (17, 4))
        self.assertEqual([self.at("A40").Value, self.at("B41").Value, other.getCellRangeByName("A40").Value], [0, 0, 0])

    def test_the_panel_avoids_what_indirect_and_offset_read(self):
        self.document.NamedRanges.addNewByName("Far", "OFFSET($Sheet1.$A$1;0;12;200;3)", self.at("A1").CellAddress, 0)
        cells = self.at("A40:A43")
        cells.FormulaArray = (('=SUM(INDIRECT("H1:L200"))',), ("=COUNTA(Far)",), ('=COUNTIF(INDIRECT("P1:Z9");1)',),
                              ('=RAND()+N(INDIRECT("A1"))',))
        life = self.use()
        life.universe.randomize(0.5, 1)
        life.universe.step(1)
        life.command("EditRule")
        self.assertEqual(cells.Data[:3], ((0,),) * 3)

    def test_it_goes_below_whole_rows_that_indirect_reads_also_without_autocalculate(self):
        self.document.Sheets.insertNewByName("Other", 1)
        count = self.document.Sheets[1].getCellRangeByName("A1")
        count.Formula = '=COUNTA(INDIRECT("Sheet1.1:100"))'
        self.document.enableAutomaticCalculation(False)
        self.use()
        self.document.calculateAll()
        self.assertEqual(count.Value, 0)

    def test_the_panel_is_on_visible_rows_and_a_far_one_is_announced(self):
        self.at("A4:A60").Rows.IsVisible = False
        self.at("G70:AZ70").DataArray = ((1,) * 46,)
        self.document.CurrentController.select(self.at("B2:F3"))
        self.office.command(self.document, "UseSelection")
        self.assertIn("BA2", self.message())
        self.assertTrue(all(name.ReferredCells.Rows.IsVisible for name in self.sheet.NamedRanges))

    def test_a_second_one_says_so_and_undo_brings_back_the_first_whole(self):
        life = self.create(50, 30, cells_of(GUN, 2, 2), Edges="infinite")
        life.universe.step(600)
        before, corner = life.state(), life.cell(0, 0)
        self.document.CurrentController.select(self.at("B40:F49"))
        life.command("UseSelection")
        self.assertIn("Undo", self.message())
        self.assertEqual((corner.CellStyle, conditions(corner), life["Edges"]), ("Default", [], "infinite"))
        self.assertEqual(self.at("B3:AY32").computeFunction(2), len(before[0]))
        self.document.UndoManager.undo()
        life.universe.step(0)
        self.assertEqual((life.state(), corner.CellStyle, colour_of(life, 1)), (before, "Life 0", 0x10349A))
        life.universe.reset()
        self.assertEqual(life.cells(), cells_of(GUN, 2, 2))

    def test_the_first_ones_cells_are_plain_again_also_after_redo(self):
        life = self.use()
        plain = looks(self.at("B60"))[0][:9]
        self.use("B40:F49")
        self.assertEqual([look[:9] for look in looks(self.at("B2:F9"))], [plain] * 40)
        for command in (".uno:Undo", "Message", ".uno:Redo", "Message"):
            life.command(command)
        self.assertEqual([look[:9] for look in looks(self.at("B2:F9"))], [plain] * 40)

    def test_a_border_that_the_user_drew_in_the_first_one_stays(self):
        self.use()
        line = self.at("C4").TopBorder2
        line.Color, line.LineWidth = 0xAA0000, 53
        self.at("C4:D5").TopBorder2 = line
        self.use("B40:F49")
        self.assertEqual({(self.at(name).TopBorder2.Color, self.at(name).LeftBorder2.LineWidth)
                          for name in ("C4", "D4", "C5", "D5")}, {(0xAA0000, 0)})

    def test_numbers_that_are_no_states_get_a_warning_and_undo_shows_them_again(self):
        marks = ((12, 15.0), (9, 18.0))
        self.at("B2:C3").DataArray = marks
        self.document.CurrentController.select(self.at("B2:F9"))
        self.office.command(self.document, "UseSelection")
        self.assertIn("If they are data of yours", self.message())
        self.office.command(self.document, ".uno:Undo")
        self.assertEqual((self.at("B2:C3").DataArray, self.at("B2").String), (marks, "12"))
