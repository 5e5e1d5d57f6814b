from dataclasses import replace

import pytest
from pygame import Color

from game.client.mayhem.coach.marks import COACH, percent
from game.client.mayhem.ring.arrows import arrow_spot
from game.client.mayhem.setup.lineup import begin_match
from rules.mayhem.faces import read_face
from rules.mayhem.match import Mayhem
from rules.mayhem.ring import read_pose
from rules.mayhem.state import Entrant
from tests.game.client.user import SIMPLER, TESTER

# One heart each, no defence, and a hit on half of the faces.
PLAIN = replace(
    TESTER,
    health=1,
    offense=tuple(map(read_face, ["-", "-", "-", "1 DAM", "2 DAM", "3 DAM"])),
    defense=(read_face("-"),) * 6,
)
# Ann is to move from a1, and Bob waits at c1, facing her.
FACE_ON = "a1 east, c3 south, 1, 6, forward, forward, right, 1, 1, 1, 1"


def duel(user, actions):
    user.app.settings.coach = True
    game = Mayhem([Entrant("Ann", PLAIN), Entrant("Bob", replace(PLAIN, name="Other"))])
    user.app.push(begin_match(user.app, game, real_dice=False))
    user.arrange(actions)


def hint(user):
    return user.scene.coach.hint(user.scene.question)


def point_at(user, pose):
    user.point(user.scene.ring.camera.point(arrow_spot(read_pose(pose))))


def test_the_coach_is_switched_in_the_line_up_the_menu_or_by_key_and_is_remembered(user):
    for name in ("Play", "Coach", "Fight!"):
        user.click(name)
    user.reopen()
    user.click("Continue")
    assert "Hint" in user.words()
    for name in ("Menu", "Coach", "Play on"):
        user.click(name)
    assert "Hint" not in user.words()
    user.keys("c")
    assert "Hint" in user.words()


def test_the_odds_follow_the_pointer_and_the_steering(user):
    duel(user, FACE_ON)
    assert "You cannot hit here You are safe here" in user.words()
    point_at(user, "b1 east")
    assert "You hit: 50% 1.0 damage" in user.words()
    point_at(user, "b1 north")
    assert "You cannot hit here You’re hit: 100% 2.0 damage" in user.words()  # +1 for the side
    user.keys("right")
    user.watch()
    assert "You’re hit: 50% 1.0 damage" in user.words()


def test_no_safety_is_promised_when_a_rival_may_step_after_the_dice(user):
    user.app.settings.coach = True
    user.match("a1 east, c3 south, 6, 1", monster=SIMPLER)
    assert "You are probably safe" in user.words()


def test_the_bar_waits_for_the_dice_to_land(user):
    duel(user, f"{FACE_ON}, forward, stop")
    coach, director = user.scene.coach, user.scene.director
    user.wait_for(lambda: coach.odds)
    before = coach.odds
    assert before.draw >= 0.25  # both hit
    user.scene.roll(thrown=[6, 1, 1, 1])
    user.bot_worker.finish()
    frames = 0
    while director.shown.tokens[1]:
        assert coach.odds == before
        user.scene.tick(0.05)
        user.bot_worker.finish()
        frames += 1
    assert frames > 20


def test_the_bar_follows_a_move_and_its_undo(user):
    duel(user, FACE_ON)
    coach = user.scene.coach
    user.wait_for(lambda: coach.odds)
    before = coach.odds
    user.arrange("forward, left, stop")
    user.wait_for(lambda: coach.odds != before)
    assert coach.odds.loss == pytest.approx(1)
    user.click("Undo")
    user.wait_for(lambda: coach.odds == before)


def test_a_hint_finds_the_sure_knockout_and_lasts_for_the_walk(user):
    duel(user, "a1 east, c3 south, 1, 6, forward, forward, stop, 1, 1, 1, 1")
    user.keys("t")
    assert "The coach is thinking" in user.words()
    user.wait_for(lambda: hint(user))
    assert "Coach: go to b1, facing east." in user.words()
    user.keys("right")
    assert hint(user) is None
    user.wait_for(lambda: hint(user))
    assert "Coach: stay put." in user.words()


def test_a_hint_for_the_diamond_frames_its_button(user):
    def framed(button):
        x, y = user.widget(button).rect.midbottom
        pixel = [round(each) for each in user.app.canvas.to_pixel((x, y + 2))]
        return user.app.canvas.surface.get_at(pixel) == Color(COACH)

    # Ann faces Bob from the diamond, and rolls no DAM: only the diamond's would knock him out.
    duel(user, "a1 north, c3 south, 1, 6, forward, right, stop, 1, 1, 1, 1")
    user.arrange("forward, right, forward, 1, 1, 1, 1")
    user.keys("t")
    user.wait_for(lambda: hint(user))
    assert "Coach: take +1 DAM." in user.words()
    assert (framed("diamond-dam"), framed("diamond-def")) == (True, False)


def test_a_rumble_has_odds_and_hints_but_no_bar(user):
    user.app.settings.coach = True
    user.match("a1 east, c1 west, a3 south, 6, 1, 1, forward", players=("Ann", "Bob", "Cy"))
    user.click("hint")
    user.wait_for(lambda: hint(user))
    assert "You hit: " not in user.words()  # these three have too many cases for the window
    user.wait_for(lambda: "You hit: " in user.words())
    assert "Coach: " in user.words()
    assert "chance" not in user.words().lower()


def review(user, actions):
    duel(user, actions)
    user.wait_for(lambda: user.screen == "Result")
    user.wait(1)
    user.click("review")
    assert "going over the match" in user.words()


def test_the_review_blames_a_blunder_and_shows_the_better_move(user):
    review(user, "a1 east, c3 south, 1, 6, forward, forward, stop, 1, 1, 1, 1, right, forward")
    user.wait_for(lambda: user.scene.review)
    while "A big mistake by Ann" not in user.words() or user.scene.moment.before.turn != 2:
        assert user.widget("Next mistake").enabled
        user.keys("return")
    words = user.words()
    assert "Played: jump out of the ring from a1, facing south." in words
    assert "Better: go to b1, facing east." in words
    assert "went from 100% to 0%" in words
    assert "Bob won mostly with better moves" in words


def test_the_review_credits_the_dice_and_steps_through_every_moment(user):
    review(user, f"{FACE_ON}, forward, stop, 6, 1, 1, 1")
    user.wait_for(lambda: user.scene.review)
    scene = user.scene
    for step in range(1, len(scene.review.moments) + 1):
        user.keys("right")
        user.frame(0.2)
        assert scene.step == step
    assert "Very lucky dice for Ann" in user.words()
    user.click(scene.graph.points[2])
    assert scene.step == 2


def test_a_review_that_fails_says_so(user):
    review(user, f"{FACE_ON}, forward, stop, 6, 1, 1, 1")
    user.wait_for(lambda: "cannot review this match: no room" in user.words(), fault="no room")
    user.keys("return")
    assert user.screen == "Result"


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (0.002, "<1%"), (0.5, "50%"), (0.998, ">99%"), (1, "100%")]
)
def test_a_percentage_claims_no_false_certainty(chance, shown):
    assert percent(chance) == shown
