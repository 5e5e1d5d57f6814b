"""The panel at the right, for what is selected: a room, a thing or a door."""

from collections.abc import Callable
from functools import cached_property, partial

from msgspec.structs import replace
from pygame import FRect

from assets.theme import GREEN, HEART, PAPER
from game.client.editor.document import AdventureDocument
from game.client.editor.layout import BODY, HEADING
from game.client.editor.panels.details_form import open_details
from game.client.editor.panels.tool_panels import FOOT, Panel
from game.client.editor.pen import Chosen, Pen, about_the_key
from game.client.editor.pieces import gist, piece_for
from game.client.lab import open_dungeon_lab
from game.client.pictures.figures import portrait
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, darker
from game.client.ui.draw.layout import grid, row
from game.client.ui.widgets.buttons import Button, Switch, Widget
from game.client.ui.widgets.text_field import TextField
from game.client.ui.widgets.tiles import word_tile
from rules.core.text import MAX_NAME
from rules.dungeon.adventure_file.values import MAX_TEXT
from rules.dungeon.checking import PlacedThing
from rules.dungeon.drafting import moving, own_kinds, things, wording
from rules.dungeon.drafting.details import details
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.map.grid import DOORS
from rules.dungeon.model.adventure import MAX_HEROES

DANGER = darker(HEART, 0.25)


def field(
    doc: AdventureDocument,
    name: str,
    rect: FRect,
    text: str,
    change: Callable[[Draft, str], Draft],
    blank: str,
    about: object = None,
    longest: int = MAX_NAME,
) -> TextField:
    """Each letter is an edit. A long text gets a block."""
    return TextField(
        name,
        rect,
        lambda: None,
        text=text,
        change=lambda typed: doc.edit(lambda draft: change(draft, typed), (name, about)),
        longest=longest,
        blank=blank,
        block=longest == MAX_TEXT,
    )


class Inspector(Panel):
    def __init__(
        self, doc: AdventureDocument, pen: Pen, to_map: Callable[[], object], chosen: Chosen
    ) -> None:
        super().__init__(doc, pen, to_map)
        self.chosen, self._draft = chosen, doc.draft

    def is_of(self, chosen: Chosen) -> bool:
        return chosen == self.chosen and self._draft is self.doc.draft


class RoomInspector(Inspector):
    @property
    def heading(self) -> str:
        return f"Room {self.chosen.room}"

    def widgets(self) -> list[Widget]:
        doc, number = self.doc, self.chosen.room
        room = doc.draft.room(number)
        last = FOOT.move_to(h=58, bottom=FOOT.bottom)
        darken = partial(doc.edit, partial(wording.darken, number=number, dark=not room.dark))
        forget = partial(doc.edit, partial(wording.forget_room, number=number))
        remove = partial(doc.edit, partial(moving.remove_room, number=number))
        corner = HEADING.move_to(w=104, h=34, midright=HEADING.midright)
        widgets: list[Widget] = [
            field(
                doc,
                "Room name",
                BODY.move_to(h=44),
                room.name,
                lambda draft, typed: wording.room_name(draft, number, typed),
                "Give it a name",
                number,
            ),
            field(
                doc,
                "Room text",
                BODY.move_to(y=BODY.y + 52, h=272),
                room.text,
                lambda draft, typed: wording.room_text(draft, number, typed),
                "What do the heroes see, hear and smell? It is read aloud as they look in.",
                number,
                MAX_TEXT,
            ),
        ]
        if number not in doc.draft.grid.areas:
            return [*widgets, Button("Forget this room", last, forget, colour=DANGER)]
        return [
            *widgets,
            Switch("Dark", last, darken, on=room.dark, note="Lit only by their torches"),
            Button("Remove", corner, remove, icon="cross", colour=DANGER),
        ]


