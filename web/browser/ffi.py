"""Crossing from Python to JavaScript."""

import json
from typing import Any

from js import JSON


def plain(value: object) -> Any:
    """A JavaScript copy of lists and dicts. Unlike a proxy, it needs no destroying."""
    return JSON.parse(json.dumps(value))
