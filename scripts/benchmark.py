"""Measure Ringside against its targets, as a Markdown table. Run it on an idle machine."""

import argparse
import os
import platform
import re
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.results import Result

PAGE = Path(__file__).parent.parent / "docs" / "performance.md"
BEGIN, END = "<!-- benchmark: begin -->", "<!-- benchmark: end -->"
HEADING = "| Job | Target | Measured | |\n|---|---|---|---|"

# Each part is a function in `benchmarks`. Only the usual ones are run unless others are named.
USUAL = {
    "start": "processes.start",
    "idle": "processes.idle",
    "match": "screens.match",
    "dungeons": "dungeons.shipped",
    "large": "dungeons.large",
    "sizes": "sizes.sizes",
    "tour": "screens.tour",
    "mayhem": "mayhem.usual",
    "figures": "figures.figures",
    "describing": "describing.describing",
    "studio": "studio.photograph",
    "models": "models.models",
    "sharing": "sharing.sharing",
    "cards": "cards.cards",
    "plastic": "processes.starter_set",
}
PARTS = USUAL | {"health-30": "mayhem.health_30", "100-monsters": "mayhem.hundred_monsters"}


def hardware() -> str:
    processor, system, memory = platform.processor(), platform.platform(terse=True), ""
    if sys.platform == "linux":
        named = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
        processor = named[1] if named else platform.machine()
        system = platform.freedesktop_os_release()["PRETTY_NAME"]
        memory = f", {os.sysconf('SC_PHYS_PAGES') * os.sysconf('SC_PAGE_SIZE') / 2**30:.0f} GB"
    python = platform.python_version()
    return f"{processor}, {os.cpu_count()} cores{memory}; {system}; Python {python}."


def _measure(part: str) -> list[Result]:
    module, function = PARTS[part].split(".")
    with TemporaryDirectory() as home:
        os.environ["RINGSIDE_HOME"] = home
        return list(getattr(import_module(f"benchmarks.{module}"), function)())


def results(parts: list[str]) -> Iterator[tuple[str, Result]]:
    """Each part has a new process and an empty home, so that none warms a cache for another."""
    for part in parts:
        started = time.monotonic()
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            yield from ((part, result) for result in process.submit(_measure, part).result())
        print(f"({part} took {time.monotonic() - started:.0f} s)", file=sys.stderr)


def rewritten(page: str, machine: str, measured: list[Result]) -> str:
    """The page with these results. Other rows stay, so that one part can be measured again."""
    before, _, rest = page.partition(BEGIN)
    table, _, after = rest.partition(END)
    rows = table.partition(HEADING)[2].strip().splitlines()
    by_job = {row.split("|")[1].strip(): row for row in rows}
    by_job |= {result.job: result.row() for result in measured}
    return "\n".join([before + BEGIN, machine, "", HEADING, *by_job.values(), END + after])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    others = ", ".join(part for part in PARTS if part not in USUAL)
    names = f"by default: {', '.join(USUAL)}. Slow, and run only if named: {others}"
    parser.add_argument("parts", nargs="*", metavar="PART", help=names)
    parser.add_argument("--write", action="store_true", help=f"put the usual ones in {PAGE.name}")
    asked = parser.parse_args()
    if unknown := [part for part in asked.parts if part not in PARTS]:
        parser.error(f"there is no part called {unknown[0]}; choose from {', '.join(PARTS)}")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    print(hardware(), "", HEADING, sep="\n", flush=True)
    for part, result in results(asked.parts or list(USUAL)):
        print(result.row(), flush=True)
        if asked.write and part in USUAL:
            PAGE.write_text(rewritten(PAGE.read_text("utf-8"), hardware(), [result]), "utf-8")


if __name__ == "__main__":
    main()
