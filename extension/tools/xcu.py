"""The pieces of the office's configuration files that come from tables, with their words in every language."""

from xml.sax.saxutils import escape, quoteattr

import tables

LANGUAGES = tables.languages()
ENGLISH = LANGUAGES["en"]


def node(name: str, *content: str) -> str:
    return f'<node oor:name={quoteattr(name)} oor:op="replace">\n{"".join(content)}</node>\n'


def group(name: str, *content: str) -> str:
    """A node that the schema already has."""
    return f'<node oor:name={quoteattr(name)}>\n{"".join(content)}</node>\n'


def prop(name: str, value: object) -> str:
    return f"<prop oor:name={quoteattr(name)}><value>{escape(str(value))}</value></prop>\n"


def translated(name: str, key: str) -> str:
    """A property that holds the string `key`. One that English lacks fails the build."""
    if key not in ENGLISH:
        raise SystemExit(f"The string {key} is missing in extension/strings/en")
    values = (f'<value xml:lang="{"en-US" if tag == "en" else tag}">{escape(strings.get(key, ENGLISH[key]))}</value>'
              for tag, strings in LANGUAGES.items())
    return f"<prop oor:name={quoteattr(name)}>{''.join(values)}</prop>\n"


def items(prefix: str, layout: str, menus: dict[str, str]) -> str:
    """The entries of a menu or a toolbar, in the notation of menus.py. Labels are the strings `<prefix>_<command>`."""
    nodes = []
    for position, item in enumerate(layout.split(), 101):  # The office sorts the entries by name.
        content = [prop("Context", "com.sun.star.sheet.SpreadsheetDocument")]
        if item == "-":
            content.append(prop("URL", "private:separator"))
        elif item.endswith(">"):
            content += [translated("Title", f"menu_{item[:-1]}"),
                        group("Submenu", items(prefix, menus[item[:-1]], menus))]
        else:
            command, *options = item.split(":")
            content += [prop("URL", f"org.calclife:{command}"), prop("Target", "_self"),
                        translated("Title", f"{prefix}_{command}"), *map(prop, ("ControlType", "Width"), options)]
        nodes.append(node(f"item{position}", *content))
    return "".join(nodes)


def image(command: str) -> str:
    urls = (prop(name, f"%origin%/icons/{command}.svg") for name in ("ImageSmallURL", "ImageBigURL"))
    return node(f"org.calclife.{command}", prop("URL", f"org.calclife:{command}"), group("UserDefinedImages", *urls))


def sidebar_panel(name: str, position: int) -> str:
    return node(f"CalcLife{name}", translated("Title", f"sidebar_{name}"), prop("Id", f"CalcLife{name}"),
                prop("DeckId", "CalcLifeDeck"), prop("ContextList", "Calc,any,visible"),
                prop("ImplementationURL", f"private:resource/toolpanel/CalcLife/{name}"),
                prop("OrderIndex", 100 * position), prop("WantsAWT", "true"))


def function(declared: tables.Function) -> str:
    """A function for the Function Wizard. An argument may have help of its own in one function."""
    def parameter(name: str) -> str:
        own = f"argument_{declared.name}_{name}_help"
        return node(name, translated("DisplayName", f"argument_{name}"),
                    translated("Description", own if own in ENGLISH else f"argument_{name}_help"))

    key = f"function_{declared.name}"
    return node(declared.name, translated("DisplayName", key), translated("CompatibilityName", key),
                translated("Description", f"{key}_help"), prop("Category", "Add-In"),
                group("Parameters", *map(parameter, declared.parameters)))
