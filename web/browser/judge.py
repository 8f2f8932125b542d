"""Fetches Expert's weights, once the table is playable."""

import gc
from collections.abc import Callable
from typing import Any

from js import document, window
from pyodide.ffi import create_once_callable

from hearts.errors import WeightsError
from web.events import JudgeLoaded

PATIENCE = 20_000  # milliseconds before Steady stands in; the download goes on


def load(send: Callable[[JudgeLoaded], None]) -> None:
    path = document.querySelector("meta[name=weights]").content

    def finish(fault: WeightsError | None) -> None:
        window.clearTimeout(timer)
        send(JudgeLoaded(str(fault or "")))

    def answered(response: Any) -> None:
        # Some hosts answer for a missing file with their front page.
        if response.ok and "html" not in str(response.headers.get("Content-Type")):
            response.arrayBuffer().then(arrived, lost)
        else:
            finish(WeightsError(path, "is missing"))

    def arrived(buffer: Any) -> None:
        from hearts.ai.expert import weights

        try:
            weights.install(buffer.to_bytes(), path)
        except WeightsError as fault:
            return finish(fault)
        gc.freeze()
        return finish(None)

    def lost(_error: Any) -> None:
        finish(WeightsError(path, "could not be fetched"))

    stalled = create_once_callable(lambda: finish(WeightsError(path, "has not arrived")))
    timer = window.setTimeout(stalled, PATIENCE)
    window.fetch(path).then(answered, lost)
