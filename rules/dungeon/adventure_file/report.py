"""Reading an adventure's file, and saying on which line and column each fault lies."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rules.core.errors import RingsideError
from rules.core.phrases import counted
from rules.core.storage.files import TomlError, read_toml, read_toml_text
from rules.dungeon.adventure_file.lines import Lines
from rules.dungeon.adventure_file.reading import Reading, rules_for
from rules.dungeon.checking import faults
from rules.dungeon.checking.fault import Fault
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import Square
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kinds
from rules.dungeon.play.ruleset import Ruleset

Games = Mapping[str, Ruleset[Any]]


@dataclass(frozen=True)
class Finding:
    """A fault or a warning, with its place in the file and, if it has one, on the map."""

    line: int
    column: int
    cause: str
    warning: bool = False
    square: Square | None = None
    misread: bool = False

    @property
    def place(self) -> str:
        return f"line {self.line}, column {self.column}"


@dataclass(frozen=True)
class CheckReport:
    """As much of the adventure as could be read, if any, and what is wrong, in the file's order."""

    path: Path
    adventure: Adventure | None
    findings: tuple[Finding, ...]
    unfinished: bool = False  # its author knows that it has faults
    unread: tuple[str, ...] = ()  # what is in the file but not in `adventure`

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.warning]

    @property
    def warnings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.warning]

    def playable(self, notices: list[str] | None = None) -> Adventure:
        """Raises RingsideError with the first fault. Whatever is misread joins `notices`."""
        if self.faults:
            first, *rest = self.faults
            more = f" (and {counted(len(rest), 'more fault')}: see `ringside dungeon check`)"
            raise RingsideError(first.cause + more * bool(rest), self.path, first.place)
        if notices is not None:
            notices += [f"{self.path}: {f.place}: {f.cause}" for f in self.findings if f.misread]
        assert self.adventure
        return self.adventure


def read_adventure(path: Path, games: Games, notices: list[str] | None = None) -> Adventure:
    """An adventure that can be played to its goal. Raises RingsideError."""
    return examine(path, games, notices=notices).playable(notices)


def examine(
    path: Path,
    games: Games,
    stock: Kinds | None = None,
    also: Callable[[Adventure, Kinds], Iterable[Fault]] = lambda adventure, stock: (),
    notices: list[str] | None = None,
) -> CheckReport:
    """Raises RingsideError only if the file cannot be read as text.

    Without `stock`, the shipped kinds and the user's are known. `also` finds further faults.
    """
    text = read_toml_text(path, notices)
    try:
        data = read_toml(path)
    except TomlError as error:
        return CheckReport(path, None, (Finding(*error.position, error.cause),))
    try:
        rules = rules_for(data, games)
    except RingsideError as error:
        return CheckReport(path, None, (Finding(*Lines(text).of_key(error.where), str(error)),))
    stock = library.all_kinds(rules)[0] if stock is None else stock
    reading = Reading(data, rules, stock, path.parent)
    found = [(fault, fault.key) for fault in reading.faults]
    for fault in (*faults(reading.adventure, rules, stock), *also(reading.adventure, stock)):
        if not reading.follows(fault):
            found.append((fault, reading.in_file(fault.key)))
    findings = []
    lines = Lines(text if found else "")
    left, top = reading.margin
    for fault, key in found:
        if fault.square and not key:
            line, column = lines.within(("map",), (fault.square[0] + left, fault.square[1] + top))
        else:
            line, column = lines.of_key(key)
        findings.append(
            Finding(line, column, fault.cause, fault.warning, fault.square, fault.misread)
        )
    findings.sort(key=lambda finding: (finding.line, finding.column))
    unread = tuple(fault.cause for fault in reading.faults if fault.key)
    return CheckReport(path, reading.adventure, tuple(findings), reading.unfinished, unread)
