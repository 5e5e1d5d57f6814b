"""One action being played out, on a copy of the world."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from fractions import Fraction
from typing import TypeVar

from msgspec.structs import replace

from rules.core.errors import IllegalActionError
from rules.core.phrases import the
from rules.dungeon.map.grid import Square, distance
from rules.dungeon.map.paths import Ways
from rules.dungeon.model import events
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.doors import Doors
from rules.dungeon.model.events import Event, Style, Tone
from rules.dungeon.model.pieces import OwnPieces, Pieces
from rules.dungeon.model.state import (
    LEFT,
    RETREAT,
    VICTORY,
    Choice,
    DieWanted,
    Piece,
    Question,
    T,
    World,
)
from rules.dungeon.play.setup import Setup, piece_of
from rules.dungeon.play.world_view import BAND, CREATURES, WorldView

V = TypeVar("V")

Choices = Sequence[Choice] | Mapping[str, str]  # or just their labels, by id
VerdictOdds = tuple[str, Tone, int, Fraction]  # label, tone, rank and probability


class InputNeeded(Exception):  # noqa: N818
    """Not an error: the action needs a die or an answer that it has not been given yet."""

    def __init__(self, wants: DieWanted | Question) -> None:
        self.wants = wants


class AdventureOver(Exception):  # noqa: N818
    """Not an error: the adventure has ended, and the rest of the action is void."""


class Play(WorldView[T]):
    """A rule is written straight through: `if play.roll(hero, 6, "to jump") < 4: …`. It is run
    again from the start for each new answer, so it must depend on nothing but the world and those
    answers, and must not loop over a set."""

    def __init__(
        self, setup: Setup[T], before: World[T], answers: Iterable[int | str] = ()
    ) -> None:
        world = copy(before)
        world.pieces = self._own_pieces = OwnPieces(Pieces.of(before.pieces))
        world.doors, world.fight = Doors.of(before.doors, setup.grid).copy(), copy(before.fight)
        super().__init__(setup, world)
        self.events: list[Event] = []
        self.subject: int | None = None  # the piece that questions are about just now
        self.fired = 0  # how many of the story's events
        self.talking: set[int] = set()  # who is in a conversation with the party
        self._answers = iter(answers)
        self._put_off: list[Callable[[], None]] | None = None

    def finish(self) -> World[T]:
        """The world as this play leaves it, for a state to hold."""
        self.world.pieces = self._own_pieces.put_to_rest(self._stays_active)
        return self.world

    def _stays_active(self, piece: Piece[T]) -> bool:
        if piece.known and (piece.role in CREATURES or self.in_sight(piece)):
            return True
        if piece.fighting or piece.side == "party":
            return True
        return self.rules.restless(piece) or bool(piece.known and self.rules.light(self, piece))

    # Dice and questions

    def roll(self, piece: Piece[T] | None, sides: int, why: str, secret: bool = False) -> int:
        """A piece rolls, or the referee. `why` ends the sentence "Roll a d6 …": "to hit"."""
        number = piece.id if piece else None
        value = next(self._answers, None)
        if value is None:
            raise InputNeeded(DieWanted(self.seat_of(piece), number, sides, why))
        if not isinstance(value, int) or not 1 <= value <= sides:
            raise IllegalActionError(f"A d{sides} shows a number from 1 to {sides}.")
        roller = piece.name if piece and piece.known else f"The {self.rules.referee}"
        line = f"{roller} rolls a d{sides} {why}"
        if secret:
            self.tell(f"{line}, in secret.")
        else:
            self.events.append(events.DieCast(number, sides, value, why, text=f"{line}: {value}."))
        return value

    def ask(self, piece: Piece[T] | None, text: str, choices: Choices, topic: str = "") -> int:
        """Ask a piece's player, or the referee, and return the index chosen. Ids must differ. With
        only one choice nobody is asked."""
        if len(choices) == 1:
            return 0
        if isinstance(choices, Mapping):
            choices = [Choice(*each) for each in choices.items()]
        return [choice.id for choice in choices].index(self.ask_id(piece, text, choices, topic))

    def ask_id(
        self,
        piece: Piece[T] | None,
        text: str,
        choices: Sequence[Choice],
        topic: str = "",
        unlisted: Collection[str] = (),
        dimmed: tuple[Choice, ...] = (),
    ) -> str:
        """The id chosen. `unlisted` ids are not offered, but saves may hold them."""
        answer = next(self._answers, None)
        if answer is None:
            seat, number = self.seat_of(piece), piece.id if piece else None
            offered = tuple(choices)
            raise InputNeeded(Question(seat, number, text, offered, topic, self.subject, dimmed))
        if answer not in (*unlisted, *(choice.id for choice in choices)):
            raise IllegalActionError("That is not one of the answers.")
        return str(answer)

    def choose(self, piece: Piece[T] | None, text: str, among: Sequence[Piece[T]]) -> Piece[T]:
        return among[self.ask(piece, text, self.choices(among))]

    def pick(self, piece: Piece[T] | None, text: str, among: Mapping[str, V]) -> V:
        """Ask for one of these by its name, which saves keep: never give words that may change."""
        return list(among.values())[self.ask(piece, text, {name: name for name in among})]

    def choices(self, pieces: Sequence[Piece[T]]) -> list[Choice]:
        """Pieces as answers. Saves keep the ids, which number namesakes in the order given."""
        names = [piece.name for piece in pieces]
        apart = (
            f"{name} ({names[: n + 1].count(name)})" if names.count(name) > 1 else name
            for n, name in enumerate(names)
        )
        return [
            Choice(id, self.called(p, pieces), piece=p.id)
            for id, p in zip(apart, pieces, strict=True)
        ]

    def ask_referee(self, text: str, choices: Choices) -> int:
        """The index that a human referee chooses. The computer always takes the first."""
        return self.ask(None, text, choices) if self.setup.refereed else 0

    def verdict(self, label: str, tone: Tone) -> None:
        """Name the deed's outcome in a word or two. It matters only when odds are counted."""

    def give_odds(self, chances: Callable[[], Iterable[VerdictOdds]]) -> None:
        """Use instead of `verdict`, before dice that fall in too many ways to play out. `chances`
        is called only when odds are counted. Within a tone, higher ranks are shown first."""

    @contextmanager
    def uninterrupted(self) -> Iterator[None]:
        """Whatever is left for `afterwards` within this waits until its end."""
        put_off = self._put_off = []
        yield
        self._put_off = None
        for each in put_off:
            each()

    def afterwards(self, then: Callable[[], None]) -> None:
        """Do this at once, unless something `uninterrupted` is under way."""
        if self._put_off is None:
            then()
        else:
            self._put_off.append(then)

    # Telling

    def tell(self, line: str) -> None:
        self.events.append(events.Told(text=line))

    def read_aloud(self, title: str, words: str) -> None:
        self.events.append(events.ReadAloud(title, words, text=f"{title}. {words}".rstrip()))

    def speak(self, speaker: str, like: str, words: str) -> None:
        self.events.append(events.Spoke(speaker, like, words, text=f"{speaker}: “{words}”"))

    def says(self, piece: Piece[T], words: str) -> None:
        """Words from a piece. Those of scenery are read aloud, as from a sign."""
        if piece.role == "scenery":
            self.read_aloud(piece.name, words)
        else:
            like, line = piece.look.get("like", ""), f"{piece.name}: “{words}”"
            self.events.append(
                events.Spoke(piece.name, like, words, piece.look, piece.id, text=line)
            )

    def disclose(self) -> None:
        """Say that a secret is out, so that undo stops here. `secrets.py` lists the usual ones."""
        self.events.append(events.Disclosed())

    def mark(self, piece: Piece[T], mark: str, tone: Tone, line: str = "") -> None:
        self.events.append(events.Marked(piece.id, mark, tone, text=line))

    def strike(self, piece: Piece[T], at: Square, style: Style, radius: int = 0) -> None:
        self.events.append(events.Struck(piece.id, at, style, radius))

    def count(self, hero: Piece[T], what: str, number: int = 1) -> None:
        """Add to a line of the hero's tally. `what` is an id from `Ruleset.tally_labels`."""
        assert what in self.rules.tally_labels
        hero.tally = hero.tally | {what: hero.tally.get(what, 0) + number}

    # Changing

    def add(self, what: Thing | Piece[T], near: Square | None = None) -> Piece[T]:
        """Bring a piece on to a free square: by default, across the room from the party."""
        piece = (
            what
            if isinstance(what, Piece)
            else piece_of(self.rules, self.setup.kinds[what.kind], what)
        )
        piece.id = max(self.world.pieces) + 1
        piece.at = piece.post = self.free_square(near or self._across_the_room(), piece)
        self.world.pieces[piece.id] = piece
        if piece.side == "party" or (piece.at in self.world.sight and not piece.hidden):
            self.reveal(piece)
        return piece

    def reveal(self, piece: Piece[T]) -> None:
        """Make a piece known to the party."""
        if piece.hidden and piece.role in CREATURES and piece.at in self.occupied():
            piece.at = self.free_square(piece.at)
        was_hidden, piece.hidden = piece.hidden, False
        if was_hidden and piece.furniture:
            self.clear_the_way(piece)
        if not piece.known:
            piece.known = True
            self.events.append(events.Appeared(piece.id))
            self.rules.meet(self, piece)

    def unmask(self, piece: Piece[T]) -> bool:
        """Show a piece for what it is. False if it was in no disguise."""
        if (thing := self.disguised(piece)) is None:
            return False
        guise = piece.copy()
        piece.become(piece_of(self.rules, self.setup.kinds[thing.kind], thing), "hidden", "gone")
        if guise.known and not guise.gone:
            self.events.append(events.Changed(piece.id))
            what = piece.name if thing.name else the(piece.name)
            line = f"That is no {guise.name}. It is really {what}!"
            self.mark(piece, "Surprise!", "bad" if piece.side == "dungeon" else "plain", line)
            if piece.role in CREATURES and any(p.side == "party" for p in self.at(piece.at)):
                self.jump(piece, self.free_square(piece.at))
            self.clear_the_way(piece)
            self.clear_the_way(guise)
            self.reveal(piece)
        return True

    def remove(self, piece: Piece[T], how: str, line: str = "") -> None:
        piece.gone, piece.fighting = how, False
        self.events.append(events.Left(piece.id, how, text=line))
        if how == LEFT and piece.known and not piece.hidden and piece.side != "party":
            self._remember([*self.world.story.unmissed, piece.id])
        if piece.flat:
            self.clear_the_way(piece)

    def _remember(self, numbers: Iterable[int]) -> None:
        """Of these, the party goes on picturing any that has left a place out of its sight."""
        world, pieces = self.world, filter(None, map(self._pieces.peek_at, numbers))
        kept = (p.id for p in pieces if p.gone == LEFT and world.sight.isdisjoint(p.squares))
        world.story = replace(world.story, unmissed=tuple(kept))

    def jump(self, piece: Piece[T], to: Square) -> None:
        """Put a piece on a square, or on the nearest that is free."""
        if to != piece.at:
            piece.at = self.free_square(to, piece)
            self.events.append(events.Jumped(piece.id, piece.at))

    def clear_the_way(self, piece: Piece[T]) -> None:
        """Move whatever stands where this has come to block the way, or has been a bridge."""
        for square in piece.squares:
            there = [other for other in self.at(square) if other.id != piece.id]
            blocked = any(p.blocks and not p.hidden for p in self.at(square) if p.id == piece.id)
            fallen = piece.flat and square in self.chasms
            for other in there:
                if fallen or (blocked and other.role != "scenery" and not other.hidden):
                    self.jump(other, self.free_square(square))
                    other.post = other.post if other.fighting else other.at

    def open_door(self, square: Square, line: str = "") -> None:
        self.world.doors[square] = "open"
        self.events.append(events.Opened(square, text=line))

    def provoke(self, monster: Piece[T]) -> None:
        """Bring a monster into the fight, or start one, along with the wary monsters near it."""
        near = self.lurking(self.near(monster.at, BAND))
        band = [other for other in near if self.together(monster, other)]
        for each in [monster, *band]:
            self.reveal(each)
            if each.side == "dungeon" and not each.gone:
                each.fighting, each.waiting = True, False

    def end(self, ending: str, won: bool, words: str) -> None:
        """End the adventure here and now. This does not return."""
        if ending == RETREAT and self.world.won:  # the party has played on after its victory
            ending, won, words = VICTORY, True, "The party goes home in triumph."
        self.world.ending, self.world.won, self.world.fight = ending, won, None
        self.events.append(events.Ended(ending, won, text=words))
        raise AdventureOver

    def look_around(self) -> None:
        """Lift the fog for the party."""
        world = self.world
        squares = [piece.at for piece in self.party()]
        world.sight = frozenset().union(*map(self.seen_from, squares))
        if not world.sight <= world.seen:
            world.seen |= world.sight
        if world.story.unmissed:
            self._remember(world.story.unmissed)
        for area in (area for square in squares for area in self.grid.areas_at(square)):
            if area not in world.visited:
                world.visited |= {area}
                if (text := self.room_text(area)) or self.setup.room(area).name:
                    self.read_aloud(self.setup.adventure.room_name(area), text)
                self.rules.visit(self, area)
        pieces = self.active(world.sight)
        news = [p for p in pieces if not p.known and not p.hidden]
        for piece in [piece for piece in news if not world.sight.isdisjoint(piece.squares)]:
            self.reveal(piece)

    def free_square(self, near: Square, piece: Piece[T] | None = None) -> Square:
        """The nearest empty square on this side of any shut door and, if possible, of any chasm or
        furniture. A large piece needs all of its squares empty, and a flat one may span a chasm."""
        shut, chasms, grid = self.closed(), self.chasms, self.grid
        shape = piece.fixture if piece and piece.fixture and piece.furniture else None
        taken = self.cluttered([piece.id] if piece and shape else ()) | shut
        fenced = self.obstacles(of_scenery=True).difference(*(p.squares for p in self.at(near)))

        def fits(at: Square) -> bool:
            if not shape:
                return at not in taken and at not in chasms
            squares = shape.squares(at)
            on_floor = grid.ground.issuperset(squares) and (
                shape.flat or chasms.isdisjoint(squares)
            )
            return on_floor and taken.isdisjoint(squares)

        ways = (Ways(grid, near, barred) for barred in (shut | chasms | fenced, shut))
        return next((square for way in ways for square in way if fits(square)), near)

    def _across_the_room(self) -> Square:
        leader = self[self.world.leader].at
        room = self.grid.areas[self.grid.areas_at(leader)[0]]
        return min(room, key=lambda s: (abs(distance(s, leader) - BAND), abs(s[1] - leader[1])))
