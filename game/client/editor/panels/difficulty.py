"""Bots play the dungeon, and say how hard they found it."""

from functools import partial
from itertools import pairwise

from pygame import FRect

from assets.theme import GOLD, GREEN, HEART, INK, NIGHT, PAPER, WHITE, mix
from cad.processes import report
from game.client.dialogs.dialog import Popup
from game.client.editor.document import AdventureDocument
from game.client.ui.draw.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, darker
from game.client.ui.draw.layout import row
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.badges import draw_waiting
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import word_tile
from game.client.worker import Worker
from rules.core.phrases import counted
from rules.core.text import sentence
from rules.dungeon.drafting.estimate import GRADES, BotGame, Estimate, grade, play_games
from rules.dungeon.model.adventure import MAX_HEROES, Adventure
from rules.dungeon.model.kinds import Kinds
from rules.games import DUNGEON_GAMES

GAMES = 30  # at a time
USUAL_PARTY = 3
_TINTS = (GREEN, mix(GREEN, GOLD, 0.55), mix(GOLD, HEART, 0.5), HEART)


def play(adventure: Adventure, stock: Kinds, heroes: int, numbers: range) -> None:
    """A worker's job. It reports each game as it ends."""
    for each in play_games(DUNGEON_GAMES[adventure.game], adventure, stock, heroes, numbers):
        report(each)


class DifficultyPopup(Popup):
    holds_work = True

    def __init__(self, doc: AdventureDocument, worker: Worker) -> None:
        super().__init__(doc.app, "How hard is it?", (900, 640))
        self._adventure, self._stock, self._worker = doc.standalone, dict(doc.draft.stock), worker
        self._estimates: dict[int, Estimate] = {}
        self.heroes, self._wanted, self.fault = USUAL_PARTY, 0, ""
        self._play_to(GAMES)

    @property
    def estimate(self) -> Estimate:
        return self._estimates.get(self.heroes, Estimate())

    def closed(self) -> None:
        self._stop()

    def _choose(self, heroes: int) -> None:
        self._stop()
        self.heroes = heroes
        self._play_to(max(GAMES, len(self.estimate.games)))

    def _play_to(self, games: int) -> None:
        numbers, self._wanted, self.fault = range(len(self.estimate.games), games), games, ""
        if numbers:
            work = partial(play, self._adventure, self._stock, self.heroes, numbers)
            self._worker.run(self, work, self._ended, self._ended, self._add)

    def _add(self, game: BotGame) -> None:
        self._estimates[self.heroes] = Estimate((*self.estimate.games, game))

    def _ended(self, fault: str | None) -> None:
        self.fault = fault or ""

    def _stop(self) -> None:
        if self._worker.busy:
            self._worker.cancel()

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for n, at in enumerate(row(self.body.move_to(h=44), MAX_HEROES, 8), start=1):
            press, label = partial(self._choose, n), counted(n, "hero", "heroes")
            widgets.append(word_tile(f"heroes-{n}", at, press, n == self.heroes, label))
        left, right = row(self.foot, 2, 16, 250)
        if self._worker.busy:
            stop = Button("stop", left, self._stop, "Stop here")
            return [*widgets, stop, Button("close", right, self.back, "Cancel")]
        press = partial(self._play_to, len(self.estimate.games) + GAMES)
        more = Button("more", left, press, f"{GAMES} more games", icon="bot")
        return [*widgets, more, Button("close", right, self.back, "Done", main=True)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body, estimate = self.body, self.estimate
        self._draw_games(canvas, body.move_to(y=body.y + 60, h=26))
        if estimate.games:
            self._draw_verdict(canvas, (body.centerx, body.y + 130))
        elif self._worker.busy:
            draw_waiting(canvas, (body.centerx, body.y + 140), self.app.clock)
        self._draw_scale(canvas, body.move_to(y=body.y + 214, h=40))
        words = sentence(self.fault) if self.fault else self._findings()
        canvas.paragraph(words, body.move_to(y=body.y + 282, h=124), 20, anchor=CENTRE)
        note = (
            "Bots never tire and never have a bright idea, so your players will fare differently."
        )
        canvas.paragraph(note, body.move_to(y=body.y + 412, h=52), 16, HAZE, "Italic", CENTRE)

    def _draw_games(self, canvas: Canvas, rect: FRect) -> None:
        """The latest batch, a tick or a cross each."""
        games = self.estimate.games[max(0, self._wanted - GAMES) :]
        for n, place in enumerate(row(rect, GAMES, 2)):
            won = games[n].won if n < len(games) else None
            canvas.icon("dot", place.center, 24, NIGHT if won is None else GREEN if won else HEART)
            if won is not None:
                canvas.icon("tick" if won else "cross", place.center, 14, WHITE)

    def _draw_verdict(self, canvas: Canvas, at: Point) -> None:
        low, high = self.estimate.margin
        words = " to ".join(dict.fromkeys((grade(high), grade(low))))
        sure = len(self.estimate.games) >= 10
        canvas.shout(words if sure else "Too soon to say", at, 52, GOLD if sure else PAPER)

    def _draw_scale(self, canvas: Canvas, rect: FRect) -> None:
        """Easy at the left. The bracket is the margin, and the arrow the share that was won."""

        def x_of(share: float) -> float:
            return rect.right - rect.w * share

        bounds = pairwise((1, *(least for _, least in GRADES)))
        for (word, _), (most, least), tint in zip(GRADES, bounds, _TINTS, strict=True):
            zone = rect.move_to(x=x_of(most) + 1, w=rect.w * (most - least) - 2)
            canvas.box(zone, darker(tint, 0.2), 8)
            canvas.text(word, zone.center, 19, WHITE, "Bold", room=zone.w - 8)
        if self.estimate.games:
            low, high = self.estimate.margin
            line = FRect(x_of(high), rect.y - 16, rect.w * (high - low), 4)
            for bar in (line, *(FRect(x - 2, line.y - 6, 4, 16) for x in (line.x, line.right))):
                canvas.fill(bar, PAPER)
            canvas.icon("down", (x_of(self.estimate.share), line.y - 2), 30, GOLD, INK)
        for words, x, anchor in (("Always won", rect.x, LEFT), ("Never won", rect.right, RIGHT)):
            canvas.text(words, (x, rect.bottom + 15), 15, HAZE, anchor=anchor)

    def _findings(self) -> str:
        estimate, running = self.estimate, self._worker.busy
        if not (games := len(estimate.games)):
            return "The bots are putting their boots on." if running else "No game was played."
        low, high = estimate.margin
        fights = round(sum(each.fights for each in estimate.games) / games)
        fighting = f"about {counted(fights, 'fight')} in each" if fights else "hardly a fight"
        lines = [
            f"Bots won {estimate.won} of {counted(games, 'game')}, with {fighting}.",
            f"In the long run they would probably win between {low:.0%} and {high:.0%}.",
        ]
        losses = [
            f"{count} fell in {'a corridor' if area < 0 else self._adventure.room_name(area)}"
            for area, count in estimate.falls.most_common(2)
        ]
        losses += [f"{estimate.gave_up} gave up and went home"] * bool(estimate.gave_up)
        return "\n".join([*lines, *[f"Of those who lost, {', '.join(losses)}."] * bool(losses)])
