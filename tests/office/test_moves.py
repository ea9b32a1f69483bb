"""Tables whose cells move, and models made from the dialog, in the installed extension."""

from PIL import Image

from test_examples import ExampleTest


class Moves(ExampleTest):
    def test_a_town_keeps_its_people_and_goes_on_alike_after_it_is_reopened(self):
        life, = self.sheets("town")
        people = life["Count1"], life["Count2"]
        life.universe.step(10)
        self.assertEqual((life["Count1"], life["Count2"]), people)
        self.assert_counters(life, Births=0, Deaths=0)
        copies = [self.reopen(life, extension) for extension in ("ods", "xlsx")]
        for each in life, *copies:
            each.universe.step(5)
        self.assertEqual([each.state() for each in copies], [life.state()] * 2)

    def test_a_history_counts_the_cars_that_move(self):
        life, = self.sheets("road")
        life.command("RecordHistory")
        life.universe.step(20)
        headings, *rows = life.document.NamedRanges["Life_History"].ReferredCells.DataArray
        moves = [row[headings.index("Moves")] for row in rows[1:]]
        self.assertEqual(len(moves), 20)
        self.assertTrue(all(0 < count <= life["Population"] for count in moves), moves)

    def test_a_jump_is_refused_on_the_plane(self):
        life, = self.sheets("town")
        life["Edges"] = "infinite"
        self.assert_refused("jump", life.universe.step, 1)


class OwnModel(ExampleTest):
    def test_the_rest_follows_the_other_shares_and_the_model_goes_on_the_next_day(self):
        self.office.command(self.document, "NewStateModel", Columns=20, Rows=10, Share2=0.1)
        life = self.shown()
        self.assertEqual([life[f"Count{line}"] for line in (1, 2, 3)], [180, 20, 0])
        life = self.close_and_reopen(life)
        life.sheet.getCellRangeByName("Contagion").Value = 0
        life.sheet.getCellRangeByName("Recovery").Value = 1
        life.universe.step(1)
        self.assertEqual([life[f"Count{line}"] for line in (1, 2, 3)], [180, 0, 20])

    def test_a_figure_of_three_generations_fits_on_a_page_and_changes_nothing(self):
        life = self.new_universe(10, 10)
        life.universe.loadPattern("glider")
        before = life.state()
        life.command("CopyPicture", Frames=3, URL=(self.folder / "strip.png").as_uri())
        with Image.open(self.folder / "strip.png") as strip:
            self.assertGreater(strip.width, 1.5 * strip.height)
            self.assertLess(strip.width / strip.info["dpi"][0] * 2.54, 17.1)
        self.assertEqual(life.state(), before)
