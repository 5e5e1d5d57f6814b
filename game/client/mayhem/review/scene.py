"""Stepping through a finished duel, with the better move shown at each mistake."""

from functools import partial

import pygame
from pygame import FRect

from assets.theme import GOLD, HEART, PAPER
from game.client.mayhem.coach.marks import draw_plan
from game.client.mayhem.panels.player_panel import draw_hearts
from game.client.mayhem.review import panels, words
from game.client.mayhem.review.graph import ChanceGraph
from game.client.mayhem.ring.camera import Camera
from game.client.mayhem.ring.director import Director
from game.client.mayhem.ring.view import RingView
from game.client.mayhem.session import MayhemSession
from game.client.mayhem.thinking.thinker import thinker_of
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import PANEL, PLUM
from game.client.ui.draw.layout import row
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.badges import draw_seat, draw_waiting
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.mayhem.coach import Moment, Review
from rules.mayhem.plans import Plan

CAMERA = Camera((320, 268), 124)
HEARTS = FRect(20, 16, 606, 42)
BUTTONS = FRect(300, 652, 960, 58)


class ReviewScene(Scene):
    def __init__(self, app: App, session: MayhemSession) -> None:
        super().__init__(app)
        self._session, self._game = session, session.game
        self.ring = RingView(app.gallery, self._game.monsters, CAMERA)
        self._director = Director(self._game, self.ring, app.sound, self._game.start())
        self.review: Review | None = None
        self.graph: ChanceGraph | None = None
        self.step = 0  # 0 is the opening; after that, the number of the moment
        self._played: Plan | None = None
        thinker_of(app).try_again()

    @property
    def _moments(self) -> tuple[Moment, ...]:
        return self.review.moments if self.review else ()

    @property
    def moment(self) -> Moment | None:
        return self._moments[self.step - 1] if self.step else None

    @property
    def moving(self) -> bool:
        return self._director.playing or bool(self.ring.particles.flying)

    def update(self, seconds: float) -> None:
        if self.review is None and (review := thinker_of(self.app).review(self._session)):
            self.review, self.graph = review, ChanceGraph(review, self._game.players)
            self.go_to(0)
        self._director.update(seconds, self.app.pace)

    def go_to(self, step: int) -> None:
        """A mistake is shown frozen, just before it is made. Other moments are acted out."""
        onward, self.step = step == self.step + 1, step
        moment = self.moment
        self._played = words.played(self._game, moment) if moment else None
        if moment is None:
            in_corners = (each.after for each in self._moments if all(each.after.poses))
            self._director.cut_to(next(in_corners, self._game.start()))
        elif words.is_mistake(moment):
            self._director.cut_to(moment.before)
        else:
            self._director.cut_to(moment.before if onward else moment.after)
            if onward:
                self._director.play(moment.events, moment.after, by_hand=(0, 1))

    def widgets(self) -> list[Widget]:
        done = Button("back", FRect(20, 652, 130, 58), self.back, "Back", icon="left")
        if self.review is None:
            done.main = True
            return [done]
        mistakes = [n for n, moment in enumerate(self._moments, 1) if words.is_mistake(moment)]
        earlier = max((n for n in mistakes if n < self.step), default=-1)
        later = min((n for n in mistakes if n > self.step), default=-1)
        usual = "next-mistake" if later > 0 else "step-on"
        done.main = self.step == len(self._moments)

        def jump(id: str, place: FRect, label: str, step: int, hint: str, key: int) -> Button:
            go, able = partial(self.go_to, step), 0 <= step <= len(self._moments)
            return Button(
                id, place, go, label, hint=hint, keys=(key,), enabled=able, main=id == usual
            )

        first, back, on, last = row(BUTTONS, 4)
        return [
            done,
            jump("last-mistake", first, "Last mistake", earlier, "Page Up", pygame.K_PAGEUP),
            jump("step-back", back, "Step back", self.step - 1, "←", pygame.K_LEFT),
            jump("step-on", on, "Step on", self.step + 1, "→", pygame.K_RIGHT),
            jump("next-mistake", last, "Next mistake", later, "Page Down", pygame.K_PAGEDOWN),
        ]

    def on_click(self, at: Point) -> None:
        if self.graph and (step := self.graph.step_at(at)) is not None:
            self.go_to(step)
        else:
            self._director.skip()

    def on_scroll(self, steps: int) -> None:
        self.go_to(max(0, min(len(self._moments), self.step + steps)))

    def paint(self, canvas: Canvas) -> None:
        game, moment = self._game, self.moment
        self.ring.draw(canvas, self.app.idle_clock)
        if moment and moment.best and words.is_mistake(moment):
            if self._played:
                draw_plan(canvas, CAMERA, game, moment.before, self._played, HEART, "cross")
            draw_plan(canvas, CAMERA, game, moment.before, moment.best)
        self.ring.particles.draw(canvas)
        for seat, place in enumerate(row(HEARTS, 2)):
            canvas.box(place, PANEL, 12, PLUM)
            draw_seat(canvas, (place.x + 22, place.centery), 26, seat)
            hearts = FRect(place.x + 44, place.y + 7, place.w - 52, place.h - 14)
            tokens = self._director.shown.tokens[seat]
            draw_hearts(canvas, hearts, tokens, game.entrants[seat].health)
        if not (self.review and self.graph):
            self._draw_waiting(canvas)
            return
        self.graph.draw(canvas, self.step)
        panels.draw_summary(canvas, game, self.review)
        if moment:
            was = self._moments[self.step - 2].odds if self.step > 1 else self.review.opening
            panels.draw_moment(canvas, game, moment, was.score, self._played)
        else:
            panels.draw_opening(canvas, self.review)

    def _draw_waiting(self, canvas: Canvas) -> None:
        place = panels.STORY
        canvas.box(place, PANEL, 14, PLUM)
        if fault := thinker_of(self.app).fault(self._game):
            text = f"The coach cannot review this match: {fault}."
            canvas.paragraph(text, place.inflate(-40, -20), 22, PAPER, "Bold", CENTRE)
            return
        at = place.move(0, -24).center
        canvas.text("The coach is going over the match", at, 26, GOLD, "Bold")
        draw_waiting(canvas, place.move(0, 34).center, self.app.clock)
