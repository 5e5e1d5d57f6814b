"""The base of all events, and those that decisions and effects make: a monster changes place.

They lie below `effects`, since the other events speak of faces, and a face holds effects.
"""

from collections.abc import Sequence

from msgspec import Struct

from rules.mayhem.ring import Facing, Pose, tile_name

Names = Sequence[str]  # what to call each seat's monster


class Event(Struct, frozen=True):
    def tell(self, names: Names) -> str:
        raise NotImplementedError


class Entered(Event, frozen=True):
    """A monster is set down in the ring: in its corner, or after a ring-out."""

    seat: int
    pose: Pose

    def tell(self, names: Names) -> str:
        tile = tile_name(self.pose.tile)
        return f"{names[self.seat]} enters the ring at {tile}, facing {self.pose.facing}."


class Moved(Event, frozen=True):
    """A monster changes tile or facing. `forced` is how, if not by its own legs: "pushed"."""

    seat: int
    start: Pose
    end: Pose
    forced: str = ""

    def tell(self, names: Names) -> str:
        name = names[self.seat]
        if self.start.tile == self.end.tile:
            verb = f"is {self.forced}" if self.forced else "turns"
            return f"{name} {verb} to face {self.end.facing}."
        verb = f"is {self.forced}" if self.forced else "moves"
        return f"{name} {verb} to {tile_name(self.end.tile)}."


class RingOut(Event, frozen=True):
    """A monster leaves the ring from `start`, going `toward` the ropes on that side."""

    seat: int
    start: Pose
    toward: Facing
    forced: str = ""

    def tell(self, names: Names) -> str:
        verb = f"is {self.forced}" if self.forced else "jumps"
        return f"{names[self.seat]} {verb} out of the ring!"
