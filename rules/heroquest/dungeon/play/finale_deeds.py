"""The deeds of a finale."""

from functools import cached_property, lru_cache, partial

from msgspec.structs import replace

from rules.dungeon.model.state import Choice
from rules.dungeon.play.deeds import Act, Deed
from rules.heroquest.characters.character import best
from rules.heroquest.contest import queries
from rules.heroquest.contest.actions import DEFAULT_BID, Augment, Bid, Heal, Lend, Withdraw
from rules.heroquest.contest.queries import PER_EXTRA_OPPONENT, Boldness
from rules.heroquest.contest.state import State
from rules.heroquest.contest.terms import Terms
from rules.heroquest.dungeon.play import abilities
from rules.heroquest.dungeon.play.contest_runner import by_level, contest_of, style_of
from rules.heroquest.dungeon.play.finale import Finale, likeliest
from rules.heroquest.dungeon.play.obstacle_deeds import Facing
from rules.heroquest.dungeon.play.obstacles import matched
from rules.heroquest.dungeon.sheet import Approach, Piece, Play, Sheet, Showdown, WorldView, story
from rules.heroquest.ratings import half
from rules.heroquest.results import TABLE, Level

TACTICS = "Tactics"
FOES_BID = 18  # the most that the computer stakes for a foe, so that one roll seldom maims a hero
DARING_BONUS = 4


def _showdown(view: WorldView) -> Showdown:
    showdown = story(view).showdown
    assert showdown
    return showdown


def _seats(view: WorldView, piece: Piece, friendly: bool) -> list[int]:
    """The others who are still in, of its own side or of the other."""
    showdown = _showdown(view)
    seat = showdown.pieces.index(piece.id)
    find = queries.friends if friendly else queries.opponents
    return [other for other in find(showdown.terms, showdown.state, seat) if other != seat]


def _by_ap(bid: int, level: Level) -> str:
    if level is Level.TIE:
        return "Tie"
    cost = next(cell.cost(bid) for cell in TABLE.values() if cell.level == abs(level))
    return f"{'They' if level > Level.TIE else 'You'} lose {cost} AP"


@lru_cache(maxsize=16)
def _bids(terms: Terms, state: State, seat: int, targets: tuple[int, ...]) -> dict[int, Choice]:
    """The usual bid is half the starting AP, but no more than is sure to finish the job."""
    now, start = queries.purse(terms, state, seat, len(targets))
    needed = sum(queries.purse(terms, state, other)[0] for other in targets)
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
    piece, bids = finale.cast[seat], _bids(finale.terms, finale.state, seat, targets)
    ap = list(bids)[finale.play.ask(piece, "How many AP do you bid?", list(bids.values()))]
    for other in targets:
        finale.play.strike(piece, finale.cast[other].at, style_of(finale.tags[seat]))
    finale.take(Bid(targets, ap), partial(_by_ap, ap))
    finale.carry_on()


class Press(Facing):
    """A hero's approach to one foe, who resists in kind. Lesser foes have a menu each."""

    def __init__(
        self, view: WorldView, hero: Piece, foe: Piece, approach: Approach, menu: str
    ) -> None:
        self._here, self._hero, self._foe, self._approach = view, hero, foe, approach
        self.id = f"approach:{approach.tag}" + f":{menu}" * bool(menu)
        self.label, self.group = approach.tag.capitalize() + f": {menu}" * bool(menu), menu

    @cached_property
    def text(self) -> str:  # type: ignore[override]
        """Found by switching both sides to this approach, in a copy of the world."""
        finale = Finale(Play(self._here.setup, self._here.world))
        seat, other = finale.seat(self._hero), finale.seat(self._foe)
        finale.adopt(seat, self._approach.tag)
        finale.adopt(other, self._approach.tag)
        ours = queries.target(finale.terms, finale.state, seat)
        theirs = queries.defence(finale.terms, finale.state, other, seat)
        words = matched(self._approach, finale.state.standings[seat].acts, ours, theirs)
        if finale.state.standings[other].start:
            return words
        ap = queries.ap(finale.terms, finale.state, other, theirs).value
        return f"{words} They would start with {ap} AP."

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        return target.id == self._foe.id

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        finale = Finale(play)
        seat, other = finale.seat(doer), finale.seat(target)
        finale.adopt(seat, self._approach.tag, ruled=True)
        finale.adopt(other, self._approach.tag)
        _bid(finale, seat, (other,))


class Answer(Facing):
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
        finale.adopt(seat, finale.tags[other])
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
            finale.adopt(foe, finale.tags[seat])
        _bid(finale, seat, foes)


