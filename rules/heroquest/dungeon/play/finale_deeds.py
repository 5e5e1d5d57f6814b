"""The deeds of a finale."""

from functools import cached_property, lru_cache, partial

from msgspec.structs import replace

from rules.dungeon.model.state import Choice
from rules.dungeon.play.deeds import Act, Deed
from rules.heroquest.characters.character import Character, best
from rules.heroquest.contest import queries
from rules.heroquest.contest.actions import DEFAULT_BID, Action, Augment, Bid, Heal, Lend, Withdraw
from rules.heroquest.contest.queries import PER_EXTRA_OPPONENT, Boldness
from rules.heroquest.contest.state import State
from rules.heroquest.contest.terms import Terms
from rules.heroquest.dungeon.play import abilities
from rules.heroquest.dungeon.play.contest_runner import by_level, contest_of, style_of
from rules.heroquest.dungeon.play.finale import Finale, likeliest
from rules.heroquest.dungeon.play.obstacle_deeds import ObstacleDeed
from rules.heroquest.dungeon.play.obstacles import attempt_words
from rules.heroquest.dungeon.sheet import (
    Approach,
    Piece,
    Play,
    Sheet,
    Showdown,
    WorldView,
    party_sheet,
)
from rules.heroquest.ratings import half
from rules.heroquest.results import TABLE, Level

TACTICS = "Tactics"
FOES_BID = 18  # the most that the computer stakes for a foe, so that one roll seldom maims a hero
DARING_BONUS = 4


def _showdown(view: WorldView) -> Showdown:
    showdown = party_sheet(view).showdown
    assert showdown
    return showdown


def _character(view: WorldView, piece: Piece) -> Character:
    """A piece's character as it entered the finale."""
    showdown = _showdown(view)
    return showdown.terms.contestants[showdown.seat(piece)].character


def _refusal(view: WorldView, action: Action) -> str:
    showdown = _showdown(view)
    return contest_of(showdown.terms).refusal(showdown.state, action)


def _seats(view: WorldView, piece: Piece, friendly: bool) -> list[int]:
    """The seats of a piece's allies, or of its opponents, that are still in."""
    showdown = _showdown(view)
    seat = showdown.seat(piece)
    find = queries.friends if friendly else queries.opponents
    return [other for other in find(showdown.terms, showdown.state, seat) if other != seat]


def _by_ap(bid: int, level: Level) -> str:
    if level is Level.TIE:
        return "Tie"
    cost = next(cell.cost(bid) for cell in TABLE.values() if cell.level == abs(level))
    return f"{'They' if level > Level.TIE else 'You'} lose {cost} AP"


@lru_cache(maxsize=16)
def _bids(terms: Terms, state: State, seat: int, targets: tuple[int, ...]) -> dict[int, Choice]:
    """The bids to offer, by AP. The first is half the starting AP, or less if less would win."""
    now, start = queries.ap_now_and_start(terms, state, seat, len(targets))
    needed = sum(queries.ap_now_and_start(terms, state, other)[0] for other in targets)
    most = start if terms.contestants[seat].character.hero else 2 * FOES_BID
    usual = min(now, half(min(start, most)), max(DEFAULT_BID, 2 * needed))
    samples = queries.sample_bids(now, start)
    bids = [usual, *(ap for bold, ap in samples.items() if bold > Boldness.INCONSEQUENTIAL)]
    return {
        ap: Choice(
            str(ap),
            f"{ap} AP: {'desperate' if ap > now else queries.boldness(ap, now, start)}",
            f"The loser pays {half(ap)}, {ap}, {2 * ap} or {3 * ap} AP, by how badly it goes.",
        )
        for ap in (*bids, queries.bid_limit(terms, state, seat, len(targets)))
    }


def _bid(finale: Finale, seat: int, targets: tuple[int, ...]) -> None:
    piece, bids = finale.pieces[seat], _bids(finale.terms, finale.state, seat, targets)
    ap = list(bids)[finale.play.ask(piece, "How many AP do you bid?", list(bids.values()))]
    for other in targets:
        finale.play.strike(piece, finale.pieces[other].at, style_of(finale.tags[seat]))
    finale.take_turn(Bid(targets, ap), partial(_by_ap, ap))


class BidAgainst(ObstacleDeed):
    """A hero's bid against one foe, by one approach. Foes after the first each get a submenu."""

    def __init__(
        self, view: WorldView, hero: Piece, foe: Piece, approach: Approach, menu: str
    ) -> None:
        self._view, self._hero, self._foe, self._approach = view, hero, foe, approach
        self.id = f"approach:{approach.tag}" + f":{menu}" * bool(menu)
        self.label, self.group = approach.tag.capitalize() + f": {menu}" * bool(menu), menu

    @cached_property
    def text(self) -> str:  # type: ignore[override]
        """Both target numbers, found by switching to this approach in a copy of the world."""
        finale = Finale(Play(self._view.setup, self._view.world))
        seat, other = finale.seat(self._hero), finale.seat(self._foe)
        finale.switch_approach(seat, self._approach.tag)
        finale.switch_approach(other, self._approach.tag)
        ours = queries.target(finale.terms, finale.state, seat)
        theirs = queries.defence(finale.terms, finale.state, other, seat)
        words = attempt_words(self._approach, finale.state.standings[seat].acts, ours, theirs)
        if finale.state.standings[other].start:
            return words
        ap = queries.ap(finale.terms, finale.state, other, theirs).value
        return f"{words} They would start with {ap} AP."

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        return target.id == self._foe.id

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        finale = Finale(play)
        seat, other = finale.seat(doer), finale.seat(target)
        finale.switch_approach(seat, self._approach.tag, ruled=True)
        finale.switch_approach(other, self._approach.tag)
        _bid(finale, seat, (other,))


