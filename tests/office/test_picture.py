"""The live picture, which must match the cells on every pixel, and what happens without it."""

import time

from PIL import ImageChops

from harness import properties, uno, wait_until
from private_office import BUILD
from screen import QT, WindowTest, grid_box

CHILDREN = uno.getConstantByName("com.sun.star.awt.InvalidateStyle.CHILDREN")
RIGHT_TO_LEFT = uno.getConstantByName("com.sun.star.text.WritingMode2.RL_TB")


class PictureTest(WindowTest):
    corner = (2, 0)

    def shots_match(self, life):
        """Every cell flips at each generation, so two generations at rest are all that a frame can be."""
        self.document.CurrentController.select(life.sheet.getCellRangeByName("ZZ999"))
        life.sheet.getCellRangeByName("D1").String = ""  # Where the hint is cut off, Calc repaints it in two ways.
        view = self.document.CurrentController
        view.FirstVisibleColumn, view.FirstVisibleRow = self.corner
        self.screen.xdotool("mousemove", 0, 0)
        box = self.compared_box()
        life.universe.start()
        wait_until(lambda: self.picture_windows(), "the picture")
        time.sleep(0.3)
        pictures = [self.screen.shot(box) for _ in range(4)]
        life.universe.stop()
        self.assertEqual(self.picture_windows(), [])
        cells = [self.screen.steady_shot(box)]
        life.universe.step(1)
        # When Calc repaints only the changed rows, their fill can cover a frame that is one pixel thick.
        view.ComponentWindow.invalidate(CHILDREN)
        cells.append(self.screen.steady_shot(box))
        # A shot can catch a frame half copied to the screen.
        if not any(ImageChops.difference(a, b).getbbox() is None for a in pictures for b in cells):
            for name, shot in (("picture", pictures[0]), ("cells-1", cells[0]), ("cells-2", cells[1])):
                shot.save(BUILD / f"mismatch-{name}.png")
            boxes = [ImageChops.difference(pictures[0], one).getbbox() for one in cells]
            self.fail(f"see mismatch-*.png in {BUILD}: {boxes}")

    def compared_box(self):
        return grid_box(self.document, self.scale)

    def picture_windows(self):
        panes = [window for window in self.document.CurrentController.ComponentWindow.Windows[0].Windows
                 if min(window.PosSize.Width, window.PosSize.Height) > 60]
        return [window for pane in panes for window in pane.Windows
                if window.isVisible() and min(window.PosSize.Width, window.PosSize.Height) > 40]

    def flashing(self, columns, rows, pixels):
        life = self.new_universe(columns, rows, Rule="B012345678/S", CellSize=pixels)
        life.universe.randomize(0.4, 3)
        life["Speed"] = 60
        return life


class LivePicture(PictureTest):
    def test_it_lies_exactly_on_the_cells_at_each_zoom(self):
        life = self.flashing(200, 140, 3)
        self.document.StyleFamilies.getByName("CellStyles").getByName("Life 1").CellBackColor = 0xAA2266
        life.sheet.Columns.getByIndex(30).Width = 700
        life.sheet.Columns.getByIndex(40).IsVisible = False
        life.sheet.Rows.getByIndex(50).Height = 450
        life.sheet.Rows.getByIndex(60).IsVisible = False
        self.addCleanup(setattr, self.document.CurrentController, "ZoomValue", 100)
        for zoom, self.corner in ((100, (2, 0)), (50, (2, 0)), (173, (20, 15))):
            with self.subTest(zoom=zoom):
                self.document.CurrentController.ZoomValue = zoom
                self.shots_match(life)

    def test_it_follows_a_width_that_a_script_changes_during_the_run(self):
        life = self.flashing(200, 140, 3)
        life.universe.start()
        wait_until(self.picture_windows, "the picture")
        before = self.picture_windows()[0].PosSize.Width
        life.sheet.Columns.getByIndex(30).Width = 1500
        wait_until(lambda: any(window.PosSize.Width > before + 40 for window in self.picture_windows()), "a wider one")

    def test_it_draws_the_grid_lines(self):
        self.shots_match(self.flashing(130, 120, 8))


class LivePictureOnTheGenericBackEnd(LivePicture):
    back_end = "gen"


class LivePictureOnQt(LivePicture):
    back_end = QT


