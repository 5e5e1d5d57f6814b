"""Crossing chasms. Out of a fight the party crosses together, so that nobody is left behind."""

from abc import abstractmethod
from collections.abc import Iterable

from rules.dungeon.checking.proof.zones import WIDEST_CLIMB
from rules.dungeon.map.grid import Square
from rules.dungeon.map.paths import Ways
from rules.dungeon.play.deeds import ActAt
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import director, hurts, rolls
from rules.patrol.die_sizes import D4, D6, EASY, HARD, NORMAL, Size, difficulty, written
from rules.patrol.sheet import Piece, Sheet

LONGEST_JUMP = 2  # squares


def banks(view: WorldView[Sheet], chasm: Square, widest: int) -> tuple[Square, Square] | None:
    """The firm squares on either side, by the shortest way straight across."""
    spans, chasms = [], view.chasms
    for dx, dy in ((1, 0), (0, 1)):
        ends = []
        for way in (-1, 1):
            square = chasm
            while square in chasms:
                square = square[0] + way * dx, square[1] + way * dy
            ends.append(square)
        width = ends[1][0] - ends[0][0] + ends[1][1] - ends[0][1] - 1
        if width <= widest and view.grid.ground.issuperset(ends):
            spans.append((width, (ends[0], ends[1])))
    return min(spans)[1] if spans else None


def on_foot(view: WorldView[Sheet], start: Square) -> Ways:
    """Where the party could walk to, ignoring monsters."""
    shut = {s for s in view.grid.doors if view.door(s) not in ("open", "shut")}
    return Ways(view.grid, start, view.chasms | shut)


def land(play: Play[Sheet], piece: Piece, bank: Square) -> None:
    taken = play.cluttered(but=[piece.id]) | play.grid.doors.keys()
    play.jump(piece, next((s for s in on_foot(play, bank) if s not in taken), bank))


def tumble(play: Play[Sheet], piece: Piece, size: Size) -> None:
    play.mark(piece, "Aaah!", piece.tone(helped=False), f"{piece.name} falls!")
    hurts.hurt(play, piece, rolls.plain_roll(play, None, size, "for the fall"), pierce=True)


def drop_the_unsupported(play: Play[Sheet]) -> None:
    """Whoever is over a chasm when their spell ends falls, and scrambles out."""
    chasms = play.chasms
    for piece in play.active():
        over_a_chasm = piece.at in chasms and piece.role in ("hero", "monster")
        if over_a_chasm and not piece.sheet.airborne:
            play.jump(piece, play.free_square(piece.at))
            if piece.sheet.health:
                tumble(play, piece, D6)


def regroup(play: Play[Sheet]) -> None:
    """After a fight, friends are helped back to the leader's side."""
    leader = play[play.world.leader]
    if leader.at in play.chasms:
        land(play, leader, play.free_square(leader.at))
    reached = Ways(play.grid, leader.at, play.chasms)
    for friend in play.party():
        if reached.to(friend.at) is None:
            land(play, friend, leader.at)
            play.tell(f"{friend.name} is helped across the chasm.")


def _rope(view: WorldView[Sheet]) -> bool:
    return any(hero.sheet.gear("rope") for hero in view.heroes())


