"""The deeds of a finale."""

from functools import cached_property, lru_cache, partial

from msgspec.structs import replace

from rules.core.text import capital
from rules.dungeon.model.events import Style
from rules.dungeon.model.state import Choice
from rules.dungeon.play.deeds import Act, Deed
from rules.heroquest.characters.character import best
from rules.heroquest.contest import actions, checks, queries, words
from rules.heroquest.contest.actions import (
    DEFAULT_BID,
    MOST_BONUS,
    Action,
    Aside,
    Augment,
    Bid,
    Delay,
    Heal,
    Lend,
    Proceed,
    Rejoin,
    Withdraw,
)
from rules.heroquest.contest.queries import PER_EXTRA_OPPONENT, Boldness
from rules.heroquest.contest.state import State, Status
from rules.heroquest.contest.terms import Contestant, Terms
from rules.heroquest.dungeon.play import abilities
from rules.heroquest.dungeon.play.contest_runner import by_level, contest_of, style_of
from rules.heroquest.dungeon.play.finale import Finale
from rules.heroquest.dungeon.play.finale_contestants import likeliest, ranked
from rules.heroquest.dungeon.play.obstacle_deeds import ObstacleDeed
from rules.heroquest.dungeon.play.obstacles import attempt_words
from rules.heroquest.dungeon.play.questions import MOST_CHOICES, ask_number
from rules.heroquest.dungeon.sheet import (
    Approach,
    Piece,
    Play,
    Sheet,
    Showdown,
    WorldView,
    party_sheet,
)
from rules.heroquest.ratings import half, write_rating
from rules.heroquest.results import TABLE, Level

TACTICS = "Tactics"
FOES_BID = 18  # the most that the computer stakes for a foe, so that one roll seldom maims a hero
DARING_BONUS = 4


def _showdown(view: WorldView) -> Showdown:
    showdown = party_sheet(view).showdown
    assert showdown
    return showdown


def _contestant(view: WorldView, piece: Piece) -> Contestant:
    """A piece as it entered the finale."""
    showdown = _showdown(view)
    return showdown.terms.contestants[showdown.seat(piece)]


def _refusal(view: WorldView, action: Action) -> str:
    showdown = _showdown(view)
    return contest_of(showdown.terms).refusal(showdown.state, action)


def _seats(view: WorldView, piece: Piece, friendly: bool) -> list[int]:
    """The seats of a piece's allies, or of its opponents, that are still in."""
    showdown = _showdown(view)
    seat = showdown.seat(piece)
    find = queries.friends if friendly else queries.opponents
    return [other for other in find(showdown.terms, showdown.state, seat) if other != seat]


def _among(view: WorldView, piece: Piece, seats: list[int]) -> bool:
    return any(_showdown(view).pieces[seat] == piece.id for seat in seats)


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


def _bid(finale: Finale, seat: int, targets: tuple[int, ...], pressed: str = "") -> None:
    terms, state, piece = finale.terms, finale.state, finale.pieces[seat]
    now = queries.ap_now_and_start(terms, state, seat, len(targets))[0]
    bids, limit = (
        _bids(terms, state, seat, targets),
        queries.bid_limit(terms, state, seat, len(targets)),
    )
    ap = ask_number(finale.play, piece, f"You have {now} AP. How many do you bid?", bids, limit)
    _do(finale, Bid(targets, ap), pressed)


def _do(finale: Finale, action: actions.Deed | Proceed, pressed: str = "") -> None:
    """Declares a deed, or else shows it and does it."""
    seat = finale.state.seat
    deed = finale.state.standings[seat].plan if isinstance(action, Proceed) else action
    aimed: tuple[int, ...] = ()
    style: Style = "healing" if isinstance(deed, Heal) else "light"
    if isinstance(deed, Bid):
        aimed, style = deed.targets, style_of(pressed or finale.tags[seat])
    elif isinstance(deed, Augment | Heal | Lend):
        aimed = (deed.to,)
    for other in () if finale.state.declaring else aimed:
        finale.play.strike(finale.pieces[seat], finale.pieces[other].at, style)
    finale.take_turn(
        action, partial(_by_ap, deed.ap) if isinstance(deed, Bid) else by_level, pressed
    )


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
        text = attempt_words(self._approach, finale.state.standings[seat].acts, ours, theirs)
        for who, place, first in (("You", seat, ours), ("They", other, theirs)):
            if not finale.state.standings[place].start:
                ap = queries.ap(finale.terms, finale.state, place, first).value
                text += f" {who} would start with {ap} AP."
        return text

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        return target.id == self._foe.id

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        finale = Finale(play)
        seat, other = finale.seat(doer), finale.seat(target)
        finale.switch_approach(seat, self._approach.tag, ruled=True)
        finale.switch_approach(other, self._approach.tag)
        _bid(finale, seat, (other,))


