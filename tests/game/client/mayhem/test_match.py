import pygame
import pytest
from pygame import Vector2

from game.client.mayhem.ring.arrows import EXIT_AT
from game.client.ui.draw.canvas import Canvas
from rules.mayhem.events import Die
from rules.mayhem.state import Phase

ANN_TO_MOVE = "a1 north, c3 south, 6, 1"
# Bob is to move, at c2 and facing south, with Ann on the diamond facing his side.
SIDE_ON = f"{ANN_TO_MOVE}, forward, right, forward, 1, 1, 1, 1, forward"


def test_set_up_by_mouse_and_by_keys(user):
    user.match()
    assert "Ann, choose a corner" in user.words()
    user.keys("down down left return")
    user.watch()
    assert "Bob, choose a corner" in user.words()
    user.click_pose("c3 west")
    assert user.poses == ["a1 west", "c3 west"]


def test_keys_reach_every_pose_on_offer(user):
    user.match(f"{ANN_TO_MOVE}, left, forward")
    question, seen = user.scene.question, set()
    frontier = [question.previewed]
    while frontier:
        start = frontier.pop()
        for key in ("up", "down", "left", "right"):
            question.previewed = start
            user.keys(key)
            if question.previewed not in seen:
                seen.add(question.previewed)
                frontier.append(question.previewed)
    assert len(seen) == 8 * 4


@pytest.mark.parametrize(
    ("before", "pose", "reason"),
    [
        ("", "b2 north", "Annster must start in a corner."),
        ("a1 north", "c1 north", "Bobster must start in the opposite corner."),
        (ANN_TO_MOVE, "c2 north", "That is too far."),
        (ANN_TO_MOVE, "c3 north", "Bobster is standing there."),
    ],
)
def test_a_refused_click_says_why(user, before, pose, reason):
    user.match(before)
    state = user.state
    user.click_pose(pose)
    assert reason in user.words()
    assert user.state == state


def test_a_blocked_step_says_why(user):
    user.match(SIDE_ON)
    user.keys("left left")
    assert "Annster is in the way." in user.words()


def test_one_click_walks_a_route_and_one_undo_takes_it_back(user):
    user.match(ANN_TO_MOVE)
    user.click_pose("b2 east")
    user.watch()
    assert (user.poses[0], user.state.phase) == ("b2 east", Phase.ROLL)
    assert user.saved().state == user.state
    user.click("Undo")
    assert user.poses[0] == "a1 north"
    assert user.saved().state == user.state
    assert "3 moves left" in user.words()


@pytest.mark.parametrize("keys", ["up right right", "w d w"])
def test_steering_does_not_wait_for_the_hops(user, keys):
    user.match(ANN_TO_MOVE)
    user.keys(keys)
    assert user.poses[0] == "b2 east"


def test_a_roll_cannot_be_undone(user):
    user.match(ANN_TO_MOVE)
    user.keys("up return backspace")
    assert "A roll cannot be taken back." in user.words()
    assert user.state.turn == 2


def test_one_stray_enter_does_not_cost_the_turn(user):
    user.match(ANN_TO_MOVE)
    user.keys("return backspace")
    assert "Ann, move Annster, with 3 moves left." in user.words()


@pytest.mark.parametrize("by_mouse", [True, False])
def test_leaving_the_ring_asks_first_and_the_opponent_places(user, by_mouse):
    def try_to_leave():
        user.click_pose("a1 west", reach=EXIT_AT) if by_mouse else user.keys("left")
        assert "Leave the ring?" in user.words()

    user.match(f"{ANN_TO_MOVE}, left")
    try_to_leave()
    user.keys("return")
    assert user.state.tokens == (6, 6)
    try_to_leave()
    user.click("Jump out") if by_mouse else user.keys("right return")
    user.watch()
    assert user.state.tokens == (5, 6)
    assert "Bob, put Annster back" in user.words()


def test_the_diamond_is_put_to_its_holder_and_the_sum_is_spelled_out(user):
    user.match(f"{SIDE_ON}, stop, 1, 2, 4, 1")
    words = user.words()
    assert "Ann, Annster is on the diamond" in words
    assert "deal 3, take 0" in words
    assert "deal 2, take 0" in words
    assert user.scene.director.shown.rolled(0) == [(Die.RED, 4), (Die.BLUE, 1)]
    user.click("+1 DEF")
    user.watch()
    assert "3 DAM + 1 side − 2 DEF = 2" in " ".join(user.words().split())
    assert user.state.tokens == (6, 4)


