"""Effects that work on the map, and what each does when there is no map."""

from collections.abc import Iterable, Iterator

from rules.core.phrases import counted, listed
from rules.dungeon.map.grid import SIDEWAYS, SLANTWISE, Square, distance, squares_within
from rules.dungeon.model.state import Choice
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import lasting, locks
from rules.patrol.basics.rolls import highest
from rules.patrol.die_sizes import Size
from rules.patrol.magic.effects import Cast, Effect
from rules.patrol.sheet import Piece, Sheet

WARNING = 6  # squares: 9 m
WALL_RANGE = 3  # to its first square
_COMPASS = {
    "up": "Up", "right": "Right", "down": "Down", "left": "Left", "up-right": "Up right",
    "down-right": "Down right", "down-left": "Down left", "up-left": "Up left",
}  # fmt: skip


def _clear_squares(view: WorldView[Sheet], caster: Piece, within: int) -> list[Square]:
    """The squares that the caster can see, with nothing known to be on them."""
    seen = view.seen_from(caster.at) if caster.side == "party" else view.field(caster.at)
    taken = view.cluttered(known_only=True) | view.chasms
    return [
        square
        for square in squares_within(caster.at, within)
        if square in seen and square not in taken
        if square in view.grid.ground or view.door(square) == "open"
    ]


class Blink(Effect):
    name, aim = "blink", "square"
    text = "Vanish, and appear on a square that you can see, up to as far off as you roll."

    def squares(self, view: WorldView[Sheet], caster: Piece, power: Size) -> Iterable[Square]:
        return _clear_squares(view, caster, highest(view, power))

    def work(self, cast: Cast) -> None:
        play, caster, (x, y) = cast.play, cast.caster, cast.at
        if play.mapless:
            if play.world.fight:
                lasting.put(caster, cast.mark(self.name))
            play.mark(caster, "Blink!", "plain", f"{caster.name} blinks out of reach of any blow.")
            return
        near = [caster.at, *_clear_squares(play, caster, cast.points)]
        to = min(near, key=lambda square: (square[0] - x) ** 2 + (square[1] - y) ** 2)
        short = "" if to == cast.at else ", which is not all the way"
        play.tell(f"{caster.name} blinks {counted(distance(caster.at, to), 'square')}{short}.")
        play.jump(caster, to)


class Wall(Effect):
    name, aim, aim_without_map, sustained = "wall", "square", "friend", True
    text = (
        f"Raise a wall, starting within {WALL_RANGE} squares, that nobody can pass or see through. "
        "Each point that you roll pays for one square for one turn."
    )

    def squares(self, view: WorldView[Sheet], caster: Piece, power: Size) -> Iterable[Square]:
        return _clear_squares(view, caster, WALL_RANGE)

    def work(self, cast: Cast) -> None:
        play = cast.play
        if play.mapless:
            lasting.put(cast.target, cast.mark("shelter", cast.points))
            turns_left = counted(cast.points, "turn")
            line = f"A wall shuts {cast.target.name} off from the fight for {turns_left}."
            play.mark(cast.target, "Walled in", "plain", line)
            return
        squares, walls = [], []
        for square in self._lay_out(cast):  # each rises at once, so that the next can be chosen
            squares.append(square)
            if not play.at(square):
                walls.append(cast.make("scenery", "Magic Wall", "magic-wall", Sheet(), square))
                walls[-1].blocks = "sight"
        turns = cast.points // len(squares)
        for wall in walls:
            wall.sheet.marks = (cast.mark(self.name, turns),)
        play.tell(
            f"A wall of {counted(len(squares), 'square')} rises for {counted(turns, 'turn')}."
        )

    def _lay_out(self, cast: Cast) -> Iterator[Square]:
        squares = [cast.at]
        free = set(_clear_squares(cast.play, cast.caster, WALL_RANGE + cast.points))
        yield cast.at
        while (size := len(squares)) < cast.points:
            x, y = squares[-1]
            longer = f"{size + 1} squares for {counted(cast.points // (size + 1), 'turn')}."
            steps = [
                Choice(way, _COMPASS[way], longer, at=(x + dx, y + dy))
                for way, (dx, dy) in zip(_COMPASS, SIDEWAYS + SLANTWISE, strict=True)
                if (x + dx, y + dy) in free and (x + dx, y + dy) not in squares
            ]
            so_far = f"{counted(size, 'square')} for {counted(cast.points // size, 'turn')}"
            choices = [Choice("done", "That will do", f"{so_far}."), *steps]
            choice = cast.play.ask(cast.caster, f"{so_far}. Build on?", choices)
            if not (square := choices[choice].at):
                break
            squares.append(square)
            yield square


