"""The page for the name, the flavour, and the dungeons that it turns up in."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.client.lab.pages.name import NamePage
from game.client.lab.pages.page import PAGE, draw_heading
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.layout import tiled
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.tiles import word_tile
from rules.dungeon.kind_files.library import MAX_FLAVOR
from rules.dungeon.model.kinds import THEMES, Kind

HAUNTS = FRect(PAGE.x, PAGE.y + 230, PAGE.w, PAGE.h - 230)


class HauntsPage(NamePage[Kind]):
    label, longest_flavor = "Name & haunts", MAX_FLAVOR

    def widgets(self) -> list[Widget]:
        haunts = self._doc.monster.haunts
        first, *places = tiled(HAUNTS, len(THEMES) + 1, 2, 8, 52)
        return [
            *super().widgets(),
            word_tile("haunt-any", first, partial(self._haunt, set()), not haunts, "Anywhere"),
            *(
                word_tile(
                    f"haunt-{theme}",
                    place,
                    partial(self._haunt, {*haunts} ^ {theme}),
                    theme in haunts,
                    theme.capitalize(),
                )
                for theme, place in zip(THEMES, places, strict=True)
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_heading(canvas, "Haunts", "The new dungeons that it may turn up in", HAUNTS.y - 18)

    def _haunt(self, themes: set[str]) -> None:
        haunts = tuple(theme for theme in THEMES if theme in themes)
        self._doc.edit(replace(self._doc.monster, haunts=haunts))