def _ask_approach(play: Play, piece: Piece, foe: Piece) -> str:
    """Asks a piece for one of this foe's approaches."""
    tags = [each.tag for each in foe.sheet.approaches]
    return tags[play.ask(piece, "Which approach?", {tag: tag.capitalize() for tag in tags})]


class BidAtWill(ObstacleDeed):
    id, label = "improvise", "Improvise"
    text = "Choose the approach and the ability yourself, and then bid."
    group = TACTICS

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        return _among(view, target, _seats(view, doer, friendly=False))

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        finale, tag = Finale(play), _ask_approach(play, doer, target)
        seat, other = finale.seat(doer), finale.seat(target)
        ways = finale.choices_for(seat, tag)[:MOST_CHOICES]
        labels = {
            f"by:{each.use.ability.lower()}": f"{each.use.ability or 'No ability'} "
            + write_rating(each.value)
            for each in ways
        }
        chosen = ways[play.ask(doer, "With which ability?", labels)]
        finale.switch_approach(seat, tag, ruled=True, chosen=chosen)
        finale.switch_approach(other, tag)
        _bid(finale, seat, (other,))


class AnswerInKind(ObstacleDeed):
    id, label = "answer-in-kind", "Answer in kind"
    text = (
        "Bid against a hero, by the approach that they took last: words for words, blows for blows."
    )

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        return _among(view, target, _seats(view, doer, friendly=False))

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        finale = Finale(play)
        seat, other = finale.seat(doer), finale.seat(target)
        finale.switch_approach(seat, finale.tags[other])
        _bid(finale, seat, (other,))


class Press(AnswerInKind):
    id, label = "press", "Another approach"
    text = "Bid against a hero by any approach. They resist with their best ability for it."

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        finale, tag = Finale(play), _ask_approach(play, doer, doer)
        finale.switch_approach(finale.seat(doer), tag)
        _bid(finale, finale.seat(doer), (finale.seat(target),), tag)


class AsDeclared(Act[Sheet]):
    id, label = "as-declared", "Do as declared"

    def __init__(self, view: WorldView, plan: actions.Deed) -> None:
        terms, state = _showdown(view).terms, _showdown(view).state
        self.text = f"{capital(words.deed(terms, state, state.seat, plan))}."

    def perform(self, play: Play, doer: Piece) -> None:
        _do(Finale(play), Proceed())


class PressAsDeclared(Act[Sheet]):
    id, label = "press-as-declared", "By another approach"
    text = "Make the declared bid by any approach. The hero resists with their best ability for it."

    def perform(self, play: Play, doer: Piece) -> None:
        _do(Finale(play), Proceed(), _ask_approach(play, doer, doer))


class Wait(Act[Sheet]):
    id, label = "wait", "Wait"
    text = "Let others act first, and take your turn later in this round."
    group = TACTICS

    def refusal(self, view: WorldView, doer: Piece) -> str:
        return _refusal(view, Delay())

    def perform(self, play: Play, doer: Piece) -> None:
        finale = Finale(play)
        later = [n for n in reversed(finale.state.queue) if not _refusal(play, Delay(n))]
        after = play.choose(doer, "Act just after whom?", [finale.pieces[n] for n in later])
        finale.take_turn(Delay(finale.seat(after)))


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


class Help(ObstacleDeed):
    id, label = "help-a-friend", "Help a friend"
    text = "Spend your turn to augment a friend for the rest of the finale. You share their defeat."
    group = TACTICS

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        return _among(view, target, _seats(view, doer, friendly=True))

    def _ability(self, view: WorldView, doer: Piece, target: Piece) -> str:
        """The helper's best unused ability that suits the friend's approach; empty if none."""
        showdown = _showdown(view)
        other = showdown.seat(target)
        choices = ranked(view, _contestant(view, doer), showdown.tags[other])
        fitting = (e.use.ability for e in choices if e.use.improvised < abilities.FAR_FETCHED)
        free = (n for n in fitting if n and not _refusal(view, Augment(n, other)))
        return next(free, "")

    def objection(self, view: WorldView, doer: Piece, target: Piece) -> str:
        fits = self._ability(view, doer, target)
        return "" if fits else f"{doer.name} has nothing left that would help {target.name}."

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        finale, ability = Finale(play), self._ability(play, doer, target)
        giver = queries.character(finale.terms, finale.state, finale.seat(doer))
        hint = "A defeat gives a penalty instead."
        usual = {
            0: Choice("sure", f"A sure +{queries.automatic_augment(giver, ability).amount}"),
            DARING_BONUS: Choice("roll", f"Roll for +{DARING_BONUS}", hint),
        }
        question = f"Help with {ability}, for how great a bonus?"
        bonus = ask_number(play, doer, question, usual, MOST_BONUS)
        _do(finale, Augment(ability, finale.seat(target), bonus))