class Ward(Effect):
    name, aim, rolls = "ward", "square", False
    text = (
        "Set a magic trap beside you, one at a time. It deals as many Hurts as you roll to the "
        "first foe that stops next to it, or to anyone who treads on it."
    )

    def squares(self, view: WorldView[Sheet], caster: Piece, power: Size) -> Iterable[Square]:
        foes = [piece.at for piece in view.pieces() if piece.known and view.opposed(caster, piece)]
        near = _clear_squares(view, caster, 1)
        return [square for square in near if all(distance(square, foe) > 1 for foe in foes)]

    def work(self, cast: Cast) -> None:
        play, caster = cast.play, cast.caster
        lasting.end(play, lambda _, mark: mark.effect == self.name and mark.caster == caster.id)
        sheet = Sheet(marks=(cast.mark(self.name, amount=cast.power),))
        cast.make("trap", "Magic Ward", "rune", sheet, cast.at)
        play.tell(f"{caster.name} draws a ward on the floor.")


class Warn(Effect):
    name, aim, style, radius, rolls = "warn", "self", "light", WARNING, False
    text = f"Shows every trap and monster within {WARNING} squares, hidden or behind walls."

    def area(self, view: WorldView[Sheet], caster: Piece, at: Square) -> dict[Square, float]:
        return dict.fromkeys(view.world.seen.intersection(squares_within(at, WARNING)), 1.0)

    def work(self, cast: Cast) -> None:
        play, found = cast.play, []
        for piece in play.pieces():
            danger = piece.role == "trap" or piece.side == "dungeon"
            if danger and not piece.known and play.distance(cast.caster, piece) <= WARNING:
                play.world.seen |= {piece.at}
                piece.sheet.ambush = False
                play.reveal(piece)
                found.append(piece.name)
        line = f"{cast.caster.name} senses {listed(found) or 'no hidden danger'}."
        play.mark(cast.caster, "Danger!" if found else "All clear", "plain", line)


class Unlock(Effect):
    name, aim, rolls = "unlock", "square", False
    text = "Open a locked door or chest that you can see."

    def refusal(self, view: WorldView[Sheet], caster: Piece) -> str:
        return "" if view.mapless else locks.why_none(view)

    def squares(self, view: WorldView[Sheet], caster: Piece, power: Size) -> Iterable[Square]:
        return locks.in_sight(view)

    def work(self, cast: Cast) -> None:
        play = cast.play
        squares = locks.in_sight(play)[:1] if play.mapless else [cast.at]
        play.tell("The lock clicks open.")
        for square in squares:
            locks.unlock(play, cast.caster, square)


class Lock(Effect):
    name, aim, rolls = "lock", "square", False
    text = "Shut and lock a door or chest that you can see. No monster opens a door."

    def squares(self, view: WorldView[Sheet], caster: Piece, power: Size) -> Iterable[Square]:
        known = [piece for piece in view.pieces() if piece.known]
        doors = [square for square, door in view.world.doors.items() if door in ("open", "shut")]
        chests = [p.at for p in known if p.look.get("like") == "chest" and not p.sheet.locked]
        taken = {piece.at for piece in known}
        squares = [door for door in doors if door not in taken] + chests
        return [square for square in squares if square in view.world.sight]

    def work(self, cast: Cast) -> None:
        play, at = cast.play, cast.at
        if at in play.grid.doors:
            if play.at(at):
                play.tell("Something is in the way of the door.")
                return
            play.world.doors[at] = "locked"
        for chest in play.at(at):
            chest.sheet.locked = chest.role == "treasure"
        play.tell("It slams shut, and the lock clicks.")
        if not play.mapless:
            lasting.put(cast.caster, cast.mark(self.name, at=at))
