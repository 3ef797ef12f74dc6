"""Collects every `tr` text into the Qt Linguist file, and compiles it.

Run `python -m tools.translations`, translate what is unfinished in Linguist, and run it again.
lupdate is no use here: it files a text under the enclosing class, and our `tr` is a function.
"""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from caribbean_desk.ui.text.language import CONTEXT

ROOT = Path(__file__).parents[1]
FRENCH = ROOT / "resources" / "translations" / "caribbean_desk_fr.ts"

Text = tuple[str, str]
"""The English, and which meaning of it."""


def texts_in_source() -> list[Text]:
    found: dict[Text, None] = {}
    for path in sorted((ROOT / "src").rglob("*.py")):
        calls = [
            node
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr"
        ]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            literals = [str(each.value) for each in call.args if isinstance(each, ast.Constant)]
            if len(literals) != len(call.args):
                raise ValueError(f"{path}:{call.lineno}: tr() needs a literal text")
            found[literals[0], "".join(literals[1:])] = None
    return list(found)


def read(path: Path) -> dict[Text, str]:
    """Each text's translation, empty while it is unfinished."""
    return {
        (message.findtext("source", ""), message.findtext("comment", "")): (
            ""
            if message.find("translation[@type]") is not None
            else message.findtext("translation", "")
        )
        for message in ElementTree.parse(path).iter("message")
    }


def write(path: Path, translations: dict[Text, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="fr", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for (english, meaning), french in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = english
        if meaning:
            ElementTree.SubElement(message, "comment").text = meaning
        state = {} if french else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = french
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode")
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n', "utf-8")


def main() -> None:
    known = read(FRENCH)
    current = {text: known.get(text, "") for text in texts_in_source()}
    write(FRENCH, current)
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    subprocess.run([lrelease, "-silent", FRENCH], check=True)
    print(f"{len(current)} texts, {list(current.values()).count('')} unfinished")


if __name__ == "__main__":
    main()
