"""The sizes that figures' bases and dials share, in millimetres."""

BASE = 24.0  # across; it leaves a little play in a one-inch square
BASE_THICKNESS = 2.0
HERO_HEIGHT = 28.0
COUNTER = 16.0
COUNTER_THICKNESS = 2.0  # under its emblem
DIAL = 2.2  # its thickness, under its numbers
DIAL_LEDGE = 1.2  # on which it turns
ONE_DIAL = 30  # the highest number that a single dial shows
TWO_DIALS = 209


def base_width(stature: float) -> float:
    """A large monster has one square in the rules, but overhangs it on the table."""
    return BASE if stature < 1.25 else 32.0 if stature < 1.55 else 40.0
