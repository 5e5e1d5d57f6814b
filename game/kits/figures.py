"""What a kit of any game says about its figures: notices, and the steps that put them together."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from cad.dungeon.pieces import TALLEST_ON_AN_INCH
from cad.dungeon.tiles import INCH
from cad.figures.printing.sorts import bases_among, figures_among
from cad.figures.printing.style import BaseShape, FigureStyle
from cad.part import Part
from cad.plates.making import PartFacts
from cards.drawing.emoji import has_emoji
from game.kits.kit import Kit, SetPicture, Step
from game.kits.parts_list import few
from game.kits.piece_scenes import magnet_scene, slot_scene
from rules.core.errors import quoted
from rules.games import DUNGEON_GAMES

_SHORT = 2  # millimetres less than was asked, which are worth a word
_MOST_NAMED = 12
_RESIN = (
    "The figures are for resin, so they are on no plate and not in the hours and grams. Give "
    "their STLs to your resin printer's slicer, and let it add supports"
)


def with_figure_notes(kit: Kit) -> Kit:
    """For a kit that is already as ordered."""
    notices = [*kit.notices, *_too_wide(kit), *[_RESIN] * any(part.resin for part in kit.parts)]
    steps = {step.title: step for step in _steps(kit)}  # one of each sort
    return replace(kit, notices=notices, steps=[*kit.steps, *steps.values()])


def _too_wide(kit: Kit) -> Iterator[str]:
    """A large monster always overhangs its square, which is no news."""
    order, style = kit.order, kit.order.figures
    if not style.base_size and (style.height or 0) <= TALLEST_ON_AN_INCH:
        return
    room, square, cure = (
        order.tile - 2,
        f"the ring's {order.tile:g} mm tiles",
        ", or a larger --tile",
    )
    if order.game in DUNGEON_GAMES:
        room, square, cure = INCH, "one-inch squares", ""
    if wide := [base.size for base in bases_among(kit.parts).values() if base.size > room]:
        yield (
            f"Bases of {min(wide):g} mm are too wide to stand side by side on {square}. For play, "
            f"choose a --base-size of {int(room)} or less{cure}"
        )


def _steps(kit: Kit) -> Iterator[Step]:
    figures, bases = figures_among(kit.parts), bases_among(kit.parts)
    for group, part in ((each.group, part) for each in kit.sections for part in each.parts):
        if part.lying:  # a drawn toy, whose base is another part
            continue
        if part in figures and (standing := figures[part].standing):
            words = "Stand the figure up, face to the front, and push its tab down into the slot. "
            words += "A drop of glue holds it for good."
            picture = SetPicture([part], partial(slot_scene, part, standing), pitch=20)
            yield Step(group, "Stand a drawn figure in its base", words, picture)
        if part in bases and (magnet := bases[part].magnet):
            words = (
                f"Glue a {magnet.diameter:g} × {magnet.height:g} mm magnet into the "
                "pocket under each base, all the same way up. Swallowed magnets can kill, so this "
                "is a job for an adult: check that none can work loose."
            )
            picture = SetPicture([part], partial(magnet_scene, part, magnet), pitch=-30)
            yield Step(group, "Glue in the figures' magnets", words, picture)


def review(game: str, style: FigureStyle, made: Mapping[Part, PartFacts]) -> list[str]:
    """Notices about the figures, as they came out."""
    from cad.checks import LEAST_TILT
    from cad.strength import LEAST_SECTION

    notices = [*dict.fromkeys(_names(made)), *_short(game, style, made), *_grown(game, made)]
    unsteady = [
        part.file
        for part, facts in made.items()
        if not part.steady and facts.tilt < LEAST_TILT and not part.lying
    ]
    if unsteady:
        notices.append(
            f"With no base, {few(unsteady)} will not stand firmly: print with a brim or a raft, "
            "and glue to a base of your own"
        )
    if thin := {part.file: facts.neck for part, facts in made.items() if facts.neck is not None}:
        notices.append(
            f"Thin parts of {few([*thin])} may snap: nothing was added to them, and as little as "
            f"{min(thin.values()):.1f} mm² carries a load, where {LEAST_SECTION:g} mm² is sturdy"
        )
    if resin := sum(facts.volume * part.count for part, facts in made.items() if part.resin):
        notices.append(
            f"The figures take {resin / 1000:.1f} ml of resin, solid and before supports"
        )
    return notices


def _names(made: Mapping[Part, PartFacts]) -> Iterator[str]:
    from cad.figures.printing.bases import name_label

    figures = figures_among(made)
    for part, base in bases_among(made).items():
        if part in figures and figures[part].mount.most_room:
            if part.lying:
                continue
            # The part's own size shows how far its base has grown.
            base = replace(base, size=max(base.size, round(min(made[part].size[:2]))))
        if base.name and not base.has_name:
            yield f"A base of {base.size:g} mm has room for the arrow, but not for a name"
        elif (label := name_label(base)).shortened:
            fault = "cannot be written in full on" if has_emoji(base.name) else "is too long for"
            yield f"{quoted(base.name)} {fault} its base, which says {quoted(label.text)}"


def _short(game: str, style: FigureStyle, made: Mapping[Part, PartFacts]) -> Iterator[str]:
    """A short figure is only worth a word to someone who chose a size. A prop has no height."""
    if not (style.height or style.base_size or style.grows):
        return
    short = {}
    for part, figure in figures_among(made).items():
        if figure.look.prop or (figure.standing and not part.lying):
            continue
        mount, (_, length, top) = figure.mount, made[part].size
        if part.lying:
            top = length + (mount.base.floor if mount.base else 0)
        if top - mount.lift < mount.height - _SHORT:
            short[part.file] = top - mount.lift, mount.height
    room = "base" if game in DUNGEON_GAMES or style.base_size else "tile"
    why, cure = f"too wide for its {room}", "--base-size auto, which lets the base grow"
    if style.base is BaseShape.NONE:
        why, cure = "too wide for the bed", "a printer with a larger --bed"
    elif style.grows:
        why, cure = "too wide for the largest base that can be made", "--base none"
    advice = [f"For the full height, choose {cure}"] * bool(short)
    for file in list(short)[:_MOST_NAMED]:
        height, asked = short.pop(file)
        yield f"{file} has a figure {height:.0f} mm tall; at {asked:.3g} mm it would be {why}"
    if short:
        yield f"For the same reason, these are shorter than asked too: {few([*short])}"
    yield from advice


def _grown(game: str, made: Mapping[Part, PartFacts]) -> Iterator[str]:
    """Only a figure that is built shows whether it has outgrown its square."""
    wide = {}
    for part, figure in figures_among(made).items():
        across = max(made[part].size[: 1 if part.lying else 2])
        if figure.mount.most_room and across > figure.mount.room + 0.5:
            wide[part.file] = across
    if wide:
        squares = "the inch grid" if game in DUNGEON_GAMES else "the ring's squares"
        yield (
            f"To be so tall, {few([*wide])} grew to as much as {max(wide.values()):.0f} mm "
            f"across, which is too wide for {squares}"
        )
