"""A saved party and its file. It is at home, or out on one adventure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

from game.client.dungeon.expedition import delve_of
from game.client.dungeon.play.session import DelveTable
from rules.core.errors import RingsideError
from rules.core.places import saves_folder
from rules.core.text import MAX_NAME
from rules.dungeon.party import Party, party_path, saved_parties, survivors, write_party
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.state import Piece

_ROOM_FOR_A_NUMBER = 4


@dataclass
class Company:
    rules: Ruleset[Any]
    path: Path
    party: Party[Any]

    @classmethod
    def founded(cls, rules: Ruleset[Any], heroes: Sequence[Piece[Any]]) -> "Company":
        """Under a name that no other party has. It is not saved until it is first changed."""
        taken = {party.name for party in saved_parties(rules)[0].values()}
        usual = f"{heroes[0].name[: MAX_NAME - len('’s party') - _ROOM_FOR_A_NUMBER]}’s party"
        names = (usual if number == 1 else f"{usual} {number}" for number in count(1))
        name = next(n for n in names if n not in taken and not party_path(rules, n).exists())
        return cls(rules, party_path(rules, name), Party(name, tuple(heroes)))

    @property
    def out_on(self) -> Path | None:
        """The save of its unfinished adventure. If that is deleted, the party never left."""
        save = saves_folder() / f"{self.party.away}.json"
        return save if self.party.away and save.exists() else None

    def change(self, **changes: Any) -> None:
        """On the disk first: with RingsideError, nothing has changed."""
        party = replace(self.party, **changes)
        write_party(self.path, self.rules, party)
        self.party = party


def saved(rules: Ruleset[Any], warn: Callable[[str], object]) -> list[Company]:
    """The latest first."""
    try:
        parties, faults = saved_parties(rules)
    except RingsideError as error:
        parties, faults = {}, [str(error)]
    for fault in faults:
        warn(f"A saved party is left out. {fault}")
    return [Company(rules, path, party) for path, party in parties.items()]


def homecoming(save: Path, table: DelveTable) -> Company | None:
    """Keep the survivors of a finished adventure. However often it is asked, that happens once.

    A saved party of which nobody goes on stays as it was when it set out.
    """
    here = delve_of(table).here(table.state)
    companies, heroes = saved(here.rules, lambda fault: None), survivors(here)
    if back := next((each for each in companies if save.stem in each.party.trips), None):
        return back
    company = next((each for each in companies if each.party.away == save.stem), None)
    if not heroes:
        return company
    company = company or Company.founded(here.rules, heroes)
    won = company.party.won + (here.setup.adventure.name,) * here.world.won
    company.change(heroes=heroes, won=won, away="", trips=(*company.party.trips, save.stem))
    return company
