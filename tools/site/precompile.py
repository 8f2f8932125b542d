"""Runs inside Pyodide, on the folder /job: cuts the standard library, and compiles it and our code.

Most of a stock Pyodide's start-up is spent compiling the source of its standard library.
"""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

JOB = Path("/job")
# Imported only on first use, by the interpreter itself or to read an imported file.
CODECS = (
    "ascii",
    "cp437",
    "latin_1",
    "unicode_escape",
    "utf_16",
    "utf_16_be",
    "utf_16_le",
    "utf_32",
)
UNCHECKED = (0b01).to_bytes(4, "little") + bytes(8)  # a .pyc that stands without its source


def write_archive(name: str, sources: Iterable[tuple[str, ast.Module]]) -> None:
    with zipfile.ZipFile(JOB / name, "w") as archive:
        for path, source in sources:
            code = compile(source, path, "exec", dont_inherit=True, optimize=2)
            bytecode = importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(path + "c"), bytecode, zipfile.ZIP_DEFLATED, 9)


def without_signature_types(source: str) -> ast.Module:
    """Python compiles each signature's annotations into a function that our code never calls."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return tree


def main() -> None:
    job = json.loads((JOB / "job.json").read_bytes())
    for name in (*job["imports"], *(f"encodings.{codec}" for codec in CODECS)):
        importlib.import_module(name)
    library = next(path for path in sys.path if path.endswith(".zip"))
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = {spec.origin for spec in specs if spec and spec.origin}
    used = [path.removeprefix(library + "/") for path in origins if path.startswith(library)]
    with zipfile.ZipFile(library) as whole:
        write_archive("stdlib.zip", ((path, ast.parse(whole.read(path))) for path in sorted(used)))
    for name in ("code", "study"):
        ours = job[name].items()
        write_archive(f"{name}.zip", ((path, without_signature_types(text)) for path, text in ours))
    with zipfile.ZipFile(JOB / "study.zip", "a") as archive:
        for path, text in job["data"].items():
            archive.writestr(zipfile.ZipInfo(path), text)


main()