class LendAP(ObstacleDeed):
    id, label = "lend-ap", "Lend AP"
    text = (
        "Roll against the amount to pass AP to a friend, even a fallen one. A defeat wastes them."
    )
    group = TACTICS

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        showdown = _showdown(view)
        seats = queries.borrowers(showdown.terms, showdown.state, showdown.seat(doer))
        return _among(view, target, seats)

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        finale = Finale(play)
        now = queries.ap_now_and_start(finale.terms, finale.state, finale.seat(doer))[0]
        loans = (min(now, ap) for ap in (half(now), 5, 10, 15))
        usual = {loan: Choice(str(loan), f"{loan} AP") for loan in loans}
        loan = ask_number(play, doer, f"You have {now} AP. Lend how many?", usual, now)
        _do(finale, Lend(finale.seat(target), loan))


class Tend(ObstacleDeed):
    id, label = "tend-a-wound", "Tend a wound"
    text = "Spend your turn on first aid, for yourself or a friend. It restores no AP."
    group = TACTICS

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        showdown = _showdown(view)
        return _among(view, target, queries.side_of(showdown.terms, showdown.seat(doer)))

    def _heal(self, view: WorldView, doer: Piece, target: Piece) -> Heal:
        healer = _contestant(view, doer)
        skills = replace(healer.character, followers=()) if healer.backing else healer.character
        return Heal(_showdown(view).seat(target), best(skills, "heal"))

    def objection(self, view: WorldView, doer: Piece, target: Piece) -> str:
        return _refusal(view, self._heal(view, doer, target))

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        _do(Finale(play), self._heal(play, doer, target))


class WithdrawFromFinale(Act[Sheet]):
    id, label = "withdraw", "Withdraw"
    text = "Leave the finale, if you are let go. If the others then lose, you bring them out alive."
    group = TACTICS

    def refusal(self, view: WorldView, doer: Piece) -> str:
        return _refusal(view, Withdraw())

    def perform(self, play: Play, doer: Piece) -> None:
        Finale(play).take_turn(Withdraw())


class RejoinFinale(Act[Sheet]):
    id, label = "rejoin", "Rejoin"
    text = "Take up the finale again, with the AP that you have left."
    any_time = True

    def refusal(self, view: WorldView, doer: Piece) -> str:
        return _refusal(view, Aside(_showdown(view).seat(doer), Rejoin()))

    def perform(self, play: Play, doer: Piece) -> None:
        finale = Finale(play)
        finale.take(Aside(finale.seat(doer), Rejoin()))
        finale.store(_showdown(play).awaited)


def _new_deeds(view: WorldView, piece: Piece) -> list[Deed[Sheet]]:
    """What a piece may declare or do, when no plan binds it."""
    showdown = _showdown(view)
    if piece.role != "hero":
        return [AnswerInKind(), *[Press()] * (view.setup.refereed and not showdown.state.declaring)]
    bids: list[Deed[Sheet]] = []
    for seat in _seats(view, piece, friendly=False):
        foe, menu = view[showdown.pieces[seat]], showdown.terms.name(seat) if bids else ""
        approaches = likeliest(view, _contestant(view, piece), piece, foe)
        bids += (BidAgainst(view, piece, foe, each, menu) for each in approaches)
    return [*bids, BidAtWill(), AllAtOnce(), Help(), LendAP(), Tend()]


def deeds(view: WorldView, piece: Piece) -> list[Deed[Sheet]]:
    showdown = _showdown(view)
    if piece.id not in showdown.pieces:
        return []
    terms, state = showdown.terms, showdown.state
    standing = state.standings[showdown.seat(piece)]
    rejoin: list[Deed[Sheet]] = [RejoinFinale()] * (
        piece.role == "hero" and standing.status in (Status.LEAVING, Status.WITHDRAWN)
    )
    if showdown.awaited != piece.id:
        return rejoin
    found: list[Deed[Sheet]] = []
    if standing.plan and checks.plan_stands(terms, state):
        found.append(AsDeclared(view, standing.plan))
        if piece.role != "hero" and view.setup.refereed and isinstance(standing.plan, Bid):
            found.append(PressAsDeclared())
    if checks.may_choose(terms, state):
        found += _new_deeds(view, piece)
    if piece.role == "hero":
        return [*found, Wait(), WithdrawFromFinale(), *rejoin]
    return [*found, *[Wait()] * view.setup.refereed]
