"""Putting a dungeon together: its plan, its map, its story, and what the game puts in it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rules.core.dice import Dice
from rules.core.errors import RingsideError, quoted
from rules.core.user_files.keys import as_word
from rules.dungeon.generator import story
from rules.dungeon.generator.drawing import drawn
from rules.dungeon.generator.furnishing import furnished
from rules.dungeon.generator.plan import Part, planned
from rules.dungeon.generator.themes import dealt, words
from rules.dungeon.model.adventure import Adventure, Room, Thing
from rules.dungeon.model.kinds import KEY, THEMES, Kinds
from rules.dungeon.model.state import Piece, T
from rules.dungeon.play.ruleset import RoomRequest, Ruleset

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
    dice, stocking = Dice(f"dungeon {seed}"), Dice(f"stock {seed}")
    by_chance = dice.pick(THEMES)
    theme = by_chance if theme is None else as_word(theme, THEMES, "theme")
    style = words().themes[theme]
    tale, place = dice.pick(style.tales), dice.pick(style.places)
    parts = planned(dice, style, tale.finale, rooms)
    rows = drawn(dice, parts)
    draughts, warnings = dealt(dice, words().draughts), dealt(dice, words().warnings)
    known = {KEY.name: KEY, **kinds}
    key: dict[int, Room] = {}
    for number, (part, name) in enumerate(zip(parts, _names(parts), strict=True), start=1):
        things = rules.stock(
            stocking, kinds, RoomRequest(part.purpose, part.depth, theme, rooms, party), deal
        )
        if number == 1:
            things = [t for t in things if known[t.kind].role not in ("monster", "trap")]
        things = [Thing(KEY.name, part.key), *things] if part.key else things
        things = list(furnished(part.chamber, part.way_in, things, known, rows))
        text = [part.scene.text]
        if any(known[thing.kind].role == "trap" for thing in things):
            text.append(next(warnings))
        if part.hides_a_door:
            text.append(next(draughts))
        dark = part.scene in style.dark
        key[number] = Room(name, " ".join(text), dark, part.lock, tuple(things))
    goal, intro, victory = story.told(stocking, tale, place, key, known)
    title = tale.title.format(place=place)
    return Adventure(rules.name, title, rows, key, goal, theme, intro, victory)


def _names(parts: Iterable[Part]) -> Iterator[str]:
    """A scene that comes round again is given a name of its own."""
    quarters, uses = ["", *words().quarters], Counter[str]()
    for name in (part.scene.name for part in parts):
        lap, quarter = divmod(uses[name], len(quarters))
        uses[name] += 1
        yield f"{quarters[quarter]} {name} {lap + 1 if lap else ''}".strip()
