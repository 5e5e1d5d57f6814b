"""The `Game` of every dungeon game. A delve is one party's trip into one dungeon."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Generic

from msgspec.structs import replace

from rules.core.dice import Rolled, outcomes
from rules.core.engine import Outcome, Roll
from rules.core.errors import IllegalActionError
from rules.dungeon.delve import deed_rules, fights, rulings, secrets
from rules.dungeon.delve.common_deeds import follow_corridor
from rules.dungeon.model.actions import (
    Action,
    Answer,
    Attempt,
    Begin,
    Do,
    PlayOn,
    Ruling,
    Tick,
    Walk,
    read_action,
    write_action,
)
from rules.dungeon.model.doors import Doors
from rules.dungeon.model.events import Event
from rules.dungeon.model.pieces import Pieces
from rules.dungeon.model.state import DieWanted, Pending, Question, State, T, World
from rules.dungeon.play import walking
from rules.dungeon.play.ladders import ladders_to
from rules.dungeon.play.play import AdventureOver, InputNeeded, Play
from rules.dungeon.play.setup import Setup
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story.climbing import travel

MAX_TICK = 3_600


class Delve(Generic[T]):
    write_action = staticmethod(write_action)
    read_action = staticmethod(read_action)
    reveals = staticmethod(secrets.reveals)

    def __init__(self, setup: Setup[T]) -> None:
        self.setup = setup
        self.players = (*(hero.name for hero in setup.party), setup.rules.referee)

    def start(self) -> State[T]:
        return State(self.setup.first_world())

    def world_view(self, state: State[T]) -> WorldView[T]:
        return WorldView(self.setup, state.world)

    def actor(self, state: State[T]) -> int | None:
        if state.pending:
            return state.pending.wants.seat
        view = self.world_view(state)
        return None if state.world.ending else view.seat_of(view.walker())

    def roll(self, state: State[T]) -> Roll | None:
        wants = state.pending and state.pending.wants
        return Roll(wants.seat, wants.sides, wants.why) if isinstance(wants, DieWanted) else None

    def question(self, state: State[T]) -> Question | None:
        wants = state.pending and state.pending.wants
        return wants if isinstance(wants, Question) else None

    def actions(self, state: State[T]) -> Sequence[Action | Rolled]:
        if roll := self.roll(state):
            return outcomes(roll.sides)
        if question := self.question(state):
            return [Answer(choice.id) for choice in question.choices]
        if state.world.ending:
            return []
        if not state.world.begun:
            return [Begin()]
        view = self.world_view(state)
        return [*_deeds(view), *_walks(view)]

    def apply(self, state: State[T], action: Action | Rolled) -> tuple[State[T], Sequence[Event]]:
        pending = state.pending
        if state.world.ending and not isinstance(action, PlayOn):
            raise IllegalActionError("The adventure is over.")
        if isinstance(action, Tick) and not 0 < action.seconds <= MAX_TICK:
            raise IllegalActionError("Time runs forward, an hour at most at once.")
        if pending is None:
            after, events = self.resume(state.world, action)
            silent = not any(event.text for event in events)
            if isinstance(action, Do | Walk) and silent and after == state:
                raise IllegalActionError("That would change nothing.")
            return after, events
        if isinstance(action, Tick):
            held = replace(pending, seconds=pending.seconds + action.seconds)
            return State(state.world, held), []
        answer: int | str
        if isinstance(action, Rolled) and self.roll(state):
            answer = action.value
        elif isinstance(action, Answer) and self.question(state):
            answer = action.choice
        else:
            raise IllegalActionError(
                f"First {'roll the die' if self.roll(state) else 'answer'}, please."
            )
        answers = (*pending.answers, answer)
        after, events = self.resume(pending.before, pending.action, answers, pending.seconds)
        return after, events[pending.told :]

    def resume(
        self,
        before: World[T],
        action: Action | Rolled,
        answers: tuple[int | str, ...] = (),
        seconds: int = 0,
    ) -> tuple[State[T], Sequence[Event]]:
        """Play an action from its start, as far as these answers take it."""
        play = Play(self.setup, before, answers)
        try:
            with suppress(AdventureOver):
                _play(play, action)
                if seconds:
                    play.rules.tick(play, seconds)
        except InputNeeded as waiting:
            assert not isinstance(action, Rolled)
            pending = Pending(before, action, answers, waiting.wants, len(play.events), seconds)
            return State(play.finish(), pending), play.events
        return State(play.finish()), play.events

    def objection(self, state: State[T], action: Action | Rolled) -> str:
        """Why an action is not allowed; empty if it is."""
        free_to_act = state.world.begun and not (state.pending or state.world.ending)
        try:
            if free_to_act and isinstance(action, Do):
                deed_rules.plan(self.world_view(state), action)
            elif free_to_act and isinstance(action, Walk):
                walking.path_to(self.world_view(state), action.to)
            else:
                self.apply(state, action)
        except IllegalActionError as refusal:
            return str(refusal)
        return ""

    def view(self, state: State[T], seat: int) -> State[T]:
        """Heroes know only the pieces that they have seen, and no secret door."""
        if seat == self.setup.referee_seat:
            return state
        pending = state.pending and replace(
            state.pending, before=self._as_party_knows(state.pending.before)
        )
        return State(self._as_party_knows(state.world), pending)

    def _as_party_knows(self, world: World[T]) -> World[T]:
        doors = Doors.of(world.doors, self.setup.grid).known()
        return replace(world, pieces=Pieces.of(world.pieces).known(), doors=doors)

    def outcome(self, state: State[T]) -> Outcome | None:
        if not state.world.ending:
            return None
        return Outcome(state.world.ending, tuple(range(len(self.setup.party) * state.world.won)))

    def prompt(self, state: State[T]) -> str:
        seat, view = self.actor(state), self.world_view(state)
        if seat is None:
            return "The party has won!" if state.world.won else "The adventure is over."
        wants = state.pending and state.pending.wants
        piece = view.walker() if not wants else None if wants.piece is None else view[wants.piece]
        who = self.players[seat]
        if piece and piece.known and piece.name != who:
            who = piece.name if who in piece.name else f"{who}, for {piece.name}"
        if isinstance(wants, DieWanted):
            return f"{who}: roll a d{wants.sides} {wants.why}."
        if isinstance(wants, Question):
            return f"{who}: {wants.text}"
        if not state.world.begun:
            return f"{who}: lead the party out."
        if state.world.fight:
            return f"{who}: your turn." if view.going() else f"{who}: who steps up?"
        return f"{who}: what next?" if view.mapless else f"{who} leads. Where to?"

    def narrate(self, event: Event) -> str:
        return event.text


def _play(play: Play[T], action: Action | Rolled) -> None:
    world, acted = play.world, None
    if isinstance(action, Begin) == world.begun:
        raise IllegalActionError(
            f"The party has {'already' if world.begun else 'not yet'} set out."
        )
    if isinstance(action, Begin):
        play.rules.begin(play)
        world.begun = True
    elif isinstance(action, Tick):
        play.rules.tick(play, action.seconds)
        return
    elif isinstance(action, Walk):
        walker, path = play.walker(), walking.path_to(play, action.to)
        into_the_unknown = play.leads_on(action.to) and not world.fight
        if ladders := ladders_to(play, walker, action.to):
            travel(play, ladders, action.to)
        elif walking.walk(play, walker, path) and into_the_unknown:
            follow_corridor(play, walker)
    elif isinstance(action, Do):
        planned = deed_rules.plan(play, action)
        if deed_rules.step_up(play, play[action.doer], planned):
            if not deed_rules.unmasks(play, planned.deed, action):
                deed_rules.perform(play, planned.deed, action)
            free = planned.free or planned.deed.free or planned.deed.any_time
            acted = None if free else play[action.doer]
    elif isinstance(action, Attempt):
        acted = rulings.attempt(play, action)
    elif isinstance(action, Ruling):
        rulings.make_ruling(play, action)
    else:
        raise IllegalActionError("Nothing is waiting for that just now.")
    fights.advance(play, acted)


def _deeds(view: WorldView[T]) -> Iterator[Do]:
    going = view.going()
    for doer in [going, *view.party()] if going and going.side != "party" else view.party():
        for deed in deed_rules.deeds_of(view, doer):
            for aim in (
                () if deed_rules.refusal(view, doer, deed) else deed_rules.aims(view, doer, deed)
            ):
                with suppress(IllegalActionError):
                    deed_rules.aimed(view, doer, deed, aim)
                    yield Do(doer.id, deed.id, aim)


def _walks(view: WorldView[T]) -> Iterator[Walk]:
    """In a fight, walks to each foe; otherwise to closed doors, the stairs, and known pieces
    other than furniture."""
    world = view.world
    if world.fight:
        squares = [foe.at for foe in view.foes(view.walker())]
    else:
        squares = [s for s, door in world.doors.items() if door in ("shut", "locked")]
        known = (piece for piece in view.peek() if piece.known and not piece.gone)
        squares += [p.at for p in known if p.side != "party" and not p.furniture]
        squares += view.grid.stairs
    for square in dict.fromkeys(squares):
        with suppress(IllegalActionError):
            walking.path_to(view, square)
            yield Walk(square)
