"""Jobs for the thinker's process. They may be slow, or load the solver."""

from rules.core.table import Table
from rules.mayhem import deck
from rules.mayhem.bots import Bot
from rules.mayhem.events import Event
from rules.mayhem.forecast import Forecast, Forecaster
from rules.mayhem.match import Mayhem
from rules.mayhem.plans import Plan
from rules.mayhem.ring import Poses
from rules.mayhem.state import Action, Phase, State


def limber_up() -> None:
    """Load the solver, and compile it if this machine never has, by solving one round."""
    from rules.mayhem.solver.solution import odds

    monster = deck.shipped()[0]
    odds(monster, monster, turns_each=1)


def bot_plan(game: Mayhem, level: str, seed: int | str, state: State) -> Plan:
    return Bot(game, level, f"{seed} {game.actor(state)}").plan(state)


def forecast(game: Mayhem, poses: Poses, active: int, seat: int) -> Forecast:
    return Forecaster([each.monster for each in game.entrants]).forecast(poses, active, seat)


def played_out(table: Table[State, Action, Event]) -> Table[State, Action, Event]:
    """The rest of a match of bots, just as it would go if it were watched. It needs a bell."""
    game = table.game
    assert isinstance(game, Mayhem)
    while table.state.phase is not Phase.OVER:
        seat = game.actor(table.state)
        if seat is None or game.roll(table.state):
            table.roll()
        else:
            for action in bot_plan(game, table.bots[seat], table.dice.seed, table.state).actions:
                table.act(action)
    return table
