"""Choosing a hero's look, from fewer parts than a monster has and under plainer names."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial

from pygame import FRect, Surface

from cad.figures.dungeon import look_of
from cad.figures.look import Look
from cad.figures.vocabulary.colours import COLOURS
from cad.figures.vocabulary.likenesses import HERO_LIKENESSES
from cad.figures.vocabulary.words import choices, tidied
from game.client.lab.body.changes import creature_look
from game.client.lab.body.rail import Choice, Figure, Paint, Rail, swatch
from game.client.lab.editing.monsters import LIKE
from game.client.pictures.figures import draw_portrait
from game.client.pictures.loader import ShotLoader
from game.client.pictures.shots import FRONT, Shot, whole
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.layout import tiled
from game.client.ui.widgets.badges import draw_waiting
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.tiles import LuckyButton, word_tile
from game.client.window.app import App
from rules.core.dice import Dice

PARTS = {
    LIKE: "Start as", "stature": "Height", "build": "Build", "colour": "Skin", "mood": "Face",
    "hair": "Hair", "trim": "Hair colour", "beard": "Beard", "ears": "Ears", "hat": "Hat",
    "outfit": "Outfit", "accent": "Outfit colour", "weapon": "In hand", "shield": "Other hand",
    "back": "On back", "pose": "Pose",
}  # fmt: skip
_SKINS = ("peach", "tan", "sand", "brown", "cream", "rust")
TABS_HIGH, TABS_ACROSS = 132, 6
_LUCKY = ("mood", "hair", "trim", "outfit", "accent", "hat", "pose")


class HeroWardrobe:
    """`kept` is the look as a hero's file stores it: a likeness, and what differs from it."""

    def __init__(self, app: App, area: FRect, shot_loader: ShotLoader, dice: Dice) -> None:
        self._app, self._rail = app, Rail(app, shot_loader, most=24)
        self._tabs = area.move_to(h=TABS_HIGH)
        self._below = FRect(area.x, self._tabs.bottom + 12, area.w, area.h - TABS_HIGH - 12)
        self._part = LIKE
        self._laid_out: tuple[Hashable, list[Widget]] = None, []
        self._dice, self._loader = dice, shot_loader
        self._figure: Surface | None = None  # the last that was drawn
        self.dressed = False  # whether the player has chosen any part
        self.start_as(HERO_LIKENESSES[0])

    def start_as(self, like: str) -> None:
        self._change({LIKE: like})

    def dress_as(self, name: str, look: Mapping[str, str]) -> None:
        """Raises RingsideError for words that make no figure of a person or a creature."""
        like = tidied(look).get(LIKE, HERO_LIKENESSES[0])
        worn = look_of(name, look)
        self._change({LIKE: HERO_LIKENESSES[0]} if worn.prop else {LIKE: like} | worn.words())
        self.dressed = True

    def _change(self, words: dict[str, str]) -> None:
        usual = look_of("", {LIKE: words[LIKE]}).words()
        self.kept = {key: word for key, word in words.items() if usual.get(key) != word}
        self.look = look_of("", self.kept)

    @property
    def words(self) -> Mapping[str, str]:
        return self.look.words() | self.kept

    def choices(self, part: str) -> Sequence[str]:
        if part == LIKE:
            return HERO_LIKENESSES
        words = choices(self.kept)[part]
        return tuple(dict.fromkeys((*_SKINS, *words))) if part == "colour" else words

    def trying(self, part: str, word: str) -> Look:
        bare = self.look.words() | ({"hat": "none"} if part in ("hair", "ears") else {})
        return Look(tuple((bare | {part: word}).items()))

    def wear(self, part: str, word: str) -> None:
        self.dressed = True
        self._change({LIKE: word} if part == LIKE else self.kept | {part: word})

    def surprise(self) -> None:
        self.dressed, pick = True, self._dice.pick
        self.start_as(pick(HERO_LIKENESSES))
        lucky = {key: pick(self.choices(key)) for key in _LUCKY}
        self._change(self.kept | {"colour": pick(_SKINS)} | lucky)

    def _shot(self, place: FRect) -> Shot | None:
        """The picture to render, or None for a plain likeness, whose picture is shipped."""
        pixels = self._app.canvas.pixels(place.w)
        return Shot(whole, self.look, pixels, FRONT) if len(self.kept) > 1 else None

    def ask_for_pictures(self, place: FRect, parts: bool) -> None:
        """Of the figure in this place and, if their page is showing, of the `parts`."""
        if parts:
            self.widgets()
        self._loader.ask(filter(None, (self._shot(place), *(self._rail.shots if parts else ()))))

    def draw_figure(self, canvas: Canvas, place: FRect) -> None:
        shot, like = self._shot(place), self.kept[LIKE]
        waiting = shot is not None and self._loader.pending(shot)
        if not waiting:
            self._figure = self._loader.kept.get(shot)
        if self._figure:
            canvas.put(canvas.scaled(self._figure, *place.size), place.center)
        else:
            draw_portrait(self._app, like, {LIKE: like}, canvas, place)
        if waiting:
            draw_waiting(canvas, (place.right - 23, place.y + 18), self._app.idle_clock, 11)

    def widgets(self) -> list[Widget]:
        """The page is asked for several times a frame, and seldom changes."""
        state = tuple(self.words.items()), self._part, self._rail.pages.page, self._app.canvas.scale
        if state != self._laid_out[0]:
            part = self._part if len(self.choices(self._part)) > 1 else LIKE
            choices = [self._choice(part, word) for word in self.choices(part)]
            self._laid_out = state, self._tab_tiles(part) + self._rail.widgets(choices, self._below)
        return self._laid_out[1]

    def _turn_to(self, part: str) -> None:
        self._part = part
        self._rail.open_at(self.choices(part), self.words[part])

    def _tab_tiles(self, present: str) -> list[Widget]:
        places = tiled(self._tabs, (len(PARTS) // TABS_ACROSS + 1) * TABS_ACROSS, TABS_ACROSS, 4)
        spare = places[-1].unionall(places[len(PARTS) :])
        tabs = [
            word_tile(
                f"part-{part}",
                place,
                partial(self._turn_to, part),
                part == present,
                label,
                enabled=len(self.choices(part)) > 1,
            )
            for (part, label), place in zip(PARTS.items(), places, strict=False)
        ]
        return [*tabs, LuckyButton("any-look", spare, self.surprise, "Surprise me!")]

    def _choice(self, part: str, word: str) -> Choice:
        picture: Figure | Paint = Figure(partial(self.trying, part, word), part)
        if part == LIKE:
            picture = Figure(partial(creature_look, LIKE, word))
        elif set(self.choices(part)) == COLOURS.keys():
            picture = swatch(word)
        wear, chosen = partial(self.wear, part, word), self.words.get(part) == word
        return Choice(f"{part}-{word}", word.replace("-", " "), wear, picture, chosen)
