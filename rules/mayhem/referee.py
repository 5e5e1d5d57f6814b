"""The order of play: carries a match from one action on to the next choice or roll."""

from collections.abc import Sequence
from functools import cache

from rules.core.engine import Outcome
from rules.mayhem import events as ev
from rules.mayhem import fight, ring
from rules.mayhem.decisions import Change, Decision, Walk
from rules.mayhem.events import Bonus, Die, Ending
from rules.mayhem.faces import Face
from rules.mayhem.state import UNROLLED, Entrant, Phase, State, Task

# Looking a member up on its enum is slow in Python 3.11, and these are used at every step.
SET_UP, ROLL_OFF, MOVE, ROLL, FIRST_EFFECTS, DIAMOND, LATER_EFFECTS, OVER = Phase

_BLANK = Face()
_NO_ATTACK = ev.NoAttack()


def tokens_after(tokens: int, change: int, full: int) -> int:
    return max(0, min(full, tokens + change))


def verdict(tokens: Sequence[int]) -> Outcome:
    """The outcome of a match that stops with these tokens, by a knockout or by the bell."""
    most = max(tokens)
    leaders = tuple(seat for seat, held in enumerate(tokens) if held == most)
    if most == 0:
        return Outcome(Ending.DOUBLE_KNOCKOUT, ())
    if len(leaders) > 1:
        return Outcome(Ending.LEVEL_AT_THE_BELL, ())
    return Outcome(Ending.KNOCKOUT if most == sum(tokens) else Ending.BELL, leaders)


def rolled_faces(entrants: Sequence[Entrant], dice: Sequence[tuple[int, int]]) -> list[Face]:
    """Each seat's two faces together; blank for a beaten monster, which rolls no more."""
    rolled = []
    for seat, (red, blue) in enumerate(dice):
        monster = entrants[seat].monster
        rolled.append(
            fight.together(monster.offense[red - 1], monster.defense[blue - 1]) if blue else _BLANK
        )
    return rolled


class Referee:
    """A working copy of one state, for the length of one legal action."""

    def __init__(self, entrants: Sequence[Entrant], bell: int | None, state: State) -> None:
        self._entrants = entrants
        self._bell = bell
        self._events: list[ev.Event] = []
        self._phase = state.phase
        self._turn = state.turn
        self._active = state.active
        self._poses = state.poses
        self._tokens = state.tokens
        self._dice = state.dice
        self._agenda = state.agenda
        self._roll_off = state.roll_off

    def follow(self, change: Change) -> None:
        """Replace the first task of the agenda with what came of it."""
        self._poses = change.poses
        self._events += change.events
        self._agenda = change.then + self._agenda[1:]
        if change.tokens:
            self._change_tokens(*change.tokens)
            self._count_out(among=change.tokens[:1])

    def roll_off(self, seat: int, value: int) -> None:
        self._events.append(ev.DieRolled(seat, Die.ROLL_OFF, value))
        rolls = self._roll_off = (*self._roll_off[:seat], value, *self._roll_off[seat + 1 :])
        if UNROLLED in rolls:
            return
        highest = max(filter(None, rolls))
        leaders = tuple(other for other, roll in enumerate(rolls) if roll == highest)
        if len(leaders) > 1:
            self._roll_off = tuple(UNROLLED if roll == highest else None for roll in rolls)
            self._events.append(ev.RollOffTied(leaders))
        else:
            self._roll_off = ()
            self._begin_turn(leaders[0])

    def begin_fight(self, last_die: ev.DieRolled) -> None:
        self._events.append(last_die)
        self._phase = FIRST_EFFECTS
        rolled = rolled_faces(self._entrants, self._dice)
        for seat in fight.fight_order(self._active, len(rolled)):
            if rolled[seat].before:
                self._agenda += fight.first_effects(seat, rolled[seat])

    def take_bonus(self, seat: int, bonus: Bonus) -> None:
        self._events.append(ev.BonusTaken(seat, bonus))
        self._deal_damage(bonus)

    def play_on(self) -> tuple[State, list[ev.Event]]:
        """Resolve all that needs no player, and give the state in which the match then waits."""
        while True:
            if self._agenda:
                task = self._agenda[0]
                if isinstance(task, Decision):
                    break
                self.follow(task.resolve(self._poses))
            elif not self._next_phase():
                break
        state = State(
            self._phase,
            self._turn,
            self._active,
            self._poses,
            self._tokens,
            self._dice,
            self._agenda,
            self._roll_off,
        )
        return state, self._events

    def _next_phase(self) -> bool:
        """Move on from a phase whose agenda is done, and say whether play runs on by itself."""
        phase = self._phase
        if phase is MOVE:
            self._phase = ROLL
        elif phase is FIRST_EFFECTS:
            if fight.diamond_chooser(self._poses) is None:
                self._deal_damage(None)
                return True
            self._phase = DIAMOND
        elif phase is LATER_EFFECTS:
            if self._bell is None or self._turn < self._bell:
                self._begin_turn(ring.next_seat(self._poses, self._active))
                return True
            self._end()
        elif phase is SET_UP:
            self._phase = ROLL_OFF
            self._roll_off = (UNROLLED,) * len(self._entrants)
        return False

    def _begin_turn(self, seat: int) -> None:
        self._phase, self._turn, self._active = MOVE, self._turn + 1, seat
        self._dice = ((UNROLLED, UNROLLED),) * len(self._entrants)
        self._agenda = movement(seat, self._entrants[seat].monster.move)
        self._events.append(ev.TurnBegan(self._turn, seat))

    def _deal_damage(self, bonus: Bonus | None) -> None:
        rolled = rolled_faces(self._entrants, self._dice)
        order = fight.fight_order(self._active, len(rolled))
        standing = self._tokens
        attacks = fight.attacks(self._poses, rolled, bonus, self._active)
        self._events += attacks or (_NO_ATTACK,)
        hurt: dict[int, int] = {}
        for attack in attacks:
            if damage := attack.damage:
                hurt[attack.seat] = attack.target
                self._change_tokens(attack.target, -damage)
        self._phase = LATER_EFFECTS
        for seat in order:
            if rolled[seat].after and standing[seat]:
                self._agenda += fight.later_effects(seat, rolled[seat], hurt.get(seat))
        if hurt:
            self._count_out(among=[seat for seat in order if standing[seat]])

    def _change_tokens(self, seat: int, change: int) -> None:
        held = self._tokens[seat]
        left = tokens_after(held, change, self._entrants[seat].health)
        if left != held:
            self._tokens = (*self._tokens[:seat], left, *self._tokens[seat + 1 :])
            self._events.append(ev.TokensChanged(seat, left - held, left))

    def _count_out(self, among: Sequence[int]) -> None:
        """Take those of these monsters that have no tokens left out of the match."""
        for seat in among:
            if self._tokens[seat] == 0:
                self._events.append(ev.KnockedOut(seat, self._poses[seat]))
                self._poses = ring.with_pose(self._poses, seat, None)
                self._agenda = tuple(task for task in self._agenda if seat not in concerns(task))
        if len(self._tokens) - self._tokens.count(0) < 2:
            self._end()

    def _end(self) -> None:
        self._phase, self._agenda = OVER, ()
        self._events.append(ev.Ended(verdict(self._tokens)))


@cache
def movement(seat: int, move: int) -> tuple[Task, ...]:
    """The agenda with which a turn begins."""
    return (Walk(seat, seat, move),) if move else ()


def concerns(task: Task) -> tuple[int, int | None]:
    return task.seat, task.monster if isinstance(task, Decision) else task.target
