"""Carries out an action that has passed its checks, and works out what is asked next."""

from msgspec.structs import replace

from rules.core.dice import Rolled
from rules.heroquest.contest import effects, queries, words
from rules.heroquest.contest.actions import (
    Action,
    Aside,
    Augment,
    Bid,
    CallOff,
    Deed,
    Delay,
    Divide,
    Engage,
    FinalAction,
    Hold,
    Lend,
    Modify,
    NewGoal,
    Pass,
    Proceed,
    Rejoin,
    Spend,
    Switch,
    Withdraw,
)
from rules.heroquest.contest.checks import final_action_bar, takes_a_turn
from rules.heroquest.contest.state import Ask, Bonus, Bout, Phase, Standing, State, Status
from rules.heroquest.contest.terms import Contestant, Terms
from rules.heroquest.contest.working_state import Ledger
from rules.heroquest.ratings import signed
from rules.heroquest.results import Level
from rules.heroquest.tally import Line

MOST_ROUNDS = 200  # two sides that both fail automatically would tie for ever


def seated(terms: Terms) -> State:
    """Before the first round: enough to reckon target numbers by, even on unfinished terms."""

    def standing(seat: int, each: Contestant) -> Standing:
        who = each.who
        bonuses = (Bonus(seat, n, queries.automatic_augment(who, n)) for n in each.augments)
        points = who.hero_points if who.hero else 0
        return Standing(each.acts, each.resists, points, who.wounds, each.modifiers, tuple(bonuses))

    return State(tuple(standing(seat, each) for seat, each in enumerate(terms.contestants)))


def opening(terms: Terms) -> State:
    referee = Referee(terms, seated(terms))
    referee.advance()
    return referee.state


def _with(names: tuple[str, ...], *more: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*names, *more)))


