"""Measure how parties of bots fare in Monster Patrol.

python scripts/measure_patrol.py [campaign] [generated] [--games N] [--heroes N ...]
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.core.autoplay import STALLED, play_out
from rules.core.dice import Dice
from rules.core.options import usual_options
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.bots.bot import Bot
from rules.dungeon.bots.simulation import sample_party
from rules.dungeon.delve.game import Delve
from rules.dungeon.generator.building import generate
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.play.setup import Setup
from rules.dungeon.saves.party import survivors
from rules.patrol.basics.attacks import talent_for
from rules.patrol.campaign import town
from rules.patrol.ruleset import RULES
from rules.patrol.sheet import Piece

KINDS = library.shipped(RULES)
Heroes = tuple[Piece, ...]


@dataclass
class Record:
    endings: Counter[str] = field(default_factory=Counter)
    totals: Counter[str] = field(default_factory=Counter)

    def play(self, adventure: Adventure, party: Heroes, dice: Dice) -> Heroes:
        """The survivors, if they won."""
        game = Delve(Setup(RULES, adventure, party, KINDS, usual_options(RULES.options)))
        state, actions = play_out(game, [Bot(game)] * len(game.players), dice)
        self.endings[state.world.ending or STALLED] += 1
        self.totals.update(actions=actions)
        if not state.world.won:
            return ()
        for hero in (piece for piece in state.world.pieces.values() if piece.role == "hero"):
            self.totals.update(winners=1, coins=hero.tally.get("coins-found", 0))
        return survivors(game.world_view(state))

    def __str__(self) -> str:
        games, totals = max(1, self.endings.total()), self.totals
        others = {ending: n for ending, n in self.endings.items() if ending in (STALLED, "retreat")}
        return (
            f"won {self.endings['victory'] / games:4.0%} of {self.endings.total():3}, "
            f"{totals['actions'] / games:3.0f} actions a game, "
            f"{totals['coins'] / max(1, totals['winners']):3.0f} coins a winner {others or ''}"
        )


def visit_town(heroes: Heroes) -> Heroes:
    """The inn and rations; then each trains their best skill and its talent, and buys a potion."""

    def take(offers: Sequence[town.Offer], *ids: str) -> Heroes:
        wanted = [o for o in offers if o.id in ids and not o.refusal]
        return town.accept(min(wanted, key=lambda offer: offer.price)) if wanted else heroes

    heroes = take([inn := town.inn(heroes)], inn.id)
    for who, hero in enumerate(heroes):
        if not any(each.sheet.gear("food") for each in heroes):
            heroes = take(town.shop(heroes, who, KINDS), "Rations")
        best = hero.sheet.skills[0]
        talent = "Mage" if best.sort == "spell" else talent_for(best)
        ids = [*(skill.id for skill in hero.sheet.skills), talent]
        before = None
        while before is not heroes:
            before, heroes = heroes, take(town.training(heroes, who, KINDS), *ids)
        heroes = take(town.shop(heroes, who, KINDS), "Healing Potion")
    return heroes


def campaign(size: int, games: int) -> None:
    """Ready-made heroes drawn by lot. Only a party that wins goes on to the next adventure."""
    adventures = shipped_adventures(RULES)[:3]
    records = [Record() for _ in adventures]
    for number in range(games):
        dice = Dice(f"campaign {size} {number}")
        party = sample_party(RULES, KINDS, dice, size)
        for adventure, record in zip(adventures, records, strict=True):
            if not (party := record.play(adventure, party, dice)):
                break
            party = visit_town(party)
    for adventure, record in zip(adventures, records, strict=True):
        print(f"{size} in {adventure.name[:20]:20} {record}", flush=True)


def generated(size: int, games: int) -> None:
    """Ten-room dungeons made for the party: a new one, and one with 600 coins each to spend."""
    for label, coins in (("new", 0), ("trained", 600)):
        record = Record()
        for number in range(games):
            dice = Dice(f"generated {size} {number}")
            party = sample_party(RULES, KINDS, dice, size)
            for hero in party:
                hero.sheet.coins += coins
            party = visit_town(party) if coins else party
            record.play(generate(RULES, KINDS, dice.between(0, 10**9), party=party), party, dice)
        print(f"{size} {label:7} in generated dungeons {record}", flush=True)


if __name__ == "__main__":
    measures = {"campaign": campaign, "generated": generated}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=" or ".join(measures))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--heroes", type=int, nargs="+", default=[1, 2, 3, 4, 5])
    arguments = parser.parse_args()
    for name in arguments.measures or measures:
        for heroes in arguments.heroes:
            measures[name](heroes, arguments.games)
