"""An `Order`, and the `Kit` of parts and PDFs that fills it. Both pickle."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cad.figures.printing.style import FigureStyle
from cad.mayhem.sizes import TILE, Piece
from cad.part import Filament, Part, Solids
from cad.plates.making import PartFacts
from cad.printer import Printer
from rules.core.errors import RingsideError
from rules.core.user_files.monster_library import Deck

if TYPE_CHECKING:
    from cad.preview import Scene
    from rules.dungeon.model import state
    from rules.dungeon.model.adventure import Adventure

MAX_MONSTERS = 100

Size = tuple[float, float, float]
Review = Callable[[Mapping[Part, PartFacts]], list[str]]  # notices about parts as they came out


class Group(StrEnum):
    """What can be left out of a kit."""

    RING = "ring"
    TILES = "tiles"
    FIGURES = "figures"
    WANDERERS = "wanderers"
    TOKENS = "tokens"
    FURNITURE = "furniture"
    DIALS = "dials"
    DICE = "dice"
    STANDS = "stands"
    BOX = "box"
    PAPER = "paper"


LIGHTENED = frozenset({Group.RING, Group.TILES})  # what an order may have light


@dataclass(frozen=True)
class Order:
    """What to print: some monsters, or an adventure, or with neither the whole game."""

    game: str
    deck: Deck[Any] | None = None
    adventure: "Adventure | None" = None
    printer: Printer = field(default_factory=Printer)
    papers: tuple[str, ...] = ("a4",)
    without: frozenset[Group] = frozenset()
    one_colour: bool = False  # all parts may share plates, with no swaps
    step: bool = False
    sliced: bool = False  # ask PrusaSlicer for the times
    figures: FigureStyle = field(default_factory=FigureStyle)  # its magnet serves the tiles too
    light: bool = False  # the quick, thin ring and tiles
    colours: int = 0  # how many filaments to paint for, if any
    spools: tuple[str, ...] = ()  # the colours of the user's own filaments, as #rrggbb, by slot

    # For Mayhem
    tile: float = TILE
    pieces: tuple[Piece, ...] = (Piece.MINIATURE,)

    # For an adventure
    party: tuple["state.Piece[Any]", ...] = ()  # a saved one, in place of the ready-made heroes
    whole_map: bool = False  # in place of tiles that are laid anew for each room
    all_furniture: bool = False  # in plastic, and not only what the story moves or needs
    solid: bool = False  # closes the floors of the light tiles
    saving_ink: bool = False  # cards have no backgrounds

    def coloured(self, part: Part) -> Part:
        """The part as its pictures are to show it: in one colour, unless it is to be painted."""
        if self.one_colour and not self.colours:
            return replace(part, swap=None, tint=Filament.ANY.value)
        return part


@dataclass(frozen=True)
class Section:
    group: Group
    parts: Sequence[Part]
    optional: bool = False  # the game can be played without it, so it has plates of its own


@dataclass(frozen=True)
class Document:
    file: str
    title: str
    draw: Callable[[], bytes]
    reads: tuple[Path, ...] = ()  # the user's files that it shows
    notices: Callable[[], list[str]] = list  # about how they come out


@dataclass(frozen=True)
class SetPicture:
    """A picture of things on the table: `arrange` may ask for the solids of `parts`."""

    parts: Sequence[Part]
    arrange: Callable[[Solids], "Scene"]
    yaw: float = 20  # as for `preview`
    pitch: float = 35


@dataclass(frozen=True)
class Step:
    """One numbered step of a kit's assembly PDF. Parts that are still to join hover in place."""

    group: Group  # it is left out with this group
    title: str  # a few words, such as "Hang the ropes"
    words: str  # a sentence or two
    picture: SetPicture


@dataclass(frozen=True)
class Kit:
    """The parts and PDFs of an order, described but not yet made. Its functions must pickle."""

    order: Order
    title: str
    sections: Sequence[Section]
    documents: Sequence[Document] = ()
    show: SetPicture | None = None
    advice: Mapping[str, Sequence[str]] = field(default_factory=dict)  # paragraphs, by heading
    notices: Sequence[str] = ()
    steps: Sequence[Step] = ()  # how it is put together
    lighter: "Callable[[], Kit] | None" = None  # plans the light parts that could stand in for some
    review: Review | None = None

    @property
    def parts(self) -> list[Part]:
        return [part for section in self.sections for part in section.parts]

    @property
    def groups(self) -> list[Group]:
        groups = [section.group for section in self.sections]
        return list(dict.fromkeys(groups + [Group.PAPER] * bool(self.documents)))

    def as_ordered(self) -> "Kit":
        """In printed pieces, and without the groups that its order leaves out.

        Raises RingsideError if nothing is left.
        """
        without, coloured = self.order.without, self.order.coloured
        sections = [
            replace(each, parts=[coloured(one) for part in each.parts for one in part.printed()])
            for each in self.sections
            if each.parts and each.group not in without
        ]
        documents = [] if Group.PAPER in without else self.documents
        if not sections and not documents:
            raise RingsideError("; ".join([*self.notices, "that leaves nothing to print"]))
        own = (part.notice for each in sections for part in each.parts if part.notice)
        notices = list(dict.fromkeys([*self.notices, *own]))
        steps = [step for step in self.steps if step.group in {each.group for each in sections}]
        return replace(self, sections=sections, documents=documents, notices=notices, steps=steps)


def check_roster(monsters: int) -> None:
    if not monsters:
        raise RingsideError("there is nothing to print: every monster has 0 copies")
    if monsters > MAX_MONSTERS:
        raise RingsideError(f"at most {MAX_MONSTERS} monsters print at once, not {monsters:,}")
