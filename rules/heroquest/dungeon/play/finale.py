"""A finale: one group extended contest, whose turns are the dungeon's turns."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from rules.dungeon.model.state import Choice
from rules.dungeon.play import fights
from rules.heroquest.characters.character import Ability, Character, Follower, rated
from rules.heroquest.characters.health import Health, worst
from rules.heroquest.contest import actions as do
from rules.heroquest.contest import queries
from rules.heroquest.contest.state import Phase, Status
from rules.heroquest.contest.terms import MOST_CONTESTANTS, Contestant, Order, Terms, Use
from rules.heroquest.contest.working_state import WorkingState
from rules.heroquest.dungeon.play import abilities, obstacles, outcomes
from rules.heroquest.dungeon.play.abilities import AbilityChoice
from rules.heroquest.dungeon.play.contest_runner import ContestRunner, Forecast, uniquely_named
from rules.heroquest.dungeon.sheet import (
    Approach,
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

# A leader's extra AP, and bonus, for each hero after the first.
RESERVES, AT_BAY = 12, 2
PARTING_BID = 10
GOAL = "The finale"


def best_ability(character: Character, tag: str) -> AbilityChoice:
    """A hero's best ability for an approach. Followers only add AP in a finale."""
    return abilities.ranked_abilities(character, tag, alone=True)[0]


def likeliest(character: Character, hero: Piece, foe: Piece) -> list[Approach]:
    """A foe's approaches, starting with the one at which this hero is furthest ahead."""

    def margin(approach: Approach) -> int:
        tools = (tool.bonus for tool in hero.sheet.tools if tool.tag == approach.tag)
        return best_ability(character, approach.tag).value + max(tools, default=0) - approach.rating

    return sorted(foe.sheet.approaches, key=margin, reverse=True)


def _modifiers(
    view: WorldView, hero: Piece, tag: str, chosen: AbilityChoice, given: Collection[str] = ()
) -> list[Line]:
    """A hero's modifiers for an approach, less the augments `given` to friends.

    Its own augments are made modifiers, so that they can be swapped when the approach changes.
    """
    own = zip(chosen.augments, chosen.lines, strict=True)
    lines = (line for name, line in own if name not in given)
    totals: dict[str, int] = {}
    for line in (*lines, *abilities.hero_modifiers(view, hero, tag)):
        totals[line.why] = totals.get(line.why, 0) + line.amount
    return [Line(why, amount) for why, amount in totals.items()]


def _least_violent(approaches: list[Approach]) -> Approach:
    """The first approach that is not violent, or else the first of all."""
    return min(approaches, key=lambda each: each.tag in outcomes.VIOLENT)


def _hero(view: WorldView, hero: Piece, leader: Piece) -> tuple[Contestant, str]:
    """A hero as a contestant, and its opening approach."""
    character = character_of(hero)
    tag = _least_violent(likeliest(character, hero, leader)).tag
    chosen = best_ability(character, tag)
    backing = tuple(
        max(map(each.title, each.abilities), key=lambda name: rated(character, name).value)
        for each in character.followers
        if each.able
    )
    modifiers = tuple(_modifiers(view, hero, tag, chosen))
    return Contestant(character, 0, chosen.use, modifiers=modifiers, backing=backing), tag


def resistance_modifiers(view: WorldView, foe: Piece, heroes: int) -> list[Line]:
    """What is added to each of a foe's resistances, in a finale against so many heroes."""
    bonus = AT_BAY * (heroes - 1) * foe.sheet.finale
    return [
        *abilities.resistance_modifiers(view, foe),
        *[Line(f"At bay against {heroes}", bonus)] * bool(bonus),
    ]


