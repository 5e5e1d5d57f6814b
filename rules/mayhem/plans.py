"""A player's choices as they think of them: a whole walk is one plan, not a move at a time."""

from dataclasses import dataclass

from rules.core.dice import Rolled
from rules.mayhem.decisions import Move, SpinRound, Walk
from rules.mayhem.match import Mayhem
from rules.mayhem.ring import Pose, tile_name
from rules.mayhem.routes import routes
from rules.mayhem.state import Action, State


@dataclass(frozen=True)
class Plan:
    """`pose` is where the monster that is moved ends up or, if `leaves`, jumps from."""

    actions: tuple[Action, ...]
    advice: str
    pose: Pose | None = None
    leaves: bool = False

    def after(self, game: Mayhem, state: State) -> State:
        for action in self.actions:
            state, _ = game.apply(state, action)
        return state


def plans(game: Mayhem, state: State) -> list[Plan]:
    """Every way to settle the choice in hand, the shortest first. A roll has none."""
    decision = state.decision
    if isinstance(decision, Walk):
        found = routes(state.poses, decision)
        inside = [
            Plan(
                route + (Move.STOP,) * (len(route) < decision.moves),
                f"go to {_spot(pose)}" if route else "stay put",
                pose,
            )
            for pose, route in found.inside.items()
        ]
        return inside + [
            Plan(route, f"jump out of the ring from {_spot(pose)}", pose, leaves=True)
            for pose, route in found.out.items()
        ]
    made = []
    for action in game.actions(state):
        if isinstance(action, Pose) and decision:
            name = game.names[decision.monster]
            spun = isinstance(decision, SpinRound)
            advice = f"spin {name} {action.facing}" if spun else f"put {name} at {_spot(action)}"
            made.append(Plan((action,), advice, action))
        elif not isinstance(action, Rolled):
            made.append(Plan((action,), f"take {game.write_action(action)}"))
    return made


def _spot(pose: Pose) -> str:
    return f"{tile_name(pose.tile)}, facing {pose.facing}"
