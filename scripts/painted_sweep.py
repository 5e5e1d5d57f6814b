"""Slice each painted file of a kit with PrusaSlicer, read it with lib3mf, and check its legend."""

import argparse
import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import lib3mf

from cad.plates import slicer


@dataclass(frozen=True)
class Sliced:
    slots: set[int]  # those that lay any plastic
    changes: int
    warnings: list[str]


def sliced(file: Path, slots: int) -> Sliced:
    """For a printer with so many slots, at 0.2 mm layers."""
    options = ["--layer-height", "0.2", "--first-layer-height", "0.2", "--skirts", "0"]
    options += ["--nozzle-diameter", ",".join(["0.4"] * slots), "--fill-density", slicer.INFILL]
    options += ["--bed-shape", "0x0,220x0,220x220,0x220", "--dont-arrange"]
    with TemporaryDirectory() as scratch:
        gcode = Path(scratch, "part.gcode")
        command = [
            slicer.program() or "prusa-slicer",
            "--export-gcode",
            *options,
            "-o",
            gcode,
            file,
        ]
        done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True)
        tools = re.findall(r"^T(\d+)", gcode.read_text("utf-8"), re.MULTILINE)
    warnings = re.findall(r".*(?:warning|error).*", done.stdout + done.stderr, re.IGNORECASE)
    return Sliced({int(tool) + 1 for tool in tools} or {1}, max(len(tools) - 1, 0), warnings)


def is_sound(file: Path) -> bool:
    """Whether lib3mf finds one closed mesh. Its strict mode knows no `paint_color`."""
    model = lib3mf.get_wrapper().CreateModel()
    model.QueryReader("3mf").ReadFromFile(str(file))
    meshes = model.GetMeshObjects()
    return bool(meshes.MoveNext() and meshes.GetCurrentMeshObject().IsManifoldAndOriented())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("order", nargs=argparse.REMAINDER, help="such as: print --colours 4")
    order = parser.parse_args().order or ["print", "--colours", "4"]
    errors, failed = [], 0
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "game", *order, "--out", folder, "--json"]
        kit = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        for painted in (part["painted"] for part in kit["parts"] if "painted" in part):
            file = Path(folder, painted["file"])
            slots = {spool["slot"] for spool in kit["filaments"][painted["file"]]}
            result = sliced(file, max(slots))
            faults = result.warnings + ["lib3mf finds it unsound"] * (not is_sound(file))
            if result.slots != slots:
                faults.append(f"it uses slots {sorted(result.slots)}, not {sorted(slots)}")
            failed += bool(faults)
            errors.append(abs(painted["changes"] - result.changes) / max(result.changes, 1))
            counts = f"{result.changes} changes, estimated {painted['changes']}"
            print(f"{file.name}: {'; '.join([counts, *faults])}", flush=True)
    print(f"{len(errors) - failed} of {len(errors)} are sound")
    print(f"The estimate's error: mean {sum(errors) / len(errors):.1%}, most {max(errors):.1%}")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
