"""Imports point one way. That is what keeps the engine portable and the computer players honest."""

import ast
import sys
from collections.abc import Iterator
from importlib.util import resolve_name

import pytest

from tests.support import ROOT

BROWSER = ("js", "pyodide", "pyodide_js", "pyscript")
VOCABULARY = ("errors", "cards", "rng", "phrases", "tricks", "rules", "deals", "links", "jsontext")
VOCABULARY += ("house_rules",)
# A module may import from its own layer and those before it. A new one must be given a place here.
LAYERS = [VOCABULARY, ("view",), ("hand",), ("game",), ("record",), ("ai",), ("coach",)]
LAYERS += [("__init__",), ("cli",), ("__main__",)]
LAYER_OF = {name: depth for depth, names in enumerate(LAYERS) for name in names}
# These hold the hidden cards, or turn a game number into them.
SECRETS = ("hand", "game", "deals", "record")


def imports(module: str, source: str) -> Iterator[str]:
    """The dotted name of everything imported, at any depth: `from a import b` gives `a.b`."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            yield from (f"{origin}.{alias.name}" for alias in node.names)


def within(name: str, *packages: str) -> bool:
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def engine_part(name: str) -> str:
    """`hearts.ai.steady` is in `ai`. Any name that is not a listed module is in `__init__`."""
    part = f"{name}.".split(".")[1]
    return part if part in LAYER_OF else "__init__"


def allowed(module: str, name: str) -> bool:
    if within(name, "hearts.cli"):
        return within(module, "hearts.cli", "hearts.__main__")
    if within(module, "web"):
        return within(module, "web.browser") or not within(name, "web.browser", *BROWSER)
    if not within(name, "hearts"):
        return name.partition(".")[0] in sys.stdlib_module_names
    importer, imported = engine_part(module), engine_part(name)
    if importer in ("ai", "coach") and imported in SECRETS:
        return False
    return LAYER_OF[imported] <= LAYER_OF[importer]


def faults(module: str, source: str) -> list[str]:
    return [f"{module} imports {n}" for n in imports(module, source) if not allowed(module, n)]


def modules(package: str) -> Iterator[tuple[str, str]]:
    for path in sorted((ROOT / package).rglob("*.py")):
        name = path.relative_to(ROOT).with_suffix("")
        yield ".".join(name.parts), path.read_text(encoding="utf-8")


@pytest.mark.parametrize("package", ["hearts", "web"])
def test_imports_point_one_way(package: str) -> None:
    assert [fault for module in modules(package) for fault in faults(*module)] == []


def test_every_module_of_the_engine_has_a_layer() -> None:
    assert {module.split(".")[1] for module, _ in modules("hearts")} == set(LAYER_OF)


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("hearts.rules", "import numpy"),
        ("hearts.game", "from js import document"),
        ("hearts.cli.deal", "import web.session"),
        ("hearts.cards", "from hearts.view import View"),
        ("hearts.view", "from hearts import hand"),
        ("hearts.hand", "from .game import Game"),
        ("hearts.game", "def save():\n    import hearts.record"),
        ("hearts.record", "from hearts.ai import steady"),
        ("hearts.ai.steady.__init__", "from ...hand import Hand"),
        ("hearts.ai.easy", "from hearts import deal"),
        ("hearts.ai.easy", "import hearts"),
        ("hearts.ai.easy", "from hearts.coach.hints import hint"),
        ("hearts.coach.hints", "from hearts.deals import deal"),
        ("hearts.__init__", "from hearts.cli import main"),
        ("web.browser.page", "from hearts.cli.protocol import read_position"),
        ("web.session", "from pyodide.ffi import create_proxy"),
        ("web.scene", "import pyscript"),
        ("web.scene", "from . import browser"),
    ],
)
def test_an_import_the_wrong_way_is_found(module: str, source: str) -> None:
    assert len(faults(module, source)) == 1
