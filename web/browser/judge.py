"""Fetches Expert's weights, once the table is playable."""

import asyncio
import gc
from collections.abc import Callable

from pyscript import document, fetch

from hearts.errors import WeightsError
from hearts.session.events import JudgeLoaded

PATIENCE = 20  # seconds before Steady stands in; the download goes on


async def load(send: Callable[[JudgeLoaded], None]) -> None:
    path = document.querySelector("meta[name=weights]").content
    late = JudgeLoaded(str(WeightsError(path, "has not arrived")))
    timer, fault = asyncio.get_running_loop().call_later(PATIENCE, send, late), ""
    try:
        response = await fetch(path)
        # Some hosts answer for a missing file with their front page.
        if not response.ok or "html" in str(response.headers.get("Content-Type")):
            raise WeightsError(path, "is missing")
        content = bytes(await response.arrayBuffer())
        from hearts.ai.expert import weights

        weights.install(content, path)
        gc.freeze()
    except WeightsError as error:
        fault = str(error)
    except Exception:
        fault = str(WeightsError(path, "could not be fetched"))
    timer.cancel()
    send(JudgeLoaded(fault))
