"""Animates the engine's events, with stunts, sounds, shouts and flying hearts."""

from collections import deque
from collections.abc import Callable, Container, Sequence
from typing import TypeVar

from pygame import Vector2

from assets.theme import DEFENSE, GOLD, HEART, OFFENSE, PAPER
from game.client.mayhem.ring import stunts
from game.client.mayhem.ring.camera import facing_vector
from game.client.mayhem.ring.shown_state import ShownState
from game.client.mayhem.ring.view import RingView
from game.client.ui.animation import motion
from game.client.ui.animation.particles import Particle
from game.client.ui.animation.timeline import Beat, Script, Timeline
from game.client.ui.draw.colours import lighter
from game.client.ui.draw.raster import Point
from game.client.window.sound import Sound
from rules.mayhem import events as ev
from rules.mayhem import guide
from rules.mayhem.match import Mayhem
from rules.mayhem.state import State

T = TypeVar("T", bound=ev.Event)

READING_PAUSE = 0.7
WAIT_STEP = 0.1  # seconds between checks of whether a held animation may go on


class Director:
    """After each event it sets `paused_at`, and waits while `must_wait` is true, for a tip."""

    def __init__(self, game: Mayhem, ring: RingView, sound: Sound, state: State) -> None:
        self._game, self._ring, self._sound = game, ring, sound
        self.must_wait: Callable[[], bool] = lambda: False
        self.paused_at: ev.Event | None = None
        self._timeline = Timeline()
        self._events: deque[ev.Event] = deque()
        self._skipping = self._cutting = False
        self.dramatic = False  # whether what is playing is more than walking
        self.cut_to(state)

    @property
    def playing(self) -> bool:
        return self._timeline.playing

    def cut_to(self, state: State) -> None:
        """Show any state at once."""
        self.skip()
        self.shown = ShownState(state)
        self._ring.show(state.poses)

    def play(self, events: Sequence[ev.Event], after: State, by_hand: Container[int] = ()) -> None:
        """The dice of the seats in `by_hand` were thrown on a real table, and do not tumble."""
        self.skip()
        self.shown.by_hand = by_hand
        self._events = deque(events)
        self.dramatic = not all(isinstance(event, ev.Moved | ev.Entered) for event in events)
        self._timeline.play(self._script(after))

    def update(self, seconds: float, pace: float) -> None:
        """`pace` is the speed that the user chose. It is infinite for no animation."""
        if seconds * pace < float("inf"):
            self._timeline.advance(seconds * pace)
        else:
            self.hurry()
        self._ring.update(seconds * min(pace, 3))

    def hurry(self) -> None:
        """Jump to the end of the animation, or to the next event at which it must wait."""
        if self.playing:
            self._skipping = True
            self._timeline.advance(WAIT_STEP)
            while self.playing and not self.paused_at:
                self._timeline.advance(WAIT_STEP)
            self._skipping = False
            self._ring.particles.flying.clear()
            self._ring.shake = 0

    def skip(self) -> None:
        """Jump to the end of the animation, waiting for nothing."""
        self._cutting = True
        self.hurry()
        self._cutting = False

    def _pause_at(self, *events: ev.Event) -> Script:
        for event in events:
            self.paused_at = event
            while not self._cutting and self.must_wait():
                yield Beat(WAIT_STEP)
        self.paused_at = None

    def _script(self, after: State) -> Script:
        while self._events:
            if rolls := self._take(ev.DieRolled):
                yield from self._roll(rolls)
                yield from self._pause_at(*rolls)
            elif attacks := self._take(ev.Attack):
                yield from self._fight(attacks, self._take(ev.TokensChanged))
            else:
                event = self._events.popleft()
                self.shown.caption = self._game.narrate(event)
                yield from self._act_out(event)
                yield from self._pause_at(event)
        self.shown.tokens = list(after.tokens)
        self._ring.show(after.poses)

    def _take(self, kind: type[T], suits: Callable[[T], bool] = lambda _: True) -> list[T]:
        """Remove and return the events of this kind that come next, one after another."""
        run = []
        while self._events and isinstance(event := self._events[0], kind) and suits(event):
            run.append(event)
            self._events.popleft()
        return run

    def _act_out(self, event: ev.Event) -> Script:
        figures = self._ring.figures
        match event:
            case ev.Entered(seat, pose):
                yield from stunts.drop_in(figures[seat], pose)
                self._thud(4)
                yield from stunts.settle(figures[seat])
            case ev.Moved():
                yield self._move(event)
            case ev.RingOut(seat, start, toward):
                self._play("fly")
                self._announce("Ring-out!", GOLD)
                yield from stunts.fly_out(figures[seat], start, toward)
                self._thud(10)
            case ev.TokensChanged():
                self._change_hearts(event)
                yield Beat(READING_PAUSE)
            case ev.EffectUsed(seat, effect):
                self._call_out(seat, f"{effect.capitalize()}!", GOLD)
                yield Beat(0.55)
            case ev.BonusTaken(seat, bonus):
                colour = OFFENSE if bonus is ev.Bonus.DAM else DEFENSE
                self._play("heal")
                self._call_out(seat, f"+1 {bonus}", lighter(colour, 0.35))
                yield Beat(READING_PAUSE)
            case ev.KnockedOut(seat, pose):
                yield from self._knock_out(seat, in_ring=pose is not None)
            case ev.TurnBegan(turn, seat):
                self.shown.turn, self.shown.active = turn, seat
                self._play("turn")
                self._announce(f"{self._game.players[seat]}’s turn", figures[seat].colour, 40)
                yield Beat(0.35)
            case ev.Ended():
                self._play("bell")
                self._announce("Ding ding ding!", GOLD)
                yield Beat(1.3)
            case _:
                yield Beat(READING_PAUSE)

    def _move(self, move: ev.Moved) -> Beat:
        def travel(move: ev.Moved, seconds: float, hop: float, whirls: int = 0) -> Beat:
            figure = self._ring.figures[move.seat]
            return stunts.travel(figure, move.start, move.end, seconds, hop, whirls)

        self._play("whoosh" if move.forced else "hop")
        turning = move.start.tile == move.end.tile
        if not move.forced:
            return travel(move, 0.16, 0.08) if turning else travel(move, 0.26, 0.25)
        if turning:
            return travel(move, 0.7, 0.15, whirls=2)
        if swapped := self._take(
            ev.Moved, lambda other: other.seat != move.seat and bool(other.forced)
        ):
            return stunts.at_once(travel(move, 0.55, 0.8), *(travel(o, 0.55, 0) for o in swapped))
        return travel(move, 0.45, 0)

    def _roll(self, rolls: list[ev.DieRolled]) -> Script:
        shown = self.shown
        shown.dice = {(roll.seat, roll.die): roll.value for roll in rolls}
        shown.attacks = []
        shown.caption = "Fight!" if rolls[0].face else guide.ROLL_OFF
        if any(roll.seat not in shown.by_hand for roll in rolls):
            self._play("dice")
            if not motion.reduced():
                yield Beat(0.85, lambda t: setattr(shown, "tumble", t))
            yield Beat(READING_PAUSE if motion.reduced() else 0.45)

    def _fight(self, attacks: list[ev.Attack], losses: list[ev.TokensChanged]) -> Script:
        """The blows land at once in the rules; here they take turns, so that each can be read."""
        for attack in attacks:
            figure, target = self._ring.figures[attack.seat], self._ring.figures[attack.target]
            home, reach = figure.ground.copy(), 0.5 if attack.distance == 1 else 0.12
            names = self._game.names
            self.shown.caption = f"{names[attack.seat]} attacks {names[attack.target]}!"
            if move := self._move_name(attack.seat, ev.Die.RED):
                self._call_out(attack.seat, f"{move}!", PAPER, life=1.3)
            yield stunts.lunge(figure, home, 0, -0.16, 0.4)
            self._play("whoosh")
            yield stunts.lunge(figure, home, -0.16, reach, 0.11)
            if attack.distance > 1 and not motion.reduced():
                yield self._shoot(self._chest(attack.seat), self._chest(attack.target))
            self._land(attack)
            hurt = (each for each in losses if each.seat == attack.target and attack.damage)
            if loss := next(hurt, None):
                losses.remove(loss)
                self._change_hearts(loss)
            reel = stunts.flinch(
                target, facing_vector(figure.facing), 1 if attack.damage else 0.25, 0.45
            )
            yield stunts.at_once(stunts.lunge(figure, home, reach, 0, 0.45), reel)
            yield Beat(0.5)
            yield from self._pause_at(attack, *filter(None, [loss]))

    def _shoot(self, start: Point, end: Point) -> Beat:
        shot = Particle(
            lambda canvas: canvas.icon_image("burst", 54, GOLD, OFFENSE),
            Vector2(start),
            9,
            spin=900,
        )
        self._ring.particles.flying.append(shot)

        def fly(t: float) -> None:
            shot.at, shot.life = Vector2(start).lerp(end, t), shot.life * (t < 1)

        return Beat(0.22, fly)

    def _land(self, attack: ev.Attack) -> None:
        self.shown.attacks.append(attack)
        particles, at = self._ring.particles, self._chest(attack.target)
        figures = self._ring.figures
        near_side = figures[attack.target].ground - facing_vector(figures[attack.seat].facing) * 0.3
        contact = self._ring.camera.point(near_side, 0.45)
        if attack.damage:
            self._play("hit")
            self._ring.shake, self._ring.cheering = min(14, 5 + 2 * attack.damage), 1.2
            particles.flash("burst", contact, 60 + 6 * min(5, attack.damage), GOLD, OFFENSE)
            particles.spray("star", contact, 6, 22, GOLD)
        else:
            self._play("block")
            particles.flash("shield", contact, 66, DEFENSE, PAPER, life=0.6)
            move = self._move_name(attack.target, ev.Die.BLUE) if attack.defense else ""
            particles.shout(
                f"{move or 'No damage'}!", (at[0], at[1] + 56), 30, lighter(DEFENSE, 0.5)
            )

    def _change_hearts(self, event: ev.TokensChanged) -> None:
        self.shown.tokens[event.seat] = event.left
        at, gained = self._chest(event.seat), event.change > 0
        if gained:
            self._play("heal")
        particles = self._ring.particles
        particles.spray("heart", at, abs(event.change), 36, HEART, -120 if gained else 700)
        particles.shout(
            f"{event.change:+}".replace("-", "−"), (at[0] + 58, at[1] - 34), 52, lighter(HEART, 0.2)
        )

    def _knock_out(self, seat: int, in_ring: bool) -> Script:
        figure = self._ring.figures[seat]
        self._play("knockout")
        if in_ring:
            yield from stunts.fall(figure)
            self._thud(12)
            self._ring.particles.spray("star", self._ring.camera.point(figure.ground), 9, 26, GOLD)
        self._ring.cheering = 3
        self._announce("Knockout!", GOLD, 80)
        yield Beat(1.1)
        if in_ring and not any(isinstance(event, ev.Ended) for event in self._events):
            yield from stunts.fade(figure)

    def _move_name(self, seat: int, die: ev.Die) -> str:
        value = self.shown.dice.get((seat, die))
        return self._game.monsters[seat].face(die, value).name if value else ""

    def _chest(self, seat: int) -> Point:
        return self._ring.figures[seat].chest(self._ring.camera)

    def _call_out(self, seat: int, text: str, colour: str, life: float = 0.8) -> None:
        x, y = self._chest(seat)
        inward = (self._ring.camera.centre[0] - x) * min(1, len(text) / 28)
        self._ring.particles.shout(text, (x + inward, max(150, y - 100)), 38, colour, life)

    def _announce(self, text: str, colour: str, size: float = 60) -> None:
        x, y = self._ring.camera.centre
        self._ring.particles.shout(text, (x, y + 172), size, colour, life=1.05)

    def _thud(self, shake: float) -> None:
        self._play("land")
        self._ring.shake = shake

    def _play(self, sound: str) -> None:
        if not self._skipping:
            self._sound.play(sound)
