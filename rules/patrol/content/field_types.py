"""The sorts of value that only this game's files have: dice, target numbers and skills."""

import re
from dataclasses import dataclass

from rules.core.errors import Faults, RingsideError, located, quoted
from rules.core.text import whole_number
from rules.core.user_files.fields import Names, Number
from rules.core.user_files.keys import as_word
from rules.patrol import die_sizes
from rules.patrol.die_sizes import D4, DIFFICULTIES, LARGEST, Size, read_size
from rules.patrol.sheet import Skill, Sort

MISSILES = ("bow", "sling", "thrown knife")  # these are shot, even if listed among the weapons
MAX_DEFENSE = 12
# In a skill's name, a die or a loose number is left over from `axe d6 + 1` or `axe d6 and bite d4`.
_LEFT_OVER = re.compile(r"(?i)\b\d*d\d+\b|\s\d+(?![\w-])|^\d+$|(^|\s)\d*d$")
_ONE_DIE = 'each has one die or one number, with nothing added, as in "axe d8, bite 2"'


@dataclass(frozen=True, eq=False, kw_only=True)
class Die(Number):
    """A die size, written as `d8` or `d12+d4`."""

    low: int = D4
    high: int = LARGEST

    written_as = str

    def parse(self, written: object) -> Size:
        return read_size(written)

    def write(self, value: Size) -> object:
        return die_sizes.written(value) if value else None


@dataclass(frozen=True, eq=False, kw_only=True)
class Target(Number):
    """A word such as `easy`, or its number."""

    low: int = 1
    high: int = MAX_DEFENSE

    written_as = str

    def parse(self, written: object) -> int:
        if str(written).strip().isdigit():
            return super().parse(written)
        return DIFFICULTIES[as_word(written, DIFFICULTIES)]


@dataclass(frozen=True, eq=False, kw_only=True)
class Skills(Names):
    """The skills of one sort, each with its die."""

    sort: Sort

    def parse(self, written: object) -> tuple[Skill, ...]:
        return tuple(_skill(self.sort, entry) for entry in super().parse(written))

    def check_meaning(self, written: object) -> None:
        try:
            skills = self.parse(written)
        except RingsideError:
            return  # reading it says why
        with Faults() as faults:
            for entry, skill in zip(super().parse(written), skills, strict=True):
                if _LEFT_OVER.search(skill.name):
                    faults.add(_too_many_dice(entry, skill))

    def write(self, value: tuple[Skill, ...]) -> object:
        """Skills of other sorts are passed over."""
        return [f"{skill.name} {skill.die}" for skill in value if skill.sort == self.sort] or None


def _too_many_dice(entry: str, read: Skill | None = None) -> RingsideError:
    result = f", so it counts as {read.die}" if read else ""
    return RingsideError(f"{quoted(entry)} has more than a name and a die{result}; {_ONE_DIE}")


def _with_plain_die(entry: str) -> str:
    """`d 6` and `1 d6` are a d6, and `2 d12` is d12+d12. The game has no `2 d6`."""
    entry = re.sub(r"(?i)(?<![^\s\d])d (4|6|8|10|12)$", r"d\1", entry)
    entry = re.sub(r"(?i)(?<!\S)1 (d\d+)$", r"\1", entry)
    return re.sub(r"(?i)(?<!\S)([2-4]) ?(d12)$", lambda m: "+".join([m[2]] * int(m[1])), entry)


def _skill(sort: Sort, entry: str) -> Skill:
    """`axe d8`, `d8 axe` or `bite 2`. A die alone has a plain name."""
    die = r"(1?d\d+(?:\s*\+\s*d\d+)*|\d+)"
    if found := re.fullmatch(rf"(?:(.*?)\s+)??{die}", _with_plain_die(entry), re.IGNORECASE):
        name, written = found.groups()
    elif found := re.fullmatch(rf"{die}\s+(.*)", entry, re.IGNORECASE):
        written, name = found.groups()
    if not found and re.search(r"(?i)\dd\d|d\d+ ?[-+] ?\d", entry):
        raise _too_many_dice(entry)
    if not found or (sort == "spell" and (not name or written.isdigit())):
        example = "Bolt d6" if sort == "spell" else "shield d4" if sort == "armor" else "axe d8"
        raise RingsideError(f'write a name and a die, as in "{example}", not {quoted(entry)}')
    name = name if sort == "spell" else (name or sort).lower()
    sort = "missile" if sort == "weapon" and name in MISSILES else sort
    with located(name):
        if written.isdigit():
            return Skill(sort, name, flat=whole_number(written, 1, 20))
        return Skill(sort, name, read_size(written))
