import pytest

from rules.core.dice import Dice
from rules.core.history import MOST_STEPS, History


def versions(history):
    return [*history.past, history.present, *reversed(history.future)]


@pytest.mark.parametrize("seed", range(5))
def test_any_run_of_edits_agrees_with_a_list_and_a_cursor(seed):
    dice, history, line, at = Dice(seed), History(0), [0], 0
    for number in range(1, 300):
        match dice.pick(["edit", "undo", "redo"]):
            case "edit":
                history.push(number)
                line, at = [*line[: at + 1], number], at + 1
            case "undo":
                assert history.undo() == (at > 0)
                at = max(at - 1, 0)
            case "redo":
                assert history.redo() == (at < len(line) - 1)
                at = min(at + 1, len(line) - 1)
        assert (history.present, versions(history)) == (line[at], line)


def test_edits_in_a_row_in_one_group_are_one_step():
    history = History("")
    for text, group in [("C", "name"), ("Ca", "name"), ("Ca!", "story"), ("Cat!", "name")]:
        history.push(text, group)
    assert versions(history) == ["", "Ca", "Ca!", "Cat!"]


@pytest.mark.parametrize(
    "interrupt", [History.end_group, lambda it: it.undo() and it.redo(), lambda it: it.rewrite(str)]
)
def test_anything_else_ends_a_group(interrupt):
    history = History("")
    history.push("C", "name")
    interrupt(history)
    history.push("Ca", "name")
    assert versions(history) == ["", "C", "Ca"]


def test_a_rewrite_reaches_every_version_and_adds_none():
    history = History("a")
    history.push("b")
    history.push("c")
    history.undo()
    history.rewrite(str.upper)
    assert (history.present, versions(history)) == ("B", ["A", "B", "C"])


def test_the_oldest_steps_are_forgotten():
    history = History(0)
    for number in range(1, MOST_STEPS + 4):
        history.push(number)
    while history.undo():
        pass
    assert history.present == 3
