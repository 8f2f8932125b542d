"""A host that behaves as GitHub Pages does, and the stock page to compare ours with."""

import gzip
from functools import cache
from pathlib import Path

from tools.browsers.hosting import SubPathHandler
from tools.site.build import write_site
from tools.site.sources import PYODIDE, PYSCRIPT

STOCK_PAGE = b"""<!doctype html><meta charset="utf-8"><title>Hello</title>
<link rel="icon" href="data:,"><script type="module" src="pyscript/core.js"></script>
<body data-phase="loading"><script type="py" config="pyscript.toml">
from pyscript import document
document.body.append("Hello, world")
document.body.dataset.phase = "playing"
</script>"""


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class PagesHandler(SubPathHandler):
    def cache_control(self) -> str:
        return "max-age=600"

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            self.send_error(404)
            return
        body = gzipped(path)
        self.server.sent += len(body)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(str(path)))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def write_stock_site(folder: Path) -> None:
    """A hello world on the same PyScript and Pyodide, as they come from npm."""
    files = {
        "index.html": STOCK_PAGE,
        "pyscript.toml": b'interpreter = "./pyodide/pyodide.mjs"',
        **{f"pyodide/{path.name}": path.read_bytes() for path in PYODIDE.glob("py*")},
        **{f"pyscript/{path.name}": path.read_bytes() for path in PYSCRIPT.glob("dist/*.js")},
    }
    write_site(files, folder)
