"""A story, as a party of bots plays it: whom it talks to, what it tries, and where it goes back."""

from collections.abc import Hashable, Iterator
from typing import Generic

from rules.dungeon.bots.whims import (
    AT_ONCE,
    IN_EARNEST,
    LAST_RESORT,
    ORDINARY,
    ROUGH,
    RUINOUS,
    WHEN_STUCK,
    Whims,
    ruinous,
)
from rules.dungeon.map.grid import Square, distance
from rules.dungeon.model.actions import Action, Do, Walk
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.clauses import clauses
from rules.dungeon.model.state import Piece, Question, T
from rules.dungeon.model.story import Offer
from rules.dungeon.play.deeds import ActOn
from rules.dungeon.play.ladders import is_ladder
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story.climbing import Climb
from rules.dungeon.story.deeds import Idea, IdeaAt, Speak, story_deeds, talk_deed
from rules.dungeon.story.handling import Handle, handling_deeds
from rules.dungeon.story.people import (
    best_for,
    heals_nobody,
    offer_of,
    open_replies,
    small_talk,
    topic_of,
)
from rules.dungeon.story.pushing import LEAVE, PUSH
from rules.dungeon.story.telling import GOODBYE, RIDDLE, TALK, events_on_use

Errand = tuple[Hashable, int, Action]  # what it is remembered as, how stuck to be, and how to do it


