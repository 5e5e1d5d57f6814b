"""Over the map, beside what is selected: the sentences that mention it, and ways to add one."""

from functools import partial

from pygame import FRect

from assets.theme import GREEN, NIGHT
from game.client.dialogs.menu import Choice, Menu
from game.client.editor import tools
from game.client.editor.document import AdventureDocument
from game.client.editor.layout import MAP
from game.client.editor.pen import Pen
from game.client.editor.story import starts
from game.client.editor.story.lines import id_for
from game.client.editor.story.page import open_page
from game.client.editor.story.words import brief, draw_summary, summary
from game.client.ui.draw.colours import darker
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import Tile
from rules.dungeon.model.clauses import KeyPath

MOST_SHOWN, ROW, BUTTON, GAP = 2, 50, 40, 5
LETTER = 10.5  # about how wide a button's letters are
TALLEST = MOST_SHOWN * (ROW + GAP) + BUTTON


def story_strip(doc: AdventureDocument, pen: Pen, at_top: bool) -> list[Widget]:
    selection = pen.selection
    if not selection or pen.tool is not tools.SELECT or pen.anchor is not None:
        return []
    if selection.what == "thing":
        name = doc.draft.entry(selection.listed).name
        offers, parts = starts.for_thing(doc, selection.listed), doc.links.about(name)
    elif selection.what == "door":
        offers, parts = starts.for_door(doc, selection.square), doc.links.at(selection.square)
    elif selection.room in doc.draft.labels:
        offers, parts = starts.for_room(doc, selection.room), doc.links.in_room(selection.room)
    else:
        return []
    if len(parts) > MOST_SHOWN:
        offers.append((f"All {len(parts)}", partial(_list, doc, parts)))
    area, shown = MAP.inflate(-16, -16), parts[:MOST_SHOWN]
    y = area.y if at_top else area.bottom - len(shown) * (ROW + GAP) - BUTTON
    widgets: list[Widget] = []
    for path in shown:
        paint, press = (
            partial(draw_summary, doc, path, summary(doc, path)),
            partial(open_page, doc, path),
        )
        widgets.append(Tile(id_for(path), area.move_to(y=y, h=ROW), press, paint=paint, fill=NIGHT))
        y += ROW + GAP
    widths, x = [len(label) * LETTER + 36 for label, _ in offers], area.x
    squeeze = min(1, (area.w - GAP * len(offers)) / (sum(widths) or 1))
    for number, ((label, action), width) in enumerate(zip(offers, widths, strict=True), 1):
        place = FRect(x, y, width * squeeze, BUTTON)
        widgets.append(Button(f"start-{number}", place, action, label, colour=darker(GREEN, 0.15)))
        x = place.right + GAP
    return widgets


def _list(doc: AdventureDocument, parts: list[KeyPath]) -> None:
    choices = []
    for path in parts:
        words, picture = summary(doc, path)
        first, _, rest = words.replace(" says “", ": “", 1).partition(": ")
        press = partial(open_page, doc, path)
        choices.append(Choice(brief(first, 40), press, brief(rest, 50), picture=picture))
    doc.app.push(Menu(doc.app, "Its story", choices, searched=True))
