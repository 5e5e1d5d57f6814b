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


def info(stl):
    return dict(re.findall(r"(\w+) = +(\S+)", _run("--info", stl)))


def minutes_and_grams(stl, gcode):
    _run("--export-gcode", *SETTINGS, "-o", gcode, stl)
    text = gcode.read_text()
    time = re.search(r"estimated printing time \(normal mode\) = (.*)", text)[1]
    units = {"d": 1440, "h": 60, "m": 1, "s": 1 / 60}
    minutes = sum(int(count) * units[unit] for count, unit in re.findall(r"(\d+)(\w)", time))
    return minutes, float(re.search(r"total filament used \[g\] = (.*)", text)[1])
