"""Who is in cover. What that is worth is for each game to say, by an option with the id COVER."""

from rules.dungeon.map.grid import around, distance
from rules.dungeon.model.state import Piece, T
from rules.dungeon.play.world_view import WorldView

COVER = "cover"


def cover_for(view: WorldView[T], target: Piece[T], shooter: Piece[T]) -> Piece[T] | None:
    """The thing right beside the target that a shot from afar must pass."""
    (x, y), (far_x, far_y) = target.at, shooter.at
    apart = distance(target.at, shooter.at)
    if apart < 2 or view.mapless or not view.option(COVER):
        return None

    def on_the_line(square: tuple[int, int]) -> bool:
        """Within half a square of where the line of the shot is, one step from the target."""
        off = (square[0] - x) * apart - (far_x - x), (square[1] - y) * apart - (far_y - y)
        return 2 * max(map(abs, off)) <= apart

    things = (
        piece for square in filter(on_the_line, around(target.at)) for piece in view.at(square)
    )
    return next((p for p in things if p.fixture and p.fixture.cover and not p.hidden), None)
