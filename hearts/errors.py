"""What can be wrong with input. Every message is fit to show to a player."""

QUOTE_LENGTH = 24


class HeartsError(ValueError):
    """Input that the game refuses."""


class MalformedError(HeartsError):
    """Input that cannot be read."""


class IllegalError(HeartsError):
    """Input that can be read, but breaks the rules or cannot have happened."""


class WeightsError(HeartsError):
    """Expert's network cannot be had."""

    def __init__(self, name: str, fault: str) -> None:
        super().__init__(name, fault)  # both, so that it can cross between processes

    def __str__(self) -> str:
        return "Expert’s file, {}, {}.".format(*self.args)


def quoted(value: object) -> str:
    """Someone's input, made short and printable enough to repeat in a message."""
    text = str(value)
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:QUOTE_LENGTH])
    return f"“{shown}{'…' if len(text) > QUOTE_LENGTH else ''}”"
