"""Jobs for the thinker's process. They may be slow, or load the solver."""

from game.client.mayhem.session import MayhemSession
from rules.mayhem.bots import Bot
from rules.mayhem.forecast import Forecast, Forecaster
from rules.mayhem.match import Mayhem
from rules.mayhem.monster import Monster
from rules.mayhem.plans import Plan
from rules.mayhem.ring import Poses
from rules.mayhem.state import STALEMATE, State


def preload_solver(monster: Monster) -> None:
    """Load the solver, and compile it if this machine never has, by solving one round.

    It is handed a monster, since reading a file here would cost this process about 30 MB.
    """
    from rules.mayhem.solver.solution import odds

    odds(monster, monster, turns_each=1)


def bot_plan(game: Mayhem, level: str, seed: int | str, state: State) -> Plan:
    return Bot(game, level, f"{seed} {game.actor(state)}").plan(state)


def forecast(game: Mayhem, poses: Poses, active: int, seat: int) -> Forecast:
    return Forecaster(game.monsters).forecast(poses, active, seat)


def played_out(session: MayhemSession) -> MayhemSession:
    """The rest of a match of bots, just as it would go if it were watched.

    With no bell it may be a stalemate, and then the session that comes back is not over.
    """
    game, limit = session.game, len(session.log) + STALEMATE
    while not session.over and len(session.log) < limit:
        seat = game.actor(session.state)
        if seat is None or game.roll(session.state):
            session.roll()
        else:
            plan = bot_plan(game, session.bots[seat], session.dice.seed, session.state)
            for action in plan.actions:
                session.act(action)
    return session
