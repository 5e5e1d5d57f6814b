"""The character whose sheet is open."""

from collections.abc import Callable

from game.client.heroquest.story import Story
from rules.heroquest.characters import Character


class OpenSheet:
    def __init__(self, story: Story, name: str) -> None:
        self.story, self.app, self.name = story, story.app, name
        self._steps: list[tuple[Character, Character]] = []  # before and after

    @property
    def who(self) -> Character:
        return self.story.cast[self.name]

    def change(self, how: Callable[[Character], Character]) -> None:
        """Raises RingsideError, having changed nothing, if the rules refuse."""
        before = self.who
        self._set(how(before))
        self._steps.append((before, self.who))

    def _set(self, character: Character) -> None:
        self.story.update(self.name, character)
        self.name = character.name

    @property
    def can_undo(self) -> bool:
        """Not past a contest, which would undo its dice."""
        return bool(self._steps) and self._steps[-1][1] == self.who

    def undo(self) -> None:
        self._set(self._steps.pop()[0])
