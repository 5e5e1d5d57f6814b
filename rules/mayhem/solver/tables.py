"""Working back from the bell: the value of every position and pair of token counts, each turn."""

import weakref
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import SpooledTemporaryFile, gettempdir

import numpy as np
from cachetools import LRUCache

from rules.core.errors import RingsideError
from rules.core.progress import Report, unreported
from rules.core.storage.files import file_errors
from rules.mayhem import fight
from rules.mayhem.match import Mayhem
from rules.mayhem.referee import movement
from rules.mayhem.solver.graph import TOO_MANY, Graph
from rules.mayhem.solver.ledgers import PLANES, TURNS, Floats, Ledgers, final_value
from rules.mayhem.solver.positions import BOTH, NEITHER, Present, positions
from rules.mayhem.solver.program import Program
from rules.mayhem.solver.turn import Agenda, before, fight_links

MAX_WORK = 150_000_000  # values to work out for one fight; a match then takes about a minute
_WORKING_BYTES = 18_000_000  # for each core; past this a fight is run in parts, which is slower
_KEPT_BYTES = 12_000_000  # past this the turns' tables wait in a temporary file
_MANY_CELLS = 400  # from here on only one core is used, to save memory


class Tables:
    """A table is [position, plane, cell]. With `keep` off, only the opening can be asked for."""

    def __init__(self, game: Mayhem, report: Report = unreported, keep: bool = True) -> None:
        assert game.bell is not None
        self._game, self._bell = game, game.bell
        self.ledgers = Ledgers((game.entrants[0].health, game.entrants[1].health))
        self._shape = (len(positions().distinct), PLANES, len(self.ledgers.tokens))
        self._row_size = PLANES * len(self.ledgers.tokens)
        self._cores = 1 if len(self.ledgers.tokens) >= _MANY_CELLS else 2
        self._walks = [
            self._program(movement(seat, each.move)) for seat, each in enumerate(game.monsters)
        ]
        self._kept = [SpooledTemporaryFile(_KEPT_BYTES // 2) for _ in range(2 * keep)]  # noqa: SIM115
        for file in self._kept:
            weakref.finalize(self, file.close)
        self._recent: LRUCache[tuple[str, int, int], Floats] = LRUCache(3)

        fights = [self._fight_programs(active) for active in (0, 1)]
        work_back = partial(self._work_back, fights, report, count(1))
        with ThreadPoolExecutor(1) as second_core:
            later = second_core.submit(work_back, 1) if self._cores == 2 else None
            opening = work_back(0) + (later.result() if later else work_back(1))
        self.before_roll_off = opening / 2

    def before_move(self, turn: int, active: int) -> Floats:
        def walk() -> Floats:
            program = self._walks[active]
            return program.run(self.before_roll(turn, active), self._scratch([program]))

        return self._remembered(("move", turn, active), walk)

    def before_roll(self, turn: int, active: int) -> Floats:
        def read() -> Floats:
            table, file = np.empty(self._shape), self._kept[(active + turn - 1) % 2]
            file.seek((self._bell - turn) * table.nbytes)
            file.readinto(table.data)
            return table

        return self._remembered(("roll", turn, active), read)

    def before_set_up(self) -> Floats:
        """Averaged over who sets up first."""
        start, total = self._game.start(), np.zeros(PLANES)
        for corners in (start.agenda, start.agenda[::-1]):
            program = self._program(corners, NEITHER)
            values = program.run(self.before_roll_off, self._scratch([program]))
            total += values[0, :, self.ledgers.cell(start.tokens)]
        return total / 2

    def _program(self, agenda: Agenda, inside: Present = BOTH) -> Program:
        graph = Graph(self.ledgers, len(positions().distinct))
        return Program(
            graph, before(graph, agenda, graph.leaf_links()[:, None], inside), np.ones(1)
        )

    def _fight_programs(self, active: int) -> list[Program]:
        """Programs whose results add up to the value of a fight."""
        rolls = [Counter(fight.every_roll(monster)) for monster in self._game.monsters]
        ways = np.outer(list(rolls[0].values()), list(rolls[1].values()))
        graph = Graph(self.ledgers, len(positions().distinct))
        links = fight_links(graph, [list(side) for side in rolls], active)

        programs: list[Program] = []
        waiting = [(slice(0, len(rolls[0])), slice(0, len(rolls[1])))]
        while waiting:
            first, second = waiting.pop()
            part, weights = links[:, first, second], ways[first, second] / ways.sum()
            program = Program(graph, part.reshape(len(part), -1), weights.ravel())
            if program.work + sum(each.work for each in programs) > MAX_WORK:
                raise RingsideError(TOO_MANY)
            room = program.rows * self._row_size * 8
            if room <= _WORKING_BYTES or weights.size == 1:
                programs.append(program)
            elif weights.shape[0] >= weights.shape[1]:
                waiting += [(half, second) for half in _halves(first)]
            else:
                waiting += [(first, half) for half in _halves(second)]
        return programs

    def _work_back(
        self, fights: list[list[Program]], report: Report, finished: Iterator[int], first: int
    ) -> Floats:
        """From the bell to just before turn 1, in the matches where `first` moves first."""
        scratch = self._scratch([*self._walks, *fights[0], *fights[1]])
        table = np.empty(self._shape)
        table[:] = np.array([final_value(tokens) for tokens in self.ledgers.tokens]).T
        for turn in range(self._bell, 0, -1):
            active = (first + turn - 1) % 2
            before_roll = np.zeros(self._shape)
            for part in fights[active]:
                part.run(table, scratch, onto=before_roll)
            if self._kept:
                with file_errors(Path(gettempdir()), "hold the solver's tables"):
                    self._kept[first].write(before_roll.data)
            table[:] = 0
            self._walks[active].run(before_roll, scratch, onto=table)
            table[:, TURNS, : self.ledgers.alive] += 1
            report("Solving", next(finished), 2 * self._bell)
        return table

    def _scratch(self, programs: list[Program]) -> Floats:
        return np.empty((max(program.rows for program in programs), self._row_size))

    def _remembered(self, key: tuple[str, int, int], make: Callable[[], Floats]) -> Floats:
        if key not in self._recent:
            self._recent[key] = make()
        return self._recent[key]


def _halves(span: slice) -> tuple[slice, slice]:
    middle = (span.start + span.stop) // 2
    return slice(span.start, middle), slice(middle, span.stop)
