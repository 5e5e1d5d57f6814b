"""The tools of any dungeon game."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from cad.part import Part
from cad.printer import Printer
from game.games.tools import GameTools, MonsterRequest, NewMonster, Simulation, SimulationResults
from game.kits import Kit, Order
from rules.core.dice import Dice
from rules.core.errors import RingsideError, located, unknown
from rules.core.progress import Report
from rules.core.text import plain_name
from rules.core.user_files.monster_library import Deck
from rules.dungeon.adventure_file.library import saved_adventures, shipped_adventures
from rules.dungeon.bots import simulation
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.descriptions import CardContent
from rules.dungeon.model.kinds import Kind
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of
from rules.dungeon.play.world_view import CREATURES
from rules.dungeon.saves.party import saved_parties
from rules.games import GAMES
from rules.mayhem.lab import fitting

MAX_BATCH = 100
_TRIES = 20  # for each new name
_DRAFTS = 8
_TELLING_PARTS = "body", "head", "wings", "weapon"  # of how a monster fights


class DungeonTools(GameTools[Kind]):
    offers_shipped = False
    on_a_map = True
    options = "party", "adventure", "rooms", "deal", "solid"
    sort_name = "the dungeon games"

    def __init__(self, rules: Ruleset[Any]) -> None:
        self.rules = rules

    def simulate(self, wanted: Simulation, report: Report) -> SimulationResults:
        rules, games, deal = self.rules, wanted.games, wanted.deal or ""
        if deal and deal not in rules.deals:
            raise RingsideError(unknown("deal", deal, rules.deals or ["(none)"]), "--deal")
        given = wanted.read_adventure() if wanted.read_adventure else None
        rooms = simulation.USUAL_ROOMS if wanted.rooms is None else wanted.rooms
        seed, heroes = wanted.seed, wanted.players
        tally = simulation.simulate(
            rules, games, seed, heroes, given, rooms, deal, report, wanted.as_written
        )
        endings = dict(tally.endings.most_common())
        rows = [(f"“{name}”", count) for name, count in endings.items()]
        figures = {"won": tally.won, "fights": tally.fights / games, "endings": endings}
        line = f"{tally.fights / games:.1f} fights a game; the heroes win {tally.won / games:.1%}"
        return SimulationResults(tally.actions, tally.outcomes, figures, line, rows)

    def new_monsters(
        self, wanted: MonsterRequest, check_names: Callable[[list[str]], object], report: Report
    ) -> list[NewMonster[Kind]]:
        dice, name, look = Dice(wanted.seed), wanted.name, wanted.look
        if look and name is None and wanted.count == 1:
            name = _name_for(look, dice)
        kinds = _invented(self.rules, dice, name, wanted.power, wanted.count)
        check_names([kind.name for kind in kinds])
        if look:
            kinds = [self.monster_for(look, kind.name, dice, wanted.power) for kind in kinds]
        made = []
        for done, kind in enumerate(kinds):
            report("Trying it on heroes", done, len(kinds))
            lines = self.rules.appraise(kind, library.shipped(self.rules))
            data = GAMES[self.rules.name].library.data(kind) | {"report": lines}
            made.append(NewMonster(kind, data, lines))
        return made

    def monster_for(
        self, look: Mapping[str, str], name: str, dice: Dice, power: float = 0.5
    ) -> Kind:
        """Of several invented monsters, it takes the traits of the one that looks most like it."""
        from cad.figures.dungeon import full_words, look_of

        def likeness(kind: Kind) -> int:
            other = look_of("", kind.look).words()
            return sum(look.get(key) == other.get(key) for key in _TELLING_PARTS)

        look = full_words(name, look)
        name = name or _name_for(look, dice)
        kind = max((self.rules.invent(dice, name, power) for _ in range(_DRAFTS)), key=likeness)
        return replace(kind, look=look, flavor=fitting.fitting_flavor(name, look, dice))

    def kit(self, order: Order) -> Kit:
        from game.kits.dungeon import dungeon_kit

        return dungeon_kit(order)

    def sets(self, adventures: Mapping[str, Adventure]) -> dict[str, tuple[str, Order]]:
        game = self.rules.name
        orders = {name: (name, Order(game, adventure=each)) for name, each in adventures.items()}
        return orders | {"set:whole": ("The whole game", Order(game))}

    def paper_pieces(self, deck: Deck[Kind] | None, paper: str, report: Report) -> bytes:
        from cards.paper_pieces.dungeon import dungeon_pieces
        from game.kits.inventory import inventory, inventory_of_deck

        needed = inventory_of_deck(self.rules.name, deck) if deck else inventory(self.rules.name)
        return dungeon_pieces(self.rules.title, needed.standees, needed.counters, paper, report)

    def standee(self, monster: Kind, paper: str) -> bytes:
        from cards.paper_pieces.dungeon import dungeon_pieces
        from game.kits.inventory import inventory_of_deck

        figures = inventory_of_deck(self.rules.name, Deck.of([monster])).standees
        return dungeon_pieces(self.rules.title, figures, {}, paper)

    def miniature(self, monster: Kind) -> tuple[Part, str]:
        from cad.dungeon.pieces import figure_part
        from cad.figures.dungeon import look_of

        return figure_part(monster.name, look_of(monster.name, monster.look), 1, Printer()), ""

    def with_full_look(self, monster: Kind) -> Kind:
        from cad.figures.dungeon import full_words

        return replace(monster, look=full_words(monster.name, monster.look))

    def card_look(self, monster: Kind) -> Mapping[str, str] | None:
        """A creature with no look still gets a figure, which is chosen from its name."""
        look = self.rules.card(piece_of(self.rules, monster)).look
        return look if look or monster.role in CREATURES else None

    def other_cards(self) -> list[CardContent]:
        return [*self.rules.cards(), *self.rules.guide()]

    def adventures(self) -> list[Adventure]:
        return [*shipped_adventures(self.rules), *saved_adventures(self.rules)[0]]

    def parties(self) -> dict[str, tuple[Piece[Any], ...]]:
        parties = saved_parties(self.rules)[0].values()
        return {party.name: party.heroes for party in parties if party.heroes}


def _name_for(look: Mapping[str, str], dice: Dice) -> str:
    return fitting.fitting_name(look, fitting.fitting_style("", look, dice), dice)


def _invented(
    rules: Ruleset[Any], dice: Dice, name: str | None, power: float, count: int
) -> list[Kind]:
    from cad.figures.dungeon import look_of

    if not 0.1 <= power <= 0.9:
        raise RingsideError("must be a percentage from 10 to 90", "--power")
    if not 1 <= count <= (1 if name is not None else MAX_BATCH):
        raise RingsideError(f"must be from 1 to {MAX_BATCH}, and 1 with --name", "--count")
    with located("--name"):
        name = None if name is None else plain_name(name)
    kinds: dict[str, Kind] = {}
    for _ in range(_TRIES * count):
        kind = rules.invent(dice, name, power)
        if name or kind.name not in library.shipped(rules):
            # A whole look stays the same, whatever becomes of the name.
            kinds[kind.name] = replace(kind, look=kind.look or look_of(kind.name, {}).words())
        if len(kinds) == count:
            return list(kinds.values())
    raise RingsideError(f"only {len(kinds)} different monsters were found", "--count")
