"""The lessons of a first match: what to do at each question, and what each new event means."""

from collections.abc import Iterator, Sequence

from pygame import FRect, Vector2

from game.client.mayhem.drawing.card_view import face_place
from game.client.mayhem.panels import sums
from game.client.mayhem.panels.layout import BANNER, BAR, CAMERA, MAIN_BUTTON, TOP, TURN, UNDO
from game.client.mayhem.panels.match_view import MatchView
from game.client.mayhem.questions.placing import PlaceQuestion
from game.client.mayhem.questions.question import (
    DiamondQuestion,
    Question,
    RollQuestion,
    main_button,
)
from game.client.mayhem.questions.real_dice import RealDiceQuestion
from game.client.mayhem.questions.walking import WalkQuestion
from game.client.mayhem.ring.arrows import arrow_spot
from game.client.mayhem.ring.camera import EDGE, square, tile_ground
from game.client.playing.lessons import Lesson, Tutor
from game.client.ui.widgets.buttons import Widget
from rules.core.dice import Rolled
from rules.mayhem import events as ev
from rules.mayhem import guide, ring
from rules.mayhem.decisions import Move
from rules.mayhem.ring import Flank, Pose, Poses
from rules.mayhem.routes import threatened
from rules.mayhem.state import Action, Phase

BUBBLE_AREA = FRect(324, BANNER.bottom + 4, 632, UNDO.top - BANNER.bottom - 12)
UNTIL_THE_ROLL = ("roll", "undo")  # further steps do not clear these


