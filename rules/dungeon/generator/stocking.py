"""From an outline to an adventure: the game's stock, furniture, a plot and a puzzle."""

from collections import ChainMap, Counter
from collections.abc import Mapping, Sequence
from typing import Any, Generic

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.dungeon.generator.fragments import filled, read
from rules.dungeon.generator.furnishing import Furnishing
from rules.dungeon.generator.outline import Outline
from rules.dungeon.generator.story import Casting, Staging, quests_in, thing_row
from rules.dungeon.generator.themes import Row, deal_forever, words
from rules.dungeon.model.adventure import Adventure, Thing
from rules.dungeon.model.furniture import furniture
from rules.dungeon.model.kinds import KEY, Kind, Kinds
from rules.dungeon.model.state import Piece, T
from rules.dungeon.play.ruleset import RoomRequest, Ruleset

PURSE = 3  # coins for making peace with a boss who carries none


def stocked(
    rules: Ruleset[T],
    kinds: Kinds,
    seed: int | str,
    outline: Outline,
    party: Sequence[Piece[T]] = (),
    deal: str = "",
) -> Adventure:
    dice, stock = Dice(f"stock {seed}"), {}
    for number, room in outline.rooms.items():
        need = RoomRequest(room.purpose, room.depth, outline.theme, len(outline.rooms), party)
        stock[number] = rules.stock(dice, kinds, need, deal)
    return _Stocker(rules, kinds, seed, outline).adventure(stock)


class _Stocker(Generic[T]):
    def __init__(self, rules: Ruleset[T], kinds: Kinds, seed: int | str, outline: Outline) -> None:
        self.seed, dice = seed, Dice(f"story {seed}")
        self.rules, self.stock, self.dice, self.outline = rules, kinds, dice, outline
        self.own: dict[str, Kind] = {prize.name: prize} if (prize := outline.prize) else {}
        self.kinds = ChainMap(self.own, {KEY.name: KEY, **furniture(), **kinds})
        listed = [{"name": name, **prop} for name, prop in words().props.items()]
        things = self._read({"rooms": {"all": {"things": listed}}}, "props").rooms[1].things
        props = {thing.name: thing for thing in things}
        self.rooms = {
            number: Furnishing(outline.grid, number, room, self.kinds, props, dice)
            for number, room in outline.rooms.items()
        }

    def adventure(self, stock: Mapping[int, list[Thing]]) -> Adventure:
        """What the story needs gets its floor first, then the game's stock, then furniture."""
        outline, finale = self.outline, stock[self.outline.last]
        boss, quests = finale[0], quests_in(finale, self.kinds)
        quests |= {"prize": Thing(outline.prize.name)} if outline.prize else {}
        self.rooms[outline.last].stock([boss], needed=True)
        for room in self.rooms.values():
            room.spare -= len(room.outline.keys)
            room.stock(room.outline.things)
        casting = Casting(self.seed, self.rooms, outline.last)
        roomy = self.rooms[outline.last].spare > 0
        plot = casting.plot([*quests] * roomy, "prize" * bool(outline.prize))
        sought = [thing for blank, thing in quests.items() if blank in plot.fragment.blanks]
        self.rooms[outline.last].stock(sought, needed=True)
        guests, puzzles = [*casting.guests()], [*casting.puzzles(self.stock)]
        stagings = [plot, *guests, *puzzles, *casting.cameos()]
        # A prisoner who has no part in the plot would only puzzle the players.
        guards = [t for t in finale[1:] if t not in sought and t != quests.get("captive")]
        self._fill({**stock, outline.last: guards}, [each.rooms["puzzle"] for each in puzzles])
        blanks, people = self._blanks(boss, quests), casting.people()
        self.rooms[1].show(outline.tale.sign)
        parts = [self._stage(each, each.written(self.dice, blanks, people)) for each in stagings]
        self._hint()
        return self._joined(parts, blanks)

    def _fill(self, stock: Mapping[int, list[Thing]], puzzles: Sequence[Furnishing]) -> None:
        uses, ideas = Counter[str](), {}
        for number, room in self.rooms.items():
            room.things += (Thing(KEY.name, key) for key in room.outline.keys[room in puzzles :])
            unwanted = ("monster", "trap") if number == 1 else ()
            room.stock([t for t in stock[number] if self.kinds[t.kind].role not in unwanted])
            *scenes, last = room.outline.scenes
            room.furnish([*sorted(scenes, key=lambda scene: uses[scene.name]), last])
            name, idea = room.scene.name, room.scene.idea
            room.name = _renamed(name, uses[name])
            if not uses[name] and idea.get("at") in [t.name or t.kind for t in room.furniture]:
                ideas[number] = {"ideas": [idea]}
            uses[name] += 1
        for number, read_room in zip(
            ideas, self._read({"rooms": ideas}, "ideas").rooms.values(), strict=True
        ):
            self.rooms[number].ideas += read_room.ideas

    def _blanks(self, boss: Thing, quests: Mapping[str, Thing]) -> dict[str, Row]:
        tale, shown = self.outline.tale, self.rooms[self.outline.last].furniture
        told = ("title", "intro", "victory", "trouble", "why", "amends")
        return {
            "place": {"name": self.outline.place},
            "tale": {key: getattr(tale, key) for key in told},
            "token": tale.token,
            "showpiece": {"name": (shown[0].name or shown[0].kind) if shown else "Trunk"},
            "purse": {"name": str(boss.traits.get("coins") or PURSE)},
            **{blank: thing_row(t, self.kinds) for blank, t in {"boss": boss, **quests}.items()},
        }

    def _stage(self, staging: Staging, data: Mapping[str, Any]) -> Adventure:
        part = self._read(data, staging.fragment.name)
        self.own |= {kind.name: kind for kind in part.kinds}
        for name, written in zip(data.get("rooms", ()), part.rooms.values(), strict=True):
            staging.rooms[name].stage(written.things)
            staging.rooms[name].texts.append(written.text)
        return part

    def _hint(self) -> None:
        warnings = deal_forever(self.dice, words().warnings)
        draughts = deal_forever(self.dice, words().draughts)
        for room in self.rooms.values():
            room.set_traps(warnings)
            room.hint_at_secret_door(draughts)

    def _joined(self, parts: Sequence[Adventure], blanks: Mapping[str, Row]) -> Adventure:
        """The first part is the plot."""
        outline, plot = self.outline, parts[0]
        rooms = {number: room.finished() for number, room in self.rooms.items()}
        there = {thing.kind for room in rooms.values() for thing in room.things}
        return replace(
            plot,
            name=filled("{tale.title}", blanks),
            rows=outline.grid.rows,
            rooms=rooms,
            theme=outline.theme,
            intro=f"{filled('{tale.intro}', blanks)} {plot.intro}",
            kinds=tuple(
                kind
                for kind in self.own.values()
                if kind is not outline.prize or kind.name in there
            ),
            events=tuple(event for part in parts for event in part.events),
            talks=tuple(talk for part in parts for talk in part.talks),
            notes=" ".join(part.notes for part in parts if part.notes),
        )

    def _read(self, data: Mapping[str, Any], name: str) -> Adventure:
        return read(data, name, self.rules, self.stock)


def _renamed(name: str, uses: int) -> str:
    """A name that is used again gets a prefix, and in the end a number."""
    quarters = ["", *words().quarters]
    lap, quarter = divmod(uses, len(quarters))
    return f"{quarters[quarter]} {name} {lap + 1 if lap else ''}".strip()
