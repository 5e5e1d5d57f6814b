"""Whether the player has asked for less movement. Like the text size, it holds for the process."""

_reduced = False


def reduce(wanted: bool) -> None:
    global _reduced
    _reduced = wanted


def reduced() -> bool:
    return _reduced