def test_the_kept_pictures_of_cards_and_mat_never_go_stale(user):
    def picture():
        user.frame(0)
        return pygame.image.tobytes(user.app.canvas.surface, "RGB")

    user.match(SIDE_ON)
    steps = [
        lambda: user.point(user.scene.ring.camera.point(Vector2(1, 1.3))),
        lambda: user.point(user.scene.ring.camera.point(Vector2(1.3, 0))),
        lambda: user.arrange("stop, 1, 2, 4, 1"),
        lambda: user.arrange("+1 DAM"),
        user.scene.undo,
    ]
    for step in steps:
        before = picture()
        step()
        kept = picture()
        user.app.canvas = Canvas(user.app.canvas.surface)
        assert kept != before
        assert kept == picture()


def test_a_spin_is_put_to_the_attacker(user):
    user.match(f"{SIDE_ON}, stop, 1, 1, 2, 1, +1 DAM")
    assert "Ann, spin Bobster" in user.words()
    user.keys("right return")
    assert user.poses[1] == "c2 east"


def test_a_step_is_put_to_its_owner_on_the_other_players_turn(user):
    user.match(f"{SIDE_ON}, stop, 1, 1, 5, 1")
    assert "Ann, Annster may step" in user.words()
    user.click_pose("b3 north")
    assert user.poses[0] == "b3 north"


def test_real_dice_can_be_corrected_until_they_are_confirmed(user):
    user.match(f"{SIDE_ON}, stop", real_dice=True)
    before = user.state
    assert "Bob, roll your red die." in user.words()
    user.keys("7")
    assert "A die shows 1 to 6, not 7." in user.words()
    user.keys("1 5 backspace")
    user.click("die-2")
    assert "Ann, roll your red die." in user.words()
    user.keys("4 3")
    user.click("Undo")
    user.keys("1")
    assert user.state == user.saved().state == before
    user.keys("return")
    assert user.saved().state.dice == ((4, 1), (1, 2))


def test_a_tied_roll_off_asks_only_the_leaders_again(user):
    corners = "a3 east, c3 south, c1 west"
    user.match(corners, players=("Ann", "Bob", "Cy"), real_dice=True)
    user.keys("2 5 5 return space")
    assert "Bob, roll a die" in user.words()
    user.keys("1 3 return space")
    assert "Cy, move Cyster" in user.words()


def test_skipping_ends_an_animation_and_does_nothing_else(user):
    user.match(f"{ANN_TO_MOVE}, stop")
    user.keys("return")
    state = user.state
    assert user.scene.question is None
    user.keys("space")
    assert user.scene.question is not None
    assert user.state == state


def test_faster_speeds_take_fewer_frames_and_are_remembered(user):
    frames = []
    for _ in range(3):
        user.app.match_seeds = iter([1])
        user.match(f"{ANN_TO_MOVE}, stop")
        user.keys("return")
        frames.append(0)
        while user.scene.question is None:
            user.scene.tick(0.05)
            frames[-1] += 1
        user.keys("f")
    assert frames[0] > 2 * frames[1] > 2 * frames[2] == 2
    user.keys("f m")
    user.reopen()
    assert (user.app.settings.speed, user.app.sound.on) == ("fast", False)


def test_rules_log_and_cards_are_one_key_away(user):
    user.match(ANN_TO_MOVE)
    for key, shown in (("r", "Ring-out"), ("l", "Turn 1: Annster."), ("2", "Bobster")):
        user.keys(key)
        assert user.screen != "MatchScene"
        assert shown in user.words()
        user.keys("escape")
        assert user.screen == "MatchScene"


def test_a_knockout_leads_to_the_result_and_a_rematch(user):
    user.match(f"{SIDE_ON}, stop, 1, 1, 6, 1, +1 DEF")
    assert "Ann wins!" in user.words()
    user.keys("return")  # one press too many, from skipping the knockout
    assert user.screen == "Result"
    user.frame(1)
    user.click("Rematch!")
    assert user.state.tokens == (6, 6)
    assert "Bob, choose a corner" in user.words()


def test_a_double_knockout_is_a_draw(user):
    user.match(f"{SIDE_ON}, right, stop, 6, 1, 6, 1, +1 DEF")
    assert "It’s a draw!" in user.words()
    user.frame(1)
    user.click("New match")
    assert [entrant.player for entrant in user.scene.entrants] == ["Ann", "Bob"]