class _Cross(ActAt[Sheet]):
    widest: int
    fall: Size
    attempts: tuple[str, ...]  # what each of its rolls is for
    needs_line = False

    def squares(self, view: WorldView[Sheet], doer: Piece) -> Iterable[Square]:
        seen = view.chasms & view.world.sight
        return [square for square in seen if banks(view, square, self.widest)]

    def area(self, view: WorldView[Sheet], doer: Piece, at: Square) -> dict[Square, float]:
        return {at: 0.5, self._far_bank(view, doer, at): 1.0}

    def refusal(self, view: WorldView[Sheet], doer: Piece) -> str:
        return f"{doer.name} is over the chasm already." if doer.at in view.chasms else ""

    def _far_bank(self, view: WorldView[Sheet], doer: Piece, chasm: Square) -> Square:
        x, y = doer.at
        both = banks(view, chasm, self.widest) or (chasm,)
        return max(both, key=lambda bank: (bank[0] - x) ** 2 + (bank[1] - y) ** 2)

    def objection(self, view: WorldView[Sheet], doer: Piece, square: Square) -> str:
        walled = any(
            each.sheet.mark("wall") for each in view.at(self._far_bank(view, doer, square))
        )
        return "A magic wall is in the way." if walled else ""

    @abstractmethod
    def usual_target(self, view: WorldView[Sheet]) -> int: ...

    def manages(self, play: Play[Sheet], hero: Piece, target: int) -> bool:
        sides = rolls.rogue_dice(hero, "climbing")
        return all(rolls.talent_roll(play, hero, sides, target, why) for why in self.attempts)

    def follow(self, play: Play[Sheet], friend: Piece, target: int) -> None:
        if not self.manages(play, friend, target):
            tumble(play, friend, self.fall)
            play.tell(f"{friend.name} is hauled up on the far side.")

    def perform(self, play: Play[Sheet], doer: Piece, square: Square) -> None:
        bank, near = self._far_bank(play, doer, square), on_foot(play, doer.at)
        target = self.usual_target(play)
        if not doer.sheet.airborne:
            target = director.target_number(play, f"to {self.label.lower()}", target)
        across = doer.sheet.airborne or self.manages(play, doer, target)
        if not rolls.record_verdict(play, across, "Across", "Falls"):
            tumble(play, doer, self.fall)
            play.tell(f"{doer.name} ends up back on the same side.")
            return
        land(play, doer, bank)
        play.mark(doer, "Across!", "good", f"{doer.name} is across the chasm.")
        play.count(doer, "chasms-crossed")
        if play.world.fight or near.to(bank) is not None:
            return
        behind = [friend for friend in play.party() if near.to(friend.at) is not None]
        flown = doer.sheet.mark("fly")
        helped = flown or _rope(play)
        if helped and behind:
            play.tell(f"The others {'are flown over' if flown else 'cross on the rope'}.")
        for friend in behind:
            safe = helped or friend.sheet.airborne or friend.role != "hero"
            if not safe:
                self.follow(play, friend, target)
            land(play, friend, bank)


class Jump(_Cross):
    id, label = "jump-the-chasm", "Jump the chasm"
    widest, fall = LONGEST_JUMP, D6
    attempts = ("to jump",)
    text = (
        f"A Rogue roll, usually {difficulty(HARD)}; a fall is {written(fall)} Hurts. "
        "Out of a fight the others follow: safely with a rope, or else each with a roll."
    )

    def refusal(self, view: WorldView[Sheet], doer: Piece) -> str:
        sides = rolls.rogue_dice(doer, "climbing")
        hopeless = rolls.why_hopeless(doer, sides, director.easiest(view, HARD))
        return super().refusal(view, doer) or ("" if doer.sheet.airborne else hopeless)

    def usual_target(self, view: WorldView[Sheet]) -> int:
        return HARD

    def follow(self, play: Play[Sheet], friend: Piece, target: int) -> None:
        """A friend who could never make the jump climbs instead."""
        if rolls.why_hopeless(friend, rolls.rogue_dice(friend, "climbing"), target):
            climb = ClimbAcross()
            climb.follow(play, friend, climb.usual_target(play))
        else:
            super().follow(play, friend, target)


class ClimbAcross(_Cross):
    id, label = "climb-across", "Climb across"
    widest, fall = WIDEST_CLIMB, D4
    attempts = ("to climb down", "to climb up")
    text = (
        f"Two Rogue rolls, down and up: {difficulty(NORMAL)}, or {difficulty(EASY)} with a rope. "
        f"A fall is {written(fall)} Hurts. The others follow: by rope, or else with rolls."
    )

    def usual_target(self, view: WorldView[Sheet]) -> int:
        return EASY if _rope(view) else NORMAL
