"""Rules that draw lots, and experiments with them."""

from harness import Sheet, wait_until
from test_examples import ExampleTest


class Chance(ExampleTest):
    def setUp(self):
        super().setUp()
        self.life, = self.sheets("fire")
        self.spread = self.life.sheet.getCellRangeByName("Spread")

    def experiment(self, **arguments):
        self.life.document.CurrentController.setActiveSheet(self.life.sheet)
        self.life.command("Experiment", **{"Until": "fire", "Repeats": 3, **arguments})
        return Sheet(self.office, self.life.document, self.life.document.Sheets[-1])

    def test_a_run_repeats_after_back_reset_and_reopening_until_the_seed_changes(self):
        life = self.life
        self.spread.Value = 0.9
        life.universe.step(10)
        reopened = self.reopen(life)
        life.universe.step(10)
        expected = life.state()
        reopened.universe.step(10)
        self.assertEqual(reopened.state(), expected)
        life.universe.back(7)
        life.universe.step(7)
        self.assertEqual(life.state(), expected)
        for seed, same in ((1, True), (2, False)):
            life["RandomSeed"] = seed
            life.universe.reset()
            life.universe.step(20)
            self.assertEqual(life.state() == expected, same)
            self.assert_balanced(life)

    def test_states_have_their_names_until_the_rule_changes(self):
        def names():
            return [self.life.named(f"State{line}").getCellByPosition(0, 0).String for line in (1, 2, 3)]
        self.assertEqual(names(), ["tree", "ash", "fire"])
        self.life.command("RecordHistory")
        headings = self.life.document.NamedRanges["Life_History"].ReferredCells.DataArray[0]
        self.assertEqual(headings[-4:], (*names(), "ground"))
        self.life["Rule"] = "Star Wars"
        self.life.universe.step(1)
        self.assertEqual(names(), ["State 1", "State 2", "State 3"])

    def test_a_run_can_stop_where_the_fire_goes_out(self):
        life = self.life
        self.spread.Value = 0.8
        life["Speed"] = "max"
        life.command("StopWhenSettled")
        life.universe.start()
        wait_until(lambda: not life.universe.isRunning() and "stopped" in life["Status"])
        self.assertIn(f"still since generation {life['Generation']:.0f}", life["Status"])
        self.assertEqual(life["Count3"], 0)
        life.command("Back")
        self.assertGreater(life["Count3"], 0)

    def test_a_bad_chance_names_its_cell(self):
        self.spread.Value = 25
        self.assert_refused("is not a chance", self.life.universe.step, 1)
        self.assertRegex(self.life["Status"], r"^Cell Rule\.[A-Z]+\d+")

    def test_an_experiment_leaves_the_universe_alone_and_any_run_can_be_replayed(self):
        life = self.life
        life.universe.step(5)
        for arguments in ({"Parameter": "Spread", "Values": "0.8; 0.9"}, {"Values": "50% to 70% by 20%"}):
            before = life.state(), self.spread.Value
            results = self.experiment(**arguments)
            self.assertEqual((life.state(), self.spread.Value), before)
            table = results.named("Experiment")
            self.assertEqual([row[1] for row in table.DataArray], ["Seed", 1, 2, 3, 4, 5, 6])
            self.assertEqual(life.document.Sheets[-2].Charts.Count, 2)
            run = dict(zip(table.DataArray[0], table.DataArray[5]))
            life.document.CurrentController.select(table.getCellByPosition(0, 5))
            life.command("LoadResult")
            self.assertIn("Press Start", self.message(life.document))
            life.universe.step(run["Generations"])
            self.assertEqual([life["Count1"], life["Count2"], life["Count3"]], [run["tree"], run["ash"], 0])
        self.spread.Value = 0.5
        life.document.CurrentController.select(table.getCellByPosition(0, 5))
        life.command("LoadResult")
        self.assertIn("no longer that of the experiment", self.message(life.document))

    def test_preparing_an_experiment_computes_no_formula_that_the_rule_does_not_read(self):
        self.life.document.Sheets.insertNewByName("Counted", 0)
        counted = self.life.document.Sheets[0].getCellRangeByName("A1")
        self.life.document.IsIterationEnabled, self.life.document.IterationCount = True, 1
        counted.Formula = "=A1+1+0*RAND()"  # It counts how often it has been computed.
        before = counted.Value
        self.assertEqual(self.experiment(Parameter="Spread", Values="0 to 1 by 0.02", Repeats=1, Generations=1)
                         .named("Experiment").Rows.Count, 52)
        self.assertLess(counted.Value - before, 25)

    def test_what_cannot_be_varied_is_refused(self):
        self.life.sheet.getCellRangeByName("A200").Value = 3
        for words, arguments in (("neither", {"Parameter": "no such"}), ("does not depend", {"Parameter": "A200"}),
                                 ("With the value 7", {"Parameter": "Spread", "Values": "0.5; 7"}),
                                 ("between 0 and 1", {"Values": "60"}), ("no state", {"Until": "smoke"})):
            self.experiment(**arguments)
            self.assertIn(words, self.message(self.life.document))
            self.assertEqual((self.life.document.Sheets.Count, self.spread.Value), (2, 1))
