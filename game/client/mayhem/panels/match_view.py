"""A match as the screen shows it. The questions, the coach and the tips all look at this."""

from game.client.mayhem.panels.layout import CAMERA
from game.client.mayhem.panels.player_panel import PlayerPanel
from game.client.mayhem.ring.director import Director
from game.client.mayhem.ring.view import RingView
from game.client.mayhem.session import MayhemSession
from game.client.window.app import App


class MatchView:
    def __init__(self, app: App, session: MayhemSession) -> None:
        self.app, self.session, self.game = app, session, session.game
        seats = range(len(self.game.entrants))
        self.people = set(seats) - set(session.bots)  # their seats
        self.panels = [PlayerPanel(seat, self.game.entrants) for seat in seats]
        self.ring = RingView(app.gallery, self.game.monsters, CAMERA)
        self.director = Director(self.game, self.ring, app.sound, session.state)
