"""The list of the dungeon's problems. Clicking one goes to its place on the map."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from assets.theme import GREEN, PAPER
from game.client.dialogs.dialog import Dialog
from game.client.editor.document import AdventureDocument
from game.client.editor.layout import PROBLEMS
from game.client.editor.map.overlay import draw_pin
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from game.client.ui.draw.layout import grid
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.pages import Pages
from game.client.ui.widgets.tiles import Tile
from rules.core.phrases import counted
from rules.core.text import sentence
from rules.dungeon.drafting import own_kinds
from rules.dungeon.drafting.problems import Problem, number_in

HEAD = FRect(PROBLEMS.x + 12, PROBLEMS.y + 6, PROBLEMS.w - 20, 32)
PLACES = grid(FRect(PROBLEMS.x + 8, PROBLEMS.y + 42, PROBLEMS.w - 16, PROBLEMS.h - 50), 1, 2, 5)


class ProblemList:
    def __init__(self, doc: AdventureDocument, go_to: Callable[[Problem], object]) -> None:
        self._doc, self._go_to = doc, go_to
        self.pages = Pages()
        self._last = -1

    def widgets(self) -> list[Widget]:
        problems = self._doc.problems
        widgets: list[Widget] = [
            Tile(f"problem-{n + 1}", place, partial(self._visit, n), paint=partial(_draw, problem))
            for (n, problem), place in self.pages.shown(list(enumerate(problems)), PLACES)
        ]
        if len(problems) > 1:
            place, on = HEAD.move_to(w=88, right=HEAD.right), partial(self._visit, self._last + 1)
            widgets.append(Button("next-problem", place, on, "Next", keys=(pygame.K_n,)))
        return widgets

    def _visit(self, number: int) -> None:
        self._last = number % len(self._doc.problems)
        self.pages.page = self._last // len(PLACES)
        self._go_to(self._doc.problems[self._last])

    def paint(self, canvas: Canvas) -> None:
        canvas.box(PROBLEMS, PANEL, 14)
        faults, count = len(self._doc.faults), len(self._doc.problems)
        if not count and self._doc.checking:
            canvas.text("Checking the story…", PROBLEMS.center, 20, HAZE)
            return
        if not count:
            canvas.icon("dot", (PROBLEMS.centerx, PROBLEMS.y + 56), 56, GREEN)
            canvas.icon("tick", (PROBLEMS.centerx, PROBLEMS.y + 56), 32, PAPER)
            canvas.text("Ready to play", (PROBLEMS.centerx, PROBLEMS.y + 110), 24, PAPER, "Bold")
            words = PROBLEMS.inflate(-24, 0).move_to(y=PROBLEMS.y + 128, h=54)
            canvas.paragraph(
                "The goal and every room can be reached.", words, 16, HAZE, anchor=CENTRE
            )
            return
        heading = f"{counted(faults, 'thing')} to fix" if faults else f"Playable · {count} to check"
        canvas.text(heading, HEAD.midleft, 19, PAPER, "Bold", LEFT, HEAD.w - 94)


def offer_to_mend(doc: AdventureDocument, problem: Problem) -> None:
    """Offers to fix a kind that was typed wrongly into the file, since no tool can edit one."""
    if (index := number_in(problem.fault, "kinds")) is None:
        return
    name, key = doc.draft.adventure.kinds[index].name, problem.fault.key
    if key[2:3] == ("look",):
        offer, mend = "Leave that word out?", partial(own_kinds.drop_look, key=str(key[-1]))
    elif key[2:3] == ("picture",):
        offer, mend = "Leave the picture out?", partial(own_kinds.drop_picture)
    else:
        offer, mend = f"Take this {name} out of the dungeon?", partial(own_kinds.forget)
    yes = "Yes", partial(doc.edit, partial(mend, index=index))
    text = f"{sentence(problem.fault.cause)}\n{offer}"
    doc.app.push(Dialog(doc.app, "Mend it?", text, "No", [yes], main=1))


def _draw(problem: Problem, canvas: Canvas, place: FRect, ink: str) -> None:
    draw_pin(canvas, (place.x + 20, place.centery), problem.warning, 22)
    words = FRect(place.x + 40, place.y + 2, place.w - 46, place.h - 4)
    canvas.paragraph(problem.words, words, 16, ink, anchor=LEFT)
