"""Choosing another game for a monster, and whose side it is on there."""

from functools import partial

from pygame import FRect

from assets.theme import GAME_COLOURS, GREEN, HEART, NIGHT, PAPER, mix
from game.client.dialogs.dialog import Popup
from game.client.sharing import jobs
from game.client.sharing.receiving import Reception
from game.client.sharing.tiles import Likeness
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from game.sharing.taking import Side, is_dungeon_boss
from rules.dungeon.model.kinds import Kind
from rules.games import GAMES, MAYHEM
from rules.mayhem.monster import Monster


class TakeTo(Popup):
    def __init__(self, app: App, game: str, monster: Monster | Kind) -> None:
        super().__init__(app, f"Where shall {monster.name} go?", (1220, 640))
        self._game, self._monster = game, monster
        self._likeness = Likeness(app, game, monster)
        self._ways = {to: ways for to in GAMES if (ways := self._ways_into(to))}
        self._places = row(self.body.move_to(h=self.body.h - 34), len(self._ways), 12, 270)

    def _ways_into(self, to: str) -> dict[Side, str]:
        """In its own game it can only change sides."""
        ways: dict[Side, str] = {"foe": "As a foe", "hero": "As a hero"}
        if to == MAYHEM:
            if self._game == MAYHEM:
                return {}
            boss = is_dungeon_boss(self._game, self._monster)
            return (
                {"foe": "As a boss", "hero": "As a wrestler"} if boss else {"hero": "As a wrestler"}
            )
        if to == self._game:
            del ways["hero" if self._monster.role == "hero" else "foe"]
        return ways

    def _go(self, to: str, side: Side) -> None:
        self.app.pop()
        work = partial(jobs.take_to, self._game, self._monster, to, side)
        Reception(self.app).start(f"Off to {GAMES[to].title}", work)

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for (to, ways), place in zip(self._ways.items(), self._places, strict=True):
            for side, label in ways.items():
                hero = side == "hero"
                at = FRect(place.x + 8, place.bottom - (64 if hero else 126), place.w - 16, 56)
                icon, colour = ("shield", GREEN) if hero else ("burst", HEART)
                press = partial(self._go, to, side)
                widgets.append(Button(f"{to}-{side}", at, press, label, icon=icon, colour=colour))
        return [*widgets, Button("cancel", row(self.foot, 1, widest=220)[0], self.back, "Cancel")]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for to, place in zip(self._ways, self._places, strict=True):
            canvas.box(place, mix(NIGHT, GAME_COLOURS[to], 0.3), 16, GAME_COLOURS[to], 2)
            title = place.inflate(-12, 0).move_to(y=place.y + 4, h=62)
            canvas.paragraph(GAMES[to].title, title, 24, PAPER, "BlackItalic", CENTRE)
            stage = FRect(place.x + 8, title.bottom + 2, place.w - 16, place.h - 202)
            self._likeness.draw(canvas, stage, to)
        words = (
            "It keeps its name and its body, and fights by that game’s rules. It stays here too."
        )
        canvas.text(words, (self.body.centerx, self.body.bottom - 10), 20, HAZE, room=self.body.w)
