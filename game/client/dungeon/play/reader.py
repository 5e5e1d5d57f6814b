"""What has been said or read aloud, and which of it the players have yet to read."""

import re
from textwrap import wrap

from msgspec.structs import replace

from rules.dungeon.model.events import ReadAloud, Spoke

Note = ReadAloud | Spoke

PAGE = 300  # letters
READ_SECONDS = 4  # after so long on the screen, a passing note may make way for another


def in_pages(words: str, longest: int = PAGE) -> list[str]:
    """Long words, cut between sentences where that can be done."""
    pages = [""]
    for sentence in re.findall(r".+?(?:[.!?…][”\"’]?\s+|\n+|\Z)", words, re.DOTALL):
        whole = len(sentence) <= longest
        for part in [sentence] if whole else [f"{line} " for line in wrap(sentence, longest - 1)]:
            page = pages[-1]
            if page and len(page) + len(part) + longest // 8 * page.count("\n") > longest:
                pages.append("")
            pages[-1] += part
    return [page.strip() for page in pages if page.strip()] or [""]


class Reader:
    """Notes are read in order, and play waits at each `page`. A *passing* note, such as a room's
    description, holds nothing up, unless another of its sort would take its place unread."""

    def __init__(self) -> None:
        self._notes: list[Note] = []
        self._passing: dict[type, Note] = {}
        self._shown_for = 0.0

    def add(self, note: Note, passing: bool = False) -> None:
        if passing:
            before = self._passing.get(type(note))
            if before and self._shown_for > READ_SECONDS:
                self.put_away(before)
            self._passing[type(note)] = note
        self._notes.append(note)
        self._notes = [page for each in self._notes for page in self._cut(each)]
        self._shown_for = 0

    def _cut(self, note: Note) -> list[Note]:
        if self._passes(note):
            return [note]
        return [replace(note, words=words) for words in in_pages(note.words)]

    def _passes(self, note: Note) -> bool:
        return self._passing.get(type(note)) is note

    @property
    def pages(self) -> list[Note]:
        return [note for note in self._notes if not self._passes(note)]

    @property
    def passing(self) -> list[Note]:
        """Those whose turn has come. They stay until the next move."""
        ends = (n for n, note in enumerate(self._notes) if not self._passes(note))
        return self._notes[: next(ends, None)]

    def update(self, seconds: float) -> None:
        self._shown_for = 0 if self.pages else self._shown_for + seconds

    def put_away(self, *notes: Note) -> None:
        self._notes = [each for each in self._notes if all(each is not note for note in notes)]

    def clear(self) -> None:
        self._notes.clear()
