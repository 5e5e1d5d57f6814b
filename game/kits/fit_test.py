"""The kit for finding a printer's clearance."""

from cad.fit_test import fit_test_parts
from cad.printer import Printer
from game.kits.kit import Group, Kit, Order, Section


def fit_test_kit(printer: Printer) -> Kit:
    order = Order("", printer=printer, one_colour=True)
    saving = "Set the number that fits best as Clearance, on the Print shop's Printer page, or run"
    advice = {"Then": [saving, "ringside printer --clearance MM"]}
    return Kit(
        order, "The fit test", [Section(Group.TOKENS, fit_test_parts(printer))], advice=advice
    )
