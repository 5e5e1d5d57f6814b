"""A knockout tournament: its bracket, and its save."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from msgspec import Struct

from rules.core.dice import Dice
from rules.core.engine import Outcome
from rules.core.errors import RingsideError
from rules.core.storage.saves import Count, as_json, damage_reported, read_json
from rules.mayhem.levels import check_level
from rules.mayhem.match import Mayhem
from rules.mayhem.monster_file import monster_data, monster_from
from rules.mayhem.state import TURNS_EACH, Entrant

FORMAT = 1
MIN_CONTESTANTS = 3
MAX_CONTESTANTS = 8
MAX_REPLAYS = 5  # then a draw is settled by lot: some monsters cannot hurt each other

# Places in the first round. In this order, byes fall as far apart as they can.
_DRAWS = {4: (0, 3, 1, 2), 8: (0, 7, 3, 4, 1, 6, 2, 5)}
_ROUND_NAMES = {
    1: ("Final", "Final"),
    2: ("Semi-finals", "Semi-final"),
    4: ("Quarter-finals", "Quarter-final"),
}


@dataclass(frozen=True)
class Contestant:
    entrant: Entrant
    bot: str | None = None  # its level, or None for a person


@dataclass(frozen=True)
class Bout:
    """Contestants are given by number. A side is None if it is a bye or is not yet known."""

    sides: tuple[int | None, int | None]
    winner: int | None = None
    draws: int = 0
    bye: bool = False


@dataclass(frozen=True)
class Round:
    name: str
    bout_name: str
    bouts: tuple[Bout, ...]


@dataclass(frozen=True)
class Tournament:
    """`results` holds each match's winning seat in the order played; None is a draw."""

    contestants: tuple[Contestant, ...]
    turns_each: int | None = TURNS_EACH
    results: tuple[int | None, ...] = ()

    def __post_init__(self) -> None:
        if not MIN_CONTESTANTS <= len(self.contestants) <= MAX_CONTESTANTS:
            raise RingsideError(
                f"a tournament takes {MIN_CONTESTANTS} to {MAX_CONTESTANTS} players"
            )
        for contestant in self.contestants:
            Mayhem([contestant.entrant] * 2, self.turns_each)  # refuses bad names and handicaps
            if contestant.bot is not None:
                check_level(contestant.bot)

    @classmethod
    def drawn(
        cls, contestants: Sequence[Contestant], seed: int, turns_each: int | None = TURNS_EACH
    ) -> "Tournament":
        """A new tournament, with places and byes drawn at random."""
        return cls(tuple(Dice(seed).shuffled(contestants)), turns_each)

    def rounds(self) -> list[Round]:
        count = len(self.contestants)
        places = [p if p < count else None for p in _DRAWS[4 if count <= 4 else 8]]
        results = list(reversed(self.results))
        rounds: list[Round] = []
        while len(places) > 1:
            bouts = []
            for sides in zip(places[::2], places[1::2], strict=True):
                if not rounds and sides[1] is None:
                    bouts.append(Bout(sides, winner=sides[0], bye=True))
                    continue
                winner, draws = None, 0
                while results and winner is None:
                    seat = results.pop()
                    winner, draws = (None, draws + 1) if seat is None else (sides[seat], draws)
                bouts.append(Bout(sides, winner, draws))
            rounds.append(Round(*_ROUND_NAMES[len(bouts)], tuple(bouts)))
            places = [bout.winner for bout in bouts]
        return rounds

    def next_bout(self) -> Bout | None:
        bouts = (bout for each in self.rounds() for bout in each.bouts)
        return next((bout for bout in bouts if bout.winner is None), None)

    def next_match(self) -> tuple[Mayhem, dict[int, str]]:
        """The match to play now, and the level of each seat that a bot takes."""
        bout = self._open_bout()
        pair = [self.contestants[side] for side in bout.sides if side is not None]
        game = Mayhem([each.entrant for each in pair], self.turns_each, bout.draws % 2)
        return game, {seat: each.bot for seat, each in enumerate(pair) if each.bot}

    def after(self, outcome: Outcome) -> "Tournament":
        """The tournament after `next_match`. A drawn bout is fought again, up to a limit."""
        bout, winner = self._open_bout(), next(iter(outcome.winners), None)
        if winner is None and bout.draws >= MAX_REPLAYS:
            return self.after_lots()
        return replace(self, results=(*self.results, winner))

    def after_lots(self) -> "Tournament":
        """The tournament after the next bout is settled by drawing lots."""
        names = [contestant.entrant.player for contestant in self.contestants]
        winner = Dice(f"{names} {self.results}").between(0, 1)
        return replace(self, results=(*self.results, winner))

    def champion(self) -> Contestant | None:
        winner = self.rounds()[-1].bouts[0].winner
        return None if winner is None else self.contestants[winner]

    def _open_bout(self) -> Bout:
        bout = self.next_bout()
        if bout is None:
            raise RingsideError("the tournament is over")
        return bout


class _SavedContestant(Struct):
    player: str
    monster: dict[str, Any]
    handicap: int
    bot: str | None


class _Saved(Struct):
    format: int
    contestants: list[_SavedContestant]
    turns_each: int | None
    results: tuple[Count | None, ...]


def tournament_json(tournament: Tournament) -> bytes:
    contestants = [
        _SavedContestant(
            c.entrant.player, monster_data(c.entrant.monster), c.entrant.handicap, c.bot
        )
        for c in tournament.contestants
    ]
    return as_json(_Saved(FORMAT, contestants, tournament.turns_each, tournament.results))


def read_tournament(path: Path) -> Tournament:
    saved = read_json(path, _Saved, FORMAT)
    with damage_reported(path):
        contestants = tuple(
            Contestant(Entrant(c.player, monster_from(c.monster, stored=True), c.handicap), c.bot)
            for c in saved.contestants
        )
        tournament = Tournament(contestants, saved.turns_each)
        if not set(saved.results) <= {0, 1, None}:
            raise RingsideError("a result names a seat that is not in the match")
        if sum(result is not None for result in saved.results) >= len(contestants):
            raise RingsideError("there are more results than bouts")
        return replace(tournament, results=saved.results)
