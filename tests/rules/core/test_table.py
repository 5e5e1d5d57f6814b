import pytest

from rules.core.errors import IllegalActionError, RingsideError
from rules.core.table import Entry, Table
from tests.rules.mayhem.builders import game_of, plain


def table_after(*actions):
    table = Table.begin(game_of(plain(), plain(name="Other")), seed=1)
    for action in actions:
        table.act(table.game.read_action(action))
    return table


OPENING = ("a1 north", "c3 south", "roll 6", "roll 1")


def test_the_log_keeps_intent_apart_from_result():
    assert table_after(*OPENING, "forward").log[-1] == Entry(0, "forward", ("Plain moves to a2.",))


def test_undo_goes_back_step_by_step_to_the_last_roll():
    table = table_after(*OPENING, "forward", "right", "forward")
    for kept in (["forward", "right"], ["forward"], []):
        table.undo()
        same = table_after(*OPENING, *kept)
        assert (table.state, table.log) == (same.state, same.log)
    assert not table.can_undo
    with pytest.raises(IllegalActionError, match="roll cannot be taken back"):
        table.undo()


def test_undo_of_many_steps_stops_at_the_last_roll():
    table = table_after(*OPENING, "left", "forward")
    table.undo(99)
    assert (table.state.tokens, len(table.log)) == ((5, 5), len(OPENING))


def test_undo_gives_no_new_dice():
    table, other = table_after(*OPENING, "stop"), table_after(*OPENING, "left")
    other.undo()
    other.act(other.game.read_action("stop"))
    assert [table.roll() for _ in range(4)] == [other.roll() for _ in range(4)]


def test_a_refused_action_leaves_no_trace():
    table = table_after(*OPENING)
    with pytest.raises(IllegalActionError):
        table.roll()
    assert (table.dice.position, len(table.log)) == (0, len(OPENING))


def test_a_log_from_other_rules_is_not_replayed_as_if_it_were_true():
    table = table_after(*OPENING, "forward")
    table.log[-1] = Entry(0, "right", ())
    with pytest.raises(RingsideError, match="does not replay"):
        list(table.replay())
