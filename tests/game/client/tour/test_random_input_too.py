"""Half of the random input. test_random_input.py has the rest, for another pytest worker."""

from collections import Counter

import pytest

from tests.game.client.tour import random_input
from tests.game.client.tour.forking import needs_fork

pytestmark = needs_fork
counts = Counter()


@pytest.mark.parametrize("walk", random_input.HALVES[1])
def test_random_input_from_every_stop_raises_nothing(user, walk):
    random_input.play_from_every_stop(user, walk, counts)


def test_with_a_long_sitting_it_comes_to_half_of_twenty_thousand_events(user):
    random_input.play_on_to(user, 10_000, counts)
    assert counts.total() >= 10_000
