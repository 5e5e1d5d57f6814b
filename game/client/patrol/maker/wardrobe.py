"""Choosing a hero's look, from fewer parts than a monster has and under plainer names."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from cad.figures.dungeon import look_of
from cad.figures.look import Look
from cad.figures.vocabulary.likenesses import HERO_LIKENESSES
from cad.figures.vocabulary.words import choices, tidied
from game.client.lab.editing.monsters import LIKE
from game.client.lab.pages.wardrobe import Wardrobe
from game.client.pictures.loader import ShotLoader
from game.client.window.app import App
from rules.core.dice import Dice

PARTS = {
    LIKE: "Start as", "stature": "Height", "build": "Build", "colour": "Skin", "mood": "Face",
    "hair": "Hair", "trim": "Hair colour", "beard": "Beard", "ears": "Ears", "hat": "Hat",
    "outfit": "Outfit", "accent": "Outfit colour", "weapon": "In hand", "shield": "Other hand",
    "back": "On back", "pose": "Pose",
}  # fmt: skip
_SKINS = ("peach", "tan", "sand", "brown", "cream", "rust")
_LUCKY = ("mood", "hair", "trim", "outfit", "accent", "hat", "pose")


class HeroWardrobe(Wardrobe):
    """`kept` is the look as a hero's file stores it: a likeness, and what differs from it."""

    parts, tabs_across, first = PARTS, 6, LIKE

    def __init__(self, app: App, area: FRect, shot_loader: ShotLoader, dice: Dice) -> None:
        super().__init__(app, area, shot_loader)
        self._dice = dice
        self.dressed = False  # whether the player has chosen any part
        self.start_as(HERO_LIKENESSES[0])

    def start_as(self, like: str) -> None:
        self._change({LIKE: like})

    def dress_as(self, name: str, look: Mapping[str, str]) -> None:
        """Raises RingsideError for words that make no figure of a person or a creature."""
        like = tidied(look).get(LIKE, HERO_LIKENESSES[0])
        whole = look_of(name, look)
        self._change({LIKE: HERO_LIKENESSES[0]} if whole.prop else {LIKE: like} | whole.words())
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
