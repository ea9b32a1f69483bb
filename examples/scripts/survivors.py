"""Makes B2:AO31 of the first sheet a torus, and lists from A34 down how many cells are left of random
starts at 10% to 90% after 500 generations.

Copy it into the folder Scripts/python of your LibreOffice profile, then use Tools > Macros > Run Macro.
"""

from typing import Any

XSCRIPTCONTEXT: Any  # The office provides it.


def survivors() -> None:
    context = XSCRIPTCONTEXT.getComponentContext()  # noqa: F821
    sheet = XSCRIPTCONTEXT.getDocument().Sheets.getByIndex(0)  # noqa: F821
    universes = context.ServiceManager.createInstanceWithContext("org.calclife.Universes", context)
    universe = universes.create(sheet.getCellRangeByName("B2:AO31"))

    def panel_cell(name: str) -> Any:
        return sheet.NamedRanges.getByName(name).ReferredCells.getCellByPosition(0, 0)

    panel_cell("Life_Edges").String = "torus"
    for tenths in range(1, 10):
        universe.randomize(tenths / 10, 1)
        universe.step(500)
        sheet.getCellByPosition(0, 32 + tenths).Value = panel_cell("Life_Population").Value
