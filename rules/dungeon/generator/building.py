"""Putting a dungeon together: its plan, its map, its story, and what the game puts in it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rules.core.dice import Dice
from rules.core.errors import RingsideError, quoted
from rules.core.user_files.keys import as_word
from rules.dungeon.generator import story
from rules.dungeon.generator.drawing import draw_map
from rules.dungeon.generator.furnishing import furnish
from rules.dungeon.generator.plan import RoomPlan, plan_rooms
from rules.dungeon.generator.themes import deal_forever, words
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
    plans = plan_rooms(dice, style, tale.finale, rooms)
    rows = draw_map(dice, plans)
    draughts, warnings = deal_forever(dice, words().draughts), deal_forever(dice, words().warnings)
    known = {KEY.name: KEY, **kinds}
    contents: dict[int, Room] = {}
    for number, (plan, name) in enumerate(zip(plans, _names(plans), strict=True), start=1):
        things = rules.stock(
            stocking, kinds, RoomRequest(plan.purpose, plan.depth, theme, rooms, party), deal
        )
        if number == 1:
            things = [t for t in things if known[t.kind].role not in ("monster", "trap")]
        things = [Thing(KEY.name, plan.key), *things] if plan.key else things
        things = list(furnish(plan.chamber, plan.way_in, things, known, rows))
        text = [plan.room_text.text]
        if any(known[thing.kind].role == "trap" for thing in things):
            text.append(next(warnings))
        if plan.hides_a_door:
            text.append(next(draughts))
        dark = plan.room_text in style.dark
        contents[number] = Room(name, " ".join(text), dark, plan.lock, tuple(things))
    goal, intro, victory = story.write_story(stocking, tale, place, contents, known, rooms)
    title = tale.title.format(place=place)
    return Adventure(rules.name, title, rows, contents, goal, theme, intro, victory)


def _names(plans: Iterable[RoomPlan]) -> Iterator[str]:
    """The rooms' names. One that is used again gets a prefix, and in the end a number."""
    quarters, uses = ["", *words().quarters], Counter[str]()
    for name in (plan.room_text.name for plan in plans):
        lap, quarter = divmod(uses[name], len(quarters))
        uses[name] += 1
        yield f"{quarters[quarter]} {name} {lap + 1 if lap else ''}".strip()
