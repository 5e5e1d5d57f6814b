"""What cards are wanted, and how. It is light to import, and it pickles."""

from dataclasses import dataclass, field
from typing import Any

from rules.core.errors import RingsideError, located
from rules.core.text import whole_number
from rules.core.user_files.deck_design import DeckDesign
from rules.core.user_files.keys import as_word
from rules.core.user_files.monster_library import MAX_COPIES, Deck
from rules.dungeon.model.state import Piece

PAPERS = ("a4", "letter")
# In millimetres.
SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "euro": (59.0, 92.0),
    "mini": (44.45, 63.5),
    "tarot": (69.85, 120.65),
    "jumbo": (88.9, 139.7),
}
BACKS = {
    "none": "No backs",
    "long": "Both sides, flipping on the long edge",
    "short": "Both sides, flipping on the short edge",
    "fold": "Fold and glue",
}
TARGETS = {
    "pdf": "Sheets to print at home",
    "gamecrafter": "The Game Crafter",
    "mpc": "MakePlayingCards",
    "tts": "Tabletop Simulator",
}
BLEEDS = {"gamecrafter": 37.5, "mpc": 36.0}  # of each print shop, in pixels on each side
MAX_OFFSET = 10.0

Offset = tuple[float, float]  # millimetres right and down, as the back is read


@dataclass(frozen=True)
class CardOptions:
    """How to print cards. `paper`, `backs` and `offset` apply only to a PDF."""

    paper: str = "a4"
    size: str = "poker"
    backs: str = "none"
    offset: Offset | None = None  # None for the saved one
    saving_ink: bool = False
    copies: int = 1  # multiplies each monster's own
    rules: bool = True
    target: str = "pdf"
    design: DeckDesign = field(default_factory=DeckDesign)  # wins over the deck's own file

    def __post_init__(self) -> None:
        choices = {"paper": PAPERS, "size": SIZES, "backs": BACKS, "target": TARGETS}
        for key, known in choices.items():
            object.__setattr__(self, key, as_word(getattr(self, key), known, key))
        with located("copies"):
            whole_number(self.copies, 1, MAX_COPIES)
        check_offset(self.offset or (0, 0))


@dataclass(frozen=True)
class CardOrder:
    """The cards to print. With no deck and no heroes, all that the game ships with."""

    game: str
    deck: Deck[Any] | None = None  # of Mayhem's monsters, or of a dungeon game's kinds
    options: CardOptions = field(default_factory=CardOptions)
    heroes: tuple[Piece[Any], ...] = ()  # a party's, as they now stand


def check_offset(offset: Offset) -> None:
    if not all(abs(way) <= MAX_OFFSET for way in offset):
        raise RingsideError(f"an offset is at most {MAX_OFFSET:g} mm each way")
