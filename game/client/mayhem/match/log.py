"""Everything that has happened in a match."""

from game.client.mayhem.session import MayhemSession
from game.client.playing.log import Log
from game.client.window.app import App


def open_log(app: App, session: MayhemSession) -> None:
    lines = (line for entry in session.log for line in entry.lines)
    app.push(Log(app, "Match log", lines, lambda line: line.startswith("Turn ")))
