"""What the window's loop asks of a scene. Screens subclass `Scene`, which adds the widgets."""

from pygame import Event

from game.client.ui.draw.canvas import Canvas


class BaseScene:
    overlay = False  # drawn over a dimmed picture of the scene below

    def handle(self, event: Event) -> None:
        raise NotImplementedError

    def tick(self, seconds: float) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        """It is not `active` while it lies under an overlay."""
        raise NotImplementedError

    def shown(self) -> None:
        """The scene has come to the top of the stack."""

    def covered(self) -> None:
        """The scene is about to leave the top of the stack."""

    def closed(self) -> None:
        """The scene has gone from the stack."""

    def files_dropped(self) -> None:
        """The user may have more monsters or adventures by the time that it is shown again."""

    def intercept(self, event: Event) -> bool:
        """Take an event of a window of its own, even from under other scenes."""
        return False

    @property
    def moving(self) -> bool:
        """Whether it needs the full frame rate just now."""
        return False

    def at_risk(self) -> str:
        """Save whatever can be saved, and return what closing would still lose, if anything.

        It is also called after an unexpected error.
        """
        return ""

    def before_closing(self) -> "BaseScene | None":
        """A question to ask before the window closes, if there is one."""
        return None
