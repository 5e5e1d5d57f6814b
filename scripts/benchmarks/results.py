"""One line of the table."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    job: str
    measured: str
    target: str = ""
    met: bool | None = None  # None where there is no target

    def row(self) -> str:
        verdict = {True: "met", False: "**short**", None: ""}[self.met]
        return f"| {self.job} | {self.target} | {self.measured} | {verdict} |"


def at_most(job: str, value: float, most: float, unit: str, aside: str = "") -> Result:
    measured = amount(value, unit) + (f" ({aside})" if aside else "")
    return Result(job, measured, f"{most:g}{_spaced(unit)}", value <= most)


def amount(value: float, unit: str) -> str:
    places = 0 if value >= 100 else 1 if value >= 3 else 2
    return f"{value:,.{places}f}{_spaced(unit)}"


def _spaced(unit: str) -> str:
    return unit if unit == "%" else f" {unit}"


def seconds(work: Callable[[], object]) -> float:
    """By the wall clock."""
    started = time.perf_counter()
    work()
    return time.perf_counter() - started
