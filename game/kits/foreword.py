"""What the parts list says before all else: where to begin, what to buy, and what to beware of."""

from cad.figures.printing.sorts import bases_among, figures_among
from game.kits.kit import Group, Kit
from rules.core.phrases import counted, listed

_JOINTED = {Group.RING, Group.TILES, Group.DIALS, Group.BOX}
_FIT_TEST = (
    "Print the fit test first, unless you know your printer's clearance: it takes ten minutes, and "
    "shows whether the joints will fit. It is in the Print shop's list, or from `ringside printer "
    "--fit-test DIR`."
)
_SMALL_PARTS = "Small parts can choke a child under three."
_SWALLOWED = (
    "Swallowed magnets can kill: have an adult glue them in, keep the set from small children, and "
    "get medical help at once if one may have been swallowed."
)


def foreword(kit: Kit) -> list[str]:
    if not kit.parts or not kit.order.game:
        return []
    groups = {section.group for section in kit.sections}
    slotted = any(figure.standing for figure in figures_among(kit.parts).values())
    first = [_FIT_TEST] * bool(groups & _JOINTED or slotted)
    needed = [str(each.group) for each in kit.sections if not each.optional]
    if needed and len(groups) > len(needed):
        first.append(f"A first game needs only the {listed(needed)}; the rest can wait.")
    return [*[" ".join(first)] * bool(first), *_magnets(kit), _SMALL_PARTS]


def _magnets(kit: Kit) -> list[str]:
    # A figure that lies on its back names the base that it will stand in.
    bases = sum(
        part.count
        for part, base in bases_among(kit.parts).items()
        if base.magnet and not part.lying
    )
    floors = sum(part.count * part.magnets for part in kit.parts)
    if not (magnet := kit.order.figures.magnet) or not bases + floors:
        return []
    uses = "They hold the pieces to steel, such as a baking tray, but not to the plastic itself."
    if bases and floors:
        uses = (
            f"{bases} are for the bases and {floors} for the floors, all the same way up. They "
            "hold figures to floors, and either to steel, such as a baking tray."
        )
    size = f"{magnet.diameter:g} mm across and {magnet.height:g} mm thick"
    return [f"Buy {counted(bases + floors, 'round magnet')}, {size}. {uses} {_SWALLOWED}"]
