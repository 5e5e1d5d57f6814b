"""What heroes can do to things: rummage in, use, push, pull, light and break them."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from rules.core.phrases import listed, the
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.furniture import HANDLINGS, WRECK, Fixture
from rules.dungeon.model.kinds import KEY
from rules.dungeon.model.state import Piece, T
from rules.dungeon.model.story import event_id
from rules.dungeon.play.conditions import spent
from rules.dungeon.play.deeds import ActOn, Deed
from rules.dungeon.play.ladders import is_ladder
from rules.dungeon.play.play import Play
from rules.dungeon.play.walking import step_on
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story import effects, pushing, telling

FLAME = 3  # the glow of a lit thing that does not become another kind


class _Words(NamedTuple):
    label: str
    text: str
    line: str
    idle: tuple[str, ...] = ()  # one is told when nothing else comes of it


_WORDS = {
    "search": _Words(
        "Rummage",
        "See what is in it, under it or behind it.",
        "{hero} has a good rummage round {thing}.",
        (
            "There is only an odd sock.",
            "There is only fluff, but it is very good fluff.",
            "A spider looks up, and would like to be left alone.",
            "Somebody got here first, and has left the crumbs.",
            "There is a note. It says “Nothing in here”, and it is right.",
        ),
    ),
    "use": _Words(
        "Use",
        "Give it a try.",
        "{hero} tries {thing}.",
        ("That was nice, but nothing else stirs.", "Everyone waits. It seems that was all."),
    ),
    "push": _Words(
        "Push",
        "Push it or drag it, a square at a time.",
        "{hero} gives {thing} a shove.",
        ("It wobbles, and stays where it is.",),
    ),
    "pull": _Words(
        "Pull",
        "Give it a good tug.",
        "{hero} pulls {thing}.",
        ("It goes clunk, and that is all.", "It creaks. Nothing else seems to mind."),
    ),
    "light": _Words(
        "Light", "Set it burning, to see by.", "{hero} lights {thing}.", ("It is very cosy.",)
    ),
    "break": _Words(
        "Break",
        "Smash it to bits. It cannot be mended.",
        "{hero} takes a swing at {thing}.",
        ("It is tougher than it looks.",),
    ),
}


class Handle(ActOn[T]):
    """One of the HANDLINGS, for the things with these numbers."""

    unmasks = False  # it does so itself, and may go on with the real thing

    def __init__(self, how: str, things: Collection[int]) -> None:
        self.how, self.things = how, things
        self.id, self.label, self.text = self.id_for(how), _WORDS[how].label, _WORDS[how].text

    @staticmethod
    def id_for(how: str) -> str:
        return f"handle:{how}"

    def suits(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> bool:
        return target.id in self.things

    def caution(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> str:
        return "It cannot be mended." if self.how == "break" else ""

    def perform(self, play: Play[T], doer: Piece[T], target: Piece[T]) -> None:
        if not play.unmask(target) or (target.fixture and self.how in handlings(play, target)):
            handle(play, doer, target, self.how)
        elif not target.fixture:
            telling.used(play, doer, target, self.how)


def handling_deeds(view: WorldView[T]) -> Iterator[Deed[T]]:
    awaited, things = _awaited(view), dict[str, list[int]]()
    for piece in view.known():
        if (piece.fixture or piece.id in awaited) and view.in_sight(piece):
            for how in _offered(piece, awaited.get(piece.id, ())):
                things.setdefault(how, []).append(piece.id)
    yield from (Handle(how, things[how]) for how in HANDLINGS if how in things)


def handlings(view: WorldView[T], piece: Piece[T]) -> list[str]:
    """What can be done to it just now: what it `can` still, and whatever an event waits for."""
    return _offered(piece, _awaited(view).get(piece.id, ()))


def ways_to_handle(can: Collection[str], awaited: Collection[str]) -> set[str]:
    """`awaited` has the `how` of each event that waits for the thing. Empty means any way."""
    ways = {*can, *awaited} - {""}
    # A child should not have to smash a thing, or move it about, to find that it does something.
    if "" in awaited and ways <= {"break"}:
        ways.add("use")
    return ways


def _offered(piece: Piece[T], awaited: Collection[str]) -> list[str]:
    ways = ways_to_handle(piece.fixture.can if piece.fixture else (), awaited)
    return [how for how in HANDLINGS if how in ways and not (how == "use" and is_ladder(piece))]


def _awaited(view: WorldView[T]) -> dict[int, set[str]]:
    """By piece, the `how` of each event that waits for it to be used."""
    awaited: dict[int, set[str]] = {}
    for index, event in enumerate(view.setup.adventure.events):
        if event.when.verb == "used" and not spent(view, event_id(index), event):
            for piece in view.named(event.when.what):
                awaited.setdefault(piece.id, set()).add(event.when.other)
    return awaited


def handle(play: Play[T], hero: Piece[T], thing: Piece[T], how: str) -> None:
    fixture, words = thing.fixture or Fixture(), _WORDS[how]
    if how in ("push", "pull") and {how, "push"} <= {*fixture.can}:
        if pushing.shove(play, hero, thing):
            telling.used(play, hero, thing, how)
        return
    play.disclose()
    play.tell(words.line.format(hero=hero.name, thing=the(thing.name)))
    shown = how in fixture.can and _work(play, hero, thing, fixture, how)
    if not telling.used(play, hero, thing, how) and not shown:
        play.tell(words.idle[thing.id % len(words.idle)])


def _work(play: Play[T], hero: Piece[T], thing: Piece[T], was: Fixture, how: str) -> bool:
    """What a thing does by itself, and once only. True if that says enough."""
    inside = was.inside if how in ("search", "break") else ()
    kind = was.becomes if how == was.can[0] else ""
    kind = kind or WRECK * (how == "break")
    left = replace(was, can=tuple(each for each in was.can if each != how))
    left = replace(left, inside=() if inside else was.inside)
    if how == "break":
        play.strike(hero, thing.at, "blow")
        play.mark(thing, "Crash!", "plain", "Crash! It is in bits.")
    if kind == WRECK and not play.grid.chasms.isdisjoint(thing.squares):
        play.remove(thing, HANDLINGS[how], "The bits fall, and fall, and fall.")
    elif kind in play.setup.kinds:
        effects.change(play, thing, kind)
        if (new := thing.fixture) and how != "break":
            thing.fixture = replace(new, inside=left.inside, leads_to=was.leads_to or new.leads_to)
    else:
        # What is first among the rest is not what `becomes` was meant for.
        left = replace(left, becomes=was.becomes * (how != was.can[0]))
        thing.fixture = replace(left, glow=max(was.glow, FLAME * (how == "light")))
    if how == "light":
        play.strike(hero, thing.at, "light")
    if inside:
        _bring_out(play, hero, thing, inside)
    return bool(inside) or how in ("light", "break")


def _bring_out(play: Play[T], hero: Piece[T], thing: Piece[T], names: tuple[str, ...]) -> None:
    """A name that is no kind's is a key's."""
    play.mark(hero, "Found!", "good", f"{hero.name} finds {listed(names)}.")
    for name in names:
        item = Thing(name) if name in play.setup.kinds else Thing(KEY.name, name)
        piece = play.add(item, hero.at)
        play.reveal(piece)
        if piece.role in ("treasure", "key", "trap") and not piece.gone:
            step_on(play, hero, piece)
