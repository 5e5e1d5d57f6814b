"""PrusaSlicer, with the settings that the times in docs/printing.md mean."""

import re
import subprocess

SETTINGS = [
    *("--layer-height", "0.2", "--first-layer-height", "0.2", "--nozzle-diameter", "0.4"),
    *("--filament-diameter", "1.75", "--filament-density", "1.24", "--fill-density", "15%"),
    *("--bed-shape", "0x0,220x0,220x220,0x220", "--center", "110,110"),
]


def _run(*arguments):
    done = subprocess.run(["prusa-slicer", *arguments], capture_output=True, text=True, check=True)
    return done.stdout


def minutes_for(parts, folder):
    """To print each as often as its count, one at a time. One run saves starting it for each."""
    for part in parts:
        part.write(folder)
    _run("--export-gcode", *SETTINGS, *(folder / part.file for part in parts))
    return sum(part.count * _minutes(folder / f"{part.stem}.gcode") for part in parts)


def _minutes(gcode):
    time = re.search(r"estimated printing time \(normal mode\) = (.*)", gcode.read_text())[1]
    units = {"d": 1440, "h": 60, "m": 1, "s": 1 / 60}
    return sum(int(count) * units[unit] for count, unit in re.findall(r"(\d+)(\w)", time))
