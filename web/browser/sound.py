"""Making the sounds. A browser that refuses them changes nothing else."""

from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from web.sounds import SOUNDS

ATTACK = 0.006  # seconds; any faster clicks
SILENT = 0.0001


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None

    def wake(self) -> None:
        """Call this within a tap or a key: browsers allow no sound before one."""
        with suppress(JsException, AttributeError):
            self._context = self._context or window.AudioContext.new()
            if self._context.state != "running":
                self._context.resume().catch(lambda _: None)

    def play(self, name: str) -> None:
        with suppress(JsException):
            if self._context and self._context.state == "running":  # or they would pile up
                schedule(self._context, name)


def schedule(context: Any, name: str) -> None:
    now = context.currentTime
    for tone in SOUNDS[name]:
        start, end = now + tone.start, now + tone.start + tone.length
        wave, volume = context.createOscillator(), context.createGain()
        wave.type, pitch, gain = "triangle", wave.frequency, volume.gain
        pitch.setValueAtTime(tone.hertz, start)
        pitch.exponentialRampToValueAtTime(tone.hertz * tone.slide, end)
        gain.setValueAtTime(0, start)
        gain.linearRampToValueAtTime(tone.loudness, start + ATTACK)
        gain.exponentialRampToValueAtTime(SILENT, end)
        wave.connect(volume).connect(context.destination)
        wave.start(start)
        wave.stop(end)
