"""Opens Calc on a universe with a glider in it or, with no display, runs it and saves what it shows."""

import os
import sys
import tempfile
from pathlib import Path

from private_office import BUILD, PrivateOffice, properties

COUNTERS = ("Generation", "Population", "Placed", "Births", "Deaths")


def main(office: PrivateOffice, headless: bool) -> None:
    document = office.open()
    if not headless:
        document.CurrentController.Frame.ContainerWindow.IsMaximized = True
    office.command(document, "NewUniverse", Columns=30, Rows=20, CellSize=20, Edges="torus")
    sheet = document.CurrentController.ActiveSheet
    universe = office.create("org.calclife.Universes").get(sheet)
    universe.loadPattern("glider")
    if not headless:
        print("Calc is open: press Start on the Life toolbar. Close Calc to finish.", flush=True)
        assert office.process is not None
        office.process.wait()
        return

    universe.step(100)
    for name in COUNTERS:
        print(f"{name}: {sheet.NamedRanges.getByName(f'Life_{name}').ReferredCells.DataArray[0][0]:.0f}")
    document.storeToURL((BUILD / "glider.ods").as_uri(), properties(FilterName="calc8"))
    office.command(document, "ExportPng", URL=(BUILD / "glider.png").as_uri())
    print(f"Saved {BUILD / 'glider.ods'} and {BUILD / 'glider.png'}")
    if office.quit() != 0 or not (BUILD / "glider.png").exists():
        sys.exit("LibreOffice did not finish cleanly.")


if __name__ == "__main__":
    no_display = not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    with tempfile.TemporaryDirectory(prefix="calclife-") as profile:
        private = PrivateOffice(Path(profile))
        private.install()
        private.start(no_display)
        try:
            main(private, no_display)
        finally:
            private.kill()
