"""The cells and the panel can be read in every theme."""

from harness import cells_of, wait_until
from screen import WindowTest, find_colour, grid_box

BLUE, DEAD = "#10349A", "#F7F9FC"
HIGH_CONTRAST = {("Office.Common/Accessibility", "AutoDetectSystemHC"): "true",
                 ("Office.Common/Accessibility", "HighContrast"): "2"}


def contrast(image):
    """The ratio that the accessibility guidelines use, between the background and what stands out most."""
    def light(colour):
        return sum(weight * (part / 255) ** 2.2 for weight, part in zip((0.2126, 0.7152, 0.0722), colour)) + 0.05
    shades = [light(colour) for _, colour in sorted(image.getcolors(1 << 16), reverse=True)]
    return max(max(shade / shades[0], shades[0] / shade) for shade in shades)


class Dark(WindowTest):
    desktop = {"GTK_THEME": "Adwaita:dark"}
    settings = {("Office.UI/ColorScheme", "CurrentColorScheme"): "LibreOffice Dark",
                ("Office.Common/Appearance", "ApplicationAppearance"): "2",
                ("Office.Common/Appearance", "UseOnlyWhiteDocBackground"): "false"}

    def setUp(self):
        super().setUp()
        self.life = self.new_universe(30, 20, CellSize=20)
        self.at = self.locate(self.life, 20)

    def expect_colour(self, cell, colour):
        x, y = self.at(*cell)
        wait_until(lambda: find_colour(self.screen.shot((x, y, x + 1, y + 1)), colour), f"{colour} at {cell}")

    def test_the_panel_can_be_read(self):
        self.life.universe.loadPattern("glider")
        shot = self.screen.steady_shot()
        left = grid_box(self.document)[0]
        for name in ("Rule", "Generation", "Population", "Deaths", "Count1"):
            _, y = self.at(0, self.life.named(name).RangeAddress.StartRow - 2)
            for box in ((left + 6, y - 6, left + 150, y + 6), (left + 180, y - 6, left + 292, y + 6)):
                self.assertGreater(contrast(shot.crop(box)), 4.5, name)

    def test_cells_show_as_they_are_clicked_typed_and_run(self):
        for cell in cells_of("3o!", 4, 8):
            self.screen.click(self.at(*cell))
            self.expect_colour(cell, BLUE)
        self.life.universe.step(1)
        self.expect_colour((5, 7), BLUE)
        self.expect_colour((4, 8), DEAD)
        self.life.put({(20, 12): 1})
        self.expect_colour((20, 12), BLUE)
        self.life["Speed"] = 4
        self.life.universe.start()
        self.expect_colour((4, 8), BLUE)
        self.expect_colour((4, 8), DEAD)
        self.document.CurrentController.ActiveSheet = self.document.Sheets.getByIndex(0)
        wait_until(lambda: not find_colour(self.screen.shot(grid_box(self.document)), BLUE), "the other sheet")

    def test_a_reopened_document_shows_its_cells_and_is_not_modified(self):
        self.life.put({(3, 3): 1})
        copy = self.reopen(self.life)
        self.screen.maximise(copy.document)
        self.expect_colour((3, 3), BLUE)
        self.assertFalse(copy.document.isModified())


class HighContrastDark(Dark):
    desktop = {"GTK_THEME": "HighContrastInverse"}
    settings = HIGH_CONTRAST


class HighContrastLight(Dark):
    desktop = {"GTK_THEME": "HighContrast"}
    settings = HIGH_CONTRAST
