"""Carries out an action that has passed its checks, and works out what is asked next."""

from msgspec.structs import replace

from rules.core.dice import Rolled
from rules.heroquest.contest import actions as do
from rules.heroquest.contest import effects, queries, words
from rules.heroquest.contest.checks import final_action_refusal, takes_a_turn
from rules.heroquest.contest.state import Ask, Bonus, Bout, Phase, Standing, State, Status
from rules.heroquest.contest.terms import Contestant, Terms
from rules.heroquest.contest.working_state import WorkingState
from rules.heroquest.ratings import signed
from rules.heroquest.results import Level
from rules.heroquest.tally import Line

MOST_ROUNDS = 200  # two sides that both fail automatically would tie for ever


def seated(terms: Terms) -> State:
    """The state before the first round. It gives target numbers even for unfinished terms."""

    def standing(seat: int, each: Contestant) -> Standing:
        who = each.with_loans
        bonuses = (Bonus(seat, n, queries.automatic_augment(who, n)) for n in each.augments)
        points = who.hero_points if who.hero else 0
        return Standing(each.acts, each.resists, points, who.wounds, each.modifiers, tuple(bonuses))

    return State(tuple(standing(seat, each) for seat, each in enumerate(terms.contestants)))


def _union(names: tuple[str, ...], *more: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*names, *more)))


class Referee(WorkingState):
    def take(self, action: do.Action | Rolled, seat: int) -> None:
        name, bout, queue = self.terms.name(seat), self.state.bout, self.state.queue
        match action:
            case Rolled(value=value):
                assert bout
                assert bout.waiting is not None
                roller = replace(bout.rollers[bout.waiting], roll=value)
                self.set(bout=bout.with_roller(bout.waiting, roller))
                self.tell(f"{roller.name} rolls {value} for {roller.target}.")
            case do.Spend():
                assert bout
                self.set(bout=bout.bumped(seat))
                self.change(seat, hero_points=self[seat].hero_points - 1)
                self.tell(f"{name} spends a hero point.")
            case do.Divide(shares=shares):
                assert bout
                effects.settle(self, bout, shares)
            case do.Pass() | do.Hold():
                self._answer(seat, held=isinstance(action, do.Hold))
            case do.Switch(use=use, resisting=resisting):
                self.change(seat, **{"resists" if resisting else "acts": use})
                verb = "resist" if resisting else "act"
                self.tell(f"{name} will {verb} with {use.ability or 'no ability'}.")
            case do.Modify(seat=other, why=why, amount=amount):
                kept = (line for line in self[other].modifiers if line.why != why)
                self.change(other, modifiers=(*kept, *([Line(why, amount)] if amount else [])))
                self.tell(f"{self.terms.name(other)} has {signed(amount)} for {why}.")
            case do.NewGoal(goal=goal):
                self._change_goal(" ".join(goal.split()))
            case do.Aside(seat=other, action=inner):
                self.take(inner, other)
            case do.CallOff():
                self.tell("The contest is called off.")
                self._end()
            case do.Withdraw():
                self.tell(f"{name} tries to withdraw.")
                self._ask(Phase.CONSENT, self._who_may_object(seat), seat)
            case do.Rejoin(ap=ap):
                self.change(seat, status=Status.IN)
                self.tell(f"{name} takes up the contest again.")
                self.add_ap(seat, ap, "rejoining")
            case do.Delay(after=after):
                first = queries.waits_for(self.state, after)
                self.change(seat, delayed=True)
                self.set(queue=(*first, seat, *queue[1 + len(first) :]))
                self.tell(f"{name} waits for {words.names(self.terms, first)}.")
            case do.FinalAction():
                self.set(asks=self.state.asks[1:])
                self.change(seat, final_tried=True)
                self._begin(seat, action)
            case do.Proceed():
                plan = self[seat].plan
                assert plan
                self._spend_turn(seat, plan)
            case _:
                self._spend_turn(seat, action)

    def _change_goal(self, goal: str) -> None:
        """Abilities that were rolled for the old goal do not count as attempts at the new one."""
        for seat, each in enumerate(self.state.standings):
            if not each.defeat:
                self.change(seat, used=(), besides=_union(each.besides, *each.used))
        self.set(goal=goal)
        self.tell(f"The goal is now: {goal.rstrip('.')}.")

    def _who_may_object(self, seat: int) -> int:
        """The opponent who decides if `seat` may withdraw: its last attacker, or the first."""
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

    def _spend_turn(self, seat: int, deed: do.Deed) -> None:
        state = self.state
        if state.phase is Phase.PARTING:
            self.change(state.asks[0].about, shot=state.round)
            self.set(asks=state.asks[1:])
        elif takes_a_turn(self.terms, seat, deed):
            standings = tuple(replace(each, delayed=False) for each in state.standings)
            self.set(queue=state.queue[1:], standings=standings)
            self.change(seat, plan=deed if state.declaring else None)
            if state.declaring:
                doing = words.deed(self.terms, state, seat, deed)
                self.tell(f"{self.terms.name(seat)} declares: {doing}.")
                return
        self._begin(seat, deed)

    def _begin(self, seat: int, deed: do.Deed | do.FinalAction) -> None:
        terms, state = self.terms, self.state
        bout = queries.bout_for(terms, state, seat, deed)
        self.tell(f"{terms.name(seat)}: {words.deed(terms, state, seat, deed)}.")
        if bout is None:
            if isinstance(deed, do.Augment):
                giver = queries.character(terms, state, seat)
                line = queries.automatic_augment(giver, deed.ability, own=deed.to == seat)
                effects.give(self, seat, deed, line)
            return
        self.set(bout=bout)
        acts = self[seat].acts.ability
        if isinstance(deed, do.Engage | do.Bid | do.FinalAction):
            self._note_use(seat, acts)
        else:
            ability = acts if deed.ability is None else deed.ability
            self.change(seat, besides=_union(self[seat].besides, ability))
        if isinstance(deed, do.Bid | do.Lend):
            self.fix_starting_ap(seat, bout.rollers[0].target)
        if isinstance(deed, do.Engage | do.Bid):
            held_off = queries.held_off_by_followers(terms, state, seat, len(deed.targets) - 1)
            self.change(seat, screened=max(held_off, self[seat].screened))
            for other, roller in zip(deed.targets, bout.rollers[1:], strict=True):
                self.fix_starting_ap(other, roller.target)
                self._note_use(other, queries.use_of(state, other, resisting=True).ability)
                if seat not in self[other].faced:
                    self.change(other, faced=(*self[other].faced, seat))

    def _note_use(self, seat: int, ability: str) -> None:
        self.change(seat, used=_union(self[seat].used, ability))

    def advance(self) -> None:
        """Takes every step that needs no decision, and stops at the next question."""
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
        if isinstance(bout.deed, do.Bid) and len(bout.deed.targets) > 1 and clash.level > Level.TIE:
            return Phase.DIVIDE, bout.seat
        effects.settle(self, bout)
        return None

    def _offer_final_action(self) -> bool:
        """Asks the next fallen hero, once each. Anybody else needs the narrator's ruling."""
        for seat in self.state.fallen:
            asked = self[seat].final_offered or not self.terms.contestants[seat].character.hero
            if not asked and not final_action_refusal(self.terms, self.state, seat):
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
