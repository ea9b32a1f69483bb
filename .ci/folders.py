"""Checks the folders of src against the table in docs/architecture.md, which gives their order."""

import re
import sys
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ROOT / "src"
MOST_FILES = 30


def faults() -> Iterator[str]:
    table = (ROOT / "docs" / "architecture.md").read_text().split("| Folder in `src` |")[1].split("\n\n")[0]
    order = [SOURCE / name for name in re.findall(r"^\| `([\w/]+)` \|", table, re.MULTILINE)]
    files = [path for path in sorted(SOURCE.rglob("*")) if path.is_file() and path.name != "CMakeLists.txt"]
    for folder in sorted({path.parent for path in files} ^ set(order)):
        yield f"{folder} must both have sources and be in the table"
    for place, folder in enumerate(order):
        own = [path for path in files if path.parent == folder]
        if len(own) > MOST_FILES:
            yield f"{folder} has {len(own)} files"
        for path in own:
            for included in re.findall(r'^#include "(.+)"', path.read_text(), re.MULTILINE):
                if (SOURCE / included).parent in order[:place]:
                    yield f"{path} includes {included}, which is above it"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
