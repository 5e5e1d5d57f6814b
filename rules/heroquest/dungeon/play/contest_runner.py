"""Runs a contest with the dungeon's dice, questions and log."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache, partial

from msgspec.structs import replace

from rules.core.dice import Rolled
from rules.core.phrases import counted, signed
from rules.core.text import MAX_NAME
from rules.dungeon.model.events import Style, Tone
from rules.dungeon.model.state import Choice
from rules.dungeon.play.play import VerdictOdds
from rules.heroquest import odds
from rules.heroquest.characters.character import Character
from rules.heroquest.contest import queries, verdict
from rules.heroquest.contest.actions import Action, Bid, Divide, Engage, Pass, Spend
from rules.heroquest.contest.bot import Bot
from rules.heroquest.contest.game import Contest
from rules.heroquest.contest.state import Bout, Event, Phase, State
from rules.heroquest.contest.terms import Terms
from rules.heroquest.dungeon import options
from rules.heroquest.dungeon.play.questions import ask_number, ruled_wounds, wound_words
from rules.heroquest.dungeon.sheet import Piece, Play, store_character
from rules.heroquest.ratings import write_rating
from rules.heroquest.results import SIDES, Level

Forecast = Callable[[Level], str]  # what an outcome is called in the odds

SPEND = "spend"  # the id of the answer that spends a hero point
_STYLES: dict[str, Style] = {"fight": "blow", "force": "blow", "talk": "words", "heal": "healing"}


# These are cached because a deed is replayed from its start for each answer, and for its odds.
@lru_cache(maxsize=64)
def contest_of(terms: Terms) -> Contest:
    return Contest(terms)


_start = lru_cache(maxsize=64)(Contest.start)
_apply = lru_cache(maxsize=256)(Contest.apply)


def style_of(tag: str) -> Style:
    return _STYLES.get(tag, "light")


def tone_of(level: Level) -> Tone:
    return "good" if level > Level.TIE else "bad" if level < Level.TIE else "plain"


def uniquely_named(character: Character, others: Iterable[str]) -> Character:
    """The character, numbered if its name is among `others`: contestants' names must differ."""
    taken, name, number = {each.casefold() for each in others}, character.name, 1
    while name.casefold() in taken:
        number += 1
        name = f"{character.name[: MAX_NAME - 3]} {number}"
    return replace(character, name=name)


