"""Everything for the table in one folder: STLs, previews, cards and a parts list."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from cad.checks import Measures
from cad.mayhem import parts
from cad.mayhem.bases import name_label
from cad.mayhem.parts import Roster
from cad.mayhem.sizes import BASE_THICKNESS, Piece, Sizes
from cad.output import staged
from cad.part import Part
from cad.preview import preview
from cards.mayhem.parts_list import parts_list
from cards.mayhem.sheets import check_deck, deck_sheets, wanted
from cards.mayhem.standees import standee_sheets
from cards.sheet import Report, quietly
from rules.core.errors import RingsideError, quoted
from rules.mayhem.deck import Deck, shipped
from rules.mayhem.monster import Monster
from rules.mayhem.state import MAX_PLAYERS

MAX_MONSTERS = 100
PARTS_LIST = "parts.txt"
SET_PREVIEW = "previews/whole-set.png"
# A bruiser, a shooter, a wrestler and a fire-breather: enough for a rumble.
STARTERS = ("Boulder Bess", "Bolt Bucket", "El Tornado", "Cinderjaw")


@dataclass(frozen=True)
class Order:
    deck: Deck
    sizes: Sizes = field(default_factory=Sizes)
    pieces: tuple[Piece, ...] = (Piece.MINIATURE,)
    papers: tuple[str, ...] = ("a4",)

    @property
    def roster(self) -> Roster:
        """A monster that is asked for twice is one file, printed twice."""
        counts: Counter[Monster] = Counter()
        for monster, copies in wanted(self.deck):
            counts[monster] += copies
        return list(counts.items())


@dataclass(frozen=True)
class Kit:
    parts_list: str
    notices: list[str]


def starter_deck() -> Deck:
    by_name = {monster.name: monster for monster in shipped()}
    return Deck([by_name[name] for name in STARTERS], [1] * len(STARTERS))


def write_kit(order: Order, folder: Path, force: bool = False, report: Report = quietly) -> Kit:
    """Nothing reaches the folder unless every part passes its checks."""
    roster, sizes = order.roster, order.sizes
    if len(roster) > MAX_MONSTERS:
        raise RingsideError(f"at most {MAX_MONSTERS} monsters print at once, not {len(roster):,}")
    for paper in order.papers:
        check_deck(order.deck, paper)
    pieces = {piece: parts.monster_parts(roster, piece, sizes) for piece in order.pieces}
    plastic = [*parts.table_parts(roster, sizes), *(p for each in pieces.values() for p in each)]
    cards = {f"cards-{paper}.pdf": paper for paper in order.papers}
    tag = parts.size_tag(sizes, with_height=True)
    standees = {f"standees-{p}{tag}.pdf": p for p in order.papers if Piece.STANDEE in pieces}
    names = [name for part in plastic for name in (part.file, _preview_file(part))]

    with staged(folder, [*names, SET_PREVIEW, *cards, *standees, PARTS_LIST], force) as scratch:
        on_show = pieces[order.pieces[0]][:MAX_PLAYERS]
        measured = _write_parts(plastic, on_show, sizes, scratch, report)
        for name, paper in cards.items():
            (scratch / name).write_bytes(deck_sheets(order.deck, paper, report=report))
        for name, paper in standees.items():
            monsters = [monster for monster, copies in roster for _ in range(copies)]
            (scratch / name).write_bytes(standee_sheets(monsters, sizes, paper))
        notices = _shortened_names(roster, sizes)
        notices += _short_figures({p: measured[p] for p in pieces.get(Piece.MINIATURE, [])}, sizes)
        text = parts_list(roster, sizes, order.pieces, measured, [*cards], [*standees], notices)
        (scratch / PARTS_LIST).write_bytes(text.encode())
    return Kit(text, notices)


def _preview_file(part: Part) -> str:
    return f"previews/{part.stem}.png"


def _write_parts(
    plastic: list[Part], on_show: list[Part], sizes: Sizes, folder: Path, report: Report
) -> dict[Part, Measures]:
    measured, fighters = {}, {}
    for done, part in enumerate(plastic):
        report(f"Making {part.file}", done, len(plastic))
        solid, measured[part] = part.write(folder)
        (folder / _preview_file(part)).write_bytes(preview([(solid, part.colour)]))
        if part in on_show:
            fighters[part] = solid
    (folder / SET_PREVIEW).write_bytes(preview(parts.table_scene(fighters, sizes), pixels=1100))
    return measured


def _shortened_names(roster: Roster, sizes: Sizes) -> list[str]:
    labels = {monster.name: name_label(monster.name, sizes) for monster, _ in roster}
    return [
        f"{quoted(name)} is too long for its base, which says {quoted(label.text)}"
        for name, label in labels.items()
        if label.shortened
    ]


def _short_figures(miniatures: dict[Part, Measures], sizes: Sizes) -> list[str]:
    """Only worth saying to someone who asked for a height."""
    heights = {part: each.size[2] - BASE_THICKNESS for part, each in miniatures.items()}
    return [
        f"{part.file} has a figure {height:.0f} mm tall; at {sizes.height:g} mm it would be "
        "too wide for its tile"
        for part, height in heights.items()
        if sizes.height and height < sizes.height - 2
    ]