class Referee(Ledger):
    def take(self, action: Action | Rolled, seat: int) -> None:
        name, bout, queue = self.terms.name(seat), self.state.bout, self.state.queue
        match action:
            case Rolled(value=value):
                assert bout
                assert bout.waiting is not None
                roller = replace(bout.rollers[bout.waiting], roll=value)
                self.set(bout=bout.with_roller(bout.waiting, roller))
                self.tell(f"{roller.name} rolls {value} for {roller.target}.")
            case Spend():
                assert bout
                self.set(bout=bout.bumped(seat))
                self.change(seat, hero_points=self[seat].hero_points - 1)
                self.tell(f"{name} spends a hero point.")
            case Divide(shares=shares):
                assert bout
                effects.settle(self, bout, shares)
            case Pass() | Hold():
                self._answer(seat, held=isinstance(action, Hold))
            case Switch(use=use, resisting=resisting):
                self.change(seat, **{"resists" if resisting else "acts": use})
                verb = "resist" if resisting else "act"
                self.tell(f"{name} will {verb} with {use.ability or 'no ability'}.")
            case Modify(seat=other, why=why, amount=amount):
                kept = (line for line in self[other].modifiers if line.why != why)
                self.change(other, modifiers=(*kept, *([Line(why, amount)] if amount else [])))
                self.tell(f"{self.terms.name(other)} has {signed(amount)} for {why}.")
            case NewGoal(goal=goal):
                self._change_goal(" ".join(goal.split()))
            case Aside(seat=other, action=inner):
                self.take(inner, other)
            case CallOff():
                self.tell("The contest is called off.")
                self._end()
            case Withdraw():
                self.tell(f"{name} tries to withdraw.")
                self._ask(Phase.CONSENT, self._barring(seat), seat)
            case Rejoin(ap=ap):
                self.change(seat, status=Status.IN)
                self.tell(f"{name} takes up the contest again.")
                self.pay(seat, ap, "rejoining")
            case Delay():
                self.change(seat, delayed=True)
                self.set(queue=(*queue[1:], seat))
                self.tell(f"{name} waits for the others.")
            case FinalAction():
                self.set(asks=self.state.asks[1:])
                self.change(seat, final_tried=True)
                self._begin(seat, action)
            case Proceed():
                plan = self[seat].plan
                assert plan
                self._spend_turn(seat, plan)
            case _:
                self._spend_turn(seat, action)

    def _change_goal(self, goal: str) -> None:
        """What was rolled for the old goal is no attempt at the new one."""
        for seat, each in enumerate(self.state.standings):
            if not each.defeat:
                self.change(seat, used=(), besides=_with(each.besides, *each.used))
        self.set(goal=goal)
        self.tell(f"The goal is now: {goal.rstrip('.')}.")

    def _barring(self, seat: int) -> int:
        """Who answers for the other side: the last to have attacked, or else the first."""
        opponents = queries.opponents(self.terms, self.state, seat)
        return next((n for n in reversed(self[seat].faced) if n in opponents), opponents[0])

    def _ask(self, phase: Phase, seat: int, about: int) -> None:
        self.set(asks=(*self.state.asks, Ask(phase, seat, about)))

    def _answer(self, seat: int, held: bool) -> None:
        if bout := self.state.bout:
            place = bout.place(seat)
            self.set(bout=bout.with_roller(place, replace(bout.rollers[place], passed=True)))
            return
        ask = self.state.asks[0]
        self.set(asks=self.state.asks[1:])
        name, other = self.terms.name(seat), self.terms.name(ask.about)
        if held:
            self.change(ask.about, status=Status.LEAVING)
            self.tell(f"{name} bars the way, so {other} must win to get out.")
        elif ask.phase is Phase.CONSENT:
            self.change(ask.about, status=Status.WITHDRAWN, plan=None)
            self.tell(f"{name} lets {other} go.")

    def _spend_turn(self, seat: int, deed: Deed) -> None:
        state = self.state
        if state.phase is Phase.PARTING:
            self.change(state.asks[0].about, shot=state.round)
            self.set(asks=state.asks[1:])
        elif takes_a_turn(self.terms, seat, deed):
            self.set(queue=state.queue[1:])
            self.change(seat, plan=deed if state.declaring else None)
            if state.declaring:
                doing = words.deed(self.terms, state, seat, deed)
                self.tell(f"{self.terms.name(seat)} declares: {doing}.")
                return
        self._begin(seat, deed)

    def _begin(self, seat: int, deed: Deed | FinalAction) -> None:
        terms, state = self.terms, self.state
        bout = queries.bout_for(terms, state, seat, deed)
        self.tell(f"{terms.name(seat)}: {words.deed(terms, state, seat, deed)}.")
        if bout is None:
            if isinstance(deed, Augment):
                giver = terms.contestants[seat].who
                line = queries.automatic_augment(giver, deed.ability, own=deed.to == seat)
                effects.give(self, seat, deed, line)
            return
        self.set(bout=bout)
        acts = self[seat].acts.ability
        if isinstance(deed, Engage | Bid | FinalAction):
            self._note_use(seat, acts)
        else:
            ability = acts if deed.ability is None else deed.ability
            self.change(seat, besides=_with(self[seat].besides, ability))
        if isinstance(deed, Bid | Lend):
            self.open_account(seat, bout.rollers[0].target)
        if isinstance(deed, Engage | Bid):
            held_off = queries.screens(terms, state, seat, len(deed.targets) - 1)
            self.change(seat, screened=max(held_off, self[seat].screened))
            for other, roller in zip(deed.targets, bout.rollers[1:], strict=True):
                self.open_account(other, roller.target)
                self._note_use(other, queries.use_of(state, other, resisting=True).ability)
                if seat not in self[other].faced:
                    self.change(other, faced=(*self[other].faced, seat))

    def _note_use(self, seat: int, ability: str) -> None:
        self.change(seat, used=_with(self[seat].used, ability))

    def advance(self) -> None:
        """Do whatever needs nobody's word, and stop at the next question."""
        while self.state.phase is not Phase.OVER:
            if question := self._question():
                self.set(phase=question[0], seat=question[1])
                return

    def _question(self) -> tuple[Phase, int] | None:
        """The next question, or None after taking one step towards it."""
        state, terms = self.state, self.terms
        if state.bout:
            return self._bout_question(state.bout)
        if state.asks:
            ask = state.asks[0]
            if ask.phase is not Phase.PARTING or self[ask.seat].active:
                return ask.phase, ask.seat
            self.set(asks=state.asks[1:])
            return None
        active = [seat for seat, each in enumerate(state.standings) if each.active]
        decided = len({terms.contestants[seat].side for seat in active}) < 2
        self.set(queue=tuple(seat for seat in state.queue if seat in active))
        if self.state.queue and not decided:
            return Phase.DECLARE if state.declaring else Phase.TURN, self.state.queue[0]
        if state.declaring and not decided:
            self.set(declaring=False, queue=queries.acting_order(terms, state, active))
        elif not self._offer_final_action():
            if decided or state.round >= (MOST_ROUNDS if terms.extended or terms.group else 1):
                self._end()
            else:
                self._new_round(active)
        return None

    def _bout_question(self, bout: Bout) -> tuple[Phase, int] | None:
        if bout.waiting is not None:
            seat = bout.rollers[bout.waiting].seat
            return Phase.ROLL, bout.seat if seat is None else seat
        clash = bout.clash
        # Whoever is losing is asked first.
        for roller in bout.rollers if clash.level <= Level.TIE else reversed(bout.rollers):
            seat = roller.seat
            if seat is None or roller.passed or not self[seat].hero_points:
                continue
            if bout.bumped(seat).clash.merit != clash.merit:
                return Phase.POINT, seat
        if isinstance(bout.deed, Bid) and len(bout.deed.targets) > 1 and clash.level > Level.TIE:
            return Phase.DIVIDE, bout.seat
        effects.settle(self, bout)
        return None

    def _offer_final_action(self) -> bool:
        """Each fallen hero is asked once. Anybody else's is for the narrator to allow."""
        for seat in self.state.fallen:
            asked = self[seat].final_offered or not self.terms.contestants[seat].character.hero
            if not asked and not final_action_bar(self.terms, self.state, seat):
                self.change(seat, final_offered=True)
                self._ask(Phase.FINAL, seat, seat)
                return True
        return False

    def _new_round(self, active: list[int]) -> None:
        terms, number = self.terms, self.state.round + 1
        standings = (
            replace(each, plan=None, faced=(), screened=0, delayed=False)
            for each in self.state.standings
        )
        declaring = terms.extended and terms.group and not terms.undeclared
        self.set(standings=tuple(standings), round=number, declaring=declaring)
        if declaring or (terms.extended and not terms.group):
            self.set(queue=tuple(active))
        else:
            order = queries.acting_order(terms, self.state, active) if terms.group else (0,)
            self.set(queue=order)
        self.tell(f"{words.ROUND}{number}.")

    def _end(self) -> None:
        self.set(phase=Phase.OVER, queue=(), asks=(), declaring=False)
        self.tell(words.ending(self.terms, self.state))