class Errands(Generic[T]):
    """It acts only on what is in sight. To find what has changed elsewhere, it goes and looks."""

    def __init__(self, adventure: Adventure, seed: int | str) -> None:
        self._whims = Whims[T](seed)
        self._has_story = adventure.has_story
        self._plates = {(c.what, c.other) for *_, c in clauses(adventure) if c.verb == "covered"}
        self._offered: dict[Action, Hashable] = {}
        self._passed: list[Square] = []  # where pushed things have been

    def note(self, action: Action) -> bool:
        """The bot has chosen this. True if it is an errand."""
        offered, self._offered = self._offered, {}
        if action in offered:
            self._whims.note(offered[action])
        return action in offered

    def talking(self, view: WorldView[T]) -> Iterator[Action]:
        """To anyone who has something to say, even in a fight."""
        if (hero := view.walker()).role == "hero" and (speak := talk_deed(view, hero)):
            self._whims.take_stock(view)
            if not view.world.fight and self._looks_first(speak):
                yield from self._wanted(self._ideas(view, _about(view)))
            yield from self._wanted(self._talks(view, hero, speak))

    def _looks_first(self, speak: Speak[T]) -> bool:
        """A word with a foe who waits can settle everything, so some parties try ideas before."""
        waits = any(each.waiting for each in speak.listeners)
        return waits and self._whims.when("looks first", 0.5) == AT_ONCE

    def at_hand(self, view: WorldView[T]) -> Iterator[Action]:
        if errands := list(self._errands(view)):
            self._whims.take_stock(view)
            yield from self._wanted(iter(self._whims.dice.shuffled(errands)))

    def when_stuck(self, view: WorldView[T]) -> Iterator[Action]:
        """With nowhere new to go: whatever was put off, and all the rooms again."""
        whims = self._whims
        whims.take_stock(view)
        worth_it = self._has_story or any(p.blocks or p.waiting for p in view.pieces())
        while worth_it and whims.stuck <= (LAST_RESORT if self._has_story else IN_EARNEST):
            yield from self.talking(view)
            yield from self.at_hand(view)
            if whims.stuck > AT_ONCE:
                if whims.wants(here := ("room", view.area(view.walker())), WHEN_STUCK):
                    whims.note(here)
                yield from self._wanted(self._rooms(view))
            whims.stuck += 1

    def answer(self, view: WorldView[T], question: Question) -> str:
        """Empty if it is no question of the story's."""
        if question.topic == PUSH:
            return self._way_to_push(view, question)
        if question.topic not in (TALK, RIDDLE):
            return ""
        whims = self._whims
        whims.take_stock(view)
        offers = {
            c.id: offer for c in question.choices if (offer := offer_of(view, question, c.id))
        }
        keys = {id: (question.about, id) for id in offers}
        whens = {id: self._when(view, id, offers[id], question.topic == RIDDLE) for id in offers}
        wanted = [id for id in offers if whims.wants(keys[id], whens[id])]
        if not wanted and all(map(whims.new, keys.values())):  # there may be no second chance
            wanted = [id for id in offers if whens[id] < LAST_RESORT]
        if not wanted:
            return GOODBYE.id
        whims.note(
            keys[choice := whims.dice.pick([i for i in wanted if whims.new(keys[i])] or wanted)]
        )
        return choice

    def _when(self, view: WorldView[T], id: str, reply: Offer, riddle: bool) -> int:
        return AT_ONCE if riddle else self._whims.when_to_offer(view, id, reply)

    def _wanted(self, errands: Iterator[Errand]) -> Iterator[Action]:
        for what, when, action in errands:
            if self._whims.wants(what, when):
                self._offered[action] = what
                yield action

    def _errands(self, view: WorldView[T]) -> Iterator[Errand]:
        leader, whims, about = view.walker(), self._whims, _about(view)
        yield from self._ideas(view, about)
        things = {p.id: p for p in about if view.area(p) in view.world.visited | {None}}
        for deed in handling_deeds(view):
            assert isinstance(deed, Handle)
            for thing in (things[number] for number in deed.things if number in things):
                yield self._handling(view, deed, thing)
        for piece in things.values():
            if is_ladder(piece) and self._has_story:
                yield ("climb", piece.id), IN_EARNEST, Do(leader.id, Climb.id, piece.id)
            if any(piece.id == p.id for name, _ in self._plates for p in view.named(name)):
                yield ("step", piece.id), AT_ONCE, Walk(piece.at)
            if piece.side == "dungeon" and (piece.waiting or not view.rules.wary(view, piece)):
                when = whims.when(("attack", piece.id), RUINOUS * piece.waiting, IN_EARNEST)
                yield from ((("attack", piece.id), when, blow) for blow in _blows(view, piece))

    def _talks(self, view: WorldView[T], hero: Piece[T], speak: Speak[T]) -> Iterator[Errand]:
        whims = self._whims
        guarded = {view.area(monster) for monster in view.lurking(view.known())}
        for person in speak.listeners:
            if not (topic := topic_of(view, hero, person)):
                continue
            if person.side != "dungeon" and view.area(person) in guarded:
                continue  # the walk up to them would start a fight instead
            talk, action = topic.talk, Do(hero.id, Speak.id, person.id)
            if topic.id not in view.world.story.done:
                if not small_talk(view, person, topic):
                    eager = 0 if heals_nobody(view, topic) else ORDINARY if person.fighting else 1
                    yield topic.id, whims.when(topic.id, eager), action
                continue
            for id, reply in open_replies(view, topic).items():
                when = self._when(view, id, reply, talk.riddle)
                whims.gambles.update([(person.id, id), (topic.id, id)] * bool(reply.roll))
                if whims.wants((person.id, id), when) and best_for(view, reply, hero):
                    yield (topic.id, id), when, action

    def _ideas(self, view: WorldView[T], about: list[Piece[T]]) -> Iterator[Errand]:
        """Each by the hero who has the best chance."""
        for hero in view.standing() if self._has_story else ():
            for deed in story_deeds(view, hero):
                assert isinstance(deed, Idea | IdeaAt)
                best = best_for(view, deed.offer, view.walker())
                if best and best.id != hero.id and view.area(best) == view.area(hero):
                    continue
                when = self._whims.when_to_offer(view, deed.id, deed.offer)
                self._whims.gambles.update([deed.id] * bool(deed.offer.roll))
                if isinstance(deed, Idea):
                    yield deed.id, when, Do(hero.id, deed.id)
                for thing in about if isinstance(deed, IdeaAt) else ():
                    if isinstance(deed, IdeaAt) and deed.suits(view, hero, thing):
                        yield deed.id, when, Do(hero.id, deed.id, thing.id)

    def _handling(self, view: WorldView[T], deed: Handle[T], thing: Piece[T]) -> Errand:
        what, action = (deed.how, thing.id), Do(view.walker().id, deed.id, thing.id)
        events = (view.setup.adventure.events[n] for n in events_on_use(view, thing, deed.how))
        if any(ruinous(view, event.then) and not event.needs + event.unless for event in events):
            return what, self._whims.when(what, RUINOUS, LAST_RESORT), action
        if deed.how == "break":
            return what, self._whims.when(what, RUINOUS * self._has_story, IN_EARNEST), action
        if deed.how not in ("push", "pull") or not (thing.fixture and "push" in thing.fixture.can):
            return what, self._whims.when(what, ORDINARY), action
        if not (plates := self._plates_for(view, thing)):
            return what, self._whims.when(what, ROUGH * self._has_story), action
        if any(square in plates for square in thing.squares):
            return what, LAST_RESORT, action
        if any(all(each.side == "party" for each in view.at(plate)) for plate in plates):
            return (what, thing.at), AT_ONCE, action
        return what, IN_EARNEST, action

    def _plates_for(self, view: WorldView[T], thing: Piece[T]) -> list[Square]:
        names = (name for name, by in self._plates if not by or thing in view.named(by))
        plates = (plate for name in sorted(names) for plate in view.named(name))
        return [p.at for p in plates if not p.gone and view.area(p) == view.area(thing)]

    def _way_to_push(self, view: WorldView[T], question: Question) -> str:
        """Towards its plate, if it has one, and by a way that has not been tried."""
        ways = [(choice.id, choice.at) for choice in question.choices if choice.at]
        if not ways or question.about is None:
            return LEAVE.id
        plates = self._plates_for(view, view[question.about])
        plates = [s for s in plates if all(each.side == "party" for each in view.at(s))]

        def cost(to: Square) -> int:
            apart = (abs(x - to[0]) + abs(y - to[1]) for x, y in plates)
            return min(apart, default=0) + 2 * self._passed.count(to)

        id, to = min(self._whims.dice.shuffled(ways), key=lambda way: cost(way[1]))
        self._passed.append(to)
        return id

    def _rooms(self, view: WorldView[T]) -> Iterator[Errand]:
        """The nearest first."""
        leader, grid = view.walker(), view.grid
        rooms = [area for area in view.world.visited if area > 0 and area != view.area(leader)]
        rooms.sort(key=lambda room: (distance(leader.at, grid.areas[room][0]), room))
        for room in rooms:
            if self._whims.wants(("room", room), WHEN_STUCK):
                for square in standing_room(view, room):
                    yield ("to", room), WHEN_STUCK, Walk(square)


def _about(view: WorldView[T]) -> list[Piece[T]]:
    """What is in sight, and can be walked up to without starting a fight."""
    guarded = {view.area(monster) for monster in view.lurking(view.known())}
    return [p for p in view.known() if view.in_sight(p) and view.area(p) not in guarded]


def standing_room(view: WorldView[T], room: int) -> list[Square]:
    """A few free squares that the party has seen, from the middle of a room to its ends."""
    taken = view.cluttered() | view.chasms
    free = [s for s in view.grid.areas[room] if s in view.world.seen and s not in taken]
    return [*dict.fromkeys(free[len(free) // 2 :][:1] + free[:1] + free[-1:])]


def _blows(view: WorldView[T], monster: Piece[T]) -> Iterator[Do]:
    """Each hero's usual way to start a fight with it."""
    for hero in view.standing():
        deeds = (d for d in view.rules.deeds(view, hero) if isinstance(d, ActOn))
        apt = (d for d in deeds if d.suits(view, hero, monster) and d.id != Speak.id)
        if deed := next((d for d in apt if not d.refusal(view, hero)), None):
            yield Do(hero.id, deed.id, monster.id)
