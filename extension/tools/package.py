"""Makes CalcLife.oxt from the built library and types, and the templates in extension/config."""

import argparse
import re
import zipfile
from pathlib import Path

import menus
import tables
import xcu

SOURCE = tables.ROOT / "extension"


def template_values(options: argparse.Namespace) -> dict[str, str]:
    """What the templates refer to as @NAME@."""
    entry = ('  <manifest:file-entry manifest:full-path="{}" '
             'manifest:media-type="application/vnd.sun.star.configuration-data"/>\n')
    return {
        "VERSION": options.version,
        "LIBRARY_NAME": options.library.name,
        "UNO_ENVIRONMENT": options.environment,
        "OFFICE_PLATFORM": options.platform,
        "CONFIGURATION_ENTRIES": "".join(entry.format(path.name) for path in sorted(SOURCE.glob("config/*.xcu"))),
        "DESCRIPTIONS": "".join(f'<src xlink:href="description_{tag}.txt" lang="{tag}"/>' for tag in xcu.LANGUAGES),
        "LIFE_TITLE": xcu.translated("Title", "menu_bar_Life"),
        "LIFE_MENU": xcu.items("command", menus.MENUS["Life"], menus.MENUS),
        "TOOLBAR_TITLE": xcu.translated("UIName", "menu_Life"),
        "TOOLBAR": xcu.items("tip", menus.TOOLBAR, {}),
        "NOTEBOOKBAR": xcu.items("tip", menus.BUTTONS, {}),
        "IMAGES": "".join(xcu.image(icon.stem) for icon in sorted(SOURCE.glob("icons/*.svg"))),
        "DECK_TITLE": xcu.translated("Title", "menu_Life"),
        "PANELS": "".join(xcu.sidebar_panel(name, place) for place, name in enumerate(menus.SIDEBAR_PANELS, 1)),
        "FILTER_TITLE": xcu.translated("UIName", "files_patterns"),
        "EXTENSIONS": " ".join([*tables.pattern_extensions(), "gz"]),
        "FUNCTIONS": "".join(map(xcu.function, tables.worksheet_functions())),
    }


def write_package(options: argparse.Namespace) -> None:
    values = template_values(options)
    with zipfile.ZipFile(options.output, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as package:
        for path in (options.library, options.types, tables.ROOT / "LICENSE", SOURCE / "unpublished.txt"):
            package.write(path, path.name)
        for path in sorted(SOURCE.glob("icons/*")):
            package.write(path, f"icons/{path.name}")
        for path in sorted(tables.ROOT.glob("examples/workbooks/*")):
            if path.name != "README.md":
                package.write(path, f"examples/{path.name}")
        for tag, strings in xcu.LANGUAGES.items():
            package.writestr(f"description_{tag}.txt", {**xcu.ENGLISH, **strings}["extension_description"] + "\n")
        for path in sorted(SOURCE.glob("config/**/*.*")):
            text = re.sub(r"@([A-Z_]+)@", lambda name: values[name[1]], path.read_text(encoding="utf-8"))
            package.writestr(path.relative_to(SOURCE / "config").as_posix(), text)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for flag in ("--output", "--library", "--types"):
        parser.add_argument(flag, type=Path, required=True)
    for flag in ("--version", "--environment", "--platform"):
        parser.add_argument(flag, required=True)
    write_package(parser.parse_args())
