"""Turns the engine's events into a show: stunts, sounds, shouts and flying hearts."""

from collections import deque
from collections.abc import Callable, Container, Sequence
from typing import TypeVar

from pygame import Vector2

from assets.theme import DEFENSE, GOLD, HEART, OFFENSE, PAPER
from game.client.mayhem.ring import stunts
from game.client.mayhem.ring.camera import way
from game.client.mayhem.ring.shown_state import Display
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
GLANCE = 0.1  # how often a show that is held asks if it may go on


class Director:
    """Wherever the show could stand to be explained, it sets `dwelling` and waits while `holds`."""

    def __init__(self, game: Mayhem, ring: RingView, sound: Sound, state: State) -> None:
        self._game, self._ring, self._sound = game, ring, sound
        self.holds: Callable[[], bool] = lambda: False
        self.dwelling: ev.Event | None = None
        self._timeline = Timeline()
        self._events: deque[ev.Event] = deque()
        self._skipping = self._cutting = False
        self.dramatic = False  # whether what is playing is more than footwork
        self.cut_to(state)

    @property
    def playing(self) -> bool:
        return self._timeline.playing

    def cut_to(self, state: State) -> None:
        """Show any state at once."""
        self.skip()
        self.display = Display.of(state)
        self._ring.show(state.poses)

    def play(self, events: Sequence[ev.Event], after: State, by_hand: Container[int] = ()) -> None:
        """The dice of the seats in `by_hand` were thrown on a real table, and do not tumble."""
        self.skip()
        self.display.by_hand = by_hand
        self._events = deque(events)
        self.dramatic = not all(isinstance(event, ev.Moved | ev.Entered) for event in events)
        self._timeline.play(self._script(after))

    def advance(self, seconds: float) -> None:
        if seconds < float("inf"):
            self._timeline.advance(seconds)
        else:
            self.hurry()

    def hurry(self) -> None:
        """To the end, or to where it is next held."""
        if self.playing:
            self._skipping = True
            self._timeline.advance(GLANCE)
            while self.playing and not self.dwelling:
                self._timeline.advance(GLANCE)
            self._skipping = False
            self._ring.particles.flying.clear()
            self._ring.shake = 0

    def skip(self) -> None:
        """To the end, whatever holds it."""
        self._cutting = True
        self.hurry()
        self._cutting = False

    def _dwell(self, *events: ev.Event) -> Script:
        for event in events:
            self.dwelling = event
            while not self._cutting and self.holds():
                yield Beat(GLANCE)
        self.dwelling = None

    def _script(self, after: State) -> Script:
        while self._events:
            if rolls := self._take(ev.DieRolled):
                yield from self._roll(rolls)
                yield from self._dwell(*rolls)
            elif attacks := self._take(ev.Attack):
                yield from self._fight(attacks, self._take(ev.TokensChanged))
            else:
                event = self._events.popleft()
                self.display.caption = self._game.narrate(event)
                yield from self._act_out(event)
                yield from self._dwell(event)
        self.display.tokens = list(after.tokens)
        self._ring.show(after.poses)

    def _take(self, kind: type[T], suits: Callable[[T], bool] = lambda _: True) -> list[T]:
        """The run of such events that comes next."""
        run = []
        while self._events and isinstance(event := self._events[0], kind) and suits(event):
            run.append(event)
            self._events.popleft()
        return run

    def _act_out(self, event: ev.Event) -> Script:
        puppets = self._ring.puppets
        match event:
            case ev.Entered(seat, pose):
                yield from stunts.drop_in(puppets[seat], pose)
                self._thud(4)
                yield from stunts.settle(puppets[seat])
            case ev.Moved():
                yield self._move(event)
            case ev.RingOut(seat, start, toward):
                self._play("fly")
                self._announce("Ring-out!", GOLD)
                yield from stunts.fly_out(puppets[seat], start, toward)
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
                self.display.turn, self.display.active = turn, seat
                self._play("turn")
                self._announce(f"{self._game.players[seat]}’s turn", puppets[seat].colour, 40)
                yield Beat(0.35)
            case ev.Ended():
                self._play("bell")
                self._announce("Ding ding ding!", GOLD)
                yield Beat(1.3)
            case _:
                yield Beat(READING_PAUSE)

    def _move(self, move: ev.Moved) -> Beat:
        def travel(move: ev.Moved, seconds: float, hop: float, whirls: int = 0) -> Beat:
            puppet = self._ring.puppets[move.seat]
            return stunts.travel(puppet, move.start, move.end, seconds, hop, whirls)

        self._play("whoosh" if move.forced else "hop")
        turning = move.start.tile == move.end.tile
        if not move.forced:
            return travel(move, 0.16, 0.08) if turning else travel(move, 0.26, 0.25)
        if turning:
            return travel(move, 0.7, 0.15, whirls=2)
        if move.forced == "swapped":
            others = self._take(ev.Moved, lambda other: other.forced == move.forced)
            return stunts.at_once(travel(move, 0.55, 0.8), *(travel(o, 0.55, 0) for o in others))
        return travel(move, 0.45, 0)

    def _roll(self, rolls: list[ev.DieRolled]) -> Script:
        display = self.display
        display.dice = {(roll.seat, roll.die): roll.value for roll in rolls}
        display.attacks = []
        display.caption = "Fight!" if rolls[0].face else guide.ROLL_OFF
        if any(roll.seat not in display.by_hand for roll in rolls):
            self._play("dice")
            if not motion.reduced():
                yield Beat(0.85, lambda t: setattr(display, "tumble", t))
            yield Beat(READING_PAUSE if motion.reduced() else 0.45)

    def _fight(self, attacks: list[ev.Attack], losses: list[ev.TokensChanged]) -> Script:
        """The blows land at once in the rules; here they take turns, so that each can be read."""
        for attack in attacks:
            puppet, target = self._ring.puppets[attack.seat], self._ring.puppets[attack.target]
            home, reach = puppet.ground.copy(), 0.5 if attack.distance == 1 else 0.12
            names = self._game.names
            self.display.caption = f"{names[attack.seat]} attacks {names[attack.target]}!"
            if move := self._move_name(attack.seat, ev.Die.RED):
                self._call_out(attack.seat, f"{move}!", PAPER, life=1.3)
            yield stunts.lunge(puppet, home, 0, -0.16, 0.4)
            self._play("whoosh")
            yield stunts.lunge(puppet, home, -0.16, reach, 0.11)
            if attack.distance > 1 and not motion.reduced():
                yield self._shoot(self._chest(attack.seat), self._chest(attack.target))
            self._land(attack)
            hurt = (each for each in losses if each.seat == attack.target and attack.damage)
            if loss := next(hurt, None):
                losses.remove(loss)
                self._change_hearts(loss)
            reel = stunts.flinch(target, way(puppet.facing), 1 if attack.damage else 0.25, 0.45)
            yield stunts.at_once(stunts.lunge(puppet, home, reach, 0, 0.45), reel)
            yield Beat(0.5)
            yield from self._dwell(attack, *filter(None, [loss]))

    def _shoot(self, start: Point, end: Point) -> Beat:
        seconds = 0.22
        shot = Particle(
            lambda canvas: canvas.icon_image("burst", 54, GOLD, OFFENSE),
            Vector2(start),
            9,
            spin=900,
        )
        self._ring.particles.flying.append(shot)

        def fly(t: float) -> None:
            shot.at, shot.life = Vector2(start).lerp(end, t), shot.life * (t < 1)

        return Beat(seconds, fly)

    def _land(self, attack: ev.Attack) -> None:
        self.display.attacks.append(attack)
        particles, at = self._ring.particles, self._chest(attack.target)
        near_side = (
            self._ring.puppets[attack.target].ground
            - way(self._ring.puppets[attack.seat].facing) * 0.3
        )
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
        self.display.tokens[event.seat] = event.left
        at, gained = self._chest(event.seat), event.change > 0
        if gained:
            self._play("heal")
        particles = self._ring.particles
        particles.spray("heart", at, abs(event.change), 36, HEART, -120 if gained else 700)
        particles.shout(
            f"{event.change:+}".replace("-", "−"), (at[0] + 58, at[1] - 34), 52, lighter(HEART, 0.2)
        )

    def _knock_out(self, seat: int, in_ring: bool) -> Script:
        puppet = self._ring.puppets[seat]
        self._play("knockout")
        if in_ring:
            yield from stunts.fall(puppet)
            self._thud(12)
            self._ring.particles.spray("star", self._ring.camera.point(puppet.ground), 9, 26, GOLD)
        self._ring.cheering = 3
        self._announce("Knockout!", GOLD, 80)
        yield Beat(1.1)
        if in_ring and not any(isinstance(event, ev.Ended) for event in self._events):
            yield from stunts.fade(puppet)

    def _move_name(self, seat: int, die: ev.Die) -> str:
        monster, value = self._game.entrants[seat].monster, self.display.dice.get((seat, die))
        chart = monster.offense if die is ev.Die.RED else monster.defense
        return chart[value - 1].name if value else ""

    def _chest(self, seat: int) -> Point:
        return self._ring.puppets[seat].chest(self._ring.camera)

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
