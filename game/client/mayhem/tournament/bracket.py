"""The tournament's own screen, to which every bout comes back."""

from pygame import FRect

from assets.theme import GOLD, PAPER
from game.client.dialogs.dialog import Dialog
from game.client.mayhem.match.result import NextStep, Result
from game.client.mayhem.match.scene import MatchScene
from game.client.mayhem.ring.hall import draw_backstage
from game.client.mayhem.session import MayhemSession
from game.client.mayhem.thinking.thinker import thinker_of
from game.client.mayhem.tournament.champion import Celebration
from game.client.mayhem.tournament.chart import draw_chart
from game.client.mayhem.tournament.entry import EntryList
from game.client.mayhem.tournament.saved import SavedTournament, latest
from game.client.playing.pause import ask_before_leaving
from game.client.saves.kinds import show_faults
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.widgets.badges import draw_waiting
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.mayhem.tournament import Tournament

MAIN = FRect(1000, 640, 260, 68)
PLAY_OUT = FRect(800, 646, 186, 58)
NEWS = FRect(380, 642, 410, 64)
WOULD_NOT_OPEN = "A tournament file would not open"


def open_tournament(app: App) -> None:
    """The saved tournament, or the entry list for a first one."""

    def begin(tournament: Tournament) -> None:
        app.replace(Bracket(app, SavedTournament.begin(app, tournament)))

    cup, faults = latest(app)
    app.push(Bracket(app, cup) if cup else EntryList(app, begin))
    show_faults(app, WOULD_NOT_OPEN, faults)


class Bracket(Scene):
    def __init__(self, app: App, cup: SavedTournament) -> None:
        super().__init__(app)
        self.cup = cup
        self._celebrated = cup.over
        self._playing_out: MayhemSession | None = None  # the bout of bots that is being played out
        self._news = ""

    def shown(self) -> None:
        self.focus = None
        show_faults(self.app, WOULD_NOT_OPEN, self.cup.catch_up())

    def at_risk(self) -> str:
        return self.cup.at_risk()

    def back(self) -> None:
        ask_before_leaving(self.app, self.at_risk(), self.app.pop)

    def update(self, seconds: float) -> None:
        if self.cup.over and not self._celebrated:
            self._celebrate()
        elif session := self._playing_out:
            played = thinker_of(self.app).played_out(session)
            if played and not played.over:
                self._playing_out = None
                text = "With no bell, these two could fight for ever. Draw lots for who goes on?"
                lots = [("Draw lots", self.cup.draw_lots)]
                self.app.push(Dialog(self.app, "A stalemate", text, "Not now", lots, main=1))
            elif played:
                self._playing_out = None
                session.jump_to(played)
                session.save()
                self._news = session.game.prompt(session.state)
                self.app.sound.play("bell")
                self.shown()
            elif fault := thinker_of(self.app).fault(session.game):
                self._playing_out = None
                text = f"The bout could not be played out ({fault}). You can still watch it."
                self.app.push(Dialog(self.app, "That did not work", text))

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = [
            Button("back", FRect(20, 646, 130, 58), self.back, "Back", icon="left"),
            Button(
                "new-tournament", FRect(160, 646, 210, 58), self._new_tournament, "New tournament"
            ),
        ]
        if self.cup.over:
            cheer = Button("celebrate", MAIN, self._celebrate, "Celebrate!", icon="cup", main=True)
            return [*widgets, cheer]
        game, bots = self.cup.tournament.next_match()
        label = "Continue" if self.cup.session else "Fight!"
        if len(bots) == len(game.entrants):
            label, idle = "Watch", not self._playing_out
            widgets.append(
                Button(
                    "play-out",
                    PLAY_OUT,
                    self._play_out,
                    "Play it out",
                    hint="at once",
                    enabled=idle,
                )
            )
        hint = " v ".join(game.players)
        return [
            *widgets,
            Button("fight", MAIN, self._fight, label, icon="play", main=True, hint=hint),
        ]

    def paint(self, canvas: Canvas) -> None:
        draw_backstage(canvas)
        canvas.shout("The Ringside Cup", (640, 38), 44, GOLD)
        draw_chart(canvas, self.app.gallery, self.cup.tournament, self.cup.session is not None)
        if self._playing_out:
            words = canvas.text(
                "The bots are fighting", NEWS.move(-30, 0).center, 21, PAPER, "Bold"
            )
            draw_waiting(canvas, (words.right + 44, words.centery + 2), self.app.clock, 12)
        else:
            news = self._news if self.cup.saved else "Not saved"
            canvas.paragraph(news, NEWS, 21, GOLD, "Bold", CENTRE)

    def _session(self) -> MayhemSession | None:
        """The next bout's session. It is read afresh, since another window may have played on."""
        self._playing_out, self._news = None, ""
        self.shown()
        if self.app.scene is not self or self.cup.over:
            return None
        if self.cup.blocked:
            self.app.push(Dialog(self.app, "That bout would not open", self.cup.blocked))
            return None
        return self.cup.next_session(next(self.app.match_seeds))

    def _fight(self) -> None:
        if session := self._session():
            self.app.push(MatchScene(self.app, session, _bout_result))

    def _play_out(self) -> None:
        session = self._session()
        if session and len(session.bots) == len(session.game.entrants):
            self._playing_out = session
            thinker_of(self.app).try_again()

    def _celebrate(self) -> None:
        self._celebrated = True
        self.app.push(Celebration(self.app, self.cup.tournament))

    def _new_tournament(self) -> None:
        ask_before_leaving(
            self.app, self.at_risk(), lambda: self.app.push(EntryList(self.app, self._begin))
        )

    def _begin(self, tournament: Tournament) -> None:
        """An unfinished tournament stays among the saved games."""
        cup = SavedTournament.begin(self.app, tournament)
        if cup.saved and self.cup.over:
            self.cup.delete()
        self.cup, self._celebrated, self._playing_out, self._news = cup, False, None, ""
        self.app.pop()


def _bout_result(app: App, session: MayhemSession) -> Result:
    """It leads back to the bracket, which enters the result."""
    outcome = session.game.outcome(session.state)
    label = "To the bracket" if outcome and outcome.winners else "Fight it again"
    return Result(app, session, [NextStep("back", label, app.pop)])
