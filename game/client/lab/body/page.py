"""The page for the look. A tab leads to its parts, and a part to the monster in each choice."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Any, Protocol

from pygame import FRect

from cad.figures.look import Build, Look, choose_look
from cad.figures.monsters import build_of
from cad.figures.sculpting.rig import SIZES
from cad.figures.vocabulary.colours import COLOURS
from cad.figures.vocabulary.describing import describe
from cad.figures.vocabulary.likenesses import CREATURES
from cad.figures.vocabulary.words import known
from game.client.lab.body import pictures
from game.client.lab.body.catalogue import (
    BODY,
    CREATURE_TAB,
    GROUPS,
    OWN_TAB,
    PROP_GROUPS,
    TABS,
    Group,
    Part,
    Tab,
)
from game.client.lab.body.changes import creature_look, is_own, look_with, offers, worn
from game.client.lab.body.rail import CLOSE_UPS, FOOT, PAGER, Choice, Figure, Paint, Rail, swatch
from game.client.lab.body.search import search
from game.client.lab.editing.document import MonsterDocument
from game.client.lab.editing.monsters import LIKE, LabMonster, cached_look
from game.client.lab.pages.page import PAGE, Page
from game.client.pictures.loader import ShotLoader
from game.client.pictures.shots import Shot
from game.client.ui.draw.colours import PLUM
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.text_field import TextField
from game.client.ui.widgets.tiles import LuckyButton, Tile, word_tile
from game.client.window.app import App
from game.games import TOOLS
from rules.core.dice import Dice
from rules.core.text import MAX_NAME
from rules.core.user_files.monster_library import with_changes

TAB_ROW = FRect(PAGE.x, PAGE.y - 2, PAGE.w, 68)
BAR = FRect(PAGE.x, TAB_ROW.bottom + 6, PAGE.w, 40)
RAIL = FRect(PAGE.x, BAR.bottom + 6, PAGE.w, PAGE.bottom - BAR.bottom - 2)
KEYS = FRect(PAGE.x, RAIL.bottom - FOOT, PAGE.w - PAGER - 6, FOOT)
_OF_A_PROP = {"colour": "Main colour", "trim": "Trim"}  # which has no skin or hair


class Bench(Protocol):
    """Where a look is worked on: a Lab, or the dungeon editor. Each `offer` is of a new body."""

    app: App
    game: str
    dice: Dice

    @property
    def doc(self) -> MonsterDocument[Any]: ...

    def redraw(self) -> None: ...

    def offer_drawing(self) -> None: ...

    def offer_describing(self) -> None: ...

    def offer_look(
        self, words: Mapping[str, str], name: str, wear: Callable[[], object]
    ) -> None: ...


class BodyPage(Page):
    label = "Body"

    def __init__(self, lab: Bench, shot_loader: ShotLoader) -> None:
        self._lab, self._on_a_map = lab, TOOLS[lab.game].on_a_map
        self._groups = (*GROUPS, *PROP_GROUPS) if self._on_a_map else GROUPS
        self._rail = Rail(lab.app, shot_loader, most=20)
        self._laid_out: tuple[Hashable, list[Widget]] = None, []
        self._offers: dict[str, tuple[str, ...]] = {}
        self.start_again()

    def start_again(self) -> None:
        """For a new monster."""
        self._go(OWN_TAB if is_own(self._look) else CREATURE_TAB)

    def _go(self, tab: Tab, inside: Group | Part | None = None, key: str = "") -> None:
        self._tab, self._inside, self._key, self._sought = tab, inside, key, ""
        words = self._offers.get(key, ())
        self._rail.open_at(words, worn(self._words, key, words) if words else "")

    def _seek(self, text: str) -> None:
        self._sought = text
        self._rail.open_at()

    @property
    def _look(self) -> Look:
        return cached_look(self._lab.doc.monster)

    @property
    def _words(self) -> Mapping[str, str]:
        """Those of its `Look`, and on a map the ones that give its size."""
        monster: LabMonster = self._lab.doc.monster
        return monster.look

    def shots(self) -> list[Shot]:
        """The pictures that the page needs."""
        self.widgets()
        return self._rail.shots

    def scroll(self, steps: int) -> None:
        self._rail.pages.turn(steps)

    # Laying it out

    def widgets(self) -> list[Widget]:
        if self._state() != self._laid_out[0]:
            widgets = self._lay_out()
            self._laid_out = self._state(), widgets
        return self._laid_out[1]

    def _state(self) -> Hashable:
        """The page is asked for several times a frame, and seldom changes."""
        place = self._tab.id, id(self._inside), self._key, self._sought, self._rail.pages.page
        return tuple(self._words.items()), place, self._lab.app.canvas.scale

    def _lay_out(self) -> list[Widget]:
        self._offers, own = offers(self._look, self._on_a_map), is_own(self._look)
        tabs = (OWN_TAB, CREATURE_TAB) if own else TABS
        if self._tab not in tabs or not self._usable(self._tab):
            self._go(tabs[0])
        elif self._key and self._key not in self._offers:
            self._go(self._tab)
        choices, keys = self._choices(tabs), self._key_tiles()
        tiles = self._rail.widgets(choices, RAIL, foot=bool(keys))
        tab_tiles = [
            Tile(
                f"shelf-{tab.id}",
                place,
                partial(self._go, tab),
                paint=partial(pictures.draw_tab, self._lab.app, tab),
                chosen=tab == self._tab and not self._sought,
                enabled=self._usable(tab),
                fill=PLUM,
            )
            for tab, place in zip(tabs, row(TAB_ROW, len(tabs), 5), strict=True)
        ]
        return [*tab_tiles, *self._bar(), *tiles, *keys]

    def _usable(self, tab: Tab) -> bool:
        return not tab.parts or any(map(self._keys_of, tab.parts))

    def _keys_of(self, part: Part) -> dict[str, str]:
        return {key: label for key, label in part.keys.items() if key in self._offers}

    def _bar(self) -> list[Widget]:
        """The way back up, the search, and the die."""
        up = partial(self._go, self._tab)
        ups = [Button("up", BAR.move_to(w=150), up, self._tab.label, icon="left")]
        ups *= bool(self._inside or self._sought)
        place = FRect(BAR.x + 156 * len(ups), BAR.y, BAR.w - 52 - 156 * len(ups), BAR.h)
        blank = "Search…" if ups else "Search: shark, crown, wings…"
        return [
            *ups,
            TextField(
                "search", place, text=self._sought, change=self._seek, longest=MAX_NAME, blank=blank
            ),
            LuckyButton("any-look", BAR.move_to(w=46, right=BAR.right), self._surprise),
        ]

    def _key_tiles(self) -> list[Widget]:
        """Under a part's choices: its sort, how many, and its size."""
        part = self._inside
        if self._sought or not isinstance(part, Part) or len(keys := self._keys_of(part)) < 2:
            return []
        places = row(KEYS.move_to(w=min(KEYS.w, 120 * len(keys))), len(keys), 4)
        return [
            word_tile(
                f"key-{key}", at, partial(self._go, self._tab, part, key), key == self._key, label
            )
            for (key, label), at in zip(keys.items(), places, strict=True)
        ]

    # What is on the rail

    def _choices(self, tabs: tuple[Tab, ...]) -> list[Choice]:
        tab, inside = self._tab, self._inside
        if self._sought.strip():
            return self._found([part for each in tabs for part in each.parts])
        if isinstance(inside, Group):
            return [self._creature(*each) for each in inside.creatures]
        if inside:
            return [self._word(self._key, word) for word in self._offers[self._key]]
        if tab == CREATURE_TAB:
            return [*self._new_bodies("Draw it"), *map(self._group, self._groups)]
        parts_of_tab = [self._part(part) for part in tab.parts if self._keys_of(part)]
        if self._look.words().get(BODY) == "drawing":
            pencil = pictures.badge("pencil", 0)
            return [Choice("change-drawing", "Redraw it", self._lab.redraw, pencil), *parts_of_tab]
        return parts_of_tab

    def _found(self, parts: list[Part]) -> list[Choice]:
        """What the search finds; or else the look that its words describe; or else a pencil."""
        matches = search(self._sought, self._groups, parts, self._offers)
        if matches:
            return [
                self._creature(key, word) if whole else self._word(key, word, label)
                for key, word, label, whole in matches
            ]
        if (description := describe(self._sought)).words:
            look = choose_look("", Build(), description.words)
            wear = partial(self._put_on, look, description.words)
            ask = partial(self._lab.offer_look, description.words, description.name, wear)
            return [Choice("described", description.name.casefold(), ask, Figure(lambda: look))]
        return self._new_bodies("Not here. Draw it!")[:1]

    def _new_bodies(self, draw_it: str) -> list[Choice]:
        draw, tell = self._lab.offer_drawing, self._lab.offer_describing
        return [
            Choice("draw-body", draw_it, draw, pictures.badge("pencil", 0)),
            Choice("describe-body", "Describe it", tell, pictures.badge("keyboard", 1)),
        ]

    def _group(self, group: Group) -> Choice:
        cover = Figure(partial(creature_look, *group.cover), kept=True)
        return Choice(f"group-{group.id}", group.label, partial(self._go, self._tab, group), cover)

    def _creature(self, key: str, word: str) -> Choice:
        picture = Figure(partial(creature_look, key, word), kept=True)
        return Choice(
            f"{key}-{word}", word.replace("-", " "), partial(self._become, key, word), picture
        )

    def _part(self, part: Part) -> Choice:
        key = next(iter(self._keys_of(part)))
        now = worn(self._words, key, self._offers[key])
        picture = pictures.sample(part) if part.sample else self._picture(key, now)
        label = _OF_A_PROP.get(key, part.label) if self._look.prop else part.label
        return Choice(f"part-{part.key}", label, partial(self._go, self._tab, part, key), picture)

    def _word(self, key: str, word: str, label: str = "") -> Choice:
        chosen = (
            self._words.get(key) if label else worn(self._words, key, self._offers[key])
        ) == word
        wear = partial(self._wear, key, word)
        return Choice(
            f"{key}-{word}", label or word.replace("-", " "), wear, self._picture(key, word), chosen
        )

    def _picture(self, key: str, word: str) -> Figure | Paint:
        if known(key) == tuple(COLOURS):
            return swatch(word) if word in COLOURS else pictures.badge("star", 2)
        if key == "faces":
            return pictures.facing(word)
        if key == "size":
            return pictures.beside_a_hero(SIZES[word])
        return Figure(partial(self._trying, key, word, alone=key in CLOSE_UPS), key)

    # Changing the monster

    def _trying(self, key: str, word: str, alone: bool = False) -> Look:
        """With `alone`, it has one head, for a close-up."""
        look = look_with(self._lab.doc.monster.name, self._look, key, word)
        return (
            look_with("", look, "head-count", "1")
            if alone and "head-count" in look.words()
            else look
        )

    def _wear(self, key: str, word: str) -> None:
        self._put_on(self._trying(key, word), {**self._words, key: word})

    def _become(self, key: str, word: str) -> None:
        self._put_on(creature_look(key, word), {key: word})

    def _surprise(self) -> None:
        look = choose_look(str(self._lab.dice.fraction()), build_of(self._lab.doc.monster), {})
        self._put_on(look, {})

    def _put_on(self, look: Look, words: Mapping[str, str]) -> None:
        """On a map it takes its size from these words: a likeness, and a `size` of that."""
        sizing = {key: words[key] for key in (LIKE, "size") if key in words and self._on_a_map}
        if sizing.get(LIKE) not in CREATURES:
            sizing.pop(LIKE, None)
        self._lab.doc.edit(with_changes(self._lab.doc.monster, look=sizing | look.words()))
