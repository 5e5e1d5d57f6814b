"""Traces one turn into a graph, by asking the rule objects what they do in every position.

A table holds links, a row for each position and a column for each case in hand.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from rules.mayhem import fight, ring
from rules.mayhem.decisions import Decision
from rules.mayhem.events import Bonus
from rules.mayhem.faces import Face
from rules.mayhem.ring import Aim
from rules.mayhem.solver.graph import Graph
from rules.mayhem.solver.ledgers import Ints
from rules.mayhem.solver.positions import BOTH, Present, positions, present
from rules.mayhem.state import Task

Agenda = tuple[Task, ...]


@dataclass(frozen=True)
class _Trace:
    """Where each option of a task leads from each position.

    `leads` is [option, position], and indexes the rows of all the `sequels`' tables, stacked.
    """

    sequels: list[tuple[Agenda, Present, tuple[int, int] | None]]
    leads: Ints


@cache
def _trace(task: Task, inside: Present) -> _Trace:
    starts: dict[tuple[Agenda, Present, tuple[int, int] | None], int] = {}
    rows = 0
    leads = []
    for poses in positions(inside).distinct:
        if isinstance(task, Decision):
            changes = [task.take(poses, action) for action in task.actions(poses)]
        else:
            changes = [task.resolve(poses)]
        options = set()
        for change in changes:
            after = positions(who := present(change.poses))
            sequel = (change.then, who, change.tokens)
            if sequel not in starts:
                starts[sequel], rows = rows, rows + len(after.distinct)
            options.add(starts[sequel] + after.row[change.poses])
        leads.append(sorted(options) or [0])  # none where no match can be, so any will do
    width = max(map(len, leads))
    padded = [options + options[:1] * (width - len(options)) for options in leads]
    return _Trace(list(starts), np.array(padded).T.copy())


def before(graph: Graph, agenda: Agenda, table: Ints, inside: Present = BOTH) -> Ints:
    """The table of links from before these tasks, given the one from after them."""
    made: dict[tuple[Agenda, Present], Ints] = {}

    def work_back(agenda: Agenda, inside: Present) -> Ints:
        if not agenda:
            return table
        if (agenda, inside) not in made:
            task, trace = agenda[0], _trace(agenda[0], inside)
            sequels = []
            for then, who, tokens in trace.sequels:
                links = work_back(then + agenda[1:], who)
                if tokens:
                    changes = [tokens[1] if seat == tokens[0] else 0 for seat in (0, 1)]
                    links = graph.after_change(links, *changes)
                sequels.append(links)
            made[agenda, inside] = graph.choice(task.seat, np.concatenate(sequels)[trace.leads])
        return made[agenda, inside]

    return work_back(agenda, inside)


def fight_links(graph: Graph, rolls: Sequence[Sequence[Face]], active: int) -> Ints:
    """Links from just after the dice land to the end of the turn: [position, roll 0, roll 1]."""
    table = _clash_links(graph, rolls, active)
    for seat in reversed(fight.fight_order(active, 2)):
        alike = defaultdict(list)
        for number, rolled in enumerate(rolls[seat]):
            if rolled.before:
                alike[fight.first_effects(seat, rolled)].append(number)
        by_own_roll = table.swapaxes(1, 1 + seat)
        for agenda, numbers in alike.items():
            by_own_roll[:, numbers] = before(graph, agenda, by_own_roll[:, numbers])
    return table


def _clash_links(graph: Graph, rolls: Sequence[Sequence[Face]], active: int) -> Ints:
    """As `fight_links`, from after the listed-first effects."""
    later, agenda_of = _later_links(graph, rolls, active)
    damage = [_DamageTables(seat, rolls[seat], rolls[1 - seat]) for seat in (0, 1)]
    every = positions().distinct

    def clash(rows: list[int], bonus: Bonus | None) -> Ints:
        dealt = [np.stack([damage[seat].at(every[row], bonus) for row in rows]) for seat in (0, 1)]
        dealt[1] = dealt[1].swapaxes(1, 2)
        first = np.where(dealt[0], agenda_of[0][1][:, None], agenda_of[0][0][:, None])
        second = np.where(dealt[1], agenda_of[1][1], agenda_of[1][0])
        links = later[np.array(rows)[:, None, None], first, second]
        return graph.after_change(links, -dealt[1], -dealt[0])

    table = later[:, agenda_of[0][0][:, None], agenda_of[1][0]]
    for chooser, rows in _fighting_rows().items():
        if chooser is None:
            table[rows] = clash(rows, None)
        else:
            table[rows] = graph.choice(chooser, np.stack([clash(rows, bonus) for bonus in Bonus]))
    return table


@cache
def _fighting_rows() -> dict[int | None, list[int]]:
    """The positions in which somebody aims at somebody, by who has the diamond's choice."""
    rows = defaultdict(list)
    for row, poses in enumerate(positions().distinct):
        if ring.aim(poses, 0) or ring.aim(poses, 1):
            rows[fight.diamond_chooser(poses)].append(row)
    return rows


def _later_links(
    graph: Graph, rolls: Sequence[Sequence[Face]], active: int
) -> tuple[Ints, dict[int, Ints]]:
    """Links from just after damage, as [position, agenda 0, agenda 1].

    With them comes each seat's agenda number, as [whether it hurt the enemy, roll].
    """
    table = graph.leaf_links()[:, None, None]
    agenda_of = {}
    for seat in reversed(fight.fight_order(active, 2)):
        agendas: dict[Agenda, int] = {}
        cases = [
            [fight.later_effects(seat, r, hurt) for r in rolls[seat]] for hurt in (None, 1 - seat)
        ]
        agenda_of[seat] = np.array(
            [[agendas.setdefault(a, len(agendas)) for a in c] for c in cases]
        )
        table = np.concatenate([before(graph, agenda, table) for agenda in agendas], axis=1 + seat)
    return table, agenda_of


class _DamageTables:
    """The tokens that one seat's attack takes, as [its roll, the enemy's roll]."""

    def __init__(self, seat: int, mine: Sequence[Face], theirs: Sequence[Face]) -> None:
        self._seat = seat
        self._mine, self._my_kinds = _kinds([Face(r.dam, r.ranged) for r in mine])
        self._theirs, self._their_kinds = _kinds([Face(defense=r.defense) for r in theirs])
        self._none = np.zeros((len(mine), len(theirs)), np.int64)
        self._made: dict[tuple[Aim, Bonus | None, Bonus | None], Ints] = {}

    def at(self, poses: ring.Poses, bonus: Bonus | None) -> Ints:
        aim = ring.aim(poses, self._seat)
        if aim is None:
            return self._none
        on_diamond = ring.occupant(poses, ring.DIAMOND) == self._seat
        key = (aim, bonus, None) if on_diamond else (aim, None, bonus)
        if key not in self._made:
            attacks = [
                [fight.attack(self._seat, aim, mine, theirs, *key[1:]) for theirs in self._theirs]
                for mine in self._mine
            ]
            small = np.array([[a.damage if a else 0 for a in row] for row in attacks])
            self._made[key] = small[self._my_kinds[:, None], self._their_kinds]
        return self._made[key]


def _kinds(faces: list[Face]) -> tuple[list[Face], Ints]:
    kinds = list(dict.fromkeys(faces))
    return kinds, np.array([kinds.index(face) for face in faces])
