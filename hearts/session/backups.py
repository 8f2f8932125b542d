"""Export and import."""

from dataclasses import replace

from hearts.errors import HeartsError
from hearts.session.events import Download
from hearts.session.saves.backup import Backup, read_backup, write_backup
from hearts.session.state import Import, Judge, State

REFUSED = "That file was not imported, and nothing changed."


def export(state: State) -> State:
    text = write_backup(Backup(state.saved, state.profile))
    return state.asking(Download(f"hearts-{state.today.isoformat()}.json", text))


def offer_import(state: State, content: bytes) -> State:
    if state.tab.read_only:
        return replace(state, notice=f"{REFUSED} This page is not saving: reload it first.")
    try:
        return replace(state, dialog=Import(read_backup(content)), notice="")
    except HeartsError as error:
        return replace(state, notice=f"{REFUSED} {error}")


def take_import(state: State, backup: Backup) -> State:
    tab = state.tab._replace(warned=False)  # so that a refusal to store it is told
    state = replace(state, profile=backup.profile, judge=Judge(*state.judge[:3]), tab=tab)
    return replace(state.resuming(backup.saved), dialog=None, notice="Your file has been imported.")
