import json
from collections import Counter

import pytest

from rules.core.dice import Dice
from rules.core.engine import Outcome
from rules.core.errors import RingsideError
from rules.core.storage.files import write_file
from rules.mayhem.state import Entrant
from rules.mayhem.tournament import Contestant, Tournament, read_tournament, tournament_json
from tests.rules.mayhem.builders import plain
from tests.samples import SAMPLES

FORMAT_1 = SAMPLES / "tournament-1.json"
DRAW = Outcome("double knockout", ())


def field(count):
    return [
        Contestant(Entrant(f"P{n}", plain()), "rookie" if n % 2 else None) for n in range(count)
    ]


@pytest.mark.parametrize("count", range(3, 9))
def test_everyone_but_the_champion_loses_exactly_once(tmp_path, count):
    dice, losses = Dice(count), Counter()
    tournament = Tournament.drawn(field(count), seed=count)
    first_round = tournament.rounds()[0].bouts
    assert sum(bout.bye for bout in first_round) == 2 * len(first_round) - count
    while tournament.champion() is None:
        game, bots = tournament.next_match()
        assert set(bots) == {seat for seat in (0, 1) if int(game.players[seat][1]) % 2}
        winner = dice.pick((0, 1, None))
        if winner is not None:
            losses[game.players[1 - winner]] += 1
        tournament = tournament.after(DRAW if winner is None else Outcome("bell", (winner,)))
        write_file(tmp_path / "t.json", tournament_json(tournament))
        assert read_tournament(tmp_path / "t.json") == tournament
    beaten = {f"P{n}" for n in range(count)} - {tournament.champion().entrant.player}
    assert losses == dict.fromkeys(beaten, 1)
    with pytest.raises(RingsideError, match="is over"):
        tournament.next_match()


def test_a_draw_is_fought_again_with_the_other_player_setting_up_first():
    tournament = Tournament.drawn(field(4), seed=0)
    (game, _), (again, _) = tournament.next_match(), tournament.after(DRAW).next_match()
    assert (again.players, game.sets_up_first, again.sets_up_first) == (game.players, 0, 1)


def test_bouts_that_are_always_drawn_are_settled_by_lot():
    tournament = Tournament.drawn(field(4), seed=0)
    for _ in range(3 * 6):
        assert tournament.champion() is None
        tournament = tournament.after(DRAW)
    assert tournament.champion() in field(4)


@pytest.mark.parametrize("count", [2, 9])
def test_takes_three_to_eight(count):
    with pytest.raises(RingsideError, match="3 to 8"):
        Tournament.drawn(field(count), seed=0)


def test_format_1_opens():
    tournament = read_tournament(FORMAT_1)
    assert [each.name for each in tournament.rounds()] == ["Semi-finals", "Final"]
    game, bots = tournament.next_match()
    assert (game.players, bots) == (("P0", "P1"), {1: "rookie"})


@pytest.mark.parametrize("change", [{"results": [0, 0, 0]}, {"results": [2]}, {"contestants": []}])
def test_a_damaged_tournament_is_reported(tmp_path, change):
    (tmp_path / "t.json").write_text(json.dumps(json.loads(FORMAT_1.read_text()) | change))
    with pytest.raises(RingsideError, match=r"t\.json: damaged"):
        read_tournament(tmp_path / "t.json")
