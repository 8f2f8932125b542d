"""The settings, as they are stored."""

from dataclasses import asdict

from hearts.errors import MalformedError
from hearts.session.saves.document import Document, choice, field, house_rules
from hearts.session.settings import CHOICES, LONGEST_NAME, Settings, tidy_name

KEY = "hearts:settings"
VERSION = 1


def to_document(settings: Settings) -> Document:
    return {"version": VERSION, **asdict(settings)}


def from_document(document: Document) -> Settings:
    """A setting left out has its default, so adding one needs no new version."""
    chosen = {name: choice(document, name, CHOICES[name]) for name in CHOICES if name in document}
    if "rules" in document:
        chosen["rules"] = house_rules(document)
    if "names" in document:
        chosen["names"] = names = tuple(field(document, "names", list))
        if len(names) != 4 or any(name != tidy_name(str(name)) for name in names):
            raise MalformedError(f"Its “names” must be four, of up to {LONGEST_NAME} characters.")
    return Settings(**chosen)
