"""The letter keys. How to play and the Keys dialog both list them from here."""

SHORTCUTS = {
    "h": ("hint", "Hint"),
    "p": ("pass", "Pass the three cards chosen"),
    "u": ("undo", "Undo"),
    "l": ("last-trick", "Last trick"),
    "f": ("finish-hand", "Finish hand"),
    "n": ("next-hand", "Next hand"),
    "r": ("review", "Review hand"),
    "m": ("menu", "Menu"),
    "t": ("read-trick", "Screen reader: read the trick"),
    "c": ("read-hand", "Screen reader: read your cards"),
    "s": ("read-scores", "Screen reader: read the scores"),
    "?": ("keys", "This list"),
}
OTHER_KEYS = {
    "Tab": "Go to the next card or button",
    "Arrows": "Move through your cards, or the review",
    "Home, End": "Your first or last card",
    "Enter, Space": "Choose or play the card, or press the button",
    "Escape": "Close a menu or the review",
}
