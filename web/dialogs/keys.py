"""The list of keys."""

from web.keys import OTHER_KEYS, SHORTCUTS
from web.markup import Node, h


def key_list() -> Node:
    keys = OTHER_KEYS | {key.upper(): what for key, (_, what) in SHORTCUTS.items()}
    rows = (h("tr", h("th", key, scope="row"), h("td", what)) for key, what in keys.items())
    return h("table.keys", h("tbody", *rows))