class ThingInspector(Inspector):
    PICTURE = FRect(BODY.topleft, (92, 92))
    PARTY = BODY.move_to(y=BODY.y + 246, h=38)

    @property
    def heading(self) -> str:
        return self.doc.draft.things[self.chosen.square].thing.kind

    def widgets(self) -> list[Widget]:
        doc, square = self.doc, self.chosen.square
        entry = doc.draft.things[square]
        thing = entry.thing

        def change(hidden: bool, party: int) -> Callable[[], object]:
            return lambda: doc.edit(lambda d: things.change(d, square, hidden=hidden, party=party))

        always = piece_for(doc.rules, doc.draft, replace(thing, hidden=False)).hidden
        widgets: list[Widget] = [
            field(
                doc,
                "Its name",
                BODY.move_to(y=BODY.y + 98, h=44),
                thing.name,
                lambda draft, typed: things.rename(draft, square, typed),
                "A name of its own",
                square,
            ),
            Switch(
                "Hidden",
                BODY.move_to(y=BODY.y + 150, h=58),
                change(not thing.hidden, thing.party),
                on=thing.hidden or always,
                note="This kind always is" if always else "Until it is searched for",
                enabled=not always,
            ),
        ]
        for size, place in enumerate(row(self.PARTY, MAX_HEROES, 5), start=1):
            label = "Any" if size == 1 else f"{size}+"
            press = change(thing.hidden, size)
            widgets.append(word_tile(f"Party {size}", place, press, size == thing.party, label))
        return [*widgets, *self._buttons(entry)]

    def _buttons(self, entry: PlacedThing) -> list[Widget]:
        doc, square, kind = self.doc, self.chosen.square, entry.thing.kind
        places = iter(grid(FOOT.union(FOOT.move(0, -50)), 2, 2, 7))
        buttons: list[Widget] = []
        if entry.role in ("monster", "bystander", "treasure", "key"):
            aim, on = (
                partial(doc.edit, partial(things.aim_at, square=square)),
                doc.draft.is_goal(entry),
            )
            label = "The goal" if on else "Make goal"
            buttons.append(
                Button("Make goal", next(places), aim, label=label, icon="crown", enabled=not on)
            )
        if self._has_details:
            buttons.append(
                Button("Details", next(places), partial(open_details, doc, square), icon="pencil")
            )
        if kind in doc.outdated():
            renew = partial(doc.edit, partial(own_kinds.renew, names=[kind]))
            buttons.append(Button("Update", next(places), renew, icon="flask", colour=GREEN))
        elif kind in doc.home_made and entry.role == "monster":
            buttons.append(Button("To the Lab", next(places), self._to_the_lab, icon="flask"))
        erase, last = partial(self.pen.erase, square), list(places)[-1]
        return [*buttons, Button("Remove", last, erase, icon="cross", colour=DANGER)]

    def _to_the_lab(self) -> None:
        doc = self.doc
        kind = doc.draft.stock[doc.draft.things[self.chosen.square].thing.kind]
        open_dungeon_lab(doc.app, doc.rules).offer_own(kind)

    @cached_property
    def _has_details(self) -> bool:
        return bool(details(self.doc.draft, self.chosen.square, self.doc.rules))

    def paint(self, canvas: Canvas) -> None:
        doc, thing = self.doc, self.doc.draft.things[self.chosen.square].thing
        look = kind.look if (kind := doc.draft.kinds.get(thing.kind)) else {"like": "chest"}
        canvas.put(portrait(doc.app, thing.kind, look, self.PICTURE.h), self.PICTURE.center)
        words = BODY.move_to(x=self.PICTURE.right + 6, w=BODY.w - self.PICTURE.w - 6, h=92)
        canvas.paragraph(gist(doc.rules, doc.draft, thing, "\n"), words, 16, HAZE, anchor=LEFT)
        at = BODY.x + 2, self.PARTY.y - 17
        canvas.text("There for how many heroes?", at, 17, PAPER, "SemiBold", LEFT, BODY.w)


class DoorInspector(Inspector):
    heading = "Door"

    def widgets(self) -> list[Widget]:
        square = self.chosen.square
        rows = self.door_rows(DOORS[self.doc.draft.signs[square]], partial(self.pen.hang, square))
        erase = partial(self.pen.erase, square)
        return [*rows, Button("Remove", FOOT, erase, icon="cross", colour=DANGER)]

    def paint(self, canvas: Canvas) -> None:
        draft, square = self.doc.draft, self.chosen.square
        if DOORS[draft.signs[square]] == "locked":
            place = BODY.move_to(y=BODY.y + 272, h=70)
            canvas.paragraph(about_the_key(draft, square), place, 17, PAPER, anchor=CENTRE)


INSPECTORS = {"room": RoomInspector, "thing": ThingInspector, "door": DoorInspector}
