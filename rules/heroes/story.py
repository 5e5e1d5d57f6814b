"""A story's rolls, coins and hurts. The answer is always SKILL."""

from collections.abc import Collection

from rules.core.phrases import counted
from rules.dungeon.model.speech import Speech
from rules.dungeon.model.state import Piece
from rules.dungeon.play.play import Play
from rules.dungeon.play.story_rules import StoryRules
from rules.dungeon.play.world_view import WorldView
from rules.heroes.finds import divide
from rules.heroes.sheet import DEAD, GODHOOD, TRAP_TARGET, Sheet, die, speech_of
from rules.heroes.skill import change_skill, skill_roll, welcome_newcomers

TARGETS = {"easy": TRAP_TARGET - 1, "fair": TRAP_TARGET, "hard": TRAP_TARGET + 1}
_TALENTS = {
    "warrior": ("strong",),
    "priest": ("charming", "magic"),
    "magician": ("clever", "magic"),
    "elf": ("nimble",),
}


class Story(StoryRules[Sheet]):
    roll_rule = (
        "Roll your SKILL die: {easy} or more if it is easy, {fair} if fair, {hard} if hard. "
        "A Warrior is strong, a Priest charming and magic, a Magician clever and magic, and an Elf "
        "nimble, and whatever it has declared. That opens some choices, and changes no roll."
    ).format(**TARGETS)
    mishap_rule = (
        "Every gold coin gives its SKILL, and can still be spent: the SKILL stays. A hurt costs "
        "1 SKILL, but never the last. Healing gives back what wounds have cost."
    )
    finds_coins = True

    def talents(self, hero: Piece[Sheet]) -> Collection[str]:
        sheet = hero.sheet
        return (*_TALENTS.get(sheet.type, ()), *_TALENTS.get(sheet.acts_as.lower(), ()))

    def chance(
        self, view: WorldView[Sheet], hero: Piece[Sheet], talent: str, difficulty: str
    ) -> float:
        sides, times = die(hero.sheet.skill), 2 if hero.sheet.doubling else 1
        return sum(times * face >= TARGETS[difficulty] for face in range(1, sides + 1)) / sides

    def test(self, play: Play[Sheet], hero: Piece[Sheet], talent: str, difficulty: str) -> bool:
        target = TARGETS[difficulty]
        return skill_roll(play, hero, f"to be {talent} ({target} or more)") >= target

    def test_words(self, talent: str, difficulty: str) -> str:
        return f"SKILL die, {TARGETS[difficulty]} or more"

    def coins(self, view: WorldView[Sheet]) -> int:
        """The heroes' tallies hold what they have found, and the purse what they have spent."""
        found = sum(piece.tally.get("gold-coins", 0) for piece in view.peek())
        return found + super().coins(view)

    def coins_in(self, piece: Piece[Sheet]) -> int:
        return piece.sheet.coins

    def earn(self, play: Play[Sheet], hero: Piece[Sheet], coins: int) -> None:
        play.tell(f"{hero.name} gets {counted(coins, 'gold coin')}.")
        divide(play, hero, coins)

    def wounded(self, hero: Piece[Sheet]) -> bool:
        return _to_mend(hero) > 0

    def heal(self, play: Play[Sheet], hero: Piece[Sheet], strength: int = 0) -> None:
        if (mended := _to_mend(hero)) > 0:
            hero.sheet.mended += mended
            change_skill(play, hero, mended)

    def harm(self, play: Play[Sheet], hero: Piece[Sheet]) -> None:
        if hero.sheet.skill - 1 > DEAD:
            play.count(hero, "wounds")
            change_skill(play, hero, -1)
        else:
            play.mark(hero, "Ouch!", "bad", f"{hero.name} hangs on to the last of their SKILL.")

    def speech(self, piece: Piece[Sheet]) -> Speech | None:
        return speech_of(piece.sheet)

    def satisfied(self, play: Play[Sheet], hero: Piece[Sheet], person: Piece[Sheet]) -> None:
        person.sheet.coins = 0

    def won(self, play: Play[Sheet]) -> None:
        welcome_newcomers(play, won=True)

    def interrupt(self, play: Play[Sheet], piece: Piece[Sheet], leaving: bool) -> None:
        for each in play.party() if leaving else ():
            if piece.id in (each.id, each.sheet.foe):
                each.sheet.foe = None


def _to_mend(hero: Piece[Sheet]) -> int:
    """Nobody is healed into a god."""
    return min(hero.tally.get("wounds", 0) - hero.sheet.mended, GODHOOD - 1 - hero.sheet.skill)
