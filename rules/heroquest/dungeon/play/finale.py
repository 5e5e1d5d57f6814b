"""A finale: one group extended contest, whose turns are the dungeon's turns."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from rules.dungeon.delve import fights
from rules.dungeon.model.state import DEFEAT, Choice
from rules.dungeon.story.progress import spare
from rules.dungeon.story.telling import run_events
from rules.heroquest.characters.health import Health, Wounds, worst
from rules.heroquest.contest import actions as do
from rules.heroquest.contest import queries
from rules.heroquest.contest.state import Phase, Standing, Status
from rules.heroquest.contest.terms import MOST_CONTESTANTS, Order, Terms, Use
from rules.heroquest.contest.working_state import WorkingState
from rules.heroquest.dungeon import options
from rules.heroquest.dungeon.play import abilities, obstacles, outcomes
from rules.heroquest.dungeon.play.abilities import AbilityChoice
from rules.heroquest.dungeon.play.contest_runner import ContestRunner, Forecast
from rules.heroquest.dungeon.play.finale_contestants import (
    GOAL,
    approach_modifiers,
    ranked,
    resistance_modifiers,
    seat_foe,
    seat_hero,
)
from rules.heroquest.dungeon.play.questions import ask_number
from rules.heroquest.dungeon.sheet import (
    Piece,
    Play,
    Showdown,
    WorldView,
    approach_to,
    character_of,
    party_sheet,
    store_character,
)
from rules.heroquest.results import Level
from rules.heroquest.tally import Line

PARTING_BID = 10


def start_if_due(play: Play) -> None:
    """Starts a finale when one is due, and restarts it if the narrator changes who is in it."""
    if showdown := party_sheet(play).showdown:
        seats = zip(showdown.pieces, showdown.state.standings, strict=True)
        pieces = [play[number] for number, each in seats if each.active]
        if all(not each.gone and (each.role == "hero" or each.fighting) for each in pieces):
            return
        Finale(play).close()
    foes, heroes = leaders_first(play), play.standing()
    if not (play.world.fight and heroes and foes and foes[0].sheet.finale):
        return
    seated = [seat_hero(play, hero, foes[0]) for hero in heroes]
    foes = foes[: MOST_CONTESTANTS - len(heroes)]
    for foe in foes:
        names = [each.name for each in play.heroes()] + [each.character.name for each, _ in seated]
        seated.append(seat_foe(play, foe, names))
    contestants, tags = zip(*seated, strict=True)
    quick, again = play.option(options.QUICK_FINALE.id), play.option(options.SECOND_CHANCE.id)
    order = Order.AP if quick else _ruled_order(play, len(contestants))
    terms = Terms(contestants, True, GOAL, repeatable=again, order=order, undeclared=quick)
    pieces = [*heroes, *foes]
    state = ContestRunner(play, terms, pieces).state
    if quick:
        # The heroes open, so that it is they who choose between words and blows.
        queue = tuple(sorted(state.queue, key=lambda seat: seat >= len(heroes)))
        state = replace(state, queue=queue, seat=queue[0])
    party_sheet(play).showdown = Showdown(terms, state, tuple(each.id for each in pieces), tags)
    alone = len(foes) == 1 or play.option(options.LEADER_FALLS.id)
    whom = foes[0].name if alone else "every foe"
    play.tell(f"The finale! Bid advantage points (AP) until {whom} has none, or you have.")


def _ruled_order(play: Play, contestants: int) -> Order:
    labels = {each.name.lower(): f"The {each}" for each in Order}
    return list(Order)[contestants > 2 and play.ask_referee("Who acts first in a round?", labels)]


def leaders_first(view: WorldView) -> list[Piece]:
    """The foes in the fight, starting with those that make it a finale."""
    return sorted(view.fighters(), key=lambda foe: not foe.sheet.finale)


class Finale(ContestRunner):
    """Runs the finale in progress, and stores it on the party's sheet after each turn."""

    pieces: Sequence[Piece]

    def __init__(self, play: Play) -> None:
        showdown = party_sheet(play).showdown
        assert showdown
        pieces = [play[number] for number in showdown.pieces]
        super().__init__(play, showdown.terms, pieces, showdown.state)
        self._showdown, self.tags, self.seat = showdown, list(showdown.tags), showdown.seat
        # The narrator may have changed hero points and modifiers since the last turn.
        for seat, piece in enumerate(self.pieces):
            standing, ruled = self.state.standings[seat], piece.sheet.modifier
            lines, line = standing.modifiers, Line(abilities.CIRCUMSTANCES, ruled)
            if line not in lines:
                lines = (*(each for each in lines if each.why != line.why), *[line] * bool(ruled))
            if (standing.hero_points, standing.modifiers) != (piece.sheet.hero_points, lines):
                self._change(seat, hero_points=piece.sheet.hero_points, modifiers=lines)

    def _change(self, seat: int, **changes: Any) -> None:
        working = WorkingState(self.terms, self.state)
        working.change(seat, **changes)
        self.state = working.state

    def choices_for(self, seat: int, tag: str) -> tuple[AbilityChoice, ...]:
        """A hero's abilities for an approach, as its wounds now leave them."""
        character = queries.character(self.terms, self.state, seat)
        return ranked(self.play, replace(self.terms.contestants[seat], character=character), tag)

    def switch_approach(
        self, seat: int, tag: str, ruled: bool = False, chosen: AbilityChoice | None = None
    ) -> None:
        """Switch a contestant to an approach. A foe that lacks it keeps to its own.

        A hero takes up its best ability, unless one is `chosen`.
        """
        piece = self.pieces[seat]
        if piece.role == "hero":
            chosen = chosen or self.choices_for(seat, tag)[0]
            chosen = obstacles.ruled_penalty(self.play, piece, chosen, tag) if ruled else chosen
            given = self.state.augments_given(seat)
            use, lines = chosen.use, approach_modifiers(self.play, piece, tag, chosen, given)
        elif approach := approach_to(piece, tag):
            use = Use(approach.against)
            lines = resistance_modifiers(self.play, piece, self._showdown.heroes)
        else:
            return
        self.tags[seat] = tag
        self._change(seat, acts=use, modifiers=tuple(lines))

    @contextmanager
    def _ready_for(self, action: do.Action, pressed: str) -> Iterator[None]:
        """Sets each side's approach for a roll. Heroes go back to their own afterwards."""
        seat, standings, tags = self.state.seat, self.state.standings, list(self.tags)
        deed = standings[seat].plan if isinstance(action, do.Proceed) else action
        piece, borrowed = self.pieces[seat], dict[int, Standing]()
        if isinstance(deed, do.Bid) and piece.role == "hero":
            for other in deed.targets:
                self.switch_approach(other, tags[seat])
        elif isinstance(deed, do.Bid):
            other = deed.targets[0]
            self.switch_approach(seat, pressed or tags[other])
            if pressed not in ("", tags[other]):
                borrowed[other] = standings[other]
                self.switch_approach(other, pressed)
        elif isinstance(deed, do.Heal | do.Augment):
            borrowed[seat] = standings[seat]
            tag = "heal" if isinstance(deed, do.Heal) else tags[deed.to]
            self._change(seat, modifiers=abilities.hero_modifiers(self.play, piece, tag))
        if isinstance(action, do.Proceed) and isinstance(deed, do.Bid | do.Lend):
            # Before its first roll, a change of approach or modifier also changes a seat's AP.
            count = standings[seat].planned_opponents
            most = queries.bid_limit(self.terms, self.state, seat, count)
            self._change(seat, plan=replace(deed, ap=min(deed.ap, most)))
        yield
        for hero, was in borrowed.items():
            self.tags[hero] = tags[hero]
            self._change(hero, acts=was.acts, modifiers=was.modifiers)

    def take_turn(
        self, action: do.Action, forecast: Forecast | None = None, pressed: str = ""
    ) -> None:
        """Act or declare, settle whatever is asked next, and end the finale if it is decided.

        A foe answers in kind, unless it has `pressed` by another approach.
        """
        with self._ready_for(action, pressed):
            self.take(action, forecast)
        while self.state.phase in (Phase.PARTING, Phase.CONSENT, Phase.FINAL):
            if self.state.phase is Phase.FINAL and (self._won() or self._broke_out()):
                break
            self._answer(self.state.seat, self.state.asks[0].about)
        self.store(awaited=None)
        if self._broke_out():
            self.play.tell("The way out is won, and the whole party takes it.")
            self._escape()
            return
        spared = [seat for seat in self._fallen_foes() if spare(self.play, self.pieces[seat])]
        if spared:
            run_events(self.play, self.play[self.play.world.leader])
            if party_sheet(self.play).showdown:
                Finale(self.play)._carry_on()
        else:
            self._carry_on()

    def _fallen_foes(self) -> list[int]:
        seats = zip(self.pieces, self.state.standings, strict=True)
        return [n for n, (piece, each) in enumerate(seats) if piece.fighting and each.defeat]

    def _carry_on(self) -> None:
        for seat in self._fallen_foes():
            self._remove_foe(seat)
        if self._won():
            self._win()
        elif self.state.phase is Phase.OVER:
            self._lose()
        elif fight := self.play.world.fight:
            # The turn that is ending comes off the front.
            fight.turns = (*fight.turns[:1], *(self.pieces[seat].id for seat in self.state.queue))
            fight.round = max(fight.round, self.state.round)

    def store(self, awaited: int | None) -> None:
        party_sheet(self.play).showdown = replace(
            self._showdown, state=self.state, tags=tuple(self.tags), awaited=awaited
        )

    def set_wounds(self, hero: Piece, wounds: Wounds) -> None:
        self._change(self.seat(hero), wounds=wounds)
        self.store(self._showdown.awaited)

    def do_without(self, foe: Piece) -> None:
        """The contest goes on as it stands, if anyone is left who must be beaten."""
        seat, standings = self.seat(foe), self.state.standings
        if not any(standings[other].active for other in self._to_beat() if other != seat):
            self.close()
        elif standings[seat].active and seat == self.state.seat:
            self._change(seat, plan=None)
            self.apply_silently(do.Unrelated("leaving"))
            self._withdraw(seat, None)
        elif standings[seat].active:
            self._withdraw(seat, self._showdown.awaited)

    def _withdraw(self, seat: int, awaited: int | None) -> None:
        self._change(seat, status=Status.WITHDRAWN, plan=None)
        queue = tuple(each for each in self.state.queue if each != seat)
        if seat == self.state.seat:
            queue = queue or tuple(n for n, s in enumerate(self.state.standings) if s.active)
            self.state = replace(self.state, seat=queue[0])
        self.state = replace(self.state, queue=queue)
        self.store(awaited)

    def pass_turn(self) -> None:
        """Gives up the turn, and with it anything that was declared."""
        self._change(self.state.seat, plan=None)
        self.take_turn(do.Unrelated("waiting for an opening"))

    def lets_party_go(self) -> bool:
        """Settles a retreat of the whole party. If its way is barred, each hero must win free."""
        play, standings = self.play, self.state.standings
        if play.option(options.SECOND_CHANCE.id) or not play.ask_referee(
            "Is the party let go?", {"yes": "Yes", "no": "No"}
        ):
            self.give_up()
            return True
        for seat, piece in enumerate(self.pieces):
            if piece.role == "hero" and standings[seat].active:
                self._change(seat, status=Status.LEAVING)
        self.store(self._showdown.awaited)
        play.tell("The way is barred, so the heroes must win to get out.")
        return False

    def _leaders(self) -> list[int]:
        return [seat for seat, piece in enumerate(self.pieces) if piece.sheet.finale]

    def _to_beat(self) -> list[int]:
        """The seats of the foes who must fall."""
        if self.play.option(options.LEADER_FALLS.id):
            return self._leaders()
        return [seat for seat, piece in enumerate(self.pieces) if piece.role != "hero"]

    def _won(self) -> bool:
        return not any(self.state.standings[seat].active for seat in self._to_beat())

    def _broke_out(self) -> bool:
        """Whether a foe has lost to a hero who was only trying to get away."""
        defeats = (each.defeat for each in self.state.standings[self._showdown.heroes :])
        return any(each and each.limit is Health.HEALTHY for each in defeats)

    def _answer(self, seat: int, about: int) -> None:
        play, piece, other = self.play, self.pieces[seat], self.pieces[about]
        if self.state.phase is Phase.FINAL:
            choices = [
                Choice("get-back-up", "Get back up", "One roll, against your AP below 0."),
                Choice("stay-down", "Stay down"),
            ]
            declined = play.ask(piece, "You are down. Try a final action?", choices)
            self.take(do.Pass() if declined else do.FinalAction())
        elif self.state.phase is Phase.CONSENT:
            held = play.ask_referee(
                f"Does {play.called(piece)} let {play.called(other)} go?",
                {"yes": "Yes", "no": "No"},
            )
            self.take(do.Hold() if held else do.Pass())
        else:
            ap = self._parting_bid(piece, other, queries.bid_limit(self.terms, self.state, seat))
            self.take(do.Bid((about,), ap) if ap else do.Pass())

    def _parting_bid(self, piece: Piece, fallen: Piece, limit: int) -> int:
        """The AP that the victor stakes on a parting shot; 0 for none."""
        hero, ap = piece.role == "hero", min(PARTING_BID, limit)
        if ap < 1 or not (fallen.sheet.finale if hero else self.play.setup.refereed):
            return 0
        hint = f"Bid {ap} AP for a greater victory. If it fails badly, they are back up."
        usual = {
            0: Choice("enough", "That is enough"),
            ap: Choice("parting-shot", "Parting shot", hint),
        }
        return ask_number(
            self.play, piece, f"{fallen.name} is beaten. A parting shot?", usual, limit
        )

    def _remove_foe(self, seat: int) -> None:
        foe, defeat = self.pieces[seat], self.state.standings[seat].defeat
        tag = self.tags[seat]
        if defeat and defeat.by is not None:
            self.play.count(self.pieces[defeat.by], outcomes.tally_id(tag))
        if (approach := approach_to(foe, tag)) and approach.won:
            self.play.read_aloud(foe.name, approach.won)
        outcomes.remove_obstacle(self.play, foe, tag)

    def _win(self) -> None:
        """Ends a finale that was won. Its level is that of the leader's defeat."""
        play, standings = self.play, self.state.standings
        defeats = (standings[seat].defeat for seat in self._leaders())
        level = max(
            (each.level.mirrored for each in defeats if each), default=Level.MARGINAL_VICTORY
        )
        for foe in (piece for piece in self.pieces if piece.fighting):
            play.remove(foe, "fled", f"{foe.name} gives up as well.")
        self.close()
        obstacles.allow_again(play, GOAL)
        for hero in play.heroes() if play.option(options.EARNED_POINTS.id) else ():
            outcomes.award_point(play, hero, int(level))

    def _lose(self) -> None:
        """Ends a finale that was lost: with a retreat if a hero got away, or else in defeat."""
        heroes = self.state.standings[: self._showdown.heroes]
        away = (each for each in heroes if each.status is Status.WITHDRAWN)
        escaped = any(worst(each.wounds) < Health.DYING for each in away)
        leader = self.pieces[self._leaders()[0]]
        if not escaped:
            self.close()
            self.play.end(DEFEAT, False, f"The day belongs to {leader.name}.")
        self._escape()

    def _escape(self) -> None:
        self.give_up()
        fights.retreat(self.play)

    def give_up(self, ruled: bool = True) -> None:
        """Closes a finale that the party is leaving, and takes the price of a second chance."""
        self.close(ruled)
        if self.play.option(options.SECOND_CHANCE.id):
            obstacles.hurt_everybody(self.play, GOAL)
            outcomes.raise_alarm(self.play, self.pieces[self._leaders()[0]])

    def close(self, ruled: bool = True) -> None:
        """Gives the heroes their wounds, spends their boons, and forgets the contest."""
        self.apply_wounds(ruled)
        for hero in self.play.heroes():
            if hero.id in self._showdown.pieces:
                store_character(hero, replace(character_of(hero), pledges=()))
        party_sheet(self.play).showdown = None
