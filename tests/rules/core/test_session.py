from types import SimpleNamespace

import pytest

from rules.core.dice import Dice
from rules.core.errors import IllegalActionError, RingsideError
from rules.core.session import LogEntry, PlayStyle, Session
from tests.rules.mayhem.builders import game_of, plain


def session_after(*actions):
    session = Session.begin(game_of(plain(), plain(name="Other")), seed=1)
    for action in actions:
        session.act(session.game.read_action(action))
    return session


OPENING = ("a1 north", "c3 south", "roll 6", "roll 1")


def test_the_log_keeps_intent_apart_from_result():
    assert session_after(*OPENING, "forward").log[-1] == LogEntry(
        0, "forward", ("Plain moves to a2.",)
    )


def test_undo_goes_back_step_by_step_to_the_last_roll():
    session = session_after(*OPENING, "forward", "right", "forward")
    for kept in (["forward", "right"], ["forward"], []):
        session.undo()
        same = session_after(*OPENING, *kept)
        assert (session.state, session.log) == (same.state, same.log)
    assert not session.can_undo
    with pytest.raises(IllegalActionError, match="roll cannot be taken back"):
        session.undo()


def test_undo_of_many_steps_stops_at_the_last_roll():
    session = session_after(*OPENING, "left", "forward")
    session.take_back(99)
    assert (session.state.tokens, len(session.log)) == ((5, 5), len(OPENING))


def test_undo_gives_no_new_dice():
    session, other = session_after(*OPENING, "stop"), session_after(*OPENING, "left")
    other.undo()
    other.act(other.game.read_action("stop"))
    assert [session.roll() for _ in range(4)] == [other.roll() for _ in range(4)]


def test_a_refused_action_leaves_no_trace():
    session = session_after(*OPENING)
    with pytest.raises(IllegalActionError):
        session.roll()
    assert (session.dice.position, len(session.log)) == (0, len(OPENING))


def test_a_log_from_other_rules_is_not_replayed_as_if_it_were_true():
    session = session_after(*OPENING, "forward")
    session.log[-1] = LogEntry(0, "right", ())
    with pytest.raises(RingsideError, match="does not replay"):
        list(session.replay())


def actions(session, *texts):
    return [session.game.read_action(text) for text in texts]


def played(session):
    return [entry.action for entry in session.log[len(OPENING) :]]


def watch_saves(session):
    """Returns a list that gets the length of the log at each save."""
    saves = []
    session.saver = SimpleNamespace(save=lambda session: saves.append(len(session.log)))
    return saves


def test_undo_takes_back_a_whole_gesture_and_each_is_saved_once():
    session = session_after(*OPENING)
    saves = watch_saves(session)
    for gesture in (["forward", "right"], ["forward"]):
        session.play(actions(session, *gesture))
    for kept in (["forward", "right"], []):
        session.undo()
        assert played(session) == kept
    assert saves == [6, 7, 6, 4]


def test_a_gesture_with_a_refused_action_is_neither_played_nor_saved():
    session = session_after(*OPENING)
    saves = watch_saves(session)
    state = session.state
    with pytest.raises(IllegalActionError):
        session.play(actions(session, "forward", "roll 3"))
    assert (session.state, played(session), session.can_undo, saves) == (state, [], False, [])


def test_undo_takes_back_what_a_bot_did_since_but_never_that_alone():
    session = session_after("a1 north", "c3 south")
    session.bots = {1: "rookie"}
    session.undo()
    assert session.log == []
    with pytest.raises(IllegalActionError, match="nothing to undo"):
        session.undo()
    session = session_after(*OPENING, "forward")
    session.bots = {0: "rookie"}
    with pytest.raises(IllegalActionError, match="Only your own"):
        session.undo()


@pytest.mark.parametrize(
    ("real_dice", "computer_seat", "rolls"), [(False, None, 4), (True, None, 0), (True, 0, 2)]
)
def test_dice_follow_a_move_at_once_as_far_as_one_that_a_person_throws(
    real_dice, computer_seat, rolls
):
    session = session_after(*OPENING)
    session.real_dice = real_dice
    session.style = PlayStyle(rolls_at_once=True, computer_seat=computer_seat)
    steps = session.play(actions(session, "stop"))
    assert (len(steps), session.dice.position, steps[-1].after) == (1 + rolls, rolls, session.state)


def test_a_real_roll_is_taken_back_only_where_the_style_allows_it():
    session = session_after(*OPENING)
    session.style = PlayStyle(undoes_real_rolls=True)
    assert not session.can_undo
    session.real_dice = True
    session.undo()
    same = session_after(*OPENING[:-1])
    assert (session.state, session.at_last_roll, session.log) == (same.state, same.state, same.log)


def test_a_real_roll_stands_if_the_log_is_older_than_a_corrected_rule():
    session = session_after(*OPENING)
    session.style, session.real_dice = PlayStyle(undoes_real_rolls=True), True
    session.log.insert(0, LogEntry(0, "roll 3", ()))
    with pytest.raises(IllegalActionError, match="before a rule was corrected"):
        session.undo()
    assert session.state == session_after(*OPENING).state


def test_a_copy_plays_on_alone_and_saves_nothing():
    session = session_after(*OPENING, "stop")
    saves = watch_saves(session)
    copy = session.copy()
    copy.play([copy.throw()])
    assert (played(session), session.dice.position, saves) == (["stop"], 0, [])
    session.jump_to(copy)
    session.save_if_changed()
    session.save_if_changed()
    assert (session.state, session.dice.position, saves) == (copy.state, 1, [6])


@pytest.mark.parametrize("seed", range(10))
def test_undoing_any_gestures_passes_back_through_the_states_between_them(seed):
    session, dice, states = session_after(*OPENING), Dice(seed), []
    while not session.game.roll(session.state):
        states.append(session.state)
        trial, gesture = session.copy(), []
        while not trial.game.roll(trial.state) and (not gesture or dice.fraction() < 0.5):
            gesture.append(dice.pick(trial.game.actions(trial.state)))
            trial.act(gesture[-1])
        session.play(gesture)
    for state in reversed(states):
        session.undo()
        assert session.state == state
    assert not session.can_undo
