"""The office's unpublished API: all that the code uses is listed, and a change in it harms nothing."""

import re

from harness import OfficeTest, ROOT, new_office

LIST = (ROOT / "extension" / "unpublished.txt").read_text()
# Only passed on: XToolPanel asks for one, and no method of it is called.
OPAQUE = {"com.sun.star.accessibility.XAccessible", "com.sun.star.resource.XStringResourceWithLocation"}


class Listed(OfficeTest):
    def test_every_interface_and_struct_in_the_code_is_published_or_listed(self):
        code = "".join(path.read_text() for path in (ROOT / "src" / "calc").rglob("*.?pp"))
        names = {"com.sun.star." + re.sub("::|/", ".", name)
                 for name in re.findall(r"(?:css::|com/sun/star/)((?:[a-z]\w*(?:::|/))+[A-Z]\w*)", code)}
        types = self.office.context.getValueByName("/singletons/com.sun.star.reflection.theTypeDescriptionManager")
        found = [types.getByHierarchicalName(name) for name in names if types.hasByHierarchicalName(name)]
        self.assertGreater(len(found), 100)
        unpublished = {one.Name for one in found
                       if one.TypeClass.value in ("INTERFACE", "STRUCT") and not one.isPublished()}
        self.assertEqual(unpublished - OPAQUE - set(re.findall(r"^\w+ (\S+)$", LIST, re.MULTILINE)), set())


class Changed(OfficeTest):
    """A list that differs from the office stands for an office that differs from the list."""

    def office_without(self, member):
        office = new_office()
        installed, = office.folder.rglob("unpublished.txt")
        self.assertIn(member, LIST)
        installed.write_text(LIST.replace(member, "void gone()"))
        office.start(headless=True)
        self.addCleanup(office.quit)
        return office, office.open()

    def test_without_the_core_it_refuses_and_the_functions_still_work(self):
        office, document = self.office_without("void addUndoAction(XUndoAction)")
        office.command(document, "NewUniverse", Columns=5, Rows=5)
        self.assertEqual(document.Sheets.Count, 1)
        self.assertIn("XUndoManager", (office.folder / "office.log").read_text())
        cells = document.Sheets.getByIndex(0).getCellRangeByName("A1:E5")
        self.assert_refused("XUndoManager", office.create("org.calclife.Universes").create, cells)
        self.assertEqual(office.create("org.calclife.Functions").population("glider", 4, None, None), 5)

    def test_without_the_sidebar_it_runs(self):
        office, document = self.office_without("long getMinimalWidth()")
        office.command(document, "NewUniverse", Columns=5, Rows=5)
        self.assertEqual((document.Sheets.Count, self.told(document)), (2, False))
