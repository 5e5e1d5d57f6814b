"""Casting spells and using items: the Mage roll, the roll for the effect, and the deeds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rules.core.phrases import counted, listed
from rules.dungeon.map.grid import Square
from rules.dungeon.play.deeds import IN_SIGHT, Act, ActAt, ActOn, Deed
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import lasting, loot, rolls
from rules.patrol.basics.attacks import give_away_disguise
from rules.patrol.basics.senses import rouse, stubborn, why_untargetable
from rules.patrol.content.fields import spellbook
from rules.patrol.die_sizes import D4, Size
from rules.patrol.magic.catalogue import EFFECTS
from rules.patrol.magic.effects import Cast
from rules.patrol.magic.wording import magic_text
from rules.patrol.options import FANCY_MAGE
from rules.patrol.sheet import Aim, Item, Magic, Piece, Sheet, Spell

SPELLS, ITEMS = "Spells", "Items"
VERBS = {"use": "Use", "try": "Try", "cast": "Cast"}
SPELLS_OUTSIDE_MENU = 2  # spells that are kept out of their menu in a fight


def free_dice(view: WorldView[Sheet], caster: Piece) -> tuple[int, ...]:
    """The Mage dice for the next casting. Spells that are kept up tie up the smallest."""
    if caster.sheet.spare_dice:
        return caster.sheet.spare_dice[:1]
    sides, tied = rolls.talent_dice(caster, "Mage"), len(lasting.kept_up(view, caster))
    if tied and not view.option(FANCY_MAGE.id):
        return ()
    return sides[: max(0, len(sides) - tied)]


@dataclass(frozen=True)
class MagicSource:
    """A spell as one caster knows it, or an item, which needs no Mage roll."""

    name: str
    magic: Magic
    power: Size
    spell: Spell | None = None
    item: Item | None = None
    unlearned: bool = False


def _aim(view: WorldView[Sheet], magic: Magic) -> Aim:
    no_squares = view.mapless and magic.aim == "square"
    return EFFECTS[magic.effects[0]].aim_without_map if no_squares else magic.aim


class MagicDeed(Deed[Sheet]):
    """Casting a spell or using an item. Subclasses add how it is aimed."""

    def __init__(self, view: WorldView[Sheet], source: MagicSource, group: str, free: bool) -> None:
        self.source, self.group, self.free = source, group, free
        self.effects = [EFFECTS[name] for name in source.magic.effects]
        verb = "use" if source.item else "try" if source.unlearned else "cast"
        self.id, self.label = f"{verb}:{source.name}", f"{VERBS[verb]} {source.name}"
        self.aim, self._options = _aim(view, source.magic), view.setup.options
        spell = source.spell
        battle = view.world.fight or self.aim == "foe"
        self.target_number = 0 if not spell else spell.battle_target if battle else spell.target
        self.reach = 1 if source.item and source.item.range == "touch" else IN_SIGHT
        self.needs_line = all(effect.needs_line for effect in self.effects)
        self.rolls = not self.effects or any(effect.rolls for effect in self.effects)

    @property
    def text(self) -> str:  # type: ignore[override]
        source, said = self.source, []
        if source.spell:
            said.append(f"Needs {self.target_number} on your Mage die.")
        if source.item and source.item.uses > 1:
            said.append(f"{counted(source.item.uses - source.item.used, 'use')} left.")
        if source.unlearned:
            said.append("Not learned: one try.")
        return " ".join([*said, magic_text(source.magic, source.power, self._options)])

    def refusal(self, view: WorldView[Sheet], doer: Piece) -> str:
        source = self.source
        if source.item and source.item.uses and source.item.used >= source.item.uses:
            return f"{source.name} is spent until the next adventure."
        if source.spell:
            if self.aim != "square" and (tried := self._tried(view, doer, None)):
                return tried
            if not (sides := free_dice(view, doer)):
                kept = listed([mark.name for mark in lasting.kept_up(view, doer)])
                return f"{doer.name} is keeping up {kept}. Stop that first, or wait."
            if reason := rolls.why_hopeless(doer, sides, self.target_number):
                return reason
        return next(filter(None, (each.refusal(view, doer) for each in self.effects)), "")

    def area(self, view: WorldView[Sheet], doer: Piece, at: Square) -> dict[Square, float]:
        shares = {at: 1.0}
        for effect in self.effects:
            shares = effect.area(view, doer, at) | shares
        return shares

    def _occasion(self, view: WorldView[Sheet], at: Square | None) -> str:
        """What an unlearned spell gets one try at: this fight, this lock or this room."""
        source = self.source
        skill = (source.spell and source.spell.reverses) or source.name
        if view.world.fight or self.aim == "foe":
            return f"{skill} in this fight"
        if at and self.effects[0].name in ("unlock", "lock"):
            return f"{skill} at {at}"
        return f"{skill} in {view.grid.areas_at(view[view.world.leader].at)[0]}"

    def _tried(self, view: WorldView[Sheet], doer: Piece, at: Square | None) -> str:
        if self.source.unlearned and self._occasion(view, at) in doer.sheet.tried:
            return f"{doer.name} has not learned {self.source.name}, and has had a try already."
        return ""

    def _target_objection(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> str:
        picked_out = self.aim == "foe" and (self.needs_line or doer.side == "dungeon")
        if picked_out and (reason := why_untargetable(view, doer, target, afar=True)):
            return reason
        for effect in self.effects:
            if effect.name in target.sheet.resists:
                return f"{target.name} will not fall for that twice in one fight."
            if reason := effect.objection(view, doer, target, self.source.power):
                return reason
        if self._resisted(view, target):
            return rolls.why_hopeless(doer, self._mage_dice(view, doer), target.sheet.defense)
        return ""

    def _resisted(self, view: WorldView[Sheet], target: Piece) -> bool:
        return stubborn(view, target) and any(effect.resisted for effect in self.effects)

    def _mage_dice(self, view: WorldView[Sheet], doer: Piece) -> tuple[int, ...]:
        return rolls.talent_dice(doer, "Mage") if self.source.item else free_dice(view, doer)

    def _work(self, play: Play[Sheet], doer: Piece, target: Piece, at: Square) -> None:
        source, sheet = self.source, doer.sheet
        hostile = self.aim == "foe"
        resisted = self._resisted(play, target)
        sides = self._mage_dice(play, doer) if source.spell or resisted else ()
        if source.item:
            on = "" if target is doer else f" on {target.name}"
            play.tell(f"{doer.name} uses {source.name}{on}.")
            loot.use_up(doer, source.item)
        if source.unlearned:
            sheet.tried += (self._occasion(play, at),)
        sheet.spare_dice = sheet.spare_dice[1:]
        if hostile:
            give_away_disguise(play, doer)
        needed = max(self.target_number, target.sheet.defense * resisted)
        worked = rolls.talent_roll(play, doer, sides, needed, f"to cast {source.name}")
        play.verdict("Works" if worked else "Fizzles", doer.tone(worked))
        if not worked:
            play.mark(doer, "Fizzle", "plain", f"{source.name} fizzles.")
        worked = worked and self._take_effect(play, doer, target, at)
        quiet = worked and self.effects and all(effect.quiet for effect in self.effects)
        if hostile and target.side == "dungeon" and not quiet:
            rouse(play, target)

    def _take_effect(self, play: Play[Sheet], doer: Piece, target: Piece, at: Square) -> bool:
        source, effects = self.source, self.effects
        power = min((each.strength(target, source.power) for each in effects), default=source.power)
        points = rolls.skill_roll(play, doer, power, f"for {source.name}") if self.rolls else 1
        if not points:
            play.mark(doer, "Fizzle", "plain", f"{source.name} comes to nothing.")
            return False
        style = source.magic.style or (effects[0].style if effects else "magic")
        play.strike(doer, at, style, max((effect.radius for effect in effects), default=0))
        if source.spell and doer.role == "hero":
            play.count(doer, "spells-cast")
        serial = 1 + max((mark.serial for _, mark in lasting.marks(play)), default=0)
        done = Cast(
            play, source.name, doer, target, at, power, points, style, serial, not source.item
        )
        for effect in effects:
            if target.gone or (target.sheet.down and effect.name != "heal"):
                continue
            if effect.resisted and stubborn(play, target):
                target.sheet.resists += (effect.name,)
            effect.work(done)
        if source.magic.text:
            _leave_to_the_director(done, source.magic.text)
        return True


def _leave_to_the_director(done: Cast, text: str) -> None:
    play = done.play
    on = "" if done.target is done.caster else f" on {play.called(done.target)}"
    told = f"{play.called(done.caster)}’s {done.name}{on}, with a roll of {done.points}: “{text}”"
    answers = {"as-written": "It works as written", "no-effect": "Nothing happens"}
    if play.ask_referee(f"{told} What comes of it?", answers):
        play.mark(done.caster, "No effect", "plain", f"{done.name} does nothing this time.")
    else:
        play.mark(done.target, done.name, "plain", told)


class OnSelf(MagicDeed, Act[Sheet]):
    def refusal(self, view: WorldView[Sheet], doer: Piece) -> str:
        return super().refusal(view, doer) or self._target_objection(view, doer, doer)

    def perform(self, play: Play[Sheet], doer: Piece) -> None:
        self._work(play, doer, doer, doer.at)


class OnPiece(MagicDeed, ActOn[Sheet]):
    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        fitting = {"friend": target.side == doer.side, "foe": view.opposed(doer, target)}
        return fitting.get(self.aim, True) and all(
            effect.suits(view, doer, target) for effect in self.effects[:1]
        )

    def objection(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> str:
        if not all(effect.suits(view, doer, target) for effect in self.effects):
            return f"{self.source.name} cannot work on {target.name}."
        return self._target_objection(view, doer, target)

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        # On the way here the caster may have been hurt, and the target have changed.
        if self.suits(play, doer, target) and not self.objection(play, doer, target):
            self._work(play, doer, target, target.at)


class OnSquare(MagicDeed, ActAt[Sheet]):
    _squares: list[Square] | None = None

    def squares(self, view: WorldView[Sheet], doer: Piece) -> Iterable[Square]:
        # Safe to cache, as deeds are made afresh for each state. It is asked once for each square.
        if self._squares is None:
            self._squares = list(self.effects[0].squares(view, doer, self.source.power))
        return self._squares

    def objection(self, view: WorldView[Sheet], doer: Piece, square: Square) -> str:
        return self._tried(view, doer, square)

    def perform(self, play: Play[Sheet], doer: Piece, square: Square) -> None:
        self._work(play, doer, doer, square)


def magic_deed(
    view: WorldView[Sheet], source: MagicSource, group: str, free: bool = False
) -> MagicDeed:
    aim = _aim(view, source.magic)
    if aim == "self" or (source.item and source.item.range == "self"):
        return OnSelf(view, source, group, free)
    return (OnSquare if aim == "square" else OnPiece)(view, source, group, free)


class SplitDice(Act[Sheet]):
    id, label = "split-mage-dice", "Split Mage dice"
    text = "This turn, cast one spell with each Mage die, the largest first."
    group, free = "More", True

    def perform(self, play: Play[Sheet], doer: Piece) -> None:
        doer.sheet.spare_dice = sides = free_dice(play, doer)
        play.tell(f"{doer.name} readies {len(sides)} spells, one for each Mage die.")


def learned(view: WorldView[Sheet], caster: Piece) -> list[MagicDeed]:
    """The deeds for a caster's spells, and then for their reverses."""
    skills = {skill.name.casefold(): skill for skill in caster.sheet.skills_of("spell")}
    if not skills:
        return []
    free, deeds = len(caster.sheet.spare_dice) > 1, []
    for name, spell in spellbook(view.setup).items():
        if skill := skills.get(name.casefold()) or skills.get(spell.reverses.casefold()):
            deeds.append(MagicSource(name, spell.magic, rolls.skill_size(caster, skill), spell))
    deeds.sort(key=lambda each: (bool(each.spell and each.spell.reverses), -each.power))
    # A click on a foe does the first deed that is in no group, so the best such spell stays out.
    handy = [source for source in deeds if source.magic.aim == "foe"][:1]
    handy += deeds[: min(SPELLS_OUTSIDE_MENU, len(skills))] if view.world.fight else []
    return [
        magic_deed(view, source, (SPELLS if source not in handy else ""), free) for source in deeds
    ]


def unlearned(view: WorldView[Sheet], hero: Piece) -> Iterator[MagicDeed]:
    known = {skill.name.casefold() for skill in hero.sheet.skills_of("spell")}
    free = len(hero.sheet.spare_dice) > 1
    for name, spell in spellbook(view.setup).items():
        if not spell.must_learn and (spell.reverses or name).casefold() not in known:
            yield magic_deed(
                view, MagicSource(name, spell.magic, D4, spell, None, True), SPELLS, free
            )


def usable(view: WorldView[Sheet], owner: Piece) -> Iterator[MagicDeed]:
    """The deeds for items. Of two alike, a part-used one is preferred, and a spent one is not."""
    items = sorted(owner.sheet.items, key=lambda item: (item.used < item.uses, item.used))
    for item in {item.name: item for item in items}.values():
        if item.magic:
            yield magic_deed(view, MagicSource(item.name, item.magic, item.power, item=item), ITEMS)


def may_split(view: WorldView[Sheet], caster: Piece) -> bool:
    fancy = view.option(FANCY_MAGE.id) and view.going() is caster
    return fancy and len(free_dice(view, caster)) > 1
