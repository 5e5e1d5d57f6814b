"""The order of play: carries a match from one action on to the next choice or roll."""

from collections.abc import Sequence

from rules.core.engine import Outcome
from rules.mayhem import events as ev
from rules.mayhem import fight, ring
from rules.mayhem.decisions import Change, Decision, Walk
from rules.mayhem.events import Bonus, Die, Ending
from rules.mayhem.faces import Face
from rules.mayhem.state import UNROLLED, Entrant, Phase, State, Task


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
    return [
        fight.together(entrant.monster.offense[red - 1], entrant.monster.defense[blue - 1])
        if blue
        else Face()
        for entrant, (red, blue) in zip(entrants, dice, strict=True)
    ]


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
        highest = max(roll for roll in rolls if roll)
        leaders = tuple(other for other, roll in enumerate(rolls) if roll == highest)
        if len(leaders) > 1:
            self._roll_off = tuple(UNROLLED if roll == highest else None for roll in rolls)
            self._events.append(ev.RollOffTied(leaders))
        else:
            self._roll_off = ()
            self._begin_turn(leaders[0])

    def roll_to_fight(self, seat: int, value: int) -> None:
        monster = self._entrants[seat].monster
        red = self._dice[seat][0]
        if red == UNROLLED:
            die, pair, face = Die.RED, (value, UNROLLED), monster.offense[value - 1]
        else:
            die, pair, face = Die.BLUE, (red, value), monster.defense[value - 1]
        self._events.append(ev.DieRolled(seat, die, value, face))
        self._dice = (*self._dice[:seat], pair, *self._dice[seat + 1 :])
        if all(blue or not held for (_, blue), held in zip(self._dice, self._tokens, strict=True)):
            rolled = rolled_faces(self._entrants, self._dice)
            self._phase = Phase.FIRST_EFFECTS
            for each in self._standing():
                self._agenda += fight.first_effects(each, rolled[each])

    def take_bonus(self, seat: int, bonus: Bonus) -> None:
        self._events.append(ev.BonusTaken(seat, bonus))
        self._deal_damage(bonus)

    def play_on(self) -> tuple[State, list[ev.Event]]:
        """Resolve all that needs no player, and give the state in which the match then waits."""
        while self._advance():
            pass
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

    def _advance(self) -> bool:
        if self._agenda:
            task = self._agenda[0]
            if isinstance(task, Decision):
                return False
            self.follow(task.resolve(self._poses))
        elif self._phase is Phase.MOVE:
            self._phase = Phase.ROLL
        elif self._phase is Phase.FIRST_EFFECTS:
            if fight.diamond_chooser(self._poses) is None:
                self._deal_damage(None)
            else:
                self._phase = Phase.DIAMOND
        elif self._phase is Phase.LATER_EFFECTS:
            if self._bell is not None and self._turn >= self._bell:
                self._end()
            else:
                self._begin_turn(ring.next_seat(self._poses, self._active))
        elif self._phase is Phase.SET_UP:
            self._phase = Phase.ROLL_OFF
            self._roll_off = (UNROLLED,) * len(self._entrants)
        else:
            return False
        return True

    def _begin_turn(self, seat: int) -> None:
        self._phase, self._turn, self._active = Phase.MOVE, self._turn + 1, seat
        self._dice = ((UNROLLED, UNROLLED),) * len(self._entrants)
        self._agenda = movement(seat, self._entrants[seat].monster.move)
        self._events.append(ev.TurnBegan(self._turn, seat))

    def _deal_damage(self, bonus: Bonus | None) -> None:
        rolled = rolled_faces(self._entrants, self._dice)
        order = self._standing()
        attacks = fight.attacks(self._poses, rolled, bonus)
        attacks.sort(key=lambda attack: order.index(attack.seat))
        self._events += attacks or [ev.NoAttack()]
        hurt: dict[int, int] = {}
        for attack in attacks:
            if damage := attack.damage:
                hurt[attack.seat] = attack.target
                self._change_tokens(attack.target, -damage)
        self._phase = Phase.LATER_EFFECTS
        for seat in order:
            if rolled[seat].after:
                self._agenda += fight.later_effects(seat, rolled[seat], hurt.get(seat))
        if hurt:
            self._count_out(among=order)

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

    def _standing(self) -> list[int]:
        order = fight.fight_order(self._active, len(self._tokens))
        return [seat for seat in order if self._tokens[seat]]

    def _end(self) -> None:
        self._phase, self._agenda = Phase.OVER, ()
        self._events.append(ev.Ended(verdict(self._tokens)))


def movement(seat: int, move: int) -> tuple[Task, ...]:
    """The agenda with which a turn begins."""
    return (Walk(seat, seat, move),) if move else ()


def concerns(task: Task) -> tuple[int, int | None]:
    return task.seat, task.monster if isinstance(task, Decision) else task.target
