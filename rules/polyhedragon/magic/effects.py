"""An effect is what a spell, a tool or a treasure does to a foe, a friend or a thing."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.dungeon.model.events import Style
from rules.dungeon.play.deeds import IN_SIGHT
from rules.dungeon.play.play import Play
from rules.polyhedragon.basics import behaviours, conditions
from rules.polyhedragon.basics.behaviours import Ploy, has, weakness_to
from rules.polyhedragon.basics.harm import shrugs_off
from rules.polyhedragon.basics.rolls import narrated
from rules.polyhedragon.basics.traps import foiled_by, make_safe
from rules.polyhedragon.basics.tricks import engage, exploit
from rules.polyhedragon.options import SHARP_TOOLS
from rules.polyhedragon.sheet import Piece, Sheet, is_creature, phrase


@dataclass(frozen=True)
class Use:
    """`amount` is the die that a spell was cast with, or the strength of a treasure."""

    play: Play[Sheet]
    doer: Piece
    target: Piece
    amount: int = 1

    @property
    def sharp(self) -> bool:
        return self.play.option(SHARP_TOOLS.id)

    def tell(self, words: str) -> None:
        self.play.tell(phrase(self.target, words))

    def afflict(
        self, condition: conditions.Condition, turns: int = conditions.LASTING, words: str = ""
    ) -> None:
        if not self.target.gone:
            conditions.afflict(self.play, self.target, condition, turns, words)


Outcome = Callable[[Use], None]


def afflicts(condition: conditions.Condition, turns: int, words: str) -> Outcome:
    return lambda use: use.afflict(condition, turns, words)


@dataclass(frozen=True, eq=False)
class Effect:
    """A monster's weakness to one of the `ploys`, or a trap's, comes before the usual outcome."""

    id: str  # as an item's `use` gives it
    label: str
    text: str  # {} stands for the amount
    style: Style
    foe: Outcome | None = None
    friend: Outcome | None = None
    thing: Outcome | None = None
    ploys: tuple[Ploy, ...] = ()
    reach: int = IN_SIGHT
    gentle: bool = False  # it does not anger a monster that is at peace
    chancy: bool = False  # its usual outcome takes a roll, so a failed trick gets no second try
    told: bool = False  # a person as Dungeon may tell what happens instead
    like: str = "rune"
    sharp: str = ""  # what it also does if tools hit harder
    written: str = ""  # what the rulebook says that it does. `text` is all house rules

    def words(self, sharp: bool) -> str:
        return " ".join(filter(None, (self.written, self.text, self.sharp * sharp)))

    def outcome(self, target: Piece) -> Outcome | None:
        if is_creature(target):
            return self.friend if target.side == "party" else self.foe
        return self.thing

    def suits(self, target: Piece) -> bool:
        weak = weakness_to(target, *self.ploys) or foiled_by(target, self.ploys)
        return bool(weak or self.outcome(target))

    def apply(self, use: Use) -> None:
        play, doer, target = use.play, use.doer, use.target
        play.strike(doer, target.at, self.style)
        if target.role == "monster" and target.side == "neutral" and not self.gentle:
            target.side = "dungeon"
        engage(play, target)
        what = f"{self.label} on {play.called(target)}."
        if self.told and narrated(play, what, self.words(use.sharp).format(use.amount)):
            return
        if words := foiled_by(target, self.ploys):
            make_safe(play, doer, target, words)
            return
        # Fire does its damage first, so `burn` sees to that weakness.
        ploys = tuple(ploy for ploy in self.ploys if ploy != "fire")
        worked = exploit(play, doer, target, *ploys)
        if worked or (worked is False and (self.chancy or has(target, behaviours.UNBEATABLE))):
            return
        if (outcome := self.outcome(target)) and not shrugs_off(play, target):
            outcome(use)
