"""What a party can do on a sketch, other than walk: and from where."""

from collections.abc import Callable, Iterator, Sequence, Set
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from rules.dungeon.checking.proof.playing import Blame, Playing
from rules.dungeon.checking.proof.script import COINS
from rules.dungeon.checking.proof.sketch import HERE, INSIDE
from rules.dungeon.checking.proof.stage import ITEMS, PLAIN, Actor
from rules.dungeon.checking.proof.zones import Zone
from rules.dungeon.model.furniture import HANDLINGS
from rules.dungeon.model.story import Clause, StoryEvent
from rules.dungeon.story.handling import ways_to_handle

Deed = Callable[[Playing], object]


class Move(NamedTuple):
    at: Zone
    deed: Deed
    blame: Blame = Blame()


def begin(play: Playing) -> None:
    """Everything that holds at the start has just come true."""
    play.held = dict.fromkeys(range(len(play.stage.adventure.events)), False)
    play.put(("begins", ""), True)
    play.look_around()


def walk(play: Playing, to: Zone) -> None:
    stage = play.stage
    if to in stage.grid.doors and (door := play.door(to)) in ("locked", "secret"):
        # It is worth remembering only if the door could be barred to the party again.
        lockable = door == "secret" and ("door", to) in play.script.fear_gain
        if lockable or any(key in play.script.takes for key in stage.locks[to]):
            play.set_door(to, "open")
    play.go(to)


def moves(play: Playing, region: Set[Zone], footholds: dict[int, Zone]) -> Iterator[Move]:
    """`footholds` has a zone of the region for each area that can be seen from it."""
    stage, anywhere = play.stage, min(region)
    for actor in stage.actors:
        play.notes.spend()
        if play.state(actor) != HERE:
            continue
        if play.side(actor) == "ally":
            near = [a for c in play.script.asked if c.verb == "here" for a in play.present(c.what)]
            areas = sorted({area for each in near for area in play.areas(each)} & footholds.keys())
            for zone in dict.fromkeys([anywhere, *map(footholds.__getitem__, areas)]):
                yield from _talk(play, actor, zone) + _dealings(play, actor, zone)
            continue
        beside = next((zone for zone in _reach(play, actor) if zone in region), None)
        seen_from = beside or next(filter(None, map(footholds.get, play.areas(actor))), None)
        if seen_from and play.hidden(actor):
            if play.party.searches:
                yield _move(seen_from, Playing.reveal, actor, "finding")
        elif seen_from:
            yield from _talk(play, actor, seen_from)
            yield from _dealings(play, actor, beside) if beside else ()
    for path, room, idea in play.script.ideas:
        play.notes.spend()
        if room not in footholds or play.spent(path):
            continue
        zones: Sequence[Zone] = [footholds[room]]
        if idea.at:
            things = [each for each in play.present(idea.at) if not play.hidden(each)]
            near_by = [
                z for a in things for z in (zones if play.side(a) == "ally" else _reach(play, a))
            ]
            zones = [zone for zone in near_by if zone in region and room in stage.areas(zone)]
        for zone in zones[:1]:
            play.at = zone
            if play.allows(idea):
                yield Move(zone, partial(Playing.take_offer, path=path, offer=idea))
    yield from _strides(play, footholds)
    if play.party.lucky:
        yield from (Move(anywhere, deed) for deed in _windfalls(play))


def _strides(play: Playing, footholds: dict[int, Zone]) -> Iterator[Move]:
    """A walk into a known room does not stop in its doorway if nothing seems about to happen. Who
    is `here` is then read from inside."""
    stage = play.stage
    for room, event in play.script.thresholds:
        doors = play.script.doors_between(room, 0) if room in footholds else ()
        for area in sorted(stage.areas_of(doors) & footholds.keys() - {room}):
            play.at = footholds[area]
            if play.at not in stage.grid.doors and not play.allows(event):
                yield Move(footholds[area], partial(Playing.go, zone=footholds[room]))


def _reach(play: Playing, actor: Actor) -> Sequence[Zone]:
    return [zone] if (zone := play.moved_to(actor)) else play.stage.reach(actor)


def _move(at: Zone, deed: Callable[[Playing, Actor], None], actor: Actor, doing: str) -> Move:
    blame = Blame(deed=f"{doing} {actor.name or actor.thing.kind}", square=actor.square)
    return Move(at, lambda play: deed(play, actor), blame)


def _talk(play: Playing, actor: Actor, at: Zone) -> list[Move]:
    talks = actor.name in play.script.talks
    return [_move(at, Playing.converse, actor, "talking to")] if talks else []


