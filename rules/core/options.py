"""Rules that a table may switch on or off, and how a guide marks the rules that are ours."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

AS_WRITTEN = "As written"
MARKS_EXPLAINED = (
    "A house rule is Ringside’s own, and not the author’s. A plain one settles a point that the "
    "rulebook leaves open. An optional one changes what the rulebook says: leave those out to "
    "play it as written."
)


@dataclass(frozen=True)
class Option:
    """A rule that a table may switch on or off. With `house`, it changes what the author wrote,
    and so is off in a game that is played as written."""

    id: str  # saves and the settings keep it
    label: str
    text: str
    usual: bool = False
    house: bool = False

    @property
    def mark(self) -> str:
        return "Optional house rule" if self.house else "Option"

    @property
    def marked(self) -> str:
        """Its paragraph in a guide."""
        return f"{self.mark}: {self.text}"


def fills_gap(text: str) -> str:
    """A guide's paragraph on a point that the author leaves open. It has no switch."""
    return f"House rule: {text}"


def with_states(text: str, options: Iterable[Option], on: Collection[str]) -> str:
    """A guide's text for one game, in which each option's mark says whether it is on."""
    for each in options:
        state = "on" if each.id in on else "off"
        text = text.replace(each.marked, f"{each.mark}, {state} in this game: {each.text}")
    return text


def house_rules_in_play(options: Iterable[Option], on: Collection[str]) -> str:
    """A sentence that names the optional house rules of one game."""
    if labels := [each.label for each in options if each.house and each.id in on]:
        return f"Optional house rules in this game: {'; '.join(labels)}."
    return "This game is played as written: no optional house rule is on."


def house_rules(options: Iterable[Option]) -> frozenset[str]:
    """The ids of those that playing as written turns off."""
    return frozenset(each.id for each in options if each.house)


def usual_options(options: Sequence[Option], as_written: bool = False) -> frozenset[str]:
    """The ids of those that are on unless a table says otherwise."""
    usual = frozenset(each.id for each in options if each.usual)
    return usual - house_rules(options) if as_written else usual
