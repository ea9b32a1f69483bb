"""Checks that every language has each page of the manual with the same headings, and that all links lead somewhere."""

import re
import sys
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "extension" / "tools"))
import manual  # noqa: E402
import tables  # noqa: E402


def headings(page: Path) -> list[tuple[str, str]]:
    return re.findall(r"^(#+) (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)


def outline(page: Path) -> list[tuple[str, int]]:
    """The level of each heading, and the number of table rows under it."""
    parts = re.split(r"^(#+) ", page.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return [(level, text.count("\n|")) for level, text in zip(parts[1::2], parts[2::2])]


def faults() -> Iterator[str]:
    for tag in list(tables.languages())[1:]:
        for name in manual.CHAPTERS:
            page = manual.DOCS / tag / f"{name}.md"
            if not page.exists() or outline(page) != outline(manual.DOCS / page.name):
                yield f"{page} must have the headings and the table rows of the English page"
    for page in [*ROOT.glob("*.md"), *manual.DOCS.rglob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in (manual.anchor(one) for _, one in headings(target))):
                yield f"{page} has a link to {path}#{anchor}, which is not there"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
