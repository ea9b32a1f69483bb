"""The files and rules that people post today, in the office."""

import json

from harness import OfficeTest, ROOT, cells_of

REPORTED = ROOT / "tests" / "data" / "reported"


class Reported(OfficeTest):
    def test_each_file_loads_and_runs(self):
        for name, expected in json.loads((REPORTED / "expected.json").read_text()).items():
            if "cells" not in expected:
                continue
            with self.subTest(name):
                life = self.shown(self.open(REPORTED / name)) if name.endswith(".rle") else self.new_universe()
                if not name.endswith(".rle"):
                    life.universe.loadFile((REPORTED / name).as_uri())
                self.assertEqual(len(life.cells()), len(cells_of(expected["cells"])))
                life.universe.step(expected.get("generations", 1))
                self.assert_balanced(life)
                if "o" in expected.get("after", ""):
                    self.assertEqual(len(life.cells()), len(cells_of(expected["after"])))

    def test_a_rule_file_beside_the_pattern_wins_over_a_preset(self):
        (self.folder / "WireWorld.rule").write_text(
            "@RULE WireWorld\n@NAMES\n2 two\n@TABLE\nn_states:3\nneighborhood:vonNeumann\n1,0,0,0,0,2\n2,0,0,0,0,1\n")
        (self.folder / "one.rle").write_text("x = 1, y = 1, rule = WireWorld\nA!")
        life = self.new_universe()
        life.universe.loadFile((self.folder / "one.rle").as_uri())
        life.universe.step(2)
        self.assertEqual((list(life.cells().values()), life.named("State2").getCellByPosition(0, 0).String),
                         ([1], "two"))

    def test_several_patterns_are_counted_and_one_can_be_chosen(self):
        (self.folder / "two.rle").write_text("x = 3, y = 1\n3o!\n\nx = 2, y = 2\n2o$2o!\n")
        life = self.new_universe()
        life.command("OpenPattern", URL=(self.folder / "two.rle").as_uri())
        self.assertEqual((life["Population"], "holds 2 patterns" in self.message()), (3, True))
        life.command("OpenPattern", URL=(self.folder / "two.rle").as_uri(), Index=1)
        self.assertEqual((life["Population"], self.message()), (4, ""))

    def test_each_new_seed_of_the_library_opens_with_its_rule(self):
        for name, states in (("Langton's ant", 10), ("Langton's loop", 8), ("leopard spots", 2)):
            life = self.new_universe(60, 40)
            life.command("Library", Name=name)
            life.universe.step(30)
            self.assert_balanced(life)
            self.assertEqual(life["State7"] == 7, states > 7)
