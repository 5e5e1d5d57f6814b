"""A whole match in a real window, with real clicks and keys. The save file tells how it goes."""

from pathlib import Path

import pytest

from assets.theme import GREEN, SEAT_COLOURS, rgb
from game.client.mayhem.coach.coach import CHANCES
from game.client.mayhem.panels.layout import ADVICE, BANNER, BAR, CAMERA, MAIN_BUTTON, UNDO
from game.client.mayhem.ring.arrows import arrow_spot
from game.client.ui.draw.colours import darker
from game.client.window.settings import Settings, save_settings
from rules.core.storage.folders import saves_folder
from rules.core.storage.saves import read_save
from rules.mayhem import ring
from rules.mayhem.decisions import Walk
from rules.mayhem.routes import routes
from rules.mayhem.state import Phase
from rules.mayhem.storage import STORAGE
from tests.game.client.real_window import TIMEOUT, until

pytestmark = pytest.mark.needs("Xvfb", "xdotool")

PLAY, FIRST_NAME, FIGHT, REMATCH = (250, 310), (420, 120), (1130, 670), (1100, 585)
THE_COMPUTER, COACH, SECOND_WHO, CHAMPION = (250, 362), (300, 670), (854, 164), (640, 432)


def saves():
    return sorted(saves_folder().glob("*.json"))


def best_pose(state, poses):
    """One that aims at the enemy from close by, or else the nearest to it."""
    seat = state.decision.monster
    enemy = state.poses[1 - seat]

    def merit(pose):
        aim = ring.aim(ring.with_pose(state.poses, seat, pose), seat)
        gap = arrow_spot(pose).distance_to(arrow_spot(enemy, 0)) if enemy else 0
        return bool(aim and aim.distance == 1), -gap

    return max(poses, key=merit)


def take_a_step(window, state):
    """Ann plays by mouse; Bob steers and rolls by keys. Returns the pose that was clicked."""
    decision = state.decision
    if isinstance(decision, Walk):
        found = routes(state.poses, decision).inside
        goal = best_pose(state, found)
        if found[goal] and decision.seat == 1:
            window.xdotool("key", {"forward": "w", "left": "a", "right": "d"}[found[goal][0]])
            return None
        if not found[goal]:
            window.click(MAIN_BUTTON.center)
            return None
    elif decision:
        goal = best_pose(state, decision.actions(state.poses))
    else:
        if state.phase is Phase.DIAMOND:
            window.click((BAR.x + 40, BAR.centery))
        else:
            window.xdotool("key", "Return") if state.active else window.click(MAIN_BUTTON.center)
        return None
    window.click(CAMERA.point(arrow_spot(goal)))
    return goal


def test_a_whole_match_with_an_undo_a_power_cut_and_a_rematch(window):
    save_settings(Settings(learnt=["mayhem"]))  # or a click on the banner would stop at each tip
    window.open()
    window.click(PLAY)
    window.click(FIRST_NAME)
    window.xdotool("type", "Anne")
    window.xdotool("key", "BackSpace", *["Tab"] * 6)
    window.xdotool("type", "Bob")
    window.click(FIGHT)
    (path,) = until(saves)

    def after(table):
        def changed():
            saved = read_save(path, STORAGE)
            return saved if saved.log != table.log else None

        return until(changed)

    table = read_save(path, STORAGE)
    assert table.game.players == ("Ann", "Bob")
    until(lambda: window.colour((BANNER.x + 12, BANNER.centery)) == rgb(SEAT_COLOURS[0]))
    take_a_step(window, table.state)
    table = after(table)
    window.click(UNDO.center)
    table = after(table)
    assert table.state == table.game.start()

    interrupted = False
    while table.state.phase is not Phase.OVER:
        if table.state.turn >= 2 and not interrupted:
            window.kill()
            window.open()
            window.click(PLAY)  # which now says Continue
            interrupted = True
        window.click(BANNER.center)  # skips any animation, and does nothing else
        before = table.state
        clicked = take_a_step(window, before)
        table = after(table)
        if clicked:
            assert table.state.poses[before.decision.monster] == clicked
    assert interrupted
    assert any(" hits " in line for entry in table.log for line in entry.lines)

    until(lambda: window.click(REMATCH) or len(saves()) == 2)
    rematch = read_save(next(each for each in saves() if each != path), STORAGE)
    assert rematch.game.entrants == table.game.entrants
    window.xdotool("key", "Escape", *["Down"] * 3, "Return", "Escape", "Return")
    assert window.process.wait(TIMEOUT) == 0


def test_a_champion_and_the_coach_think_outside_the_window(window):
    window.open()
    for at in (THE_COMPUTER, COACH, SECOND_WHO, CHAMPION, FIGHT):
        window.click(at)
    (path,) = until(saves)
    assert read_save(path, STORAGE).bots == {1: "champion"}
    until(lambda: window.colour((CHANCES.x + 88, CHANCES.bottom - 10)) == rgb(SEAT_COLOURS[0]))
    window.xdotool("key", "t")
    until(lambda: window.colour((ADVICE.x + 10, ADVICE.centery)) == rgb(darker(GREEN, 0.3)))
    window.xdotool("key", "Return")
    until(lambda: read_save(path, STORAGE).state.poses[1])
    libraries = Path(f"/proc/{window.process.pid}/maps").read_text()
    assert "SDL2" in libraries
    assert "numba" not in libraries
