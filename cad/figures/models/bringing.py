"""Brings a model in: from a user's file to the body that is kept."""

from dataclasses import dataclass
from pathlib import Path

from cad.figures.models.reading import read_triangles
from cad.figures.models.standing import guess_pose, turn_for
from cad.figures.models.stored import Stored
from cad.figures.models.tidying import largest_figure, right_side_out, simplified, welded
from rules.core.errors import located
from rules.core.phrases import counted
from rules.core.progress import Report, unreported


@dataclass(frozen=True)
class Brought:
    stored: Stored
    up: str  # these two are directions in the file, such as "-y"
    front: str
    notices: list[str]


def bring_in(path: Path, up: str = "", front: str = "", report: Report = unreported) -> Brought:
    """`up` and `front` are guessed if they are not given."""
    report("Reading the model", 0, 5)
    triangles = read_triangles(path)
    with located(path):
        report("Joining its triangles", 1, 5)
        mesh, left_out = largest_figure(welded(triangles))
        del triangles
        report("Looking for holes", 2, 5)
        mesh = right_side_out(mesh)
        report("Making it miniature", 3, 5)
        mesh = simplified(mesh)
        report("Standing it up", 4, 5)
        up, front = guess_pose(mesh, path.suffix.lower() == ".obj", up, front)
    others = f"only the largest figure is used, without {counted(left_out, 'piece')} beside it"
    return Brought(mesh.turned(turn_for(up, front)).stored(), up, front, [others] * bool(left_out))
