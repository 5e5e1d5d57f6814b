"""The user's printers by name, the file that remembers them, and presets for common beds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from msgspec import Struct, structs

from cad.printer import Printer
from rules.core.errors import MissingFileError, RingsideError, located, quoted, unknown
from rules.core.storage.folders import data_folder
from rules.core.storage.saves import read_json, write_json
from rules.core.text import plain_name

FORMAT = 2
FIRST_NAME = "My printer"

PRESETS = {
    "Anycubic Kobra 3": Printer(250, 250),
    "Bambu A1": Printer(256, 256),
    "Bambu A1 mini": Printer(180, 180),
    # Their beds are 256 mm square, but the cutter keeps 18 mm of a front corner.
    "Bambu P1": Printer(220, 256),
    "Bambu X1": Printer(220, 256),
    "Creality Ender-3": Printer(220, 220),
    "Creality K1": Printer(220, 220),
    "Elegoo Neptune 4": Printer(225, 225),
    "Flashforge Adventurer 5M": Printer(220, 220),
    "Prusa CORE One": Printer(250, 220),
    "Prusa MINI": Printer(180, 180),
    "Prusa MK3": Printer(250, 210),
    "Prusa MK4": Printer(250, 210),
    "Prusa XL": Printer(360, 360),
    "Sovol SV06": Printer(220, 220),
    "Voron 0": Printer(120, 120),
}


@dataclass(frozen=True)
class Printers:
    """There is always at least one. Each method that changes something returns a new set."""

    by_name: Mapping[str, Printer] = field(default_factory=lambda: {FIRST_NAME: Printer()})
    in_use: str = FIRST_NAME

    @property
    def printer(self) -> Printer:
        return self.by_name[self.in_use]

    def named(self, name: str) -> Printer:
        """One of these, or else a preset."""
        found = _known("printer", name, [*self.by_name, *PRESETS])
        return self.by_name.get(found) or PRESETS[found]

    def using(self, name: str) -> "Printers":
        """A new name adds a printer: the preset of that name, or else the usual one."""
        if own := _spelled(name, self.by_name):
            return replace(self, in_use=own)
        name = _spelled(name, PRESETS) or plain_name(name)
        return Printers({**self.by_name, name: PRESETS.get(name, Printer())}, name)

    def changed(self, printer: Printer) -> "Printers":
        """With this in place of the one in use."""
        return replace(self, by_name={**self.by_name, self.in_use: printer})

    def renamed(self, name: str) -> "Printers":
        name = plain_name(name)
        if _spelled(name, self.by_name) not in ("", self.in_use):
            raise RingsideError(f"there is already a printer called {quoted(name)}")
        names = (name if each == self.in_use else each for each in self.by_name)
        return Printers(dict(zip(names, self.by_name.values(), strict=True)), name)

    def without(self, name: str) -> "Printers":
        name = _known("printer", name, self.by_name)
        kept = {each: printer for each, printer in self.by_name.items() if each != name}
        if not kept:
            return Printers()
        return Printers(kept, self.in_use if self.in_use in kept else next(iter(kept)))


def preset(name: str) -> Printer:
    return PRESETS[_known("preset", name, PRESETS)]


def _spelled(name: str, names: Iterable[str]) -> str:
    """The one of these names that is meant, whatever its capitals, spaces and hyphens."""

    def bare(each: str) -> str:
        return "".join(each.casefold().replace("-", " ").split())

    return next((each for each in names if bare(each) == bare(name)), "")


def _known(what: str, name: str, names: Iterable[str]) -> str:
    if found := _spelled(name, names):
        return found
    raise RingsideError(unknown(what, name, names))


class _Settings(Struct, forbid_unknown_fields=True, kw_only=True):
    """A file format, as is `_Saved`: add fields with defaults, and remove none."""

    name: str = FIRST_NAME
    bed: tuple[float, float] = (Printer.width, Printer.depth)
    nozzle: float = Printer.nozzle
    clearance: float = Printer.clearance


class _Saved(_Settings):
    """Its own settings are those of the printer in use."""

    format: int
    others: tuple[_Settings, ...] = ()


def printer_file() -> Path:
    return data_folder() / "printer.json"


def load_printers() -> Printers:
    """Those saved, or the usual one. A file that cannot be used is refused and left alone."""
    path = printer_file()
    try:
        saved = read_json(path, _Saved, FORMAT)
    except MissingFileError:
        return Printers()
    found: dict[str, Printer] = {}
    with located(path):
        for each in sorted((saved, *saved.others), key=lambda each: each.name.casefold()):
            if each.name in found:
                raise RingsideError(f"two printers are called {quoted(each.name)}")
            found[each.name] = Printer(*each.bed, each.nozzle, each.clearance)
    return Printers(found, saved.name)


def save_printers(printers: Printers) -> None:
    others = {
        name: _Settings(name=name, bed=(p.width, p.depth), nozzle=p.nozzle, clearance=p.clearance)
        for name, p in printers.by_name.items()
    }
    in_use = structs.asdict(others.pop(printers.in_use))
    write_json(printer_file(), _Saved(FORMAT, tuple(others.values()), **in_use))
