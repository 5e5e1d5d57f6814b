"""Which deeds a piece is offered, and in what order."""

from collections.abc import Iterator

from rules.dungeon.map.grid import distance
from rules.dungeon.play.deeds import IN_SIGHT, Act, Deed
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import attacks, hurts, lasting, locks, loot, rolls, sneaking
from rules.patrol.die_sizes import EASY, HARD, NORMAL, VERY_DIFFICULT, difficulty
from rules.patrol.play import casting, chasms, rests, traps
from rules.patrol.sheet import TALENTS, Piece, Sheet


class TalentRoll(Act[Sheet]):
    id, label = "talent-roll", "Talent roll"
    text = "For anything else that might not work. The director names the talent and the target."
    group = "More"

    def perform(self, play: Play[Sheet], doer: Piece) -> None:
        asked = None if play.setup.refereed else doer
        talent = play.pick(asked, "Which talent?", {each: each for each in TALENTS})
        targets = (NORMAL, EASY, HARD, VERY_DIFFICULT)
        labels = {str(target): difficulty(target) for target in targets}
        target = targets[play.ask(asked, "How hard is it?", labels)]
        sides = rolls.talent_dice(doer, talent)
        done = rolls.talent_roll(play, doer, sides, target, f"for {talent}")
        line = f"{doer.name} {'succeeds' if done else 'does not manage it'}."
        play.mark(doer, "Success!" if done else "Failed", "good" if done else "bad", line)


class Flee(Act[Sheet]):
    id, label = "flee", "Flee"
    text = "Drop everything, and run for it."

    def perform(self, play: Play[Sheet], doer: Piece) -> None:
        hurts.beat(play, doer, None, "fled", f"{doer.name} squeals, drops everything and runs!")


def deeds(view: WorldView[Sheet], piece: Piece) -> Iterator[Deed[Sheet]]:
    hero, casting_only = piece.role == "hero", bool(piece.sheet.spare_dice)
    spells = casting.learned(view, piece)
    mage = piece.sheet.mage > max(piece.sheet.warrior, piece.sheet.rogue)
    has_attack_spell = any(spell.aim == "foe" for spell in spells)
    in_sight = _deeds_in_sight(view, piece) if hero and not casting_only else ()
    yield from () if view.world.fight else in_sight
    yield from spells if mage else ()
    yield from () if casting_only else attacks.attacks(view, piece, has_attack_spell)
    yield from () if mage else spells
    yield from in_sight if view.world.fight else ()
    if hero and not view.world.fight and any(map(view.in_sight, view.lurking(view.known()))):
        yield sneaking.Sneak(view)
    yield from lasting.stops(view, piece)
    if hero and not casting_only:
        yield from casting.usable(view, piece)
        yield from () if view.world.fight else rests.offered(view.setup.options)
    yield from casting.unlearned(view, piece) if hero else ()
    if (hero or spells) and casting.may_split(view, piece):
        yield casting.SplitDice()
    if hero and not view.world.fight and piece.sheet.items and len(view.setup.party) > 1:
        yield loot.Give()
    if hero and not casting_only and (view.setup.refereed or view.mapless):
        yield TalentRoll()
    if piece.side == "dungeon":
        yield Flee()


def _deeds_in_sight(view: WorldView[Sheet], hero: Piece) -> Iterator[Deed[Sheet]]:
    """The deeds that are offered only while their target is in sight."""
    seen = [piece for piece in view.known() if view.in_sight(piece)]
    for deed in (hurts.Help(), traps.Disarm()):
        if any(deed.suits(view, hero, piece) for piece in seen):
            yield deed
    near = hero.sheet.speed + 1 if view.world.fight and not view.mapless else IN_SIGHT
    if any(distance(lock, hero.at) <= near for lock in locks.in_sight(view) + locks.lockless(view)):
        yield from (locks.PickLock(), locks.ForceLock())
    if any(distance(chasm, hero.at) <= near for chasm in view.chasms & view.world.sight):
        crossings = [chasms.Jump(), *([chasms.ClimbAcross()] if not view.world.fight else [])]
        yield from (deed for deed in crossings if deed.squares(view, hero))
