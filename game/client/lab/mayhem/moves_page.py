"""The page for the twelve faces: pick one, then change its name, numbers and effects."""

from functools import partial

from msgspec import structs
from pygame import FRect

from assets.theme import DEFENSE, DUSK, GOLD, OFFENSE, PAPER, mix
from game.client.lab.chooser import Chooser
from game.client.lab.editing.document import MonsterDocument
from game.client.lab.editing.monsters import tidy
from game.client.lab.mayhem import edits
from game.client.lab.mayhem.edits import EVERY_SIDE, Side, TimedEffect
from game.client.lab.pages.page import PAGE, Page
from game.client.mayhem.drawing.card_view import DIE_COLOURS
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PLUM, lighter
from game.client.ui.draw.layout import row, tiled
from game.client.ui.widgets.buttons import Button, Widget, stepper
from game.client.ui.widgets.dice import draw_die
from game.client.ui.widgets.text_field import TextField
from game.client.ui.widgets.tiles import LuckyButton, Tile, word_tile
from game.client.window.app import App
from rules.core.dice import Dice
from rules.core.text import MAX_NAME
from rules.mayhem.effects import EFFECTS
from rules.mayhem.faces import MAX_EFFECTS, MAX_NUMBER, Face
from rules.mayhem.monster import SIDES, Monster

FACES = tiled(FRect(PAGE.x, PAGE.y, PAGE.w, 122), len(EVERY_SIDE), SIDES)
NAME = FRect(PAGE.x + 56, PAGE.y + 136, PAGE.w - 112, 46)
COUNTERS = row(FRect(PAGE.x, PAGE.y + 192, PAGE.w, 112), 3, 8)
SLOTS = tiled(FRect(PAGE.x, PAGE.y + 312, PAGE.w, 166), MAX_EFFECTS, 1)

# A face's field, its title, what it does, and its icon and colour.
NUMBERS = (
    ("dam", "Hit", "DAM to the next tile", "burst", OFFENSE),
    ("ranged", "Shoot", "DAM up to 2 tiles off", "skip", OFFENSE),
    ("defense", "Block", "DEF stops damage", "shield", DEFENSE),
)


