"""Slice each painted file of a kit with PrusaSlicer, read it with lib3mf, and check its legend."""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from plate_faults import reading_faults

from cad.plates import slicer
from cad.printer import Printer


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("order", nargs=argparse.REMAINDER, help="such as: print --colours 4")
    order = parser.parse_args().order or ["print", "--colours", "4"]
    errors, failed = [], 0
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "game", *order, "--out", folder, "--json"]
        kit = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        files = [part["painted"] for part in kit["parts"] if "painted" in part]
        files = [each | {"filaments": kit["filaments"][each["file"]]} for each in files]
        for painted in {each["file"]: each for each in files + kit["in_colour"]["plates"]}.values():
            file = Path(folder, painted["file"])
            slots = {spool["slot"] for spool in painted["filaments"]}
            sliced = slicer.sliced(file, Printer(), max(slots))
            faults = sliced.warnings + reading_faults(file, strict=False)
            if (used := set(sliced.slots or [1])) != slots:
                faults.append(f"it uses slots {sorted(used)}, not {sorted(slots)}")
            failed += bool(faults)
            changes = len(sliced.slots[1:])
            errors.append(abs(painted["changes"] - changes) / max(changes, 1))
            counts = f"{changes} changes, estimated {painted['changes']}"
            print(f"{file.name}: {'; '.join([counts, *faults])}", flush=True)
    print(f"{len(errors) - failed} of {len(errors)} are sound")
    print(f"The estimate's error: mean {sum(errors) / len(errors):.1%}, most {max(errors):.1%}")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
