"""The line and column of each key and each list entry in TOML, which parsers do not give."""

import re
import tomllib
from bisect import bisect_right

from rules.core.user_files.keys import key_for
from rules.dungeon.map.grid import Square
from rules.dungeon.model.clauses import KeyPath

_TOKEN = re.compile(
    r'''#[^\n]*|"""(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\])*"'''
    r"""|'''.*?'{3,5}|'[^']*'|[\[\]{}=,.\n]|[^\s\[\]{}=,.#"']+""",
    re.DOTALL,
)

Place = tuple[int, int]  # line and column, from 1


class Lines:
    """The text must be valid TOML. Keys are spelt as `key_for` spells them."""

    def __init__(self, text: str) -> None:
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
        self._tokens = [each for each in _TOKEN.finditer(text + "\n") if each[0][0] != "#"]
        self._next = 0
        self._starts: dict[KeyPath, int] = {}
        self._values: dict[KeyPath, re.Match[str]] = {}
        self._last_of_list: dict[KeyPath, int] = {}
        table: KeyPath = ()
        while self._next < len(self._tokens):
            if self._peek() == "[":
                table = self._heading()
            elif not self._take("\n"):
                self._pair(table)

    def of_key(self, path: KeyPath) -> Place:
        """The place of a key or, if it is missing, of the nearest table that would hold it."""
        while path and path not in self._starts:
            path = path[:-1]
        return self._place(self._starts.get(path, 0))

    def within(self, path: KeyPath, square: Square) -> Place:
        """The place of one character, by column and row, in a multi-line string."""
        value = self._values.get(path)
        if value is None or (value[0][0] == '"' and "\\n" in value[0]):
            return self.of_key(path)
        opening = re.match(r"""(\"{3}\\[ \t]*\n|\"{3}\n?|'{3}\n?|.)""", value[0])
        assert opening
        line, column = self._place(value.start() + opening.end())
        return line + square[1], square[0] + (1 if square[1] else column)

    def _place(self, offset: int) -> Place:
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def _peek(self) -> str:
        return self._tokens[self._next][0]

    def _take(self, *tokens: str) -> bool:
        taken = self._peek() in tokens
        self._next += taken
        return taken

    def _heading(self) -> KeyPath:
        start = self._tokens[self._next].start()
        self._take("[")
        listed = self._take("[")
        path = self._key((), start)
        if listed:
            self._last_of_list[path] = self._last_of_list.get(path, -1) + 1
            path = (*path, self._last_of_list[path])
            self._starts[path] = start
        while self._take("]"):
            pass
        return path

    def _key(self, path: KeyPath, start: int) -> KeyPath:
        while True:
            word = self._peek()
            self._next += 1
            path = (*path, key_for(tomllib.loads(f"k={word}")["k"] if word[0] in "\"'" else word))
            self._starts.setdefault(path, start)
            if not self._take("."):
                return path
            if path in self._last_of_list:
                path = (*path, self._last_of_list[path])

    def _pair(self, table: KeyPath) -> None:
        path = self._key(table, self._tokens[self._next].start())
        self._take("=")
        self._value(path)

    def _value(self, path: KeyPath) -> None:
        self._values[path] = token = self._tokens[self._next]
        self._starts.setdefault(path, token.start())
        if self._take("["):
            index = 0
            while not self._take("]"):
                if not self._take(",", "\n"):
                    self._value((*path, index))
                    index += 1
        elif self._take("{"):
            while not self._take("}"):
                if not self._take(",", "\n"):
                    self._pair(path)
        else:
            while self._peek() not in (",", "]", "}", "\n"):
                self._next += 1
