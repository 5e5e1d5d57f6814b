"""The champion's celebration, with those it beat on the way looking on."""

from pygame import FRect, Vector2

from assets.theme import GOLD, HEART, INK, PAPER, SEAT_COLOURS
from game.client.mayhem.drawing.portrait import draw_portrait
from game.client.mayhem.ring.camera import Camera
from game.client.mayhem.ring.view import RingView
from game.client.playing.end_screen import EndScreen
from game.client.ui.animation.timeline import arc
from game.client.ui.draw.canvas import LEFT, STAGE, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, darker
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from rules.mayhem import ring
from rules.mayhem.ring import Facing, Pose
from rules.mayhem.state import Entrant
from rules.mayhem.tournament import Tournament

CAMERA = Camera((410, 450), 150)
SIDE = FRect(830, 190, 410, 420)
PARTY_SECONDS = 12
FIREWORK_EVERY = 0.6
_RIVALS = (Pose(6, Facing.EAST), Pose(8, Facing.WEST), Pose(0, Facing.SOUTH))


def _beaten_rivals(tournament: Tournament) -> list[tuple[str, Entrant]]:
    """Each round that the champion fought in, and whom it beat there."""
    rounds = tournament.rounds()
    champion = rounds[-1].bouts[0].winner
    return [
        (stage.bout_name, tournament.contestants[side].entrant)
        for stage in rounds
        for bout in stage.bouts
        if bout.winner == champion
        for side in bout.sides
        if side is not None and side != champion
    ]


class Celebration(EndScreen):
    def __init__(self, app: App, tournament: Tournament) -> None:
        super().__init__(app)
        champion = tournament.champion()
        assert champion
        self._champion, self._rivals = champion.entrant, _beaten_rivals(tournament)[::-1]
        monsters = [self._champion.monster, *(rival.monster for _, rival in self._rivals)]
        self._ring = RingView(app.gallery, monsters, CAMERA, numbered=False)
        self._ring.show((Pose(ring.DIAMOND, Facing.SOUTH), *_RIVALS[: len(self._rivals)]))
        self._ring.figures[0].size, self._ring.cheering = 1.6, PARTY_SECONDS
        self._fireworks = 0
        app.sound.play("cheer")

    @property
    def moving(self) -> bool:
        return self.age < PARTY_SECONDS or bool(self._ring.particles.flying)

    def widgets(self) -> list[Widget]:
        place = FRect(SIDE.x, SIDE.bottom + 16, SIDE.w, 70)
        return [Button("close", place, self.back, "Hooray!", main=True, hint="Enter")]

    def update(self, seconds: float) -> None:
        self._ring.update(seconds)
        party = self.age < PARTY_SECONDS
        self._ring.figures[0].height = 0.22 * arc(self.age * 1.5 % 1) * party
        if party and self.age >= self._fireworks * FIREWORK_EVERY:
            n, particles = self._fireworks, self._ring.particles
            self._fireworks += 1
            at = 90 + 640 * (n % 2) + 30 * (n % 3), 250 + 40 * (n % 3)
            particles.spray("star", at, 8, 26, SEAT_COLOURS[n % len(SEAT_COLOURS)])
            particles.confetti(STAGE, 14 if n else 70, (*SEAT_COLOURS, GOLD, HEART, PAPER))

    def paint(self, canvas: Canvas) -> None:
        self._ring.draw(canvas, self.app.idle_clock)
        x, y = CAMERA.point(Vector2(), self._ring.figures[0].height)
        canvas.icon("crown", (x, y - 252), 66, GOLD, INK)
        canvas.box(SIDE, PANEL, 18, GOLD, 3)
        cup = SIDE.centerx, SIDE.y + (SIDE.h - 68 * len(self._rivals)) / 2
        canvas.icon("burst", cup, 204, PLUM)
        canvas.icon("cup", cup, 136, GOLD)
        canvas.icon("star", (cup[0], cup[1] - 30), 44, darker(GOLD, 0.3))
        for n, (stage, rival) in enumerate(self._rivals):
            y, left = SIDE.bottom - 42 - 66 * n, SIDE.x + 90
            frame = FRect(SIDE.x + 17, y - 31, 62, 62)
            draw_portrait(self.app.gallery, rival.monster, canvas, frame)
            canvas.text(stage, (left, y - 13), 17, HAZE, "Italic", LEFT)
            canvas.text(
                f"Beat {rival.player}", (left, y + 11), 23, PAPER, "Bold", LEFT, SIDE.w - 106
            )
        self._ring.particles.draw(canvas)
        canvas.shout(self._champion.player, (STAGE.centerx, 56), 76, GOLD, 1200)
        words = f"and {self._champion.monster.name} win the Ringside Cup!"
        canvas.shout(words, (STAGE.centerx, 126), 36, PAPER, 1200)
