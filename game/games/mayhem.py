"""Mayhem's tools."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from cad.mayhem.sizes import Piece, Sizes
from cad.part import Part
from game.games.tools import GameTools, MonsterRequest, NewMonster, Simulation, SimulationResults
from game.kits import Kit, Order
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.progress import Report
from rules.dungeon.model.adventure import Adventure
from rules.games import MAYHEM
from rules.mayhem import exhibition
from rules.mayhem.deck import Deck, shipped, starter_deck
from rules.mayhem.lab import fitting
from rules.mayhem.lab.spares import spares
from rules.mayhem.monster import Monster
from rules.mayhem.state import MAX_PLAYERS, MIN_PLAYERS


class MayhemTools(GameTools[Monster]):
    offers_shipped = True
    on_a_map = False
    options = "tile", "piece", "style", "health", "move", "level", "MONSTER"
    sort_name = MAYHEM

    def simulate(self, wanted: Simulation, report: Report) -> SimulationResults:
        games, players = wanted.games, wanted.players or MIN_PLAYERS
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise RingsideError(f"a match has {MIN_PLAYERS} to {MAX_PLAYERS} players", "--players")
        if wanted.as_written and players > MIN_PLAYERS:
            cause = f"as written a match has {MIN_PLAYERS} players; the rumble is a house rule"
            raise RingsideError(cause, "--players")
        levels = [each.casefold() for each in wanted.levels or ["brawler"]]
        if len(levels) not in (1, players):
            raise RingsideError(f"give --level once, or once for each of the {players} players")
        levels *= players // len(levels)
        pool = wanted.read_monsters().monsters if wanted.read_monsters else shipped()
        tally = exhibition.simulate(
            pool, levels, games, wanted.seed, report, as_written=wanted.as_written
        )
        turns, quiet = tally.turns / games, tally.quiet_turns / max(1, tally.turns)
        rows = []
        for seat, wins in enumerate(tally.wins):
            who = pool[seat].name if len(pool) == players else f"seat {seat + 1}"
            rows.append((f"won by {who} ({levels[seat]})", wins))
        figures = {"wins": tally.wins, "turns": turns, "quiet": quiet}
        line = f"{turns:.1f} turns a match, {quiet:.0%} of them with no attack"
        return SimulationResults(tally.actions, tally.outcomes, figures, line, rows)

    def new_monsters(
        self, wanted: MonsterRequest, check_names: Callable[[list[str]], object], report: Report
    ) -> list[NewMonster[Monster]]:
        from rules.mayhem.lab.generator import Request, generate, names

        style, name = wanted.style and wanted.style.casefold(), wanted.name
        request = Request(wanted.seed, name, style, wanted.health, wanted.move, wanted.power)
        dice, look = request.dice(), wanted.look and _whole_look(name or "", wanted.look)
        if look:
            style = style or fitting.fitting_style(name or "", look, dice)
            name = name or fitting.fitting_name(look, style, dice)
            request = replace(request, name=name, style=style)
        check_names(names(request, wanted.count))
        made = []
        for verdict in generate(request, wanted.count, report):
            monster = verdict.monster
            if look:
                monster = fitting.fitted(replace(monster, look=look), dice, style or "")
                verdict = replace(verdict, monster=monster)
            monster = self.with_full_look(monster)
            made.append(NewMonster(monster, verdict.data(), verdict.lines(), not verdict.faults))
        return made

    def monster_for(self, look: Mapping[str, str], name: str, dice: Dice) -> Monster:
        look = _whole_look(name, look)
        style = fitting.fitting_style(name, look, dice)
        monster = dice.pick(spares()[style]).named(name or fitting.fitting_name(look, style, dice))
        return fitting.fitted(replace(monster, look=look), dice, style)

    def kit(self, order: Order) -> Kit:
        from game.kits.mayhem import mayhem_kit

        return mayhem_kit(order)

    def sets(self, adventures: Mapping[str, Adventure]) -> dict[str, tuple[str, Order]]:
        return {
            "set:starter": ("The starter set", Order(MAYHEM, starter_deck())),
            "set:every": ("Every monster", Order(MAYHEM, Deck.of(shipped()))),
        }

    def paper_pieces(self, deck: Deck | None, paper: str, report: Report) -> bytes:
        from cards.paper_pieces.mayhem import mayhem_pieces

        entries = (deck or Deck.of(shipped())).entries()
        return mayhem_pieces([(monster, copies) for monster, copies, _ in entries], paper, report)

    def standee(self, monster: Monster, paper: str) -> bytes:
        from cards.paper_pieces.mayhem import mayhem_standee

        return mayhem_standee(monster, paper)

    def miniature(self, monster: Monster) -> tuple[Part, str]:
        from cad.figures.printing.bases import name_label
        from cad.mayhem.pieces import monster_parts, usual_base

        label = name_label(usual_base(monster.name, Sizes()))
        [part] = monster_parts([(monster, 1)], Piece.MINIATURE, Sizes())
        return part, label.text if label.shortened else ""

    def with_full_look(self, monster: Monster) -> Monster:
        from cad.figures.monsters import look_of

        return replace(monster, look=look_of(monster).words(), source="")

    def card_look(self, monster: Monster) -> Mapping[str, str] | None:
        try:
            return self.with_full_look(monster).look
        except RingsideError:
            return None


def _whole_look(name: str, look: Mapping[str, str]) -> dict[str, str]:
    """Filled in before there are any numbers, which could add a cannon that nobody asked for."""
    from cad.figures.look import Build, choose_look

    return choose_look(name, Build(), look).words()