class MovesPage(Page):
    label = "Moves"

    def __init__(self, app: App, doc: MonsterDocument[Monster], dice: Dice) -> None:
        self._app, self._doc, self._dice = app, doc, dice
        self.side = EVERY_SIDE[0]

    @property
    def _face(self) -> Face:
        return edits.face_at(self._doc.monster, self.side)

    def widgets(self) -> list[Widget]:
        face, doc = self._face, self._doc
        widgets: list[Widget] = [
            Tile(
                f"face-{side[0]}-{side[1]}",
                place,
                partial(setattr, self, "side", side),
                paint=partial(_paint_face, side, each),
                chosen=side == self.side,
                fill=mix(DUSK, DIE_COLOURS[side[0]], 0.25),
            )
            for side, each, place in zip(EVERY_SIDE, doc.monster.faces, FACES, strict=True)
        ]
        widgets += [
            TextField(
                "move-name",
                NAME,
                text=face.name,
                change=self._rename,
                longest=MAX_NAME,
                blank="Name this move",
            ),
            LuckyButton(
                "any-move-name",
                FRect(NAME.right + 10, NAME.y, NAME.h, NAME.h),
                lambda: doc.edit(edits.with_any_move_name(doc.monster, self.side, self._dice)),
                enabled=bool(face.numbers() or face.effects),
            ),
        ]
        for (field, *_), place in zip(NUMBERS, COUNTERS, strict=True):
            change, allowed = partial(self._set_number, field), range(MAX_NUMBER + 1)
            widgets += stepper(field, _counter(place), getattr(face, field), allowed, change)
        effects = edits.timed_effects(face)
        for slot, timed in enumerate(effects):
            widgets += self._effect_widgets(slot, timed)
        if len(effects) < MAX_EFFECTS:
            place, add = SLOTS[len(effects)].move_to(h=50), partial(self._choose, len(effects))
            widgets.append(Button("add-effect", place, add, "Add an effect", icon="plus"))
        return widgets

    def _effect_widgets(self, slot: int, timed: TimedEffect) -> list[Widget]:
        (effect, first), put = timed, partial(self._put, slot)
        id, x, y = f"effect-{slot + 1}", SLOTS[slot].x, SLOTS[slot].y + 8
        pick, label = partial(self._choose, slot), effect.word.capitalize()
        widgets: list[Widget] = [Button(id, FRect(x + 8, y, 112, 40), pick, label)]
        if effect.counted:
            widgets += stepper(
                id,
                _amount(SLOTS[slot]),
                effect.amount,
                range(1, MAX_NUMBER + 1),
                lambda amount: put(TimedEffect(type(effect)(amount), first)),
            )
        before, after = FRect(x + 282, y, 90, 40), FRect(x + 376, y, 90, 40)
        remove = FRect(x + 484, y, 40, 40)
        return [
            *widgets,
            word_tile(
                f"{id}-before", before, partial(put, TimedEffect(effect, True)), first, "Before"
            ),
            word_tile(
                f"{id}-after", after, partial(put, TimedEffect(effect, False)), not first, "After"
            ),
            Button(f"{id}-remove", remove, partial(put, None), icon="cross"),
        ]

    def paint(self, canvas: Canvas) -> None:
        face, (die, value) = self._face, self.side
        draw_die(canvas, (PAGE.x + 23, NAME.centery), 46, value, DIE_COLOURS[die])
        for (field, title, note, icon, colour), place in zip(NUMBERS, COUNTERS, strict=True):
            canvas.box(place, DUSK)
            written = canvas.text(title, (place.centerx + 14, place.y + 20), 21, PAPER, "Bold")
            canvas.icon(icon, (written.x - 17, place.y + 20), 24, lighter(colour, 0.2))
            canvas.text(note, (place.centerx, place.y + 43), 15, HAZE, "Regular", room=place.w - 8)
            number = getattr(face, field)
            canvas.text(str(number), _counter(place).center, 36, PAPER if number else PLUM, "Black")
        for (effect, first), place in zip(edits.timed_effects(face), SLOTS, strict=False):
            canvas.box(place, DUSK)
            if effect.counted:
                canvas.text(str(effect.amount), _amount(place).center, 28, PAPER, "Black")
            when = (
                "Before damage" if first else "If it hurts" if effect.on_enemy else "After damage"
            )
            written = canvas.text(f"{when}:", (place.x + 12, place.y + 64), 16, GOLD, anchor=LEFT)
            at, room = (written.right + 6, place.y + 64), place.right - written.right - 14
            canvas.text(effect.describe(), at, 16, PAPER, "Regular", LEFT, room)

    def _set(self, face: Face, typing: object = None) -> None:
        self._doc.edit(edits.with_face(self._doc.monster, self.side, face), typing)

    def _rename(self, typed: str) -> None:
        self._set(structs.replace(self._face, name=tidy(typed, MAX_NAME)), self.side)

    def _set_number(self, field: str, number: int) -> None:
        self._set(structs.replace(self._face, **{field: number}))

    def _put(self, slot: int, timed: TimedEffect | None) -> None:
        effects = edits.timed_effects(self._face)
        effects[slot : slot + 1] = [timed] if timed else []
        self._set(edits.with_effects(self._face, effects))

    def _choose(self, slot: int) -> None:
        old = next(iter(edits.timed_effects(self._face)[slot:]), None)

        def chosen(word: str) -> None:
            if not old or old.effect.word != word:
                self._put(slot, TimedEffect(EFFECTS[word](), bool(old and old.first)))

        options = {word: kind().describe() for word, kind in EFFECTS.items()}
        present = old.effect.word if old else None
        self._app.push(Chooser(self._app, "Pick an effect", options, chosen, present))


def _counter(place: FRect) -> FRect:
    return FRect(place.x + 10, place.bottom - 53, place.w - 20, 45)


def _amount(slot: FRect) -> FRect:
    return FRect(slot.x + 136, slot.y + 8, 126, 40)


def _paint_face(side: Side, face: Face, canvas: Canvas, rect: FRect, ink: str) -> None:
    """The die, the face's numbers beside it, and its effects underneath."""
    draw_die(canvas, (rect.x + 21, rect.y + 21), 28, side[1], DIE_COLOURS[side[0]])
    numbers = [(getattr(face, f), icon, c) for f, _, _, icon, c in NUMBERS if getattr(face, f)]
    size = (22, 22, 16, 12)[len(numbers)]
    for n, (number, icon, colour) in enumerate(numbers):
        y = rect.y + 21 + (n - (len(numbers) - 1) / 2) * size
        canvas.text(str(number), (rect.x + 48, y), size, ink, "Black", most=size)
        canvas.icon(icon, (rect.x + 67, y), size * 0.8, lighter(colour, 0.3 * (ink == PAPER)))
    if not numbers:
        canvas.text("–", (rect.x + 57, rect.y + 21), size, ink, "Black", most=size)
    words = ", ".join(effect.word for effect in face.effects)
    canvas.text(words, (rect.centerx, rect.bottom - 12), 14, ink, room=rect.w - 8)
