"""Putting a dungeon together: its plan, its map, and then all that is in it."""

from collections.abc import Sequence

from rules.core.dice import Dice
from rules.core.errors import RingsideError, quoted
from rules.core.user_files.keys import as_word
from rules.dungeon.generator.drawing import draw_map
from rules.dungeon.generator.outline import Outline
from rules.dungeon.generator.plan import plan_rooms
from rules.dungeon.generator.stocking import stocked
from rules.dungeon.generator.themes import in_turn, style_of
from rules.dungeon.map.grid import Grid
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import THEMES, Kinds
from rules.dungeon.model.state import Piece, T
from rules.dungeon.play.ruleset import Ruleset

MIN_ROOMS, MAX_ROOMS = 2, 300


def generate(
    rules: Ruleset[T],
    kinds: Kinds,
    seed: int | str,
    rooms: int = 10,
    theme: str | None = None,
    party: Sequence[Piece[T]] = (),
    deal: str = "",
) -> Adventure:
    """The map follows from the seed, the size and the theme alone; the game then fills it."""
    if not MIN_ROOMS <= rooms <= MAX_ROOMS:
        raise RingsideError(f"a dungeon has from {MIN_ROOMS} to {MAX_ROOMS} rooms, not {rooms}")
    if deal and not rules.deals:
        raise RingsideError(f"{rules.title} stocks a dungeon in one way only, not {quoted(deal)}")
    deal = deal and as_word(deal, rules.deals, "deal")
    dice = Dice(f"dungeon {seed}")
    theme = in_turn(seed, THEMES) if theme is None else as_word(theme, THEMES, "theme")
    style = style_of(theme)
    tale, place = in_turn(seed, style.tales), dice.pick(style.places)
    plans = plan_rooms(dice, style, tale.finale, rooms)
    outlines = {number: plan.room for number, plan in enumerate(plans, start=1)}
    outline = Outline(Grid(draw_map(dice, plans)), outlines, rooms, theme, place, tale)
    return stocked(rules, kinds, seed, outline, party, deal)
