"""From another tool's file to an adventure."""

import re
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.errors import RingsideError, located
from rules.core.phrases import counted
from rules.core.text import capital, one_line
from rules.core.user_files.keys import as_word
from rules.dungeon.adventure_file.values import MAX_TEXT, MAX_TITLE
from rules.dungeon.checking import faults
from rules.dungeon.generator.stocking import stocked
from rules.dungeon.importing.drawing import draw_map
from rules.dungeon.importing.outlining import outline_of
from rules.dungeon.importing.reading import read_map
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import THEMES, Kinds
from rules.dungeon.play.ruleset import Ruleset

# The words of a title or a story that suggest each theme.
_THEME_WORDS = {
    "ice": "ice|frozen|frost|snow|glacier",
    "volcano": "volcan|lava|fire|ember",
    "jungle": "jungle|pyramid|swamp|forest|ziggurat",
    "crypt": "tomb|crypt|grave|catacomb|mausoleum|sepulch|undead",
    "sewers": "sewer|drain|flooded",
    "castle": "castle|keep|palace|house|manor|abbey|fort|hall|citadel",
    "caves": "cave|mine|grotto|den",
}


def import_map(
    path: Path,
    rules: Ruleset[Any],
    kinds: Kinds,
    notices: list[str],
    seed: int = 0,
    theme: str | None = None,
) -> Adventure:
    """An adventure that can be finished. What had to be changed joins `notices`."""
    theme = theme and as_word(theme, THEMES, "theme")
    foreign, changes = read_map(path, notices), list[str]()
    with located(path):
        drawn = draw_map(foreign, changes)
        dice = Dice(f"import {seed} {drawn.grid.rows}")
        from_file = capital(re.sub(r"(?i)[_-]|\(tsv\)", " ", path.stem))
        name = _cut(foreign.title.strip() or from_file, MAX_TITLE, "title", changes) or "Untitled"
        story = _cut(foreign.story, MAX_TEXT, "story", changes)
        foreign.notes = [(square, one_line(note)) for square, note in foreign.notes]
        theme = theme or _theme_in(name) or _theme_in(story) or dice.pick(THEMES)
        outline = outline_of(foreign, drawn, kinds, dice, theme)
        adventure = stocked(rules, kinds, dice.between(0, 10**9), outline)
        intro = f"{story} {adventure.intro}".strip()
        adventure = replace(adventure, name=name, intro=story if intro[MAX_TEXT:] else intro)
        if fault := next((f for f in faults(adventure, rules, kinds) if not f.warning), None):
            raise RingsideError(f"no adventure can be made of this map: {fault.cause}")
    if foreign.ways_off:
        changes.append(f"{counted(foreign.ways_off, 'way')} off the map became a dead end")
    notices += [f"{path}: {change}" for change in changes]
    return adventure


def _cut(written: str, longest: int, what: str, changes: list[str]) -> str:
    if len(text := one_line(written)) <= longest:
        return text
    changes.append(f"its {what} was cut to {longest:,} characters")
    return f"{text[: longest - 1].rstrip()}…"


def _theme_in(text: str) -> str:
    named = (theme for theme, words in _THEME_WORDS.items() if re.search(rf"(?i)\b({words})", text))
    return next(named, "")