def _dealings(play: Playing, actor: Actor, at: Zone) -> list[Move]:
    role, form, found = play.role(actor), play.form(actor), []
    asked = play.script.asked
    if role in ITEMS:
        found.append(_move(at, Playing.pick_up, actor, "taking"))
    elif play.side(actor) == "foe" or (role == "trap" and Clause("beaten", actor.name) in asked):
        found.append(_move(at, _beat, actor, "beating"))
        if play.party.lucky and actor.name in play.script.names and role == "monster":
            found.append(_move(at, _win_over, actor, "winning over"))
    awaited = {event.when.other for _, event in _awaiting(play, actor)}
    ways = ways_to_handle(form.can, awaited) | ({"use"} if form.leads_to else set())
    for how in (how for how in HANDLINGS if how in ways):
        doing = {"use": "using"}.get(how, f"{how}ing")
        found.append(_move(at, partial(_handle, how=how), actor, doing))
    if actor.name in play.script.covers:
        found.append(_move(at, _step_on, actor, "stepping on"))
        for weight in play.near(actor):
            if "push" in play.form(weight).can or play.side(weight) == "ally":
                found.append(_move(at, partial(_shift, plate=actor), weight, "moving"))
    return found


def _awaiting(play: Playing, actor: Actor) -> list[tuple[int, StoryEvent]]:
    events, indices = play.stage.adventure.events, play.script.set_off.get(("used", actor.name), ())
    play.notes.spend(len(indices))
    return [(index, events[index]) for index in indices if not play.spent(("events", index))]


def _beat(play: Playing, monster: Actor) -> None:
    """It is badly hurt first, which is a move of its own if the story cares."""
    if Clause("hurt", monster.name) in play.script.asked and ("hurt", monster) not in play.facts:
        play.alter(monster, "hurt", True)
    else:
        play.plunder(monster)


def _win_over(play: Playing, monster: Actor) -> None:
    play.alter(monster, "side", "friend")


def _handle(play: Playing, thing: Actor, how: str) -> None:
    start, was = play.at, play.form(thing)
    climbing = how == "use" and was.leads_to
    if how in was.can and not climbing:
        _work(play, thing, how)
    play.fire([n for n, event in _awaiting(play, thing) if event.when.other in ("", how)])
    if climbing and play.state(thing) == HERE and play.at == start:
        ends = (end for end in play.present(play.form(thing).leads_to) if end is not thing)
        if end := next(ends, None):
            play.go(play.moved_to(end) or play.stage.landing(end.square, play.form(end)))
            play.reveal(end)


def _work(play: Playing, thing: Actor, how: str) -> None:
    """What it does by itself. A new shape is noted only if it changes where the party can go."""
    was = play.form(thing)
    becomes = was.becomes if how == was.can[0] else ""
    new = play.stage.fixture(becomes) if becomes else PLAIN if how == "break" else was
    if how == "break":
        play.put(("form", thing), new)
        if play.stage.weighs(thing):
            play.alter(thing, "put on", "the floor")
    elif (new.blocks, new.flat, new.size) != (was.blocks, was.flat, was.size):
        play.put(("form", thing), replace(new, leads_to=was.leads_to or new.leads_to))
    opens = not new.blocks and not was.flat and not was.leads_to
    play.risky |= play.form(thing) != was and not opens
    inside = play.stage.lodgers[play.stage.areas(thing.square)[0]] if was.inside else ()
    for actor in inside if how in ("search", "break") else ():
        if actor.within is thing and play.state(actor) == INSIDE:
            play.alter(actor, "state", HERE)
            play.reveal(actor)
            if actor.role in ITEMS:
                play.pick_up(actor)


def _step_on(play: Playing, plate: Actor) -> None:
    play.alter(plate, "stood on", True)
    play.settle()
    play.alter(plate, "stood on", None)


def _shift(play: Playing, weight: Actor, plate: Actor) -> None:
    """On to it, or off it."""
    play.alter(weight, "put on", "the floor" if play.rests_on(weight, plate) else plate)


def _windfalls(play: Playing) -> Iterator[Deed]:
    """What a party may bring with it, or find by chance."""
    for item in play.stage.stock_items:
        if ("item", item) not in play.facts:
            yield partial(Playing.gain, item=item)
    short = play.script.most_coins - play.facts.get(COINS, 0)
    if short and play.stage.rules.story.finds_coins:
        yield partial(Playing.add_coins, coins=short)
