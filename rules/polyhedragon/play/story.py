"""A story's rolls, items and hurts. What is not sure is settled by the Dungeon's die."""

from collections.abc import Collection, Sequence

from rules.dungeon.model.speech import Speech
from rules.dungeon.play.deeds import ActOn
from rules.dungeon.play.play import Play
from rules.dungeon.play.story_rules import StoryRules
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics import behaviours, harm, rolls
from rules.polyhedragon.basics.items import drop
from rules.polyhedragon.basics.loot import spoils
from rules.polyhedragon.basics.meeting import full_suspicion, roll_hp
from rules.polyhedragon.basics.tricks import drop_guise
from rules.polyhedragon.play.deeds import BRIBE, FAST_TALK
from rules.polyhedragon.sheet import DUNGEON_DIE, Piece, Sheet, missing_hp, needs_healing

TARGETS = {"easy": 6, "fair": 11, "hard": 16}
TALENT_BONUS = rolls.THIEF_BONUS
_TALENTS = {
    "Fighter": ("strong",),
    "Thief": ("nimble", "clever"),
    "Cleric": ("charming", "magic"),
    "Wizard": ("clever", "magic"),
    "Barbarian": ("strong",),
}


class Story(StoryRules[Sheet]):
    roll_rule = (
        "Roll a d20: {easy}+ if it is easy, {fair}+ if fair, {hard}+ if hard. A talent adds "
        "{bonus}. Fighter and Barbarian are strong, Thief nimble and clever, Cleric charming and "
        "magic, Wizard clever and magic."
    ).format(**TARGETS, bonus=TALENT_BONUS)
    mishap_rule = "A hurt costs your own die, but not your last HP."

    def talents(self, hero: Piece) -> Collection[str]:
        return _TALENTS.get(hero.sheet.calling, ())

    def _needs(self, hero: Piece, talent: str, difficulty: str) -> int:
        gifted = talent in self.talents(hero)
        return rolls.needed(hero, TARGETS[difficulty] - TALENT_BONUS * gifted)

    def chance(self, view: WorldView[Sheet], hero: Piece, talent: str, difficulty: str) -> float:
        return rolls.chance(self._needs(hero, talent, difficulty))

    def test(self, play: Play[Sheet], hero: Piece, talent: str, difficulty: str) -> bool:
        needs = max(1, self._needs(hero, talent, difficulty))
        return play.roll(hero, DUNGEON_DIE, f"to be {talent} ({needs}+ works)") >= needs

    def test_words(self, talent: str, difficulty: str) -> str:
        needs = TARGETS[difficulty]
        return f"d{DUNGEON_DIE}, {needs}+, or {needs - TALENT_BONUS}+ if {talent}"

    def carried(self, hero: Piece) -> Sequence[str]:
        return [item.name for item in hero.sheet.kit]

    def take(self, play: Play[Sheet], hero: Piece, item: str) -> None:
        drop(hero, next(each for each in hero.sheet.kit if each.name == item))

    def keepsake(self, treasure: Piece) -> bool:
        return False

    def wounded(self, hero: Piece) -> bool:
        return needs_healing(hero)

    def heal(self, play: Play[Sheet], hero: Piece, strength: int = 0) -> None:
        if hero.sheet.stoned_by is not None:
            harm.unstone(play, hero)
        harm.restore(play, hero, missing_hp(hero))

    def harm(self, play: Play[Sheet], hero: Piece) -> None:
        harm.hurt(play, hero, harm.roll_damage(play, hero), "trap", leaving=1)

    def badly_hurt(self, view: WorldView[Sheet], piece: Piece) -> bool:
        sheet = piece.sheet
        if behaviours.has(piece, behaviours.UNBEATABLE):
            return 0 < 2 * sheet.wits <= full_suspicion(view)
        return 0 < 2 * sheet.hp <= sheet.most

    def speech(self, piece: Piece) -> Speech | None:
        return piece.sheet.talk

    def listens(self, piece: Piece) -> bool:
        return not piece.sheet.unmasked_as

    def ploys(self, view: WorldView[Sheet], hero: Piece, foe: Piece) -> Sequence[ActOn[Sheet]]:
        tricks = (each for each in (FAST_TALK, BRIBE) if each.suits(view, hero, foe))
        return [each for each in tricks if not each.refusal(view, hero)]

    def plain_talk(self, view: WorldView[Sheet], hero: Piece, foe: Piece) -> ActOn[Sheet] | None:
        return FAST_TALK if FAST_TALK.suits(view, hero, foe) else None

    def interrupt(self, play: Play[Sheet], piece: Piece, leaving: bool) -> None:
        if piece.sheet.unmasked_as:
            drop_guise(play, piece)
            roll_hp(play, piece)

    def turned(self, play: Play[Sheet], monster: Piece) -> None:
        foe = monster.side == "dungeon"
        monster.blocks = "way" if foe and behaviours.has(monster, behaviours.BULKY) else ""
        if not foe and monster.known:
            spoils(play, monster, None, "monsters-outwitted")
