"""The package, its words, and its life in the Extension Manager."""

import posixpath
import re
import unittest
import zipfile
from urllib.parse import unquote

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

    def test_every_link_of_the_manual_leads_somewhere(self):
        with zipfile.ZipFile(PACKAGE) as package:
            pages = {name: package.read(name).decode() for name in package.namelist() if name.endswith(".html")}
            names = set(package.namelist())
        self.assertLessEqual({f"help/{strings(language)['help_page']}" for language in ("en", "fr")}, names)
        for name, page in pages.items():
            for target, anchor in re.findall(r'(?:href|src)="(?!https?:)([^"#]*)#?([^"]*)"', page):
                path = posixpath.normpath(posixpath.join(posixpath.dirname(name), target)) if target else name
                self.assertIn(path, names, name)
                self.assertTrue(not anchor or f'name="{unquote(anchor)}"' in pages[path], f"{name}: {anchor}")

    def test_upgrade_and_removal_are_clean(self):
        office = new_office()
        office.install()
        self.assertEqual(office.unopkg("list").count("Identifier: org.calclife"), 1)
        office.unopkg("remove", "org.calclife")
        office.start(headless=True)
        self.assertIsNone(office.create("org.calclife.Universes"))
        self.assertEqual((list(office.folder.rglob("calclife.uno.*")), office.quit()), ([], 0))
