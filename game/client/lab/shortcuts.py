"""The Lab's shortcuts, and the tips that tell of them."""

from collections.abc import Sequence

import pygame
from pygame import Event

# A widget's name, its key, and what it does.
_COMMANDS = {
    "Roll": ("r", "A brand new monster"),
    "Style": ("", "Choose what sort of monster to roll"),
    "Open": ("o", "Start from a Ringside monster, or one of your own"),
    "Undo": ("z", "Take back the last change"),
    "Redo": ("y", "Make that change again"),
    "Meter": ("", "See more of how it fares"),
    "Balance": ("b", "Change as few numbers as it takes to make it fair"),
    "Save": ("s", "Keep it with your own monsters"),
    "Delete": ("", "Take it out of your own monsters"),
    "Export": ("e", "Make files to print: its card, and its miniature in 3D"),
    "Fight!": ("f", "Try it out in a fight"),
    "Turn right": ("t", "Turn it round"),
    "Any look": ("", "A whole new look, and nothing else changed"),
    "Any name": ("", "Think of a name"),
    "Any flavour": ("", "Think of a line"),
    "Any move name": ("", "Think of a name that suits this move"),
}
_TABS = ("How it looks", "How it fights", "Its name, its flavour and more")


def _commands(tabs: Sequence[str]) -> dict[str, tuple[str, str]]:
    return _COMMANDS | {tab: (str(n + 1), _TABS[n]) for n, tab in enumerate(tabs)}


def shortcut(event: Event, tabs: Sequence[str]) -> str | None:
    """The widget that this presses. It takes Ctrl or Cmd, so stray typing does nothing."""
    if event.type != pygame.KEYDOWN or not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return None
    if event.mod & pygame.KMOD_ALT:  # AltGr, which types letters, arrives as Ctrl and Alt
        return None
    pressed = (name for name, (key, _) in _commands(tabs).items() if key and ord(key) == event.key)
    name = next(pressed, None)
    return "Redo" if name == "Undo" and event.mod & pygame.KMOD_SHIFT else name


def tip(name: str, tabs: Sequence[str]) -> str:
    key, words = _commands(tabs).get(name, ("", ""))
    return f"{words} (Ctrl+{key.upper()})" if key else words
