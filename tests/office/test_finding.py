"""Editing the plane, and the sheets that show what a search found."""

import io

from PIL import Image, ImageChops

from harness import GLIDER, GUN, OfficeTest, Sheet, cells_of


class Editing(OfficeTest):
    def test_the_strays_of_a_gun_go_in_one_command_and_undo_brings_them_back(self):
        life = self.create(50, 20, cells_of(GUN, 2, 2), Edges="infinite")
        life.universe.step(2010)
        before = life.state()
        life.command("Select", X=0, Y=0, Width=40, Height=11)
        life.command("ClearOutside")
        self.assert_counters(life, Population=36, Outside=0)
        self.document.UndoManager.undo()
        self.assertEqual(life.state(), before)

    def test_reset_returns_to_a_new_seed_after_reopening(self):
        life = self.create(cells=cells_of(GLIDER, 2, 2))
        life.universe.step(9)
        seed = life.cells()
        life.command("MakeSeed")
        self.assert_counters(life, Generation=0, Placed=5, Births=0)
        life.universe.step(3)
        life = self.close_and_reopen(life)
        life.universe.reset()
        self.assertEqual(life.cells(), seed)

    def test_a_gif_of_one_period_follows_a_spaceship(self):
        life = self.create(cells=cells_of(GLIDER, 2, 2), Edges="infinite")
        life.command("ExportGif", URL=(self.folder / "a.gif").as_uri(), OnePeriod=True, Follow=True, GridLines=True)
        with Image.open(self.folder / "a.gif") as gif:
            first = gif.convert("RGB")
            gif.seek(3)
            self.assertEqual(gif.n_frames, 4)
            self.assertIsNotNone(ImageChops.difference(first, gif.convert("RGB")).getbbox())


class Results(OfficeTest):
    def pictures(self, sheet):
        """For each row, the pixels of the picture that it has."""
        return {shape.Anchor.CellAddress.Row: Image.open(io.BytesIO(shape.Graphic.DIB.value)).convert("RGB").tobytes()
                for shape in sheet.DrawPage}

    def by_code(self, results):
        table, pictures = results.named("SoupCensus"), self.pictures(results.sheet)
        rows = zip(table.DataArray, results.named("Objects").DataArray, strict=True)
        return {row[1]: (rle, pictures.get(index))
                for index, (row, rle) in enumerate(rows, table.RangeAddress.StartRow)}

    def test_a_census_keeps_its_pictures_in_their_rows_through_sorting_and_saving(self):
        self.office.command(self.document, "Search", Census=True, Tries=30)
        self.document.UndoManager.undo()
        self.document.UndoManager.redo()
        results = Sheet(self.office, self.document, self.document.Sheets[1])
        before = self.by_code(results)
        self.assertEqual(len({picture for _, picture in before.values()}), len(before))
        for order, extension in ("Ascending", "ods"), ("Descending", "xlsx"), ("Ascending", "ods"):
            view, codes = self.document.CurrentController, list(self.by_code(results))
            view.select(results.named("SoupCensus").getCellByPosition(1, 2))
            self.office.create("com.sun.star.frame.DispatchHelper").executeDispatch(
                view.Frame, f".uno:Sort{order}", "", 0, ())
            results = self.close_and_reopen(results, extension)
            self.assertNotEqual(list(self.by_code(results)), codes)
            self.assertEqual(self.by_code(results), before)

    def test_the_headings_stay_in_sight(self):
        self.office.command(self.document, "Search", Census=True, Tries=30)
        view = self.document.CurrentController
        self.assertTrue(view.hasFrozenPanes())
        self.assertEqual(view.SplitRow, self.shown().named("SoupCensus").RangeAddress.StartRow + 1)

    def test_a_soup_is_named_by_its_seed(self):
        for census, table in (True, "SoupCensus"), (False, "Results"):
            self.office.command(self.document, "Search", Census=census, Tries=1, Seed=77)
            self.document.CurrentController.select(self.shown().named(table).getCellByPosition(0, 1))
            self.office.command(self.document, "LoadResult")
            self.assertIn("Soup 77", self.shown().sheet.getCellRangeByName("A1:H1").DataArray[0])

    def test_a_selected_picture_stands_for_its_row(self):
        self.office.command(self.document, "Search", Census=True, Tries=30)
        results = self.shown()
        self.document.CurrentController.select(results.sheet.DrawPage[0])
        results.command("ShowObject")
        self.assertEqual(self.shown()["Population"], 4)

    def test_a_rule_with_a_spaceship_is_found_and_opened(self):
        self.office.command(self.document, "ExploreRules", Tries=60, Seed=1, Mutate=True)
        table = self.shown().named("Rules")
        rule, _, _, spaceships, *_ = table.DataArray[1]
        self.assertEqual((len(self.pictures(self.shown().sheet)), spaceships > 0), (len(table.DataArray) - 1, True))
        self.document.CurrentController.select(table.getCellByPosition(0, 1))
        self.office.command(self.document, "LoadResult")
        self.assertIn(self.shown()["Rule"], (rule, "Life"))
