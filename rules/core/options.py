"""Rules that a table may switch on or off, and how a guide marks the rules that are ours."""

from collections.abc import Iterable
from dataclasses import dataclass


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
    def marked(self) -> str:
        """Its paragraph in a guide."""
        return f"{'Optional house rule' if self.house else 'Option'}: {self.text}"


def fills_gap(text: str) -> str:
    """A guide's paragraph on a point that the author leaves open. It has no switch."""
    return f"House rule: {text}"


def usual_options(options: Iterable[Option], as_written: bool = False) -> frozenset[str]:
    """The ids of those that are on unless a table says otherwise."""
    return frozenset(each.id for each in options if each.usual and not (as_written and each.house))
