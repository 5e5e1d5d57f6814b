"""A story's rolls, purses, packs and hurts."""

from collections.abc import Collection, Sequence

from rules.dungeon.model.speech import Speech
from rules.dungeon.play.play import Play
from rules.dungeon.play.story_rules import StoryRules, announce_coins
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import hurts, lasting, loot, rolls
from rules.patrol.basics.senses import band_of
from rules.patrol.die_sizes import D4, EASY, HARD, NORMAL, chance, difficulty_name
from rules.patrol.play.turns import scale_health
from rules.patrol.sheet import Piece, Sheet

TARGETS = {"easy": EASY, "fair": NORMAL, "hard": HARD}
_ROLLED = {
    "strong": "Warrior",
    "nimble": "Rogue",
    "charming": "Rogue",
    "clever": "Mage",
    "magic": "Mage",
}


class Story(StoryRules[Sheet]):
    roll_rule = (
        "It is a talent roll: Warrior to be strong, Rogue to be nimble or charming, and Mage to be "
        "clever or magic. It needs {easy} if it is easy, {fair} if fair, {hard} if hard. A choice "
        "that is only for the strong is for those whose best die is Warrior, and so on."
    ).format(**TARGETS)
    mishap_rule = (
        "Coins are shared out, and paid from the fullest purses. A hurt is d4 Hurts, past any "
        "armor, but never the last Health. Healing restores all Health, unless it names a die."
    )
    purses = finds_coins = True

    def talents(self, hero: Piece) -> Collection[str]:
        sizes = {talent: hero.sheet.talent(rolled) for talent, rolled in _ROLLED.items()}
        return [talent for talent, size in sizes.items() if size == max(sizes.values())]

    def chance(self, view: WorldView[Sheet], hero: Piece, talent: str, difficulty: str) -> float:
        sides = rolls.talent_dice(hero, _ROLLED[talent])
        return chance(sides, TARGETS[difficulty] - rolls.luck(hero))

    def test(self, play: Play[Sheet], hero: Piece, talent: str, difficulty: str) -> bool:
        sides = rolls.talent_dice(hero, _ROLLED[talent])
        return rolls.talent_roll(play, hero, sides, TARGETS[difficulty], f"to be {talent}")

    def test_words(self, talent: str, difficulty: str) -> str:
        target = TARGETS[difficulty]
        return f"{_ROLLED[talent]}, {difficulty_name(target)} {target}+"

    def carried(self, hero: Piece) -> Sequence[str]:
        return [item.name for item in hero.sheet.items]

    def take(self, play: Play[Sheet], hero: Piece, item: str) -> None:
        hero.sheet.drop(next(each for each in hero.sheet.items if each.name == item))

    def keepsake(self, treasure: Piece) -> bool:
        return treasure.sheet.item is None

    def items_in(self, piece: Piece) -> Sequence[str]:
        return piece.sheet.holds if piece.role in ("monster", "treasure") else ()

    def receive(self, play: Play[Sheet], hero: Piece, treasure: Piece) -> None:
        treasure.sheet.locked = False
        loot.pick_up(play, hero, treasure, "gets")

    def coins(self, view: WorldView[Sheet]) -> int:
        return sum(hero.sheet.coins for hero in view.heroes())

    def coins_in(self, piece: Piece) -> int:
        return piece.sheet.coins

    def earn(self, play: Play[Sheet], hero: Piece, coins: int) -> None:
        loot.share_coins(play, coins)
        announce_coins(play, hero, coins)

    def pay(self, play: Play[Sheet], coins: int) -> None:
        loot.pay(play.heroes(), coins)

    def wounded(self, hero: Piece) -> bool:
        return bool(hero.sheet.wounds or hero.sheet.poison)

    def heal(self, play: Play[Sheet], hero: Piece, strength: int = 0) -> None:
        if self.wounded(hero):
            rolled = strength and rolls.plain_roll(play, hero, strength, "to recover")
            hurts.restore(play, hero, rolled or hero.sheet.wounds)

    def harm(self, play: Play[Sheet], hero: Piece) -> None:
        rolled = rolls.plain_roll(play, hero, D4, "for Hurts")
        hurts.hurt(play, hero, min(rolled, hero.sheet.health - 1), pierce=True)

    def badly_hurt(self, view: WorldView[Sheet], piece: Piece) -> bool:
        return piece.sheet.battered

    def speech(self, piece: Piece) -> Speech | None:
        return piece.sheet.speech

    def listens(self, piece: Piece) -> bool:
        return not (piece.sheet.asleep or piece.sheet.mark("sleep"))

    def greeted(self, play: Play[Sheet], hero: Piece, person: Piece) -> None:
        play.count(hero, "things-looked-at" if person.role == "scenery" else "chats")
        for monster in band_of(play, person) if person.side == "dungeon" else ():
            monster.sheet.alert, monster.sheet.unaware = True, False

    def satisfied(self, play: Play[Sheet], hero: Piece, person: Piece) -> None:
        person.sheet.coins, person.sheet.holds = 0, ()
        if person.sheet.talk and person.sheet.talk.riddle:
            play.count(hero, "riddles-solved")
        if person.role == "monster":
            play.count(hero, "friends-made")

    def turned(self, play: Play[Sheet], monster: Piece) -> None:
        """A Charm that ran out later would change its side back."""
        sheet = monster.sheet
        sheet.asleep = sheet.unaware = sheet.ambush = False
        lasting.lift(monster, "charm", "sleep")

    def changed(self, play: Play[Sheet], piece: Piece) -> None:
        scale_health(play, piece)
