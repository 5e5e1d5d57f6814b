"""The Lab's keyboard shortcuts, and the tips that describe its buttons."""

import pygame
from pygame import Event

# By a widget's id: its key, and what it does.
_COMMANDS = {
    "new": ("n", "Draw or describe another monster"),
    "roll": ("r", "A brand new monster"),
    "style": ("", "Choose what sort of monster to roll"),
    "open": ("o", "Start from a Ringside monster, or one of your own"),
    "undo": ("z", "Take back the last change"),
    "redo": ("y", "Make that change again"),
    "tab-1": ("1", "How it looks"),
    "tab-2": ("2", "How it fights"),
    "tab-3": ("3", "Its name, its flavour and more"),
    "meter": ("", "See more of how it fares"),
    "balance": ("b", "Lock what you love, and pick a way to make it fair"),
    "save": ("s", "Keep it with your own monsters"),
    "delete": ("", "Take it out of your own monsters"),
    "export": ("e", "Make files to print: its card, a paper standee and its miniature in 3D"),
    "share": ("", "Make one picture that holds the whole monster, to send to a friend"),
    "take-to": ("", "Make it a foe or a hero in another game"),
    "redraw": ("", "Change the drawing"),
    "turn-model": ("", "Tip and turn the model"),
    "search": ("", "Find any creature, part or colour"),
    "fight": ("f", "Try it out in a fight"),
    "line-up": ("", "Choose who it fights, or play it against a friend"),
    "turn-right": ("t", "Turn it round"),
    "any-look": ("", "A whole new look, and nothing else changed"),
    "any-name": ("", "Think of a name"),
    "any-flavor": ("", "Think of a line"),
    "any-move-name": ("", "Think of a name that suits this move"),
}


def shortcut(event: Event) -> str | None:
    """The id of the widget that this presses. It takes Ctrl or Cmd, so typing does nothing."""
    if event.type != pygame.KEYDOWN or not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return None
    if event.mod & pygame.KMOD_ALT:  # AltGr, which types letters, arrives as Ctrl and Alt
        return None
    id = next((id for id, (key, _) in _COMMANDS.items() if key and ord(key) == event.key), None)
    return "redo" if id == "undo" and event.mod & pygame.KMOD_SHIFT else id


def tip(id: str) -> str:
    key, words = _COMMANDS.get(id, ("", ""))
    return f"{words} (Ctrl+{key.upper()})" if key else words
