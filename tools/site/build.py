"""Putting the site together."""

import io
import shutil
import zipfile
from pathlib import Path

from tools.site import pages
from tools.site.faces import card_faces
from tools.site.sources import PYODIDE, PYSCRIPT, ROOT, Files, digest, install_packages
from web.scene.loading import loading

PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)


def site_files() -> Files:
    install_packages()
    styles, code = pages.stylesheet(), _our_code()
    styles_name, code_name = f"styles-{digest(styles)}.css", f"hearts-{digest(code)}.zip"
    index = pages.fill("index.html", styles=styles_name, table=pages.html(loading()))
    guide = pages.with_drawn_suits(pages.fill("how-to-play.html", styles=styles_name))
    return {
        "index.html": index.encode(),
        "how-to-play.html": guide.encode(),
        "pyscript.toml": pages.fill("pyscript.toml", code=code_name).encode(),
        "icon.svg": (ROOT / "web/icon.svg").read_bytes(),
        styles_name: styles,
        code_name: code,
        **card_faces(),
        **{f"pyodide/{name}": (PYODIDE / name).read_bytes() for name in PYODIDE_FILES},
        **{f"pyscript/{path.name}": path.read_bytes() for path in PYSCRIPT.glob("dist/*.js")},
    }


def write_site(files: Files, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _our_code() -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted([*ROOT.glob("hearts/**/*.py"), *ROOT.glob("web/**/*.py")]):
            name = path.relative_to(ROOT).as_posix()
            if not name.startswith(("hearts/cli/", "hearts/__main__")):
                archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
