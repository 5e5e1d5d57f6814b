"""The dungeon's name and theme, and the words that begin and end it."""

from functools import partial

from pygame import FRect

from assets.theme import HEART
from game.client.dialogs.dialog import Popup
from game.client.editor.document import AdventureDocument
from game.client.editor.panels.inspectors import text_field
from game.client.editor.pictures import draw_swatch
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PLUM, lighter
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import Tile
from rules.dungeon.adventure_file.values import MAX_TEXT, MAX_TITLE
from rules.dungeon.drafting import wording
from rules.dungeon.model.kinds import THEMES


class StoryPopup(Popup):
    def __init__(self, doc: AdventureDocument) -> None:
        super().__init__(doc.app, "The story", (1040, 660))
        self._doc, body = doc, self.body
        self._name = body.move_to(y=body.y + 26, h=48)
        self._themes = body.move_to(y=body.y + 114, h=92)
        self._intro, self._victory = row(body.move_to(y=body.y + 248, h=body.h - 250), 2, 16)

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
            for theme, place in zip(THEMES, row(self._themes, len(THEMES), 8), strict=True)
        ]
        why = "What has gone wrong, and why must the heroes go down there?"
        return [
            self._field("name", self._name, "", MAX_TITLE),
            *themes,
            self._field("intro", self._intro, why, MAX_TEXT),
            self._field("victory", self._victory, "How does it all turn out?", MAX_TEXT),
            Button("done", row(self.foot, 1, widest=220)[0], self.back, "Done", main=True),
        ]

    def _field(self, part: wording.StoryPart, place: FRect, blank: str, longest: int) -> Widget:
        text = getattr(self._doc.draft.adventure, part)
        return text_field(self._doc, part, place, text, wording.story, part, blank, longest)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for words, place in (
            ("Its name", self._name),
            ("What it is built of", self._themes),
            ("Read aloud before setting out", self._intro),
            ("Read aloud when the heroes win", self._victory),
        ):
            canvas.text(words, (place.x + 2, place.y - 17), 18, HAZE, "SemiBold", LEFT, place.w)
        words, refused = self._doc.message
        if refused:
            canvas.text(words, self.foot.midleft, 17, lighter(HEART, 0.5), anchor=LEFT, room=360)


def _draw_theme(theme: str, canvas: Canvas, place: FRect, ink: str) -> None:
    draw_swatch(canvas, FRect(place.x + 8, place.y + 8, place.w - 16, 50), theme)
    canvas.text(theme.capitalize(), (place.centerx, place.bottom - 18), 18, ink, "Bold", room=110)
