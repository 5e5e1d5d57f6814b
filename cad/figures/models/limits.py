"""How large a model may be."""

from rules.core.errors import RingsideError

MAX_BYTES = 300_000_000  # of the file, and of what a 3MF unpacks to
MAX_TRIANGLES = 4_000_000
_ADVICE = "simplify it in a slicer or a mesh editor first"


def check_bytes(count: int, what: str = "the file is") -> None:
    if count > MAX_BYTES:
        over = f"{count / 1e6:,.0f} MB, and the limit is {MAX_BYTES / 1e6:g} MB"
        raise RingsideError(f"{what} {over}; {_ADVICE}")


def check_triangles(count: int) -> None:
    if count > MAX_TRIANGLES:
        raise RingsideError(f"it has over the limit of {MAX_TRIANGLES:,} triangles; {_ADVICE}")