class AnswerInKind(ObstacleDeed):
    id, label = "answer-in-kind", "Answer in kind"
    text = (
        "Bid against a hero, by the approach that they took last: words for words, blows for blows."
    )

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        pieces = _showdown(view).pieces
        return any(pieces[seat] == target.id for seat in _seats(view, doer, friendly=False))

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        finale = Finale(play)
        seat, other = finale.seat(doer), finale.seat(target)
        finale.switch_approach(seat, finale.tags[other])
        _bid(finale, seat, (other,))


class AllAtOnce(Act[Sheet]):
    id, label = "all-at-once", "All at once"
    text = f"Take on every foe with one roll, at −{PER_EXTRA_OPPONENT} for each after the first."
    group = TACTICS

    def refusal(self, view: WorldView, doer: Piece) -> str:
        return "" if len(_seats(view, doer, friendly=False)) > 1 else "There is only one foe."

    def perform(self, play: Play, doer: Piece) -> None:
        finale, foes = Finale(play), tuple(_seats(play, doer, friendly=False))
        seat = finale.seat(doer)
        for foe in foes:
            finale.switch_approach(foe, finale.tags[seat])
        _bid(finale, seat, foes)


class ForAFriend(ObstacleDeed):
    group = TACTICS

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        pieces = _showdown(view).pieces
        return any(pieces[seat] == target.id for seat in _seats(view, doer, friendly=True))


class Help(ForAFriend):
    id, label = "help-a-friend", "Help a friend"
    text = "Spend your turn to augment a friend for the rest of the finale. You share their defeat."

    def _ability(self, view: WorldView, doer: Piece, target: Piece) -> str:
        """The helper's best unused ability that suits the friend's approach; empty if none."""
        showdown = _showdown(view)
        other = showdown.seat(target)
        ranked_abilities = abilities.ranked_abilities(
            _character(view, doer), showdown.tags[other], alone=True
        )
        fitting = (
            e.use.ability for e in ranked_abilities if e.use.improvised < abilities.FAR_FETCHED
        )
        free = (n for n in fitting if n and not _refusal(view, Augment(n, other)))
        return next(free, "")

    def objection(self, view: WorldView, doer: Piece, target: Piece) -> str:
        fits = self._ability(view, doer, target)
        return "" if fits else f"{doer.name} has nothing left that would help {target.name}."

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        finale, ability = Finale(play), self._ability(play, doer, target)
        giver = _character(play, doer)
        choices = [
            Choice("sure", f"A sure +{queries.automatic_augment(giver, ability).amount}"),
            Choice("roll", f"Roll for +{DARING_BONUS}", "A defeat gives a penalty instead."),
        ]
        daring = play.ask(doer, f"Help with {ability}: how?", choices)
        play.strike(doer, target.at, "light")
        finale.take_turn(Augment(ability, finale.seat(target), DARING_BONUS * daring))


class LendAP(ForAFriend):
    id, label = "lend-ap", "Lend AP"
    text = "Roll against the amount, to pass some of your AP to a friend. A defeat wastes them."

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        finale = Finale(play)
        now = queries.ap_now_and_start(finale.terms, finale.state, finale.seat(doer))[0]
        loans = list(dict.fromkeys(min(now, ap) for ap in (half(now), 5, 10, 15)))
        labels = {str(loan): f"{loan} AP" for loan in loans}
        loan = loans[play.ask(doer, f"You have {now} AP. Lend how many?", labels)]
        play.strike(doer, target.at, "light")
        finale.take_turn(Lend(finale.seat(target), loan), by_level)


class Tend(ForAFriend):
    id, label = "tend-a-wound", "Tend a wound"
    text = "Spend your turn on first aid, for yourself or a friend. It restores no AP."

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        return target.id == doer.id or super().suits(view, doer, target)

    def _heal(self, view: WorldView, doer: Piece, target: Piece) -> Heal:
        ability = best(replace(_character(view, doer), followers=()), "heal")
        return Heal(_showdown(view).seat(target), ability)

    def objection(self, view: WorldView, doer: Piece, target: Piece) -> str:
        return _refusal(view, self._heal(view, doer, target))

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        play.strike(doer, target.at, "healing")
        Finale(play).take_turn(self._heal(play, doer, target), by_level)


class WithdrawFromFinale(Act[Sheet]):
    id, label = "withdraw", "Withdraw"
    text = "Leave the finale unharmed. If the others then lose, you bring them out alive."
    group = TACTICS

    def refusal(self, view: WorldView, doer: Piece) -> str:
        return _refusal(view, Withdraw())

    def perform(self, play: Play, doer: Piece) -> None:
        Finale(play).take_turn(Withdraw())


def deeds(view: WorldView, piece: Piece) -> list[Deed[Sheet]]:
    showdown = _showdown(view)
    if showdown.awaited != piece.id:
        return []
    if piece.role != "hero":
        return [AnswerInKind()]
    character = _character(view, piece)
    bids: list[Deed[Sheet]] = []
    for seat in _seats(view, piece, friendly=False):
        foe, menu = view[showdown.pieces[seat]], showdown.terms.name(seat) if bids else ""
        bids += (
            BidAgainst(view, piece, foe, each, menu) for each in likeliest(character, piece, foe)
        )
    return [*bids, AllAtOnce(), Help(), LendAP(), Tend(), WithdrawFromFinale()]
