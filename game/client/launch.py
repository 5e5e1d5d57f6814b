"""Opening the window, or saying plainly why it cannot open."""

import os
import secrets
import sys

from rules.core.errors import RingsideError

_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
_NO_DISPLAY = (
    "there is no display to open a window on ({}); run it from a desktop, or over `ssh -X`. "
    "Printing and cards need no display"
)


def launch(game: str | None, seed: int | None) -> None:
    _check_pygame()
    _check_display()
    try:
        from game.client import rescue
        from game.client.startup import new_app
        from game.client.title.scene import Title
    except ImportError as error:
        raise _missing(error) from error

    app = new_app(secrets.randbelow(10**9) if seed is None else seed)
    try:
        title = Title(app, game)
        app.push(title)
        if game and app.scene is title and not title.saved:
            title.page.begin()
        if not rescue.run(app):
            sys.exit(1)
    except KeyboardInterrupt:
        if risk := rescue.save_all(app):
            print(f"ringside: {risk}", file=sys.stderr)
        sys.exit(0)
    finally:
        app.close()


def _check_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except ImportError as error:
        raise _missing(error) from error
    if not getattr(pygame, "IS_CE", False):
        raise RingsideError(f"pygame is installed in place of pygame-ce; {_mend_pygame()}")


def _check_display() -> None:
    import pygame

    try:
        pygame.display.init()
    except pygame.error as error:
        raise RingsideError(_NO_DISPLAY.format(error)) from error
    # With no desktop, SDL quietly picks a driver whose window nobody can see.
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        wanted = os.environ.get("DISPLAY")
        cause = f"X display {wanted} does not answer, or libX11 or libXext is missing"
        raise RingsideError(_NO_DISPLAY.format(cause if wanted else "DISPLAY is not set"))


def _mend_pygame() -> str:
    pip = f'"{sys.executable}" -m pip'
    return f"run `{pip} uninstall -y pygame pygame-ce`, then `{pip} install pygame-ce`"


def _missing(error: ImportError) -> RingsideError:
    cause = str(error).strip().split("\n")[-1]
    if "shared object" in cause:
        advice = "install the system package that holds it"
    elif (error.name or "").partition(".")[0] == "pygame":
        advice = _mend_pygame()
    else:
        advice = "install Ringside again, with its dependencies"
    return RingsideError(f"the window needs a library that did not load ({cause}); {advice}")
