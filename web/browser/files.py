"""Handing a file to the person, and taking one from them."""

from collections.abc import Callable
from typing import Any

from js import URL, Blob, document, window
from pyodide.ffi import create_once_callable

from web.browser.ffi import plain
from web.events import Download
from web.saves.backup import MAX_BYTES

KEEP_URL = 60_000  # milliseconds; Safari reads the file only after asking where to put it


def download(file: Download) -> None:
    link = document.createElement("a")
    link.href = url = URL.createObjectURL(
        Blob.new(plain([file.text]), plain({"type": "application/json"}))
    )
    link.download = file.name
    link.click()
    window.setTimeout(create_once_callable(lambda: URL.revokeObjectURL(url)), KEEP_URL)


def read(field: Any, deliver: Callable[[bytes], None]) -> None:
    """Reads just enough of a huge file to refuse it. One that cannot be read comes as empty."""
    if file := field.files.item(0):
        reading = file.slice(0, MAX_BYTES + 1).arrayBuffer()
        reading.then(lambda buffer: deliver(buffer.to_bytes()), lambda _: deliver(b""))
    field.value = ""  # so that choosing the same file again is a change
