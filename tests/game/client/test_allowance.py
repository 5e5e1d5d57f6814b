import pytest

from game.client.ui import allowance


@pytest.fixture
def clock(monkeypatch):
    """In ms."""
    now = [0.0]
    monkeypatch.setattr(allowance, "_now", lambda: now[0])
    monkeypatch.setattr(allowance, "_frame", allowance._Frame())
    return now


def test_a_still_picture_waits_for_nothing_and_does_nothing_ahead(clock):
    assert allowance.spare(1000)
    with allowance.timing(0):
        clock[0] += 1000
        allowance.use_up()
        assert allowance.spare(1000)
        assert not allowance.leisure(0)
    with allowance.timing(0.01), allowance.still():
        assert allowance.spare(1000)
    assert not allowance.owing()


def test_work_that_does_not_fit_is_owed_and_comes_before_work_ahead(clock):
    with allowance.timing(0.01):
        clock[0] += allowance.FRAME_MS - 2
        assert allowance.spare(1)
        assert allowance.leisure(1)
        assert not allowance.spare(3)
        assert not allowance.leisure(1)
    assert allowance.owing()
    with allowance.timing(0.01):
        assert allowance.spare(3)
    assert not allowance.owing()


@pytest.mark.parametrize(("frame", "overtime"), [(8, 2), (500, 20)])
def test_a_machine_with_no_time_to_spare_still_gets_there(clock, frame, overtime):
    done = []
    for _ in range(allowance.PATIENCE + 2):
        with allowance.timing(0.01):
            clock[0] += frame
            done.append(0)
            while allowance.spare(1):
                clock[0] += 1
                done[-1] += 1
    assert done == [0] * allowance.PATIENCE + [overtime] * 2
