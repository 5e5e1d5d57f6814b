"""A text field that edits the adventure as it is typed in."""

from collections.abc import Callable
from typing import TypeVar

from pygame import FRect

from game.client.editor.document import AdventureDocument
from game.client.ui.widgets.text_field import TextField
from rules.core.text import MAX_NAME
from rules.dungeon.adventure_file.values import MAX_TEXT
from rules.dungeon.drafting.draft import Draft

T = TypeVar("T")


def text_field(
    doc: AdventureDocument,
    id: str,
    rect: FRect,
    text: str,
    change: Callable[[Draft, T, str], Draft],
    about: T,
    blank: str,
    longest: int = MAX_NAME,
) -> TextField:
    """Each keystroke is an edit. Those in one field `about` one thing are undone together."""
    return TextField(
        id,
        rect,
        text=text,
        change=lambda typed: doc.edit(lambda draft: change(draft, about, typed), (id, about)),
        longest=longest,
        blank=blank,
        block=longest == MAX_TEXT,
    )
