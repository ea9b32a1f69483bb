"""Turns the docs into the manual that Life > Help shows: for each language, one web page that holds its pictures.

Writer would hand a link to another file to the web browser, and does not show pictures that lie outside the page.
"""

import base64
import html
import re
import struct
import subprocess
from functools import cache
from pathlib import Path
from typing import Iterator
from urllib.parse import unquote

import tables

DOCS = tables.ROOT / "docs"
CHAPTERS = """quick-start teachers golly using viewer classroom laboratory searching rules rule-tables models patterns
              functions scripting limits""".split()
WIDEST_PICTURE = 720
PAGE = """<!DOCTYPE html>
<html lang="{language}"><head><meta http-equiv="Content-Type" content="text/html; charset=utf-8"><title>{title}</title>
<style>body, p, td, th, li, h1, h2, h3 {{ font-family: "Liberation Sans", Arial, sans-serif }}
body {{ max-width: 56em; margin: 2em }} h1, h2, h3 {{ color: #1F5FBF }} table {{ border-collapse: collapse }}</style>
</head><body><h1>{title}</h1><p>{contents}</p>{body}</body></html>
"""


def embedded(folder: Path, picture: re.Match[str]) -> str:
    """Writer shows a PNG at its full size unless it is told otherwise."""
    content = (folder / picture[1]).read_bytes()
    width, height = struct.unpack_from(">2I", content, 16)
    scale = min(1, WIDEST_PICTURE / width)
    return (f'<img width="{round(width * scale)}" height="{round(height * scale)}" '
            f'src="data:image/png;base64,{base64.b64encode(content).decode()}"')


@cache
def converted(folder: Path, name: str) -> str:
    return subprocess.run(["cmark-gfm", "--extension", "table", str(folder / f"{name}.md")], check=True,
                          stdout=subprocess.PIPE, encoding="utf-8").stdout


def anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def chapter(folder: Path, name: str) -> str:
    def with_anchor(heading: re.Match[str]) -> str:
        words = "" if heading[1] == "h1" else anchor(html.unescape(re.sub("<.*?>", "", heading[2])))
        return f'<{heading[1]}><a name="{name}.{words}"></a>{heading[2]}</{heading[1]}>'

    def within_page(link: re.Match[str]) -> str:
        target = link[1] or name
        return f'<a href="#{target}.{unquote(link[2])}">{link[3]}</a>' if target in CHAPTERS else link[3]

    body = re.sub(r'<a href="(?:([\w./-]+)\.md)?#?([\w%-]*)">(.*?)</a>', within_page, converted(folder, name),
                  flags=re.DOTALL)
    body = re.sub(r"<(h\d)>(.*)</\1>", with_anchor, body)
    body = re.sub(r'<img src="(.*?)"', lambda picture: embedded(folder, picture), body)
    return body.replace("<table>", '<table border="1" cellspacing="0" cellpadding="5" bordercolor="#AEB7C6">')


def pages() -> Iterator[tuple[str, str]]:
    """The tag of each language, and its page. One that has no manual of its own gets the English one."""
    languages = tables.languages()
    for tag, strings in languages.items():
        folder = DOCS / tag if (DOCS / tag).is_dir() else DOCS
        titles = {name: re.findall("<h1>(.*)</h1>", converted(folder, name))[0] for name in CHAPTERS}
        yield tag, PAGE.format(language=tag, title={**languages["en"], **strings}["help_title"],
                               contents=" · ".join(f'<a href="#{name}.">{titles[name]}</a>' for name in CHAPTERS),
                               body="".join(chapter(folder, name) for name in CHAPTERS))
