"""Remake assets/mayhem-spares.toml: fair numbers for the Lab to hand out without waiting.

Run it after a change to the shipped monsters, to a rule of Mayhem, or to what fair means.
"""

import argparse
from itertools import count, islice

import msgspec
import tomlkit

from rules.core.storage.files import write_file
from rules.mayhem.lab.fairness import EVEN, bare
from rules.mayhem.lab.generator import Request, generate
from rules.mayhem.lab.spares import SPARES_FILE, Spare
from rules.mayhem.lab.styles import STYLES

HEADING = "# Numbers that the solver finds fair, by style. Made by scripts/fair_spares.py.\n\n"
OFF_EVEN = 0.03  # nearer than fair has to be, so that a small edit stays fair


def spares_for(style: str, wanted: int) -> list[Spare]:
    verdicts = (generate(Request(seed, style=style))[0] for seed in count(1))
    fair = (v for v in verdicts if not v.faults and abs(v.rating.score - EVEN) <= OFF_EVEN)
    return [Spare.of(bare(verdict.monster)) for verdict in islice(fair, wanted)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=6, help="how many for each style")
    spares = {style: spares_for(style, parser.parse_args().each) for style in STYLES}
    write_file(SPARES_FILE, HEADING + tomlkit.dumps(msgspec.to_builtins(spares)))


if __name__ == "__main__":
    main()
