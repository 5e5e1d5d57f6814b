"""How heroes fare against a new monster, found by letting bots fight it with no map."""

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.table import Table
from rules.dungeon.adventure import Room, Thing, mapless
from rules.dungeon.bots import Bot
from rules.dungeon.delve import Delve
from rules.dungeon.events import FightEnded
from rules.dungeon.exhibition import sample_party, usual_options
from rules.dungeon.kinds import Kind, Kinds
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.setup import Setup
from rules.polyhedragon.sheet import Sheet

FIGHTS = 20
PARTIES = {1: "A lone hero", 2: "Two heroes"}  # one group is meant for two


def appraise(rules: Ruleset[Sheet], kind: Kind, kinds: Kinds) -> list[str]:
    if kind.role != "monster":
        return []
    arena = replace(mapless(rules.name), rooms={1: Room(things=(Thing(kind.name),))}, kinds=(kind,))
    lines = []
    for size, who in PARTIES.items():
        parties = (sample_party(rules, kinds, Dice(seed), size) for seed in range(FIGHTS))
        setups = (Setup(rules, arena, party, kinds, usual_options(rules)) for party in parties)
        won = sum(_wins(Delve(setup), seed) for seed, setup in enumerate(setups))
        lines.append(f"{who}, played by the computer, won {won} of {FIGHTS} trial fights.")
    return lines


def _wins(game: Delve[Sheet], seed: int) -> bool:
    table, bot = Table.begin(game, seed), Bot(game)
    while (seat := game.actor(table.state)) is not None:
        if game.roll(table.state):
            events = table.roll()
        else:
            events = table.act(bot.decide(game.view(table.state, seat)))
        for event in events:
            if isinstance(event, FightEnded):
                return event.won
    return False
