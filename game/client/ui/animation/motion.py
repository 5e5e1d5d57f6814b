"""Whether the player has asked for less movement. It is one setting for the whole process."""

_reduced = False


def reduce(wanted: bool) -> None:
    global _reduced
    _reduced = wanted


def reduced() -> bool:
    return _reduced
