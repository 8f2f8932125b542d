"""The settings, as they are stored."""

from dataclasses import asdict

from web.saves.document import choice, read_document, write_document
from web.settings import CHOICES, Settings

KEY = "hearts:settings"
VERSION = 1


def write_settings(settings: Settings) -> str:
    return write_document(VERSION, asdict(settings))


def read_settings(text: str) -> Settings:
    """A setting left out has its default, so adding one needs no new version."""
    document = read_document(text, VERSION)
    known = (name for name in CHOICES if name in document)
    return Settings(**{name: choice(document, name, CHOICES[name]) for name in known})
