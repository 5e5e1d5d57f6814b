"""Text that is being typed: where the caret is, what is selected, and what each key does."""

import re
from contextlib import suppress

import pygame

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META


class Caret:
    """The selection lies between `mark` and `at`. A line starts selected, a block at its end."""

    def __init__(self, text: str, longest: int, block: bool) -> None:
        self.text, self.longest, self.block = text, longest, block
        self.at = len(text)
        self.mark = self.at if block else 0

    @property
    def span(self) -> tuple[int, int]:
        return min(self.mark, self.at), max(self.mark, self.at)

    def go(self, to: int, selecting: bool = False) -> None:
        self.at = max(0, min(len(self.text), to))
        if not selecting:
            self.mark = self.at

    def type(self, typed: str) -> None:
        """In place of the selection. Control codes, and what there is no room for, are left out."""
        spaced = re.sub(r"[^\S\n]" if self.block else r"\s", " ", re.sub(r"\r\n?", "\n", typed))
        start, end = self.span
        room = max(0, self.longest - len(self.text) + end - start)
        if letters := "".join(c for c in spaced if c.isprintable() or c == "\n")[:room]:
            self._replace(letters)

    def erase(self, way: int, word: bool = False) -> None:
        if self.mark == self.at:
            self.go(self._beside(way, word), selecting=True)
        self._replace("")

    def key(self, key: int, mod: int) -> None:
        """Any key whose effect does not depend on how the text is wrapped."""
        command = bool(mod & _COMMAND) and not mod & pygame.KMOD_ALT  # both are AltGr on Windows
        selecting = bool(mod & pygame.KMOD_SHIFT)
        if key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.erase(-1 if key == pygame.K_BACKSPACE else 1, command)
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            way = -1 if key == pygame.K_LEFT else 1
            dropping = self.mark != self.at and not selecting
            self.go(self.span[way > 0] if dropping else self._beside(way, command), selecting)
        elif command and key == pygame.K_a:
            self.mark, self.at = 0, len(self.text)
        elif command:
            with suppress(pygame.error):  # there is no clipboard
                self._clipboard(key)

    def _clipboard(self, key: int) -> None:
        start, end = self.span
        if key == pygame.K_v:
            self.type(pygame.scrap.get_text().strip("\r\n"))
        elif key in (pygame.K_c, pygame.K_x) and start < end:
            pygame.scrap.put_text(self.text[start:end])
            if key == pygame.K_x:
                self._replace("")

    def _replace(self, letters: str) -> None:
        start, end = self.span
        self.text = self.text[:start] + letters + self.text[end:]
        self.go(start + len(letters))

    def _beside(self, way: int, word: bool) -> int:
        if not word:
            return self.at + way
        ahead = self.text[self.at :] if way > 0 else self.text[: self.at][::-1]
        return self.at + way * (len(ahead) - len(re.sub(r"^\s*\S*", "", ahead)))
