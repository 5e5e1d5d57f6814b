"""Diagrams of each game's dice. The numbers come from its rules."""

from collections.abc import Sequence

from assets.theme import DEFENSE, GOLD, GREEN, HEART, INK, MUTED, OFFENSE, WHITE, mix
from cards.booklets.diagram import Diagram, likeness
from cards.drawing import icons
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import draw_look
from cards.drawing.text import Style
from cards.faces.dungeon.stats import draw_stat
from rules.heroes import sheet as heroes
from rules.heroquest import results
from rules.heroquest.results import Degree
from rules.patrol import die_sizes
from rules.polyhedragon.sheet import CLASSES

_CELL = 32.0
_LABEL = Style("Bold", 7)
_TARGET = 13
_DEGREES = {
    Degree.CRITICAL: GOLD,
    Degree.SUCCESS: mix(GREEN, WHITE, 0.5),
    Degree.FAILURE: mix(MUTED, WHITE, 0.7),
    Degree.FUMBLE: mix(HEART, WHITE, 0.35),
}


def _die(pen: Pen, x: float, top: float, sides: int, label: str = "") -> None:
    draw_stat(pen, Box(x - _CELL / 2, top, _CELL, _CELL + 2), "", f"d{sides}")
    pen.text(label, x, top + _CELL, _LABEL, align=0.5)


def row_of(dice: Sequence[int], labels: Sequence[str] = ()) -> Diagram:
    def draw(pen: Pen) -> None:
        for number, sides in enumerate(dice):
            _die(pen, (number + 0.5) * _CELL, 1, sides, labels[number] if labels else "")

    return Diagram((len(dice) * _CELL, _CELL + (5 if labels else -4)), 1.25, draw)


def _red_and_blue(pen: Pen) -> None:
    for x, shape, colour, value in ((16, icons.SQUARE, OFFENSE, 5), (50, icons.SHIELD, DEFENSE, 3)):
        icons.sticker(pen, shape, x, 15, 26, colour)
        icons.die(pen, shape, x, 15, 24, colour, value)


RED_AND_BLUE = Diagram((66, 32), 1.5, _red_and_blue)


def _duel(pen: Pen) -> None:
    for x, like, skill, roll in ((30, "warrior", heroes.FIRST_SKILL, 5), (190, "lizard-man", 6, 5)):
        draw_look(pen, likeness(like), Box(x - 28, 0, 56, 56), 60)
        pen.text(f"SKILL {skill}", x, 63, _LABEL, align=0.5)
        _die(pen, 110 + 0.4 * (x - 110), 14, heroes.die(skill), f"rolls {roll}")
    pen.text("v", 110, 27, Style("BlackItalic", 14, MUTED), align=0.5)


def _classes(pen: Pen) -> None:
    for number, hero_class in enumerate(CLASSES.values()):
        x = 25 + 50 * number
        draw_look(pen, likeness(hero_class.name.lower()), Box(x - 24, 0, 48, 54), 60)
        _die(pen, x, 58, hero_class.die)


def _twenty_faces(pen: Pen) -> None:
    faces: dict[Degree, list[int]] = {}
    for roll in range(1, results.SIDES + 1):
        result = results.natural(results.Throw(_TARGET, roll))
        faces.setdefault(result.degree, []).append(roll)
    for degree, rolls in faces.items():
        for roll in rolls:
            face = Box(12.4 * (roll - 1), 0, 11.6, 16)
            pen.box(face, _DEGREES[degree], 2.5, edge=0.6)
            pen.text(str(roll), *face.centre, Style("Black", 7.5, INK), align=0.5)
        align = {Degree.CRITICAL: 0, Degree.FUMBLE: 1}.get(degree, 0.5)
        x = 12.4 * (rolls[0] - 1 + align * len(rolls))
        pen.text(str(degree), x, 23, Style("Bold", 8), align)


HEROES = {
    "skill-chart": row_of([*heroes.CHART], [f"from {n}" for n in heroes.CHART.values()]),
    "fighting": Diagram((220, 68), 1.1, _duel, "A tie, so the monster is slain."),
}
POLYHEDRAGON = {"heroes": Diagram((250, 86), 1, _classes)}
PATROL = {"die-sizes": row_of(die_sizes.SIDES)}
HEROQUEST = {
    "contest": Diagram(
        (248, 28), 1, _twenty_faces, f"The rolls of someone whose number is {_TARGET}."
    )
}
