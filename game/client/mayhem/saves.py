"""Mayhem's kinds of save: matches and tournaments."""

from functools import partial
from pathlib import Path

from game.client.dialogs.list_picker import RowContent
from game.client.mayhem.drawing.portrait import draw_portrait
from game.client.mayhem.ring.camera import Camera
from game.client.mayhem.ring.view import RingView
from game.client.mayhem.session import MATCH_FILES, MayhemSession
from game.client.mayhem.setup.lineup import resume_match
from game.client.mayhem.tournament.bracket import Bracket
from game.client.mayhem.tournament.saved import TOURNAMENT_FILES, SavedTournament, next_match_path
from game.client.saves.kinds import Paint, SaveKind
from game.client.ui.draw.canvas import STAGE
from game.client.window.app import App
from rules.core.storage.saves import read_save
from rules.mayhem.storage import STORAGE
from rules.mayhem.tournament import Tournament, read_tournament

CAMERA = Camera((STAGE.centerx, 410), 250)


def _summarise_match(app: App, session: MayhemSession) -> RowContent:
    game, state = session.game, session.state
    stage = f"Turn {state.turn}" if state.turn else "Set-up"
    return RowContent(
        " v ".join(game.players),
        f"{stage}  ·  hearts {' to '.join(map(str, state.tokens))}",
        [partial(draw_portrait, app.gallery, monster) for monster in game.monsters],
    )


def _summarise_tournament(app: App, tournament: Tournament) -> RowContent:
    entrants = [each.entrant for each in tournament.contestants]
    if champion := tournament.champion():
        stage, pictured = f"Won by {champion.entrant.player}", [champion.entrant]
    else:
        pictured = list(tournament.next_match()[0].entrants)
        stage = f"Next: {' v '.join(each.player for each in pictured)}"
    faces = [partial(draw_portrait, app.gallery, each.monster) for each in pictured]
    players = ", ".join(each.player for each in entrants)
    return RowContent(f"Tournament of {len(entrants)}", stage, faces, players)


def _picture_ring(app: App, path: Path) -> Paint:
    session = read_save(path, STORAGE)
    ring = RingView(app.gallery, session.game.monsters, CAMERA, numbered=False)
    ring.show(session.state.poses)
    return lambda canvas: ring.draw(canvas, 0)


MATCHES = SaveKind(
    game=STORAGE.name,
    files=MATCH_FILES,
    read=lambda path: read_save(path, STORAGE),
    summarise=_summarise_match,
    open=resume_match,
    picture=_picture_ring,
    finish=lambda path, session: session.over,
    on_title=True,
)
TOURNAMENTS = SaveKind(
    game=STORAGE.name,
    files=TOURNAMENT_FILES,
    read=read_tournament,
    summarise=_summarise_tournament,
    open=lambda app, path: Bracket(app, SavedTournament.resume(app, path)),
    picture=lambda app, path: _picture_ring(app, next_match_path(path)),
)
