from rules.mayhem.state import Phase


def test_the_phases_that_saves_hold_keep_their_words():
    stored = "set-up, roll-off, move, roll, first effects, diamond, later effects, over"
    assert set(stored.split(", ")) <= {phase.value for phase in Phase}
