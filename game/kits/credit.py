"""Whose work a kit is, and what may be done with it: for its licence file and its 3MF files."""

from collections.abc import Iterable
from textwrap import fill

from assets import ASSETS
from cad.figures.printing.sorts import figures_among
from cad.figures.vocabulary.words import OWN_BODIES
from cad.part import Part
from cards.credits import CREDITS
from game.kits.kit import Kit

LICENCE_FILE = "licence-and-credit.txt"
_COPYRIGHT = "Copyright (c) 2026 The Ringside maintainers"
_OURS = (
    "Ringside's parts, figures, pictures and words are under the MIT licence. You may print, "
    "change and share them, if you keep its notice with the files."
)
_YOURS = (
    "Whatever you brought to this kit, such as a drawing, a model, a picture or a story, remains "
    "its maker's. Ringside claims no rights in it, and gives none."
)
_RULES = "The rules are their authors', and the MIT licence does not cover them."
_TYPE = "The lettering is Fira Sans, under the SIL Open Font License 1.1."


def licence(kit: Kit) -> str:
    """The text of a kit's LICENCE_FILE."""
    yours = [_YOURS]
    if own := _from_own_bodies(kit.parts):
        yours += ["These are made from your own drawing or model, so the same goes for them:", *own]
    sections = {
        "Made with Ringside": [_OURS],
        "Your own work": yours,
        "Credit": _credit(kit),
    }
    blocks = [
        "\n".join([name.upper(), *(fill(each, 96, break_on_hyphens=False) for each in paragraphs)])
        for name, paragraphs in sections.items()
    ]
    return "\n\n".join([kit.title, *blocks, (ASSETS / "LICENSE.txt").read_text("utf-8")])


def metadata(kit: Kit, parts: Iterable[Part]) -> dict[str, str]:
    """What a 3MF file of these parts says of their rights, by the names that 3MF has for it."""
    terms = [_OURS, *_credit(kit)]
    if own := _from_own_bodies(parts):
        terms.insert(0, f"The drawing or model in {', '.join(own)} remains its maker's.")
    rights = _COPYRIGHT + ", for all but the drawing or model" * bool(own)
    return {"Designer": "Ringside", "Copyright": rights, "LicenseTerms": " ".join(terms)}


def _credit(kit: Kit) -> list[str]:
    game = CREDITS.get(kit.order.game)  # the fit test is of no game
    return [f"{game} {_RULES}", _TYPE] if game else [_TYPE]


def _from_own_bodies(parts: Iterable[Part]) -> list[str]:
    figures = figures_among(parts).items()
    return [part.file for part, each in figures if each.look.words().get("body") in OWN_BODIES]
