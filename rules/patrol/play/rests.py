"""The three rests. The longer ones eat food, and may be broken by a wandering monster."""

from copy import copy
from functools import cache

from rules.dungeon.play.deeds import Act
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import hurts, lasting, locks, loot
from rules.patrol.content.wandering import WANDERING_DIE, wander_in, wanderer_comes
from rules.patrol.die_sizes import D4, D6, D8, Size, dice, written
from rules.patrol.options import SLOW_RECOVERY, WANDERING
from rules.patrol.sheet import Piece, Sheet


class Rest(Act[Sheet]):
    group = "Rest"

    def __init__(
        self, id: str, label: str, heals: Size, risk: int = 0, night: bool = False
    ) -> None:
        """`risk` is the highest roll that brings a monster. A rest with none needs no food."""
        self.id, self.label, self.heals, self.risk, self.night = id, label, heals, risk, night

    def played_with(self, options: frozenset[str]) -> "Rest":
        """A copy whose text gives the house rules that are on."""
        rest, house = copy(self), []
        rest.text = f"Everyone regains {written(self.heals)} Health"
        rest.text += ", and healing is strong again." if self.night else "."
        rest.text += " It takes rations." if self.risk else ""
        if SLOW_RECOVERY.id in options:
            house += [f"{written(self.heals - 1)} with no bedroll"] if self.night else []
            house.append("every spell ends")
        if self.risk and WANDERING.id in options:
            house.append(f"a monster comes {self.risk} in {WANDERING_DIE} times")
        rest.text += f" House rules: {'; '.join(house)}." if house else ""
        return rest

    def _helps(self, hero: Piece) -> bool:
        sheet = hero.sheet
        ailing = sheet.wounds or sheet.poison or (self.night and sheet.healed)
        return bool(ailing) or locks.beaten_by_one(hero)

    def refusal(self, view: WorldView[Sheet], doer: Piece) -> str:
        heroes = view.heroes()
        if any(self.id in hero.sheet.rests for hero in heroes):
            if view.option(SLOW_RECOVERY.id):
                return "Not again until the party has won a fight."
            if not self.risk:
                return "A quick break comes once after each fight."
        if not any(map(self._helps, heroes)):
            return "Nobody needs a rest."
        places = {area for hero in heroes for area in view.grid.areas_at(hero.at)}
        charmed = [ally for ally in view.party() if ally.sheet.mark("charm")]
        for monster in view.monsters() + charmed:
            if monster.known and view.area(monster) in places:
                return f"Nobody can rest with {monster.name} so near."
        if self.risk and not any(hero.sheet.gear("food") for hero in heroes):
            return "Nobody has any rations."
        return ""

    def perform(self, play: Play[Sheet], doer: Piece) -> None:
        heroes, slow = play.heroes(), play.option(SLOW_RECOVERY.id)
        play.tell(f"{self.label}: the party settles down.")
        lasting.end(play, lambda _, mark: mark.effect not in lasting.PLACED if slow else mark.turns)
        if self.risk:
            disturbed = wanderer_comes(play, self.risk)
            play.verdict("Disturbed" if disturbed else "Peaceful", "bad" if disturbed else "good")
            if disturbed and wander_in(play, "Something comes sniffing round the camp!"):
                return
            self._eat_and_burn(play)
        for hero in heroes:
            sheet = hero.sheet
            sheet.rests += () if self.id in sheet.rests else (self.id,)
            sheet.tried, sheet.poison = (), 0
            sheet.healed *= not self.night
            if sheet.wounds:
                (sides,) = dice(self.heals - (slow and self.night and not sheet.gear("bed")))
                hurts.restore(play, hero, play.roll(hero, sides, "to recover"))

    def _eat_and_burn(self, play: Play[Sheet]) -> None:
        carried = [(hero, item) for hero in play.heroes() for item in hero.sheet.items]
        cook, food = next(pair for pair in carried if pair[1].gear == "food")
        loot.use_up(cook, food)
        play.tell(f"They share {cook.name}’s {food.name}.")
        for hero, torch in [pair for pair in carried if pair[1].burns][:1]:
            loot.use_up(hero, torch)
            play.tell(f"{hero.name}’s {torch.name} burns down.")


QUICK_BREAK = Rest("quick-break", "Quick break", D4)
HOURS_REST = Rest("hours-rest", "Hour’s rest", D6, risk=1)
NIGHTS_SLEEP = Rest("nights-sleep", "Night’s sleep", D8, risk=2, night=True)
RESTS = (QUICK_BREAK, HOURS_REST, NIGHTS_SLEEP)


@cache
def offered(options: frozenset[str]) -> tuple[Rest, ...]:
    return tuple(rest.played_with(options) for rest in RESTS)
