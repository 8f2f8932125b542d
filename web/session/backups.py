"""Export and import."""

from dataclasses import replace
from datetime import date

from hearts.errors import HeartsError
from web.events import Download
from web.saves.backup import Backup, read_backup, write_backup
from web.session.loading import resumed
from web.state import Dialog, State


def export(state: State, today: date) -> Download:
    text = write_backup(Backup(state.saved, state.settings, state.statistics))
    return Download(f"hearts-{today.isoformat()}.json", text)


def offer_import(state: State, content: bytes) -> State:
    try:
        backup = read_backup(content)
    except HeartsError as error:
        return replace(state, notice=f"That file was not imported, and nothing changed. {error}")
    return replace(state, dialog=Dialog.IMPORT, backup=backup, notice="")


def take_import(state: State) -> State:
    if not state.backup:
        return state
    saved, settings, statistics = state.backup
    state = replace(resumed(state, saved), settings=settings, statistics=statistics)
    return replace(state, dialog=None, backup=None, notice="Your file has been imported.")
