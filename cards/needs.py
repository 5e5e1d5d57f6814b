"""The dice, dials and counters that each dungeon game needs, worked out from its rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules.core.phrases import listed
from rules.dungeon.model.adventure import MAX_HEROES
from rules.dungeon.model.state import Piece
from rules.heroes import sheet as heroes
from rules.heroquest.characters.growth import STARTING_HERO_POINTS
from rules.heroquest.dungeon import sheet as heroquest
from rules.patrol import die_sizes
from rules.patrol import sheet as patrol
from rules.patrol.campaign.heroes import STARTING_COINS
from rules.polyhedragon import sheet as polyhedragon

RoomPieces = Sequence[Piece[Any]]  # all that is on the table at one time


@dataclass(frozen=True)
class Needs:
    dice: Mapping[int, int]  # how many, by their sides
    stat: str  # what its dials count
    highest: Callable[[Piece[Any]], int]  # that a creature's dial must show; 0 if it has none
    counters: Callable[[RoomPieces], Mapping[str, int]]
    props: Mapping[str, int] = field(default_factory=dict)  # that the party carries
    noted: Sequence[str] = ()  # what else a player keeps in pencil, beside what is carried

    @property
    def dice_in_words(self) -> str:
        dice = sorted(self.dice.items())
        return listed([f"{n} d{sides}s" if n > 1 else f"a d{sides}" for sides, n in dice])


def _coins_and_powers(room: Sequence[Piece[heroes.Sheet]]) -> dict[str, int]:
    """Coins turn into SKILL as they are taken, so the same ones serve the next room."""
    return {"coin": sum(piece.sheet.coins for piece in room), "power-up": len(heroes.POWERS)}


HEROES = Needs(
    dict.fromkeys(heroes.CHART, 1), "SKILL", lambda piece: heroes.GODHOOD, _coins_and_powers
)


def _hp(piece: Piece[polyhedragon.Sheet]) -> int:
    sheet = piece.sheet
    if calling := polyhedragon.CLASSES.get(sheet.calling):
        return calling.dice * calling.die + calling.bonus
    return (sheet.most or polyhedragon.DUNGEON_DIE) + sheet.per_hero * MAX_HEROES


POLYHEDRAGON = Needs(
    {each.die: 1 for each in polyhedragon.CLASSES.values()} | {polyhedragon.DUNGEON_DIE: 1},
    "HP",
    _hp,
    lambda room: {"protection": polyhedragon.PROTECTION_POINTS},
    {"torch": MAX_HEROES},
    ("Most HP",),
)


def _health(piece: Piece[patrol.Sheet]) -> int:
    return piece.sheet.most_health + piece.sheet.extra_health * (MAX_HEROES - 1)


# One purse of coins is for shopping; larger sums are written on the heroes' sheets.
PATROL = Needs(
    dict.fromkeys(die_sizes.SIDES, 1),
    "HP",
    _health,
    lambda room: {"coin": STARTING_COINS},
    {"torch": 1},
    ("Coins", "Healings"),
)


def _ap(piece: Piece[heroquest.Sheet]) -> int:
    """AP start at a rating, and only in a finale. Transfers may well double them."""
    if piece.role != "hero" and not piece.sheet.finale:
        return 0
    return 2 * max(each.rating for each in heroquest.character_of(piece).abilities)


# Each side of a contest rolls a d20.
HEROQUEST = Needs(
    {20: 2},
    "AP",
    _ap,
    lambda room: {"hero-point": STARTING_HERO_POINTS * MAX_HEROES},
    noted=("Hero points", "Boon"),
)
