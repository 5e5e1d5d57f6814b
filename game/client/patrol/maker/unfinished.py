"""The hero who is being made, which all pages of the maker work on."""

from dataclasses import dataclass, replace
from typing import Any

from game.client.lab.body.wardrobe import HeroWardrobe
from game.client.window.app import App
from rules.core.dice import Dice
from rules.dungeon.model.kinds import Kinds
from rules.patrol.campaign.heroes import HeroDraft, advice


@dataclass
class UnfinishedHero:
    """`refusal` and `advice` are about the last change. The look is in the `wardrobe`."""

    app: App
    kinds: Kinds
    dice: Dice
    draft: HeroDraft
    wardrobe: HeroWardrobe
    refusal: str = ""
    advice: str = ""

    def with_look(self) -> HeroDraft:
        return replace(self.draft, look=self.wardrobe.kept)

    def change(self, **changes: Any) -> None:
        self.draft, self.refusal = replace(self.draft, **changes), ""
        self.advice = " ".join(advice(self.draft, self.kinds)) if self.draft.skills else ""

    def refuse(self, reason: str) -> None:
        self.app.sound.play("refuse")
        self.refusal = reason
