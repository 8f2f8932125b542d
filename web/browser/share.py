"""The share sheet, or else the clipboard."""

from collections.abc import Callable
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from hearts.session.events import Copied, Share

navigator = window.navigator


def share(offer: Share, report: Callable[[Copied], None]) -> None:
    """Call this within the tap itself: Safari refuses both after any wait."""
    if not getattr(navigator, "share", None):
        _copy(offer, report)
        return

    def refused(error: Any) -> None:
        if getattr(error, "name", "") != "AbortError":  # the person changed their mind
            _copy(offer, report)

    navigator.share(to_js({"text": offer.text, "url": offer.link})).then(lambda _: None, refused)


def _copy(offer: Share, report: Callable[[Copied], None]) -> None:
    clipboard = getattr(navigator, "clipboard", None)
    if not clipboard:
        report(Copied(False))
        return
    clipboard.writeText(offer.to_copy).then(
        lambda _: report(Copied(True)), lambda _: report(Copied(False))
    )