class ContestRunner:
    """Plays a contest on a `Play`. `pieces` are indexed by seat; None is a bare resistance."""

    def __init__(
        self, play: Play, terms: Terms, pieces: Sequence[Piece | None], state: State | None = None
    ) -> None:
        self.play, self.terms, self.pieces = play, terms, pieces
        self.contest = contest_of(terms)
        self.state = state or _start(self.contest)

    def apply_silently(self, action: Action | Rolled) -> Sequence[Event]:
        self.state, events = _apply(self.contest, self.state, action)
        return events

    def take(self, action: Action, forecast: Forecast | None = None) -> None:
        """Applies an action, with its dice and hero points. `forecast` labels the odds."""
        self._tell(self.apply_silently(action))
        if bout := self.state.bout:
            self._throw(bout, forecast)
        while self.state.phase in (Phase.POINT, Phase.DIVIDE):
            usual = Bot(self.contest).decide(self.state)
            ask = self._offer_point if self.state.phase is Phase.POINT else self._ask_shares
            self._tell(self.apply_silently(ask(usual)))

    def simple(self) -> Level:
        """Play a simple contest, and say how it went for the first seat."""
        self.take(Engage((1,)), by_level)
        assert self.state.last
        clash, name = self.state.last.clash, self.terms.name(0)
        line = f"{clash.why.capitalize()}: a {clash.level}{f' for {name}' * bool(clash.level)}."
        assert self.pieces[0]
        self.play.mark(self.pieces[0], str(clash.level).capitalize(), tone_of(clash.level), line)
        return clash.level

    def _tell(self, events: Iterable[Event]) -> None:
        """Logs an extended contest's events. A simple contest's one line comes from `simple`."""
        for event in events if self.terms.extended else ():
            if event.seat is not None and (piece := self.pieces[event.seat]):
                good = (event.ap > 0) == (piece.side == "party")
                self.play.mark(piece, signed(event.ap, "AP"), "good" if good else "bad", event.text)
            else:
                self.play.tell(event.text)

    def _throw(self, bout: Bout, forecast: Forecast | None) -> None:
        play, rolls = self.play, []
        if forecast:
            play.give_odds(partial(_chances, bout, forecast))
        for place, roller in enumerate(bout.rollers):
            play.tell(f"{roller.name}: {roller.target}.")
            if roller.target.value > 0:
                piece = None if roller.seat is None else self.pieces[roller.seat]
                rolls.append(play.roll(piece, SIDES, f"for {write_rating(roller.target.value)}"))
                bout = bout.with_roller(place, replace(roller, roll=rolls[-1]))
        clash = bout.clash
        for roller, result in ((bout.rollers[0], clash.first), (bout.rival, clash.second)):
            if len(result.steps) > 1:
                play.tell(f"{roller.name} {str(result).lower()}.")
        for roll in rolls:
            # The first line is the roll again.
            self._tell(self.apply_silently(Rolled(roll))[1:])

    def _offer_point(self, usual: Action) -> Action:
        """Asks whether to spend a hero point."""
        seat, bout = self.state.seat, self.state.bout
        assert bout
        now, then = _outlook(bout, seat), _outlook(bout.bumped(seat), seat)
        winning = bout.clash.level * (1 if seat == bout.seat else -1) > 0
        if winning and self.terms.extended and self.play.option(options.POINTS_WHEN_LOSING.id):
            return Pass()
        return self._ask_point(f"{now.capitalize()}. A hero point makes it: {then}.", then, usual)

    def _ask_point(self, question: str, then: str, usual: Action) -> Action:
        hero = self.pieces[self.state.seat]
        assert hero
        left = self.state.standings[self.state.seat].hero_points
        choices: dict[Action, Choice] = {
            Spend(): Choice(SPEND, "Spend a hero point", f"Then: {then}. You have {left}."),
            Pass(): Choice("pass", "Let it stand", f"Keep your {counted(left, 'hero point')}."),
        }
        answers = sorted(choices, key=lambda each: each != usual)
        answer = answers[self.play.ask(hero, question, [choices[each] for each in answers])]
        if isinstance(answer, Spend):
            hero.sheet.hero_points = max(0, hero.sheet.hero_points - 1)
            self.play.count(hero, "hero-points-spent")
            line = "" if self.terms.extended else f"{hero.name} spends a hero point."
            self.play.mark(hero, "Hero point!", "good", line)
        return answer

    def _ask_shares(self, usual: Action) -> Action:
        """Asks how a loss is divided among several beaten opponents."""
        bout, winner = self.state.bout, self.pieces[self.state.seat]
        assert bout
        assert winner
        left = queries.division(self.state)[1]
        choices = {"weakest-first": "The weakest first", "by-hand": "Share them out"}
        if not self.play.ask(winner, f"They lose {left} AP. Who loses how many?", choices):
            return usual
        shares = []
        for roller in bout.rollers[1:-1]:
            offered = {n: Choice(str(n), f"{n} AP") for n in (left // 2, left, 0)}
            text = f"How many of {left} AP does {roller.name} lose?"
            shares.append(ask_number(self.play, winner, text, offered, left))
            left -= shares[-1]
        return Divide((*shares, left))

    def apply_wounds(self, ruled: bool = True) -> None:
        """Give the heroes the wounds and the failed attempts that the contest leaves on them.

        If they are `ruled`, a human narrator has the last word on the wounds.
        """
        play, terms = self.play, self.terms
        heroes = {hero.name: hero for hero in play.heroes()}
        imposed = [each for each in verdict.consequences(terms, self.state) if each.name in heroes]
        imposed = ruled_wounds(play, imposed) if ruled else imposed
        for after in verdict.aftermath(terms, self.state, imposed):
            if after.hero and (hero := heroes.get(after.name)):
                store_character(hero, replace(after, hero_points=hero.sheet.hero_points))
        for each in imposed:
            hero, words = heroes[each.name], wound_words(each.wound)
            if each.follower:
                play.tell(f"{each.follower} shares the defeat, and is {words}.")
            else:
                play.count(hero, "wounds")
                play.mark(hero, words.capitalize(), "bad", f"{hero.name} is {words}.")


class TaskRunner(ContestRunner):
    """A simple contest that only works or fails: any victory will do, and a tie will not."""

    def _offer_point(self, usual: Action) -> Action:
        """A point is offered only if it would make the difference."""
        bout = self.state.bout
        assert bout
        if not bout.clash.level <= Level.TIE < bout.bumped(self.state.seat).clash.level:
            return Pass()
        question = f"A {bout.clash.level}, so it fails. With a hero point, it works."
        return self._ask_point(question, "it works", Spend())


def by_level(level: Level) -> str:
    return str(level).capitalize()


def _chances(bout: Bout, forecast: Forecast) -> list[VerdictOdds]:
    counts = odds.counts(*(each.target.value for each in bout.rollers))
    return [
        (forecast(level), tone_of(level), int(level), Fraction(count, sum(counts)))
        for level, count in zip(Level, counts, strict=True)
        if count
    ]


def _outlook(bout: Bout, seat: int) -> str:
    """The bout's result as this seat sees it, in a few words."""
    clash = bout.clash
    level = clash.level if seat == bout.seat else clash.level.mirrored
    if not isinstance(bout.deed, Bid) or level is Level.TIE:
        return f"a {level}"
    loser = "you lose" if level < Level.TIE else "they lose"
    return f"{loser} {clash.cell.cost(bout.deed.ap)} AP"
