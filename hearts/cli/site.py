"""The built site: where it is, and how its files are served."""

from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from typing import ClassVar

from hearts.errors import HeartsError

_PACKAGE = Path(__file__).resolve().parents[1]
PLACES = (_PACKAGE.parent / "dist",)


def site_folder() -> Path:
    for folder in PLACES:
        if (folder / "index.html").is_file():
            return folder
    raise HeartsError("The site has not been built. Run `make site` in the checkout first.")


class SiteHandler(SimpleHTTPRequestHandler):
    # Some systems' tables get these wrong, and browsers refuse to run them under another type.
    extensions_map: ClassVar[dict[str, str]] = {  # type: ignore[misc]
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control())
        super().end_headers()

    def cache_control(self) -> str:
        return "no-cache"

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # a tab was closed in mid-download

    def log_message(self, format: str, *args: object) -> None:
        """A player has no use for a line per request."""