class Tips(Tutor):
    def __init__(self, view: MatchView) -> None:
        super().__init__(view.app, "mayhem")
        self._view, self._game = view, view.game

    def update(self, question: Question | None) -> None:
        self.offer(self._lessons(question))

    def must_wait(self) -> bool:
        """Whether the animation must wait while a lesson about its last event is read."""
        self.update(None)
        return self.waiting

    def widgets(self) -> list[Widget]:
        got_it = main_button("got-it", self.done, "Got it", icon="tick")
        return [*[got_it] * self.waiting, *super().widgets()]

    def hides(self, place: FRect) -> bool:
        """Whether the bubble lies over some of it, so that it is better not drawn."""
        lesson = self.lesson
        return bool(
            lesson and self.bubble.colliderect(place) and not lesson.about.colliderect(place)
        )

    def acted(self, actions: Sequence[Action | Rolled]) -> None:
        """Count the lesson on show as learnt. Staying put does not teach how to move."""
        unlearnt = (*UNTIL_THE_ROLL, "move") if list(actions) == [Move.STOP] else UNTIL_THE_ROLL
        if self.lesson and self.lesson.name not in unlearnt:
            self.done()

    def _lessons(self, question: Question | None) -> Iterator[Lesson]:
        if not self._view.people:
            return
        if event := self._view.director.paused_at:
            yield from self._explain(event)
        elif question:
            yield from self._prompt(question)

    # What to do

    def _prompt(self, question: Question) -> Iterator[Lesson]:
        if isinstance(question, PlaceQuestion) and question.state.phase is Phase.SET_UP:
            text = "A monster hits what is in front of it, so pick an arrow that points inwards."
            yield self._instruction("place", "Pick a corner", text, self._arrow(question.inward))
        elif isinstance(question, RealDiceQuestion):
            text = "Throw the die that is asked for on your table, and click the number it shows."
            yield self._instruction("real dice", "Your own dice", text, BAR)
        elif question.state.phase is Phase.ROLL_OFF:
            return
        elif isinstance(question, DiamondQuestion):
            text = "The middle tile is the best. Pick DAM to hit harder, or DEF to block more."
            yield self._instruction("diamond", "The diamond", text, BAR)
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
            yield self._instruction("roll", "Now fight", text, MAIN_BUTTON)
            if self._view.session.can_undo:
                text = "Undo takes back a move, until the dice are rolled. Happy? Then press Roll!"
                yield self._instruction("undo", "Changed your mind?", text, UNDO)

    def _before_moving(self, question: WalkQuestion) -> Iterator[Lesson]:
        """The lessons for the start of a turn, of which one is shown each turn."""
        seat, poses = question.decision.monster, question.state.poses
        if self.wants("move"):
            text = f"Walk up and face your enemy: try this arrow! {guide.MOVE_COST}"
            yield self._instruction(
                "move", "Go and get them", text, self._arrow(_suggested_pose(question))
            )
        if self.wants("aim") and (beam := self._clearest_beam(poses)):
            text = f"A red beam shows where a monster hits. {guide.BOTH_HIT}"
            yield self._instruction("aim", "Who can hit whom", text, beam)
        for pose in question.offered if self.wants("flank") else ():
            aim = ring.aim(ring.with_pose(poses, seat, pose), seat)
            if aim and aim.distance == 1 and aim.flank is not Flank.FRONT and pose != poses[seat]:
                text = f"{guide.FLANKS} This arrow takes you there."
                yield self._instruction("flank", "Sneak round", text, self._arrow(pose))
        if not self.wants("hearts"):
            yield self._instruction("win", "How to win", guide.winning(self._game.turns_each), TURN)

    # What has happened

    def _explain(self, event: ev.Event) -> Iterator[Lesson]:
        names, panels = self._game.names, self._view.panels
        match event:
            case ev.DieRolled(seat, die, value, face) if face and seat in self._view.people:
                word = "DAM is damage" if die is ev.Die.RED else "DEF blocks damage"
                result = face.text(blank="nothing")
                text = f"It picks {die} row {value} of your card. You get {result}. {word}."
                yield self._explanation(
                    f"{die} die", f"The {die} die", text, self._row(seat, die, value)
                )
            case ev.NoAttack():
                seat = min(self._view.people)
                yield self._explanation("reach", "Nobody in reach", guide.REACH, self._figure(seat))
            case ev.Attack(seat, target, distance):
                attacks = self._view.director.shown.attacks
                place = sums.places(attacks)[seat]
                text = f"{names[target]} is attacked. {guide.DAMAGE} Here is the sum."
                yield self._explanation("sum", "Does it hurt?", text, place)
                if distance > 1:
                    yield self._explanation("range", "(R) reaches further", guide.RANGE.text, place)
            case ev.TokensChanged(seat, change, left) if change < 0 < left:
                text = f"{names[seat]} is down to {left}. The last monster with hearts wins!"
                yield self._explanation("hearts", "Hearts", text, panels[seat].plate)
            case ev.RingOut(seat, start):
                yield self._explanation(
                    "ring-out", "Ring-out!", guide.RING_OUT, self._tile(start.tile)
                )
            case ev.EffectUsed(seat, used):
                yield from self._explain_effect(seat, used)

    def _explain_effect(self, seat: int, used: str) -> Iterator[Lesson]:
        for die, value in self._view.director.shown.rolled(seat):
            face = self._game.monsters[seat].face(die, value)
            for effect in (each for each in face.effects if str(each) == used):
                text = f"Its card says: “{effect.describe()}”"
                if effect in face.before:
                    text += f" {guide.LISTED_FIRST.text}"
                heading = f"{self._game.names[seat]} rolled {used}"
                yield self._explanation(
                    f"effect {effect.word}", heading, text, self._row(seat, die, value)
                )

    # Where things are

    def _instruction(self, name: str, heading: str, text: str, about: FRect) -> Lesson:
        """A lesson that says what to do. It keeps off the mat and the figures on it."""
        mat = self._bounds(square(Vector2(), EDGE)).union(BANNER)
        return Lesson(name, heading, text, about, BUBBLE_AREA, self._keep_clear(), [mat])

    def _explanation(self, name: str, heading: str, text: str, about: FRect) -> Lesson:
        """A lesson that explains an event. The animation waits until it is read."""
        return Lesson(name, heading, text, about, BUBBLE_AREA, self._keep_clear(), waits=True)

    def _keep_clear(self) -> list[FRect]:
        sides = (panel.plate.union(panel.trays[1]) for panel in self._view.panels)
        return [TOP, BANNER, UNDO, MAIN_BUTTON, *sides, *self._figures()]

    def _figures(self) -> list[FRect]:
        return [self._figure(figure.seat) for figure in self._view.ring.figures if figure.alpha]

    def _clearest_beam(self, poses: Poses) -> FRect | None:
        """The tile under threat that figures hide least."""
        monsters = enumerate(self._game.monsters)
        tiles = (t for seat, each in monsters for t in threatened(poses, seat, each))
        places = map(self._tile, tiles)
        return min(places, key=lambda at: len(at.collidelistall(self._figures())), default=None)

    def _row(self, seat: int, die: ev.Die, value: int) -> FRect:
        panel = self._view.panels[seat]
        return face_place(self._view.app, panel.entrant.monster, panel.card, die, value)

    def _figure(self, seat: int) -> FRect:
        x, y = CAMERA.point(self._view.ring.figures[seat].ground)
        return FRect(round(x) - 60, round(y) - 130, 120, 160)

    def _tile(self, tile: int) -> FRect:
        return self._bounds(square(tile_ground(tile), 0.45))

    def _arrow(self, pose: Pose) -> FRect:
        return FRect(0, 0, 44, 32).move_to(center=CAMERA.point(arrow_spot(pose)))

    def _bounds(self, grounds: list[Vector2]) -> FRect:
        xs, ys = zip(*CAMERA.points(grounds), strict=True)
        return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _suggested_pose(question: WalkQuestion) -> Pose:
    """A move worth pointing at: to face an enemy if it can, and to get near one."""
    seat, poses = question.decision.monster, question.state.poses
    enemies = [tile_ground(pose.tile) for other, pose in enumerate(poses) if pose and other != seat]

    def promise(pose: Pose) -> tuple[bool, float]:
        aim = ring.aim(ring.with_pose(poses, seat, pose), seat)
        return aim is not None, -min(map(arrow_spot(pose).distance_to, enemies), default=0)

    return max((pose for pose in question.offered if pose != poses[seat]), key=promise)
