"""The printed cards, drawn in a worker as they are looked at."""

from dataclasses import dataclass
from functools import partial

from pygame import Surface

from game.client.bestiary.entries import Entry
from game.client.card_job import CardPixels, finished_card
from game.client.worker import Worker

PIXELS_KEPT = 6_000_000


@dataclass(frozen=True)
class Drawn:
    image: Surface | None = None
    pages: int = 1
    fault: str = ""


class Cards:
    """Only an idle worker is given a card, so nothing piles up behind a quick reader."""

    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self._drawn: dict[tuple[Entry, int, int], Drawn] = {}

    def get(self, game: str, entry: Entry, page: int, width: int) -> Drawn | None:
        key = entry, page, width
        if key not in self._drawn and not self.worker.busy:
            work = partial(finished_card, entry.subject, width, game, page)

            def done(pixels: CardPixels) -> None:
                self._keep(key, Drawn(pixels.surface(), pixels.pages))

            self.worker.run(key, work, done, lambda fault: self._keep(key, Drawn(fault=fault)))
        return self._drawn.get(key)

    def _keep(self, key: tuple[Entry, int, int], drawn: Drawn) -> None:
        self._drawn[key] = drawn
        while len(self._drawn) > 3 and sum(1.4 * w * w for *_, w in self._drawn) > PIXELS_KEPT:
            del self._drawn[next(iter(self._drawn))]
