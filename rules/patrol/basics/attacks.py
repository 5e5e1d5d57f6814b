"""Blows and shots."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.phrases import counted, the
from rules.dungeon.model.state import Choice
from rules.dungeon.play.cover import cover_for
from rules.dungeon.play.deeds import IN_SIGHT, ActOn
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import director, hurts, lasting, rolls
from rules.patrol.basics.senses import foes_in_sight, in_darkness, rouse, why_untargetable
from rules.patrol.die_sizes import dice, written
from rules.patrol.options import FANCY_ROGUE, FANCY_WARRIOR, SPELL_TWISTS, STEALTH
from rules.patrol.sheet import Piece, Sheet, Skill

RANGES = (("Short", 6, 0), ("Medium", 12, -1), ("Long", 20, -2))  # up to so many squares
UNSEEN = 2  # extra die sizes for an attacker who is invisible or unnoticed

DAGGER, FISTS = Skill("weapon", "dagger"), Skill("weapon", "fists")
THROWN_KNIFE = Skill("missile", "thrown knife")


def talent_for(skill: Skill) -> str:
    return "Rogue" if skill.sort == "missile" else "Warrior"


def _ruled_range(view: WorldView[Sheet], doer: Piece, target: Piece) -> int | None:
    """The die sizes that a shot loses, if the director has ruled on this target as far off, or
    has called it short from further."""
    apart = view.distance(doer, target)
    for squares, lost in target.sheet.ranges:
        if squares == apart or (squares > apart and not lost):
            return lost
    return None


def _range_change(view: WorldView[Sheet], doer: Piece, target: Piece) -> int:
    if (lost := _ruled_range(view, doer, target)) is not None:
        return -lost
    apart = view.distance(doer, target)
    return next((by for _, most, by in RANGES if apart <= most), RANGES[-1][2])


def _range_is_open(view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
    """Whether the director has yet to say what range this is."""
    in_doubt = director.is_asked(view) and (view.mapless or view.distance(doer, target) > 1)
    return in_doubt and _ruled_range(view, doer, target) is None


def _ask_range(play: Play[Sheet], doer: Piece, target: Piece) -> None:
    apart, usual = play.distance(doer, target), _range_change(play, doer, target)
    ranges = sorted(RANGES, key=lambda each: each[2] != usual)
    choices = [
        Choice(name.lower(), name, f"{counted(-by, 'die size')} less." if by else "")
        for name, _, by in ranges
    ]
    off = "" if play.mapless else f", {apart} squares off"
    question = f"{play.called(doer)} aims at {play.called(target)}{off}. What range?"
    chosen = director.ask(play, question, choices)
    target.sheet.ranges += ((apart, -ranges[chosen][2]),)


def attack_dice(
    view: WorldView[Sheet], doer: Piece, target: Piece, skill: Skill, point_blank: bool = False
) -> tuple[int, ...]:
    ours, theirs = doer.sheet, target.sheet
    surprise = (theirs.unaware or theirs.asleep) and view.option(STEALTH.id)
    change = UNSEEN * bool(surprise or ours.mark("invisibility"))
    change += ours.boss and ours.battered
    if skill.sort == "missile":
        change += 0 if point_blank else _range_change(view, doer, target)
        change -= cover_for(view, target, doer) is not None
    else:
        if theirs.mark("fly", "climb") and not ours.airborne:
            change -= view.option(SPELL_TWISTS.id)
        change -= in_darkness(view, target)
        if "pack" in ours.powers:
            mates = (mate for mate in view.foes(target) if mate is not doer)
            change += any(view.distance(mate, target) <= 1 for mate in mates)
    return rolls.talent_dice(doer, talent_for(skill), change)


def give_away_disguise(play: Play[Sheet], doer: Piece) -> None:
    """A disguise fools nobody once its wearer attacks."""
    if (disguise := doer.sheet.mark("change")) and not disguise.amount:
        lasting.put(doer, replace(disguise, amount=1))
        play.tell(f"The monsters see through {doer.name}’s disguise.")


class Attack(ActOn[Sheet]):
    """With `each_die`, every talent die is an attack of its own."""

    def __init__(
        self, view: WorldView[Sheet], doer: Piece, skill: Skill, each_die: bool, group: str
    ) -> None:
        self.id, self.label = f"attack:{skill.id}", skill.label
        self.skill, self.each_die, self.group = skill, each_die, group
        self.afar = skill.sort == "missile"
        if self.afar:
            self.reach = IN_SIGHT if director.is_asked(view) else RANGES[-1][1]
        self._doer = doer

    @property
    def text(self) -> str:  # type: ignore[override]
        doer, skill = self._doer, self.skill
        talent = rolls.talent_size(doer, talent_for(skill))
        text = f"{talent_for(skill)} {written(talent)} against Defense, "
        text += f"then {skill.flat or written(rolls.skill_size(doer, skill))} Hurts."
        text += " Each die is an attack." if self.each_die and len(dice(talent)) > 1 else ""
        return text + (f" Harder beyond {RANGES[0][1]} squares." if self.afar else "")

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return view.opposed(doer, target) and view.rules.standing(target)

    def objection(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> str:
        if reason := why_untargetable(view, doer, target, self.afar):
            return reason
        best = attack_dice(view, doer, target, self.skill, _range_is_open(view, doer, target))
        return rolls.why_hopeless(doer, best, rolls.defense(view, target))

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        self._take_aim(play, doer, target)
        sides = attack_dice(play, doer, target, self.skill)
        give_away_disguise(play, doer)
        if not self.each_die or len(sides) == 1:
            self._swing(play, doer, target, sides)
            return
        for number in range(len(sides)):
            if number:
                seen = foes_in_sight(play, doer)
                near = (foe for foe in seen if play.distance(doer, foe) <= self.reach)
                others = [foe for foe in near if self._die(play, doer, foe, number)]
                if not others:
                    return
                others.sort(key=lambda foe: foe is not target)
                target = play.choose(doer, "Who gets the next attack?", others)
                self._take_aim(play, doer, target)
            if die := self._die(play, doer, target, number):
                self._swing(play, doer, target, (die,), more=number + 1 < len(sides))
            else:
                play.tell(f"{target.name} is too far off for {doer.name}’s next die.")

    def _take_aim(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        if self.afar and _range_is_open(play, doer, target):
            _ask_range(play, doer, target)

    def _die(self, view: WorldView[Sheet], doer: Piece, target: Piece, number: int) -> int:
        """The sides of die `number` against this target; 0 if it is missing or cannot hit."""
        sides = attack_dice(view, doer, target, self.skill)[number:][:1]
        useful = sides and not rolls.why_hopeless(doer, sides, rolls.defense(view, target))
        return sides[0] if useful or not number else 0

    def _swing(
        self,
        play: Play[Sheet],
        doer: Piece,
        target: Piece,
        sides: tuple[int, ...],
        more: bool = False,
    ) -> None:
        skill = self.skill
        why = f"to {'shoot' if self.afar else 'hit'} {target.name}"
        if self.afar and (cover := cover_for(play, target, doer)):
            why += f" behind {the(cover.name)}"
        hit = rolls.talent_roll(play, doer, sides, rolls.defense(play, target), why)
        if hit or not more:
            play.verdict("Hit" if hit else "Miss", doer.tone(hit))
        fiery = any(word in skill.name.casefold() for word in ("fire", "fiery", "flam"))
        play.strike(doer, target.at, "blow" if not self.afar else "fire" if fiery else "shot")
        if not hit:
            play.mark(target, "Miss", "plain", f"{doer.name} misses.")
            if target.side == "dungeon":
                rouse(play, target)
            return
        size = rolls.skill_size(doer, skill)
        if skill.flat or not rolls.defense(play, target):
            play.tell(f"{doer.name} hits {target.name}.")
        rolled = skill.flat or rolls.skill_roll(play, doer, size, f"for the {skill.name}")
        lost = hurts.hurt(play, target, rolled, doer)
        if lost and "poison" in doer.sheet.powers:
            hurts.poison(play, target)
        if lost > 1 and "drains" in doer.sheet.powers and doer.sheet.wounds:
            hurts.restore(play, doer, lost // 2)


class BestDie(Attack):
    """One attack with all the talent dice, where they could be an attack each."""

    def __init__(self, view: WorldView[Sheet], doer: Piece, skill: Skill) -> None:
        super().__init__(view, doer, skill, False, "More")
        self.id, self.label = f"best-die:{skill.id}", f"{skill.label}, best die"


def weapons(piece: Piece) -> list[Skill]:
    """Its own weapons, then those that anyone can use."""
    own = piece.sheet.skills_of("weapon", "missile")
    spare = []
    if not piece.sheet.skills_of("weapon"):
        spare.append(DAGGER if piece.role == "hero" else FISTS)
    if piece.role == "hero" and not piece.sheet.skills_of("missile"):
        spare.append(THROWN_KNIFE)
    return own + spare


def attacks(
    view: WorldView[Sheet], piece: Piece, has_attack_spell: bool = False
) -> Iterator[Attack]:
    """The best first. Spare weapons go in the "More" menu if it has something better."""
    sheet = piece.sheet
    armed = has_attack_spell or sheet.skills_of("missile")
    for skill in sorted(weapons(piece), key=lambda s: -s.size - sheet.talent(talent_for(s))):
        fancy = view.option((FANCY_ROGUE if skill.sort == "missile" else FANCY_WARRIOR).id)
        spare = skill is THROWN_KNIFE or (skill is DAGGER and armed)
        yield Attack(view, piece, skill, fancy, "More" if spare else "")
        if fancy and len(rolls.talent_dice(piece, talent_for(skill))) > 1:
            yield BestDie(view, piece, skill)
