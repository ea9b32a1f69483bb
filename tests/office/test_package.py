"""The package, its words, and its life in the Extension Manager."""

import re
import unittest
import zipfile

from harness import ROOT, new_office
from private_office import PACKAGE


def strings(language):
    lines = [line for path in sorted((ROOT / "extension" / "strings" / language).glob("*.properties"))
             for line in path.read_text().splitlines() if line and not line.startswith("#")]
    found = dict(line.split("=", 1) for line in lines)
    assert len(found) == len(lines), f"an id is defined twice in {language}"
    return found


class Words(unittest.TestCase):
    def test_every_language_has_the_ids_and_placeholders_of_english(self):
        def placeholders(language):
            return {key: set(re.findall(r"\{\d", text)) for key, text in strings(language).items()
                    if not key.endswith("_also")}

        languages = [folder.name for folder in (ROOT / "extension" / "strings").iterdir() if folder.is_dir()]
        self.assertIn("fr", languages)
        for language in languages:
            self.assertEqual(placeholders(language), placeholders("en"), language)

    def test_every_id_in_the_code_exists(self):
        code = "".join(path.read_text() for path in (ROOT / "src").rglob("*") if path.is_file())
        used = set(re.findall(r'\b(?:say|error|keyword)\(\s*(?:fault::\w+,\s*)?"(\w+)"\s*[,)]', code))
        self.assertGreater(len(used), 200)
        self.assertEqual(used - set(strings("en")), set())


class Package(unittest.TestCase):
    def test_it_holds_no_script_and_has_its_licence(self):
        with zipfile.ZipFile(PACKAGE) as package:
            names = package.namelist()
        self.assertEqual([name for name in names if name.endswith((".py", ".bas", ".xba", ".xlb"))], [])
        self.assertIn("LICENSE", names)

    def test_every_link_of_the_manual_leads_to_a_place_in_it(self):
        for language in ("en", "fr"):
            with zipfile.ZipFile(PACKAGE) as package:
                page = package.read(f"help/{language}.html").decode()
            links = set(re.findall(r'href="(?!https:)([^"]*)"', page))
            self.assertGreater(len(links), 20)
            self.assertEqual(links - {f"#{name}" for name in re.findall(r'<a name="([^"]*)"', page)}, set())

    def test_upgrade_and_removal_are_clean(self):
        office = new_office()
        office.install()
        self.assertEqual(office.unopkg("list").count("Identifier: org.calclife"), 1)
        office.unopkg("remove", "org.calclife")
        office.start(headless=True)
        self.assertIsNone(office.create("org.calclife.Universes"))
        self.assertEqual((list(office.folder.rglob("calclife.uno.*")), office.quit()), ([], 0))
