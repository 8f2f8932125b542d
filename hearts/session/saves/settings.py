"""The settings, as they are stored."""

from dataclasses import asdict

from hearts.session.saves.document import Document, choice, house_rules
from hearts.session.settings import CHOICES, Settings

KEY = "hearts:settings"
VERSION = 1


def to_document(settings: Settings) -> Document:
    return {"version": VERSION, **asdict(settings)}


def from_document(document: Document) -> Settings:
    """A setting left out has its default, so adding one needs no new version."""
    chosen = {name: choice(document, name, CHOICES[name]) for name in CHOICES if name in document}
    return Settings(rules=house_rules(document) if "rules" in document else (), **chosen)
