"""The story's first tab: its name and theme, and the words and pictures that begin and end it."""

from functools import partial

from pygame import FRect

from game.client.editor.document import AdventureDocument
from game.client.editor.fields import text_field
from game.client.editor.pictures import draw_swatch
from game.client.editor.story.page import open_page
from game.client.editor.story.words import brief, icon, picture_of
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PLUM
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.rows import MORE, Row
from game.client.ui.widgets.tiles import Tile
from rules.dungeon.adventure_file.values import MAX_TEXT, MAX_TITLE
from rules.dungeon.drafting import wording
from rules.dungeon.model.kinds import ROOM_THEMES


class Front:
    def __init__(self, doc: AdventureDocument, body: FRect) -> None:
        self._doc, top = doc, body.move_to(y=body.y + 30, h=92)
        self._name = top.move_to(w=290, h=48)
        self._themes = top.move_to(x=top.x + 306, w=top.w - 306)
        self._intro, self._victory = row(body.move_to(y=body.y + 160, h=body.h - 226), 2, 16)

    def widgets(self) -> list[Widget]:
        doc, adventure = self._doc, self._doc.draft.adventure
        themes = [
            Tile(
                f"theme-{theme}",
                place,
                partial(doc.edit, partial(wording.story, part="theme", text=theme)),
                paint=partial(_draw_theme, theme),
                chosen=theme == adventure.theme,
                fill=PLUM,
            )
            for theme, place in zip(
                ROOM_THEMES, row(self._themes, len(ROOM_THEMES), 5), strict=True
            )
        ]
        why = "What has gone wrong, and why must the heroes go down there?"
        return [
            self._field("name", self._name, "", MAX_TITLE),
            *themes,
            self._field("intro", self._intro, why, MAX_TEXT),
            self._picture("opening", self._intro),
            self._field("victory", self._victory, "How does it all turn out?", MAX_TEXT),
            self._picture("closing", self._victory),
        ]

    def _field(self, part: wording.StoryPart, place: FRect, blank: str, longest: int) -> Widget:
        text = getattr(self._doc.draft.adventure, part)
        return text_field(self._doc, part, place, text, wording.story, part, blank, longest)

    def _picture(self, key: str, above: FRect) -> Widget:
        doc, cast = self._doc, getattr(self._doc.draft.adventure, key)
        return Row(
            key,
            above.move_to(y=above.bottom + 8, h=56),
            partial(open_page, doc, (key,)),
            f"The {key} picture",
            note=brief(", ".join(cast), 50) or "Choose who is in it",
            value=MORE,
            picture=(cast and picture_of(doc, "speaker", cast[0])) or icon(doc, "camera"),
        )

    def paint(self, canvas: Canvas) -> None:
        for words, place in (
            ("Its name", self._name),
            ("What it is built of", self._themes),
            ("Read aloud before setting out", self._intro),
            ("Read aloud when the goal is met", self._victory),
        ):
            canvas.text(words, (place.x + 2, place.y - 17), 18, HAZE, "SemiBold", LEFT, place.w)


def _draw_theme(theme: str, canvas: Canvas, place: FRect, ink: str) -> None:
    draw_swatch(canvas, FRect(place.x + 8, place.y + 8, place.w - 16, 50), theme)
    at, room = (place.centerx, place.bottom - 18), place.w - 8
    canvas.text(theme.capitalize(), at, 18, ink, "Bold", room=room)
