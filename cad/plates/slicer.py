"""Asking PrusaSlicer, where it is installed, how long a part takes."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from cad.printer import Printer
from rules.core.errors import RingsideError

INFILL = "15%"
DENSITY = 1.24  # of PLA, in grams to the cm³
MISSING = "PrusaSlicer is not installed, or is not on the PATH as prusa-slicer"
_PROGRAMS = (
    "prusa-slicer",
    "prusa-slicer-console",
    "/Applications/PrusaSlicer.app/Contents/MacOS/PrusaSlicer",
    "/Applications/Original Prusa Drivers/PrusaSlicer.app/Contents/MacOS/PrusaSlicer",
    r"C:\Program Files\Prusa3D\PrusaSlicer\prusa-slicer-console.exe",
)
_NOZZLE_POWER = 1.75  # PrusaSlicer's times halve from 0.4 mm to 0.6 mm
_TIMEOUT = 900  # seconds
# Whatever else PrusaSlicer says is a complaint.
_PROGRESS = re.compile(r"\s*\d+%? => |Slicing result exported to |.* \[(trace|debug|info)\] ")
_MINUTES = {"d": 1440, "h": 60, "m": 1, "s": 1 / 60}


@dataclass(frozen=True)
class Cost:
    minutes: float
    grams: float
    sliced: bool = False  # PrusaSlicer's figures, and not our own estimate

    def with_nozzle(self, nozzle: float) -> "Cost":
        """Scales an estimate for the usual nozzle to this one. A wider nozzle is quicker."""
        if self.sliced:
            return self
        return Cost(self.minutes * (Printer.nozzle / nozzle) ** _NOZZLE_POWER, self.grams)


@dataclass(frozen=True)
class Sliced:
    cost: Cost
    swaps: list[float]  # the top of the first layer after each pause for another filament
    warnings: list[str]
    slots: list[int]  # each that is loaded, in turn, on a printer that has several


def program() -> str | None:
    return next(filter(None, map(shutil.which, _PROGRAMS)), None)


def layer_height(nozzle: float) -> float:
    return nozzle / 2


def slice_file(file: Path, printer: Printer) -> Cost:
    return sliced(file, printer).cost


def sliced(file: Path, printer: Printer, slots: int = 1) -> Sliced:
    """A file as PrusaSlicer prints it at its default speeds. An STL is centred; a 3MF is not."""
    width, depth, nozzle = printer.width, printer.depth, printer.nozzle
    settings = {
        "layer-height": layer_height(nozzle),
        "first-layer-height": layer_height(nozzle),
        "nozzle-diameter": ",".join([str(nozzle)] * slots),
        "filament-diameter": 1.75,
        "filament-density": DENSITY,
        "fill-density": INFILL,
        "bed-shape": f"0x0,{width:g}x0,{width:g}x{depth:g},0x{depth:g}",
    }
    options = [word for name, value in settings.items() for word in (f"--{name}", str(value))]
    centre = ["--center", f"{width / 2:g},{depth / 2:g}"]
    options += ["--dont-arrange"] if file.suffix == ".3mf" else centre
    with TemporaryDirectory() as scratch:
        gcode = Path(scratch, "part.gcode")
        said = _run("--export-gcode", *options, "-o", str(gcode), str(file.absolute()))
        text = gcode.read_text("utf-8", "replace") if gcode.exists() else ""
    time = re.search(r"estimated printing time \(normal mode\) = (.*)", text)
    grams = re.search(r"total filament used \[g\] = ([\d.]+)", text)
    if not (time and grams):
        last_line = said.strip().rpartition("\n")[2]
        raise RingsideError(f"PrusaSlicer could not slice it: {last_line}")
    minutes = sum(int(n) * _MINUTES[unit] for n, unit in re.findall(r"(\d+)([dhms])", time[1]))
    pauses = (pause.start() for pause in re.finditer(r"\nM600", text))
    swaps = [float(text[text.rindex(";Z:", 0, at) + 3 : at].split()[0]) for at in pauses]
    warnings = [line for line in said.splitlines() if line.strip() and not _PROGRESS.match(line)]
    loaded = [int(tool) + 1 for tool in re.findall(r"\nT(\d+)", text)]
    return Sliced(Cost(minutes, float(grams[1]), sliced=True), swaps, warnings, loaded)


def info(file: Path) -> dict[str, str]:
    """What PrusaSlicer makes of a mesh: `manifold`, `number_of_parts` and its sizes."""
    return dict(re.findall(r"(\w+) = +(\S+)", _run("--info", str(file.absolute()))))


def _run(*arguments: str) -> str:
    if not (slicer := program()):
        raise RingsideError(MISSING)
    try:
        done = subprocess.run([slicer, *arguments], capture_output=True, timeout=_TIMEOUT)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise RingsideError(f"PrusaSlicer did not answer ({type(error).__name__})") from error
    return (done.stdout + done.stderr).decode(errors="replace")
