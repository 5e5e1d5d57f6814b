"""The panel at the right, for what is selected: a room, a thing or a door."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from assets.theme import GREEN, HEART, PAPER
from game.client.dialogs.menu import Choice, Menu
from game.client.editor.details.sheet import open_details
from game.client.editor.document import AdventureDocument
from game.client.editor.fields import text_field
from game.client.editor.layout import BODY, HEADING
from game.client.editor.panels.tool_panels import FOOT, Panel
from game.client.editor.pen import Pen, Selection, key_note
from game.client.editor.pictures import draw_door, draw_swatch
from game.client.editor.pieces import UNKNOWN, piece_for, summary_of, words_and_gifts
from game.client.editor.story.words import icon, picture_of
from game.client.editor.tools import DOOR_KINDS
from game.client.lab import open_dungeon_lab
from game.client.pictures.figures import portrait
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, darker
from game.client.ui.draw.layout import grid, row
from game.client.ui.widgets.buttons import Button, Switch, Widget
from game.client.ui.widgets.rows import MORE, Row
from game.client.ui.widgets.tiles import word_tile
from rules.dungeon.adventure_file.values import MAX_TEXT
from rules.dungeon.checking.contents import PlacedThing
from rules.dungeon.drafting import doors, moving, own_kinds, things, wording
from rules.dungeon.drafting.details import WORDS
from rules.dungeon.map.grid import DOORS
from rules.dungeon.model.adventure import MAX_HEROES
from rules.dungeon.model.furniture import twin_of
from rules.dungeon.model.kinds import ROOM_THEMES

DANGER = darker(HEART, 0.25)


class Inspector(Panel):
    def __init__(self, doc: AdventureDocument, pen: Pen, selection: Selection) -> None:
        super().__init__(doc, pen)
        self.selection = selection


class RoomInspector(Inspector):
    @property
    def heading(self) -> str:
        return f"Room {self.selection.room}"

    def widgets(self) -> list[Widget]:
        doc, number = self.doc, self.selection.room
        room = doc.draft.room(number)
        last = FOOT.move_to(h=58, bottom=FOOT.bottom)
        darken = partial(doc.edit, partial(wording.darken, number=number, dark=not room.dark))
        forget = partial(doc.edit, partial(wording.forget_room, number=number))
        remove = partial(doc.edit, partial(moving.remove_room, number=number))
        corner = HEADING.move_to(w=104, h=34, midright=HEADING.midright)
        widgets: list[Widget] = [
            text_field(
                doc,
                "room-name",
                BODY.move_to(h=44),
                room.name,
                wording.room_name,
                number,
                "Give it a name",
            ),
            text_field(
                doc,
                "room-text",
                BODY.move_to(y=BODY.y + 52, h=216),
                room.text,
                wording.room_text,
                number,
                "What do the heroes see, hear and smell? It is read aloud as they look in.",
                MAX_TEXT,
            ),
        ]
        if number not in doc.draft.grid.areas:
            return [*widgets, Button("forget", last, forget, "Forget this room", colour=DANGER)]
        return [
            *widgets,
            self._theme_row(last.move_to(h=50, bottom=last.y - 6)),
            Switch("dark", last, darken, "Dark", on=room.dark, note="Lit only by their torches"),
            _remove_button(corner, remove),
        ]

    def _theme_row(self, place: FRect) -> Row:
        doc, number = self.doc, self.selection.room
        now, usual = doc.draft.room(number).theme, doc.draft.adventure.theme

        def swatch(theme: str, place: FRect) -> None:
            draw_swatch(doc.app.canvas, place.inflate(-6, -6), theme or usual)

        def label(theme: str) -> str:
            return theme.capitalize() or f"As the rest: {usual}"

        choices = [
            Choice(
                label(theme),
                partial(doc.edit, partial(wording.room_theme, number=number, theme=theme)),
                on=theme == now,
                picture=partial(swatch, theme),
            )
            for theme in ("", *ROOM_THEMES)
        ]

        def choose() -> None:
            doc.app.push(Menu(doc.app, "What is this room built of?", choices))

        return Row("theme", place, choose, label(now), value=MORE, picture=partial(swatch, now))


class ThingInspector(Inspector):
    PICTURE = FRect(BODY.topleft, (92, 92))
    PARTY = BODY.move_to(y=BODY.y + 246, h=38)

    @property
    def heading(self) -> str:
        return self.doc.draft.entry(self.selection.listed).thing.kind

    def widgets(self) -> list[Widget]:
        doc, which = self.doc, self.selection.listed
        entry = doc.draft.entry(which)
        thing = entry.thing

        def change(hidden: bool, party: int) -> Callable[[], object]:
            return lambda: doc.edit(lambda d: things.change(d, which, hidden=hidden, party=party))

        always = piece_for(doc.rules, doc.draft, replace(thing, hidden=False)).hidden
        widgets: list[Widget] = [
            text_field(
                doc,
                "thing-name",
                BODY.move_to(y=BODY.y + 98, h=44),
                thing.name,
                things.rename,
                which,
                "A name of its own",
            ),
            Switch(
                "hidden",
                BODY.move_to(y=BODY.y + 150, h=58),
                change(not thing.hidden, thing.party),
                "Hidden",
                on=thing.hidden or always,
                note="This kind always is" if always else "Until it is searched for",
                enabled=not always,
            ),
        ]
        for size, place in enumerate(row(self.PARTY, MAX_HEROES, 5), start=1):
            label = "Any" if size == 1 else f"{size}+"
            press = change(thing.hidden, size)
            widgets.append(word_tile(f"party-{size}", place, press, size == thing.party, label))
        return [*widgets, *self._buttons(entry)]

    def _buttons(self, entry: PlacedThing) -> list[Widget]:
        doc, which, kind = self.doc, self.selection.listed, entry.thing.kind
        places = iter(grid(FOOT.union(FOOT.move(0, -50)), 2, 2, 7))
        buttons: list[Widget] = []
        if entry.role in ("monster", "bystander", "treasure", "key"):
            press = partial(doc.edit, partial(things.set_goal_at, which=which))
            on = doc.draft.is_goal(entry)
            label = "The goal" if on else "Make goal"
            buttons.append(Button("goal", next(places), press, label, icon="crown", enabled=not on))
        if entry.role not in (None, "hero"):
            speaks = entry.role != "monster" and words_and_gifts(doc.rules, doc.draft, entry)
            show = partial(open_details, doc, which, WORDS if speaks else "")
            buttons.append(Button("details", next(places), show, "Details", icon="pencil"))
        if twin_of(kind, doc.draft.kinds):
            turn = partial(doc.edit, partial(things.turn, which=which))
            buttons.append(Button("turn", next(places), turn, "Turn"))
        if kind in doc.outdated():
            renew = partial(doc.edit, partial(own_kinds.renew, names=[kind]))
            buttons.append(
                Button("update", next(places), renew, "Update", icon="flask", colour=GREEN)
            )
        elif kind in doc.own_names and entry.role == "monster":
            visit = partial(self._to_the_lab, kind)
            buttons.append(Button("lab", next(places), visit, "To the Lab", icon="flask"))
        erase, last = partial(self.pen.erase, self.selection.square), list(places)[-1]
        return [*buttons, _remove_button(last, erase)]

    def _to_the_lab(self, kind: str) -> None:
        open_dungeon_lab(self.doc.app, self.doc.rules).offer_own(self.doc.draft.stock[kind])

    def paint(self, canvas: Canvas) -> None:
        doc, entry = self.doc, self.doc.draft.entry(self.selection.listed)
        thing = entry.thing
        look = doc.draft.kinds.get(thing.kind, UNKNOWN).look | thing.look
        spoken = words_and_gifts(doc.rules, doc.draft, entry) * (entry.role != "monster")
        canvas.put(portrait(doc.app, thing.kind, look, self.PICTURE.h), self.PICTURE.center)
        words = BODY.move_to(x=self.PICTURE.right + 6, w=BODY.w - self.PICTURE.w - 6, h=92)
        canvas.paragraph(
            spoken or summary_of(doc.rules, doc.draft, thing, "\n"), words, 16, HAZE, anchor=LEFT
        )
        at = BODY.x + 2, self.PARTY.y - 17
        canvas.text("There for how many heroes?", at, 17, PAPER, "SemiBold", LEFT, BODY.w)


class DoorInspector(Inspector):
    heading = "Door"

    def widgets(self) -> list[Widget]:
        square = self.selection.square
        now, change = DOORS[self.doc.draft.signs[square]], partial(self.pen.put_door, square)
        rows = self.option_rows(DOOR_KINDS, now, change, draw_door)
        if now != "locked":
            return [*rows, _remove_button(FOOT, partial(self.pen.erase, square))]
        first, last = row(FOOT, 2, 7)
        key = Button("key", first, self._choose_key, "Its key", icon="key")
        return [*rows, key, _remove_button(last, partial(self.pen.erase, square))]

    def _choose_key(self) -> None:
        doc, square = self.doc, self.selection.square
        draft, locks = doc.draft, doc.draft.locks_at(square)

        def fit(name: str | None) -> Callable[[], object]:
            return partial(doc.edit, partial(doors.set_key, square=square, name=name))

        names = {each.name for each in draft.entries if each.role == "key"}
        names |= {kind.name for kind in draft.adventure.kinds if kind.role == "key"}
        choices = [
            Choice(
                "No key",
                fit(""),
                "Only the story opens it",
                on=not locks,
                picture=icon(doc, "lock"),
            ),
            Choice("A new key", fit(None), "It is put on the near side", picture=icon(doc, "plus")),
            *(
                Choice(name, fit(name), on=name in locks, picture=picture_of(doc, "item", name))
                for name in sorted({*names, *locks})
            ),
        ]
        doc.app.push(Menu(doc.app, "What opens this room’s locked doors?", choices))

    def paint(self, canvas: Canvas) -> None:
        draft, square = self.doc.draft, self.selection.square
        if DOORS[draft.signs[square]] == "locked":
            place = BODY.move_to(y=BODY.y + 272, h=70)
            words = key_note(draft, square, bool(self.doc.links.at(square)))
            canvas.paragraph(words, place, 17, PAPER, anchor=CENTRE)


def _remove_button(place: FRect, press: Callable[[], object]) -> Button:
    return Button("remove", place, press, "Remove", icon="cross", colour=DANGER)


INSPECTORS = {"room": RoomInspector, "thing": ThingInspector, "door": DoorInspector}