def _foe(view: WorldView, foe: Piece, names: list[str]) -> tuple[Contestant, str]:
    """A foe as a contestant, and its opening approach. `names` are those already taken."""
    character = uniquely_named(character_of(foe), names)
    backing: tuple[str, ...] = ()
    if foe.sheet.finale and (ap := RESERVES * (len(view.standing()) - 1)):
        lair = Follower("The lair", (Ability("advantage", ap),))
        character, backing = replace(character, followers=(lair,)), (lair.title(lair.abilities[0]),)
    approach = _least_violent(sorted(foe.sheet.approaches, key=lambda each: -each.rating))
    modifiers = tuple(resistance_modifiers(view, foe, len(view.standing())))
    contestant = Contestant(
        character, 1, Use(approach.against), modifiers=modifiers, backing=backing
    )
    return contestant, approach.tag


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
    seated = [_hero(play, hero, foes[0]) for hero in heroes]
    foes = foes[: MOST_CONTESTANTS - len(heroes)]
    for foe in foes:
        names = [each.name for each in play.heroes()] + [each.character.name for each, _ in seated]
        seated.append(_foe(play, foe, names))
    contestants, tags = zip(*seated, strict=True)
    terms = Terms(contestants, True, GOAL, repeatable=True, order=Order.AP, undeclared=True)
    pieces = [*heroes, *foes]
    state = ContestRunner(play, terms, pieces).state
    # The heroes open, so that it is they who choose between words and blows.
    queue = tuple(sorted(state.queue, key=lambda seat: seat >= len(heroes)))
    state = replace(state, queue=queue, seat=queue[0])
    party_sheet(play).showdown = Showdown(terms, state, tuple(each.id for each in pieces), tags)
    play.tell(f"The finale! Bid advantage points (AP) until {foes[0].name} has none, or you have.")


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
        # The narrator may have given or taken hero points since the last turn.
        working = WorkingState(self.terms, self.state)
        for seat, piece in enumerate(self.pieces):
            if working[seat].hero_points != piece.sheet.hero_points:
                working.change(seat, hero_points=piece.sheet.hero_points)
        self.state = working.state

    def switch_approach(self, seat: int, tag: str, ruled: bool = False) -> None:
        """Switch a contestant to an approach. A foe that lacks it keeps to its own."""
        piece, standing = self.pieces[seat], self.state.standings[seat]
        if piece.role == "hero":
            character = self.terms.contestants[seat].character
            chosen = best_ability(character, tag)
            chosen = obstacles.ruled_penalty(self.play, piece, chosen, tag) if ruled else chosen
            given = self.state.augments_given(seat)
            use, lines = chosen.use, _modifiers(self.play, piece, tag, chosen, given)
        elif approach := approach_to(piece, tag):
            use = Use(approach.against)
            lines = resistance_modifiers(self.play, piece, self._showdown.heroes)
        else:
            return
        self.tags[seat] = tag
        if use != standing.acts:
            self.apply_silently(do.Aside(seat, do.Switch(use)))
        for line in standing.modifiers:
            if line not in lines:
                self.apply_silently(do.Modify(seat, line.why, 0))
        for line in lines:
            if line not in standing.modifiers:
                self.apply_silently(do.Modify(seat, line.why, line.amount))

    def take_turn(self, action: do.Action, forecast: Forecast | None = None) -> None:
        """Act, settle whatever is asked next, and end the finale if it is decided."""
        self.take(action, forecast)
        while self.state.phase in (Phase.PARTING, Phase.CONSENT, Phase.FINAL):
            if self.state.phase is Phase.FINAL and self._won():
                break
            self._answer(self.state.seat, self.state.asks[0].about)
        for seat, piece in enumerate(self.pieces):
            out = not self.state.standings[seat].active
            if out and piece.role != "hero" and piece.fighting:
                self._remove_foe(seat)
        party_sheet(self.play).showdown = replace(
            self._showdown, state=self.state, tags=tuple(self.tags), awaited=None
        )
        if self._won():
            self._win()
        elif self.state.phase is Phase.OVER:
            self._lose()

    def pass_turn(self) -> None:
        self.take_turn(do.Unrelated("waiting for an opening"))

    def _leaders(self) -> list[int]:
        return [seat for seat, piece in enumerate(self.pieces) if piece.sheet.finale]

    def _won(self) -> bool:
        return not any(self.state.standings[seat].active for seat in self._leaders())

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
                f"Does {piece.name} let {other.name} go?", {"yes": "Yes", "no": "No"}
            )
            self.take(do.Hold() if held else do.Pass())
        else:
            bid = do.Bid(
                (about,), min(PARTING_BID, queries.bid_limit(self.terms, self.state, seat))
            )
            self.take(bid if bid.ap > 0 and self._wants_a_shot(piece, other, bid.ap) else do.Pass())

    def _wants_a_shot(self, piece: Piece, fallen: Piece, ap: int) -> bool:
        hint = f"Bid {ap} AP for a greater victory. If it fails badly, they are back up."
        choices = [Choice("enough", "That is enough"), Choice("parting-shot", "Parting shot", hint)]
        question = f"{fallen.name} is beaten. A parting shot?"
        if piece.role != "hero":
            return bool(self.play.ask_referee(question, choices))
        return fallen.sheet.finale and bool(self.play.ask(piece, question, choices))

    def _remove_foe(self, seat: int) -> None:
        foe, defeat = self.pieces[seat], self.state.standings[seat].defeat
        tag = self.tags[seat]
        if defeat and defeat.by is not None:
            self.play.count(self.pieces[defeat.by], outcomes.tally_id(tag))
        if (approach := approach_to(foe, tag)) and approach.won:
            self.play.read_aloud(foe.name, approach.won)
        outcomes.remove_obstacle(self.play, foe, tag)

    def _win(self) -> None:
        """Ends a finale that was won. Each hero earns a hero point for each level of victory."""
        play, standings = self.play, self.state.standings
        defeats = (standings[seat].defeat for seat in self._leaders())
        level = max(
            (each.level.mirrored for each in defeats if each), default=Level.MARGINAL_VICTORY
        )
        for foe in (piece for piece in self.pieces if piece.fighting):
            play.remove(foe, "fled", f"{foe.name} gives up as well.")
        self.close()
        for hero in play.heroes():
            outcomes.award_point(play, hero, int(level))

    def _lose(self) -> None:
        """Ends a finale that was lost: with a retreat if a hero got away, or else in defeat."""
        away = (each for each in self.state.standings if each.status is Status.WITHDRAWN)
        escaped = any(worst(each.wounds) < Health.DYING for each in away)
        leader = self.pieces[self._leaders()[0]]
        if not escaped:
            self.close()
            self.play.end(fights.DEFEAT, False, f"The day belongs to {leader.name}.")
        fights.retreat(self.play)

    def close(self) -> None:
        """Gives the heroes their wounds, spends their boons, and forgets the contest."""
        self.apply_wounds()
        for hero in self.play.heroes():
            if hero.id in self._showdown.pieces:
                store_character(hero, replace(character_of(hero), pledges=()))
        party_sheet(self.play).showdown = None
