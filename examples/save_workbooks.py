"""Saves every example workbook, in English and in French, under the folder given."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from private_office import PrivateOffice, properties

NAMES = sorted(source.stem for source in (Path(__file__).parent / "workbooks").glob("*.txt"))


def open_example(office: PrivateOffice, document: Any, name: str) -> Any:
    """Gives Life > Examples > `name` from `document`, and returns the new document."""
    before = list(office.desktop.Components)
    office.command(document, f"Example{name.capitalize()}")
    return next(other for other in office.desktop.Components if other not in before)


def save_all(folder: Path, language: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as profile:
        office = PrivateOffice(Path(profile), language)
        office.install()
        office.start(headless=True)
        try:
            blank = office.open()
            for name in NAMES:
                example = open_example(office, blank, name)
                example.storeToURL((folder / f"{name}.ods").as_uri(), properties(FilterName="calc8"))
                office.close(example)
        finally:
            office.quit()


if __name__ == "__main__":
    for tag in ("en-US", "fr"):
        save_all(Path(sys.argv[1]).resolve() / tag[:2], tag)
