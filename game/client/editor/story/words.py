"""How the parts of a story read in a list, and the pictures that go with them."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from assets.theme import GOLD, INK, PAPER
from game.client.editor.document import AdventureDocument
from game.client.editor.map.overlay import draw_pin
from game.client.pictures.figures import draw_portrait
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.widgets.rows import Picture
from rules.core.phrases import counted
from rules.dungeon.drafting import paths
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.clauses import KeyPath
from rules.dungeon.model.story import Clause, Clauses, Ending, Offer, StoryEvent, Talk
from rules.dungeon.model.vocabulary import WHEN, Sort, following, provided, sentence

_ICONS: Mapping[Sort, str] = {"flag": "star", "ending": "crown", "coins": "dot"}


class Summary(NamedTuple):
    words: str
    picture: Picture


def brief(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def figure_of(draft: Draft, name: str) -> tuple[str, dict[str, str]] | None:
    """The kind and look of the thing or kind of this name, if there is one."""
    thing = next((each.thing for each in draft.entries if each.name == name), None)
    kind = draft.kinds.get(thing.kind if thing else name)
    return (kind.name, kind.look | (thing.look if thing else {})) if kind else None


def picture_of(doc: AdventureDocument, sort: Sort, value: str) -> Picture | None:
    """For what fills a blank."""
    if sort == "room" and value:
        return lambda place: draw_number(doc.app.canvas, int(value), place)
    if sort in _ICONS:
        return icon(doc, _ICONS[sort])
    if sort in ("thing", "item", "kind", "speaker") and (figure := figure_of(doc.draft, value)):
        return lambda place: draw_portrait(doc.app, *figure, doc.app.canvas, place)
    return None


def icon(doc: AdventureDocument, name: str) -> Picture:
    edge = None if name == "bolt" else INK  # it is too thin for one
    return lambda place: doc.app.canvas.icon(name, place.center, place.h * 0.6, GOLD, edge)


def draw_number(canvas: Canvas, number: int, place: FRect) -> None:
    canvas.icon("dot", place.center, min(36, place.h), PAPER, INK)
    canvas.text(str(number), place.center, 19, INK, "Black", room=28, most=19)


def _with_brief_texts(then: Clauses) -> Clauses:
    """So that one long speech does not push the rest of a sentence out of sight."""
    return tuple(Clause(each.verb, brief(each.what, 48), brief(each.other, 48)) for each in then)


def outcome(adventure: Adventure, offer: Offer) -> str:
    """What a reply or an idea needs, and what comes of it."""
    then = _with_brief_texts(offer.then)
    roll = f"roll {offer.roll} ({offer.difficulty})" * bool(offer.roll)
    follows = following(then, adventure.room_name) if then else offer.answer
    needs = ", ".join(filter(None, [provided(offer, adventure.room_name), roll]))
    return ": ".join(filter(None, [needs, follows]))


def summary(doc: AdventureDocument, path: KeyPath) -> Summary:
    """Of an event, a talk, an idea or an ending."""
    adventure, picture = doc.draft.adventure, None
    match part := paths.at(adventure, path):
        case StoryEvent(when):
            shortened = replace(part, then=_with_brief_texts(part.then))
            words, blank = sentence(shortened, adventure.room_name), WHEN[when.verb].what
            picture = blank and picture_of(doc, blank.sort, when.what)
        case Talk(who, says, replies):
            needs = f", {words}," if (words := provided(part, adventure.room_name)) else ""
            words = f"{who or 'Someone'}{needs} says “{brief(says, 90) or '…'}”"
            words += f" ({counted(len(replies), 'reply', 'replies')})" * bool(replies)
            picture = picture_of(doc, "thing", who)
        case Offer(text):
            words = f"An idea in {adventure.room_name(int(path[1]))}: “{text or '…'}”"
            words += f" · {follows}" if (follows := outcome(adventure, part)) else ""
            picture = picture_of(doc, "thing", part.at) or picture_of(doc, "room", str(path[1]))
        case Ending(name, text, won, cast):
            words = f"{name} ({'a victory' if won else 'a defeat'}). {text}"
            picture = picture_of(doc, "speaker", cast[0]) if cast else icon(doc, "crown")
    return Summary(words, picture or icon(doc, "bolt"))


def draw_summary(
    doc: AdventureDocument, path: KeyPath, summary: Summary, canvas: Canvas, place: FRect, ink: str
) -> None:
    """Paints a tile, with a pin if anything at its path is wrong."""
    summary.picture(place.move_to(w=place.h).inflate(-6, -6))
    words = place.move_to(x=place.x + place.h + 4, w=place.w - place.h - 44).inflate(0, -4)
    most = int(words.w * words.h / 230)
    canvas.paragraph(brief(summary.words, most), words, 18, ink, "Medium", LEFT)
    for problem in doc.problems_at(path)[:1]:
        draw_pin(canvas, (place.right - 22, place.centery), problem.warning, 20)
