"""The page for the look: every part of a monster's body."""

from collections.abc import Mapping, Sequence
from typing import Any

from cad.figures.dungeon import look_of
from cad.figures.look import Look, choose_look
from cad.figures.monsters import build_of
from cad.figures.sculpting.library import NONE, PROPS
from cad.figures.vocabulary.likenesses import CREATURES
from cad.figures.vocabulary.words import KEYS, choices
from game.client.lab.editing.document import MonsterDocument
from game.client.lab.editing.monsters import LIKE, LabMonster, cached_look
from game.client.lab.pages.page import PAGE, Page
from game.client.lab.pages.wardrobe import Wardrobe
from game.client.pictures.loader import ShotLoader
from game.client.window.app import App
from game.games import TOOLS
from rules.core.dice import Dice
from rules.core.user_files.monster_library import with_changes

_CALLED = {LIKE: "start as", "stature": "height", "markings": "marks"}
_PARTS = {key: _CALLED.get(key, key).capitalize() for key in (LIKE, *KEYS)}
_MONSTERS_FIRST = sorted(CREATURES, key=lambda word: CREATURES[word].words["head"] == "human")


class BodyPage(Wardrobe, Page):
    label = "Body"
    parts, tabs_across, first = _PARTS, 7, "body"

    def __init__(
        self, app: App, game: str, doc: MonsterDocument[Any], shot_loader: ShotLoader, dice: Dice
    ) -> None:
        super().__init__(app, PAGE, shot_loader)
        self._doc, self._dice, self._on_a_map = doc, dice, TOOLS[game].on_a_map

    @property
    def words(self) -> Mapping[str, str]:
        monster: LabMonster = self._doc.monster
        return monster.look

    def choices(self, part: str) -> Sequence[str]:
        monster = self._doc.monster
        if part == LIKE:  # a rockfall or a door may bar the way in a dungeon
            return [*_MONSTERS_FIRST, *(PROPS if self._on_a_map else ())]
        if cached_look(monster).prop:
            return choices({})[part] if part == "body" or part in monster.look else ()
        return choices(monster.look)[part]

    def trying(self, part: str, word: str) -> Look:
        return look_with(self._doc.monster, part, word)

    def wear(self, part: str, word: str) -> None:
        self._put_on(self.trying(part, word), word if part == LIKE else None)

    def surprise(self) -> None:
        self._put_on(choose_look(str(self._dice.fraction()), build_of(self._doc.monster), {}))

    def _put_on(self, look: Look, like: str | None = None) -> None:
        like = like or self.words.get(LIKE, "")
        size = {LIKE: like} if self._on_a_map and like in CREATURES else {}
        self._doc.edit(with_changes(self._doc.monster, look=size | look.words()))


def look_with(monster: LabMonster, part: str, word: str) -> Look:
    """The look with one part changed. A new body drops the parts that it has no place for, and
    gains those that the old one lacked."""
    if part == LIKE:
        return look_of("", {LIKE: word})
    old = cached_look(monster)
    wanted = old.words() | {part: word}
    if part != "body" or wanted == old.words():
        return Look(tuple(wanted.items()))
    if old.prop:
        return choose_look(monster.name, build_of(monster), {part: word})
    had, has = choices(old.words()), choices(wanted)
    kept = {k: w for k, w in wanted.items() if w in has.get(k, ()) and had.get(k) != (NONE,)}
    return choose_look(monster.name, build_of(monster), kept)