class ScaledDesktop(PictureTest):
    desktop = {"GDK_SCALE": "2"}
    scale = 2
    screen_size = 2400, 1400

    def test_it_is_as_sharp_as_the_cells(self):
        self.shots_match(self.flashing(200, 140, 3))

    def test_with_grid_lines(self):
        self.shots_match(self.flashing(130, 120, 8))


class OtherLayouts(PictureTest):
    def test_a_right_to_left_sheet(self):
        for size in ((200, 140, 3), (130, 120, 8)):
            life = self.flashing(*size)
            life.sheet.TableLayout = RIGHT_TO_LEFT
            self.shots_match(life)

    def test_frozen_panes(self):
        life = self.flashing(200, 140, 3)
        view = self.document.CurrentController
        view.FirstVisibleColumn = 2
        self.compared_box = lambda all_panes=grid_box(self.document): all_panes
        view.freezeAtPosition(50, 40)
        self.corner = 70, 55
        self.shots_match(life)


class Fallback(PictureTest):
    def test_real_cells_where_they_keep_up_under_a_chart_and_when_turned_off(self):
        def runs_without_picture(life):
            life.run_past(life["Generation"] + 20)
            self.assertEqual(self.picture_windows(), [])
            life.universe.stop()

        runs_without_picture(self.flashing(12, 12, 20))
        life = self.flashing(200, 140, 3)
        life.command("LivePicture")
        runs_without_picture(life)
        life.command("LivePicture")
        life.sheet.Charts.addNewByName("Mine", uno.createUnoStruct("com.sun.star.awt.Rectangle", 9000, 900, 3000, 3000),
                                       (life.named("Births").RangeAddress,), False, False)
        runs_without_picture(life)

    def test_a_picture_that_fails_costs_only_speed(self):
        life = self.flashing(200, 140, 3)
        life.universe.start()
        wait_until(self.picture_windows, "the picture")[0].dispose()
        left, top, _, _ = grid_box(self.document)
        for _ in range(3):
            before = life.cells(), self.screen.shot((left + 400, top + 100, left + 500, top + 200))
            wait_until(lambda: life.cells() != before[0], "new cells")
            wait_until(lambda: self.screen.shot((left + 400, top + 100, left + 500, top + 200)) != before[1], "paint")
        placed = life["Placed"]
        self.screen.xdotool("mousemove", left + 350, top + 150, "mousedown", 1, "sleep", 0.1,
                            "mousemove", left + 550, top + 150, "sleep", 0.1, "mouseup", 1)
        wait_until(lambda: abs(life["Placed"] - placed) > 5, "the stroke")
        self.assertEqual((life.universe.isRunning(), self.picture_windows()), (True, []))
        life.universe.stop()
        self.assert_balanced(life)
        self.assertEqual(len(self.take_faults()), 1)
        life.universe.start()
        wait_until(self.picture_windows, "the picture of the next run")

    def test_counters_and_formulas_over_them_repaint_beside_the_picture(self):
        life = self.flashing(200, 140, 3)
        echo = life.sheet.getCellRangeByPosition(208, 2, 208, 12)
        echo.merge(True)
        echo.getCellByPosition(0, 0).Formula = "=Life_Generation"
        life.universe.start()
        wait_until(self.picture_windows, "the picture")
        left, top, right, _ = grid_box(self.document)
        for box in ((left + 200, top + 110, left + 295, top + 200), (left + 930, top, right, top + 80)):
            for _ in range(3):
                before = self.screen.shot(box)
                wait_until(lambda: self.screen.shot(box) != before, "a new value")

    def test_a_save_under_the_picture_holds_one_generation(self):
        life = self.flashing(200, 140, 3)
        life.universe.start()
        wait_until(self.picture_windows, "the picture")
        self.assert_balanced(self.reopen(life))
        life.run_past(life["Generation"] + 5)
        autosave = self.folder / "autosave.ods"
        life.document.storeToRecoveryFile(autosave.as_uri(), properties(FilterName="calc8"))
        recovered = self.shown(self.open(autosave))
        self.assertIn("stopped", recovered["Status"])
        self.assert_balanced(recovered)

    def test_another_sheet_is_never_covered(self):
        life = self.flashing(200, 140, 3)
        life.universe.start()
        wait_until(self.picture_windows, "the picture")
        self.document.CurrentController.ActiveSheet = self.document.Sheets.getByIndex(0)
        wait_until(lambda: not self.picture_windows(), "no picture")
        self.document.CurrentController.ActiveSheet = life.sheet
        wait_until(self.picture_windows, "the picture again")
