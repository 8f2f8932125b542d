"""The address bar, and the Back button, which closes whatever is on top before it leaves."""

from collections.abc import Callable
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

SPARE = "spare"  # the state of the extra entry, which Back uses up


class History:
    def __init__(self, back: Callable[[], None]) -> None:
        self._back, self._catching = back, False
        self._spare, self._address = window.history.state == SPARE, window.location.href
        window.addEventListener("popstate", create_proxy(self._moved))

    def set_query(self, query: str) -> None:
        # With its origin, or a path that begins with // would name a host.
        self._address = window.location.origin + window.location.pathname + query
        window.history.replaceState(SPARE if self._spare else "", "", self._address)

    def catch_back(self, wanted: bool) -> None:
        """The entry is never taken away again: that takes time, and would race with the person."""
        self._catching = wanted
        if wanted and not self._spare:
            self._spare = True
            window.history.pushState(SPARE, "")

    def _moved(self, event: Any) -> None:
        went_back, self._spare = self._spare, event.state == SPARE
        window.history.replaceState(event.state, "", self._address)
        if went_back and not self._spare:
            (self._back if self._catching else window.history.back)()
