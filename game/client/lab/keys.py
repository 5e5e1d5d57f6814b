"""The Lab's shortcuts, and the tips that tell of them."""

import pygame
from pygame import Event

TABS = BODY, MOVES, STATS = "Body", "Moves", "Name & stats"

# A widget's name, its key, and what it does.
_COMMANDS = {
    "Roll": ("r", "A brand new monster"),
    "Style": ("", "Roll a brute, a sniper, a trickster…"),
    "Open": ("o", "Start from a Ringside monster, or one of your own"),
    "Undo": ("z", "Take back the last change"),
    "Redo": ("y", "Make that change again"),
    "Meter": ("", "See its score against each opponent"),
    "Balance": ("b", "Change as few numbers as it takes to make it fair"),
    "Save": ("s", "Keep it with your own monsters"),
    "Export": ("e", "Make files to print: its card, and its miniature in 3D"),
    "Fight!": ("f", "Take it into the ring"),
    "Turn right": ("t", "Turn it round"),
    "Any look": ("", "A whole new look, with the same moves"),
    "Any name": ("", "Think of a name"),
    "Any flavour": ("", "Think of a line"),
    "Any move name": ("", "Think of a name that suits this move"),
    BODY: ("1", "How it looks"),
    MOVES: ("2", "What it does on each roll of the red and blue dice"),
    STATS: ("3", "Its name, flavour, Health and Move"),
}


def shortcut(event: Event) -> str | None:
    """The widget that this presses. It takes Ctrl or Cmd, so stray typing does nothing."""
    if event.type != pygame.KEYDOWN or not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return None
    if event.mod & pygame.KMOD_ALT:  # AltGr, which types letters, arrives as Ctrl and Alt
        return None
    name = next((n for n, (key, _) in _COMMANDS.items() if key and ord(key) == event.key), None)
    return "Redo" if name == "Undo" and event.mod & pygame.KMOD_SHIFT else name


def tip(name: str) -> str:
    key, words = _COMMANDS.get(name, ("", ""))
    return f"{words} (Ctrl+{key.upper()})" if key else words
