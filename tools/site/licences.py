"""The page that credits everything the site includes, with the text of each licence."""

import json
from collections.abc import Iterator
from pathlib import Path

from tools.site.sources import FACES, PACKAGES, PYODIDE, PYSCRIPT, SPDX, TYPEFACE, text, version
from web.markup import Node, h

# What is compiled into Pyodide, whose npm package carries no licence texts: (credit, SPDX id).
IN_PYODIDE = (
    ("CPython, © Python Software Foundation", "Python-2.0.1"),
    ("Emscripten, © the Emscripten authors, with musl, © Rich Felker and others", "MIT"),
    ("libffi, © Anthony Green and others; Expat, © the Expat maintainers", "MIT"),
    ("HACL*, © INRIA, CMU and Microsoft; Hiwire, © Hood Chatham", "MIT"),
    ("libc++ and compiler-rt, from the LLVM project", "Apache-2.0"),
    ("zlib, © Jean-loup Gailly and Mark Adler", "Zlib"),
    ("bzip2, © Julian Seward", "bzip2-1.0.6"),
    ("mpdecimal, © Stefan Krah", "BSD-2-Clause"),
    ("Zstandard, © Meta Platforms", "BSD-3-Clause"),
    ("XZ Utils", "0BSD"),
    ("SQLite", "blessing"),
)


def licences() -> Node:
    pyodide = f"Pyodide {version(PYODIDE)}, whose source is at github.com/pyodide/pyodide"
    return h(
        "div",
        h("h1", "Credits and licences"),
        _entry("Hearts", "MIT", text("LICENSE")),
        h("h2", "The cards"),
        _standard("Card faces by Adrian Kennard, retouched", "CC0-1.0"),
        _package(FACES),
        h("p", "Their ranks are drawn from the typeface Charis SIL."),
        _package(TYPEFACE),
        h("h2", "Python"),
        _standard(pyodide, "MPL-2.0"),
        h("p", "Its standard library is cut to the modules in use, and compiled. It includes:"),
        *(_standard(credit, identifier) for credit, identifier in IN_PYODIDE),
        h("h2", "PyScript"),
        *map(_package, dict.fromkeys(_with_dependencies(PYSCRIPT))),
    )


def _with_dependencies(package: Path) -> Iterator[Path]:
    yield package
    for name in json.loads((package / "package.json").read_bytes()).get("dependencies", {}):
        if (PACKAGES / name).exists():
            yield from _with_dependencies(PACKAGES / name)


def _package(package: Path) -> Node:
    manifest = json.loads((package / "package.json").read_bytes())
    for file in sorted(package.glob("LICENSE*")):
        return _entry(manifest["name"], manifest["license"], file.read_text(encoding="utf-8"))
    return _standard(f"{manifest['name']}, by {manifest['author']}", manifest["license"])


def _standard(credit: str, identifier: str) -> Node:
    wording = json.loads((SPDX / f"{identifier}.json").read_bytes())["licenseText"]
    return _entry(credit, identifier, wording)


def _entry(credit: str, identifier: str, wording: str) -> Node:
    return h("details", h("summary", f"{credit} ({identifier})"), h("pre", wording))
