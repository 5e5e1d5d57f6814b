"""The lessons of a first match: what to do at each question, and what each new event means."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.client.mayhem.drawing.card_view import face_place
from game.client.mayhem.panels import sums
from game.client.mayhem.panels.layout import BANNER, BAR, MAIN_BUTTON, TOP, TURN, UNDO
from game.client.mayhem.questions.placing import PlaceQuestion
from game.client.mayhem.questions.question import DiamondQuestion, Question, RollQuestion
from game.client.mayhem.questions.real_dice import RealDiceQuestion
from game.client.mayhem.questions.walking import WalkQuestion
from game.client.mayhem.ring.arrows import arrow_spot
from game.client.mayhem.ring.camera import EDGE, spot, square
from game.client.playing.lessons import Lesson, Tutor
from game.client.ui.widgets.buttons import Button, Widget
from rules.core.dice import Rolled
from rules.mayhem import events as ev
from rules.mayhem import guide, ring
from rules.mayhem.decisions import Move
from rules.mayhem.ring import Flank, Pose, Poses
from rules.mayhem.routes import threatened
from rules.mayhem.state import Action, Phase

if TYPE_CHECKING:
    from game.client.mayhem.match.scene import MatchScene

RINGSIDE = FRect(324, BANNER.bottom + 4, 632, UNDO.top - BANNER.bottom - 12)  # for the bubbles
UNTIL_THE_ROLL = ("roll", "undo")  # further steps do not clear these


class Tips(Tutor):
    def __init__(self, scene: "MatchScene") -> None:
        super().__init__(scene.app, "mayhem")
        self._scene, self._game = scene, scene.session.game
        self._camera = scene.ring.camera
        self._people = set(range(len(scene.corners))) - set(scene.session.bots)

    def update(self) -> None:
        self.offer(self._lessons())

    def holds(self) -> bool:
        """Whether the show must stand still for a lesson."""
        self.update()
        return self.waiting

    def widgets(self) -> list[Widget]:
        got_it = Button("Got it", MAIN_BUTTON, self.done, icon="tick", main=True, hint="Enter")
        return [*[got_it] * self.waiting, *super().widgets()]

    def hides(self, place: FRect) -> bool:
        """Whether the bubble lies over some of it, so that it is better not drawn."""
        lesson = self.lesson
        return bool(
            lesson and self.bubble.colliderect(place) and not lesson.about.colliderect(place)
        )

    def acted(self, actions: Sequence[Action | Rolled]) -> None:
        """Standing still is no way to learn how to move."""
        unlearnt = (*UNTIL_THE_ROLL, "move") if list(actions) == [Move.STOP] else UNTIL_THE_ROLL
        if self.lesson and self.lesson.name not in unlearnt:
            self.done()

    def _lessons(self) -> Iterator[Lesson]:
        director = self._scene.director
        if not self._people:
            return
        if director.dwelling:
            yield from self._explain(director.dwelling)
        elif not director.playing and (question := self._scene.question):
            yield from self._prompt(question)

    # What to do

    def _prompt(self, question: Question) -> Iterator[Lesson]:
        if isinstance(question, PlaceQuestion) and question.state.phase is Phase.SET_UP:
            text = "A monster hits what is in front of it, so pick an arrow that points inwards."
            yield self._do("place", "Pick a corner", text, self._arrow(question.inward))
        elif isinstance(question, RealDiceQuestion):
            text = "Throw the die that is asked for on your table, and click the number it shows."
            yield self._do("real dice", "Your own dice", text, BAR)
        elif question.state.phase is Phase.ROLL_OFF:
            return
        elif isinstance(question, DiamondQuestion):
            text = "The middle tile is the best. Pick DAM to hit harder, or DEF to block more."
            yield self._do("diamond", "The diamond", text, BAR)
        elif (
            isinstance(question, WalkQuestion)
            and question.state.phase is Phase.MOVE
            and not question.under_way
        ):
            yield from self._before_moving(question)
        elif isinstance(question, RollQuestion) or (
            isinstance(question, WalkQuestion) and question.rolls
        ):
            text = (
                "When you have finished moving, press Roll! Everyone throws a red and a blue die."
            )
            yield self._do("roll", "Now fight", text, MAIN_BUTTON)
            if self._scene.session.can_undo:
                text = "Undo takes back a move, until the dice are rolled. Happy? Then press Roll!"
                yield self._do("undo", "Changed your mind?", text, UNDO)

    def _before_moving(self, question: WalkQuestion) -> Iterator[Lesson]:
        """One of these a turn."""
        seat, poses = question.decision.monster, question.state.poses
        if self.wants("move"):
            text = f"Walk up and face your enemy: try this arrow! {guide.MOVE_COST}"
            yield self._do("move", "Go and get them", text, self._arrow(_closing_in(question)))
        if self.wants("aim") and (beam := self._plainest_beam(poses)):
            text = f"A red beam shows where a monster hits. {guide.BOTH_HIT}"
            yield self._do("aim", "Who can hit whom", text, beam)
        for pose in question.offered if self.wants("flank") else ():
            aim = ring.aim(ring.with_pose(poses, seat, pose), seat)
            if aim and aim.distance == 1 and aim.flank is not Flank.FRONT and pose != poses[seat]:
                text = f"{guide.FLANKS} This arrow takes you there."
                yield self._do("flank", "Sneak round", text, self._arrow(pose))
        if (turns := self._game.turns_each) and not self.wants("hearts"):
            yield self._do("win", "How to win", guide.winning(turns), TURN)

    # What has happened

    def _explain(self, event: ev.Event) -> Iterator[Lesson]:
        names, corners = self._game.names, self._scene.corners
        match event:
            case ev.DieRolled(seat, die, value, face) if face and seat in self._people:
                word = "DAM is damage" if die is ev.Die.RED else "DEF blocks damage"
                result = face.text().replace("-", "nothing")
                text = f"It picks {die} row {value} of your card. You get {result}. {word}."
                yield self._see(f"{die} die", f"The {die} die", text, self._row(seat, die, value))
            case ev.NoAttack():
                seat = min(self._people)
                yield self._see("reach", "Nobody in reach", guide.REACH, self._figure(seat))
            case ev.Attack(seat, target, distance):
                attacks = self._scene.director.display.attacks
                place = sums.places(attacks)[seat]
                text = f"{names[target]} is attacked. {guide.DAMAGE} Here is the sum."
                yield self._see("sum", "Does it hurt?", text, place)
                if distance > 1:
                    yield self._see("range", "(R) reaches further", guide.RANGE.text, place)
            case ev.TokensChanged(seat, change, left) if change < 0 < left:
                text = f"{names[seat]} is down to {left}. The last monster with hearts wins!"
                yield self._see("hearts", "Hearts", text, corners[seat].plate)
            case ev.RingOut(seat, start):
                yield self._see("ring-out", "Ring-out!", guide.RING_OUT, self._tile(start.tile))
            case ev.EffectUsed(seat, used):
                yield from self._explain_effect(seat, used)

    def _explain_effect(self, seat: int, used: str) -> Iterator[Lesson]:
        monster = self._game.entrants[seat].monster
        for die, value in self._scene.director.display.rolled(seat):
            face = (monster.offense if die is ev.Die.RED else monster.defense)[value - 1]
            for effect in (each for each in (*face.before, *face.after) if str(each) == used):
                text = f"Its card says: “{effect.describe()}”"
                if effect in face.before:
                    text += f" {guide.LISTED_FIRST.text}"
                heading = f"{self._game.names[seat]} rolled {used}"
                yield self._see(f"effect {effect.word}", heading, text, self._row(seat, die, value))

    # Where things are

    def _do(self, name: str, heading: str, text: str, about: FRect) -> Lesson:
        """It keeps off the mat, and off the crowd, where tall figures stand."""
        mat = self._bounds(square(Vector2(), EDGE)).union(BANNER)
        return Lesson(name, heading, text, about, RINGSIDE, self._keep_clear(), [mat])

    def _see(self, name: str, heading: str, text: str, about: FRect) -> Lesson:
        return Lesson(name, heading, text, about, RINGSIDE, self._keep_clear(), waits=True)

    def _keep_clear(self) -> list[FRect]:
        sides = (corner.plate.union(corner.trays[1]) for corner in self._scene.corners)
        return [TOP, BANNER, UNDO, MAIN_BUTTON, *sides, *self._figures()]

    def _figures(self) -> list[FRect]:
        return [self._figure(puppet.seat) for puppet in self._scene.ring.puppets if puppet.alpha]

    def _plainest_beam(self, poses: Poses) -> FRect | None:
        """The tile under threat that figures hide least."""
        monsters = (entrant.monster for entrant in self._game.entrants)
        tiles = (t for seat, each in enumerate(monsters) for t in threatened(poses, seat, each))
        places = map(self._tile, tiles)
        return min(places, key=lambda at: len(at.collidelistall(self._figures())), default=None)

    def _row(self, seat: int, die: ev.Die, value: int) -> FRect:
        corner = self._scene.corners[seat]
        return face_place(self._scene.app, corner.entrant.monster, corner.card, die, value)

    def _figure(self, seat: int) -> FRect:
        x, y = self._camera.point(self._scene.ring.puppets[seat].ground)
        return FRect(round(x) - 60, round(y) - 130, 120, 160)

    def _tile(self, tile: int) -> FRect:
        return self._bounds(square(spot(tile), 0.45))

    def _arrow(self, pose: Pose) -> FRect:
        return FRect(0, 0, 44, 32).move_to(center=self._camera.point(arrow_spot(pose)))

    def _bounds(self, grounds: list[Vector2]) -> FRect:
        xs, ys = zip(*self._camera.points(grounds), strict=True)
        return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _closing_in(question: WalkQuestion) -> Pose:
    """A move worth pointing at: to face an enemy if it can, and to get near one."""
    seat, poses = question.decision.monster, question.state.poses
    enemies = [spot(pose.tile) for other, pose in enumerate(poses) if pose and other != seat]

    def promise(pose: Pose) -> tuple[bool, float]:
        aim = ring.aim(ring.with_pose(poses, seat, pose), seat)
        return aim is not None, -min(map(arrow_spot(pose).distance_to, enemies), default=0)

    return max((pose for pose in question.offered if pose != poses[seat]), key=promise)
