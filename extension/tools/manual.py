"""Turns the README and the docs into the web pages that Life > Help shows."""

import html
import re
import struct
import subprocess
from pathlib import Path
from typing import Iterator

import tables

WIDEST_PICTURE = 720
FRENCH = {"demarrage", "enseignants"}
PAGE = """<!DOCTYPE html>
<html lang="{language}"><head><meta http-equiv="Content-Type" content="text/html; charset=utf-8"><title>{title}</title>
<style>body, p, td, th, li, h1, h2, h3 {{ font-family: "Liberation Sans", Arial, sans-serif }}
body {{ max-width: 56em; margin: 2em }} h1, h2, h3 {{ color: #1F5FBF }} table {{ border-collapse: collapse }}</style>
</head><body>{body}</body></html>
"""


def with_anchor(heading: re.Match[str]) -> str:
    """Names a heading as GitHub does, so that the same links work in both places."""
    name = re.sub(r"[^\w -]", "", html.unescape(re.sub("<.*?>", "", heading[2]))).lower().replace(" ", "-")
    return f'<{heading[1]}><a name="{name}"></a>{heading[2]}</{heading[1]}>'


def size_of(picture: Path) -> str:
    """Writer shows a picture at its full size unless it is told otherwise."""
    start = picture.read_bytes()[:24]
    width, height = struct.unpack("<6x2H14x" if start.startswith(b"GIF") else ">16x2I", start)
    scale = min(1, WIDEST_PICTURE / width)
    return f'width="{round(width * scale)}" height="{round(height * scale)}"'


def web_page(source: Path) -> str:
    body = subprocess.run(["cmark-gfm", "--extension", "table", str(source)], check=True, stdout=subprocess.PIPE,
                          encoding="utf-8").stdout
    title = re.findall("<h1>(.*)</h1>", body)[0]
    body = re.sub(r"<(h\d)>(.*)</\1>", with_anchor, body)
    body = re.sub(r'(href="[\w./-]+)\.md\b', r"\1.html", body)
    body = re.sub(r'<img src="(.*?)"', lambda image: f"{image[0]} {size_of(source.parent / image[1])}", body)
    body = body.replace("<table>", '<table border="1" cellspacing="0" cellpadding="5" bordercolor="#AEB7C6">')
    return PAGE.format(language="fr" if source.stem in FRENCH else "en", title=title, body=body)


def files() -> Iterator[tuple[str, bytes]]:
    """The path and the content of each page and picture."""
    for source in [tables.ROOT / "README.md", *sorted(tables.ROOT.glob("docs/*.md"))]:
        yield source.relative_to(tables.ROOT).with_suffix(".html").as_posix(), web_page(source).encode()
    for picture in sorted(tables.ROOT.glob("docs/images/*")):
        yield picture.relative_to(tables.ROOT).as_posix(), picture.read_bytes()