class ForAFriend(Facing):
    group = TACTICS

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        pieces = _showdown(view).pieces
        return any(pieces[seat] == target.id for seat in _seats(view, doer, friendly=True))


class Help(ForAFriend):
    id, label = "help-a-friend", "Help a friend"
    text = "Spend your turn to augment a friend for the rest of the finale. You share their defeat."

    def _ability(self, view: WorldView, doer: Piece, target: Piece) -> str:
        """The best that suits what the friend is doing, and has not been used to augment."""
        showdown = _showdown(view)
        seat, other = showdown.pieces.index(doer.id), showdown.pieces.index(target.id)
        character, contest = (
            showdown.terms.contestants[seat].character,
            contest_of(showdown.terms)[0],
        )
        efforts = abilities.efforts(character, showdown.tags[other], alone=True)
        fitting = (e.use.ability for e in efforts if e.use.improvised < abilities.FAR_FETCHED)
        free = (n for n in fitting if n and not contest.refusal(showdown.state, Augment(n, other)))
        return next(free, "")

    def objection(self, view: WorldView, doer: Piece, target: Piece) -> str:
        fits = self._ability(view, doer, target)
        return "" if fits else f"{doer.name} has nothing left that would help {target.name}."

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        finale, ability = Finale(play), self._ability(play, doer, target)
        giver = finale.terms.contestants[finale.seat(doer)].character
        choices = [
            Choice("sure", f"A sure +{queries.automatic_augment(giver, ability).amount}"),
            Choice("roll", f"Roll for +{DARING_BONUS}", "A defeat gives a penalty instead."),
        ]
        daring = play.ask(doer, f"Help with {ability}: how?", choices)
        play.strike(doer, target.at, "light")
        finale.take(Augment(ability, finale.seat(target), DARING_BONUS * daring))
        finale.carry_on()


class LendAP(ForAFriend):
    id, label = "lend-ap", "Lend AP"
    text = "Roll against the amount, to pass some of your AP to a friend. A defeat wastes them."

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        finale = Finale(play)
        now = queries.purse(finale.terms, finale.state, finale.seat(doer))[0]
        loans = list(dict.fromkeys(min(now, ap) for ap in (half(now), 5, 10, 15)))
        labels = {str(loan): f"{loan} AP" for loan in loans}
        loan = loans[play.ask(doer, f"You have {now} AP. Lend how many?", labels)]
        play.strike(doer, target.at, "light")
        finale.take(Lend(finale.seat(target), loan), by_level)
        finale.carry_on()


class Tend(ForAFriend):
    id, label = "tend-a-wound", "Tend a wound"
    text = "Spend your turn on first aid, for yourself or a friend. It restores no AP."

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        return target.id == doer.id or super().suits(view, doer, target)

    def _heal(self, view: WorldView, doer: Piece, target: Piece) -> Heal:
        showdown = _showdown(view)
        healer = showdown.terms.contestants[showdown.pieces.index(doer.id)].character
        ability = best(replace(healer, followers=()), "heal")
        return Heal(showdown.pieces.index(target.id), ability)

    def objection(self, view: WorldView, doer: Piece, target: Piece) -> str:
        showdown = _showdown(view)
        return contest_of(showdown.terms)[0].refusal(showdown.state, self._heal(view, doer, target))

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        finale = Finale(play)
        play.strike(doer, target.at, "healing")
        finale.take(self._heal(play, doer, target), by_level)
        finale.carry_on()


class BackOut(Act[Sheet]):
    id, label = "withdraw", "Withdraw"
    text = "Leave the finale unharmed. If the others then lose, you bring them out alive."
    group = TACTICS

    def refusal(self, view: WorldView, doer: Piece) -> str:
        showdown = _showdown(view)
        return contest_of(showdown.terms)[0].refusal(showdown.state, Withdraw())

    def perform(self, play: Play, doer: Piece) -> None:
        finale = Finale(play)
        finale.take(Withdraw())
        finale.carry_on()


def deeds(view: WorldView, piece: Piece) -> list[Deed[Sheet]]:
    showdown = _showdown(view)
    if showdown.awaited != piece.id:
        return []
    if piece.role != "hero":
        return [Answer()]
    character = showdown.terms.contestants[showdown.pieces.index(piece.id)].character
    presses: list[Deed[Sheet]] = []
    for seat in _seats(view, piece, friendly=False):
        foe, menu = view[showdown.pieces[seat]], showdown.terms.name(seat) if presses else ""
        presses += (
            Press(view, piece, foe, each, menu) for each in likeliest(character, piece, foe)
        )
    return [*presses, AllAtOnce(), Help(), LendAP(), Tend(), BackOut()]
