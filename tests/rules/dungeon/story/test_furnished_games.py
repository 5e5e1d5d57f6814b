"""What holds however a furnished dungeon of two floors is played, and meddled with."""

import pytest

from rules.core.dice import Dice
from rules.core.options import usual_options
from rules.dungeon.delve.game import Delve
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure, Goal, Room, Thing
from rules.dungeon.model.furniture import furniture
from rules.dungeon.model.kinds import of_role
from rules.dungeon.model.state import State
from rules.dungeon.play.setup import Setup, piece_of
from rules.dungeon.play.world_view import CREATURES
from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.builders import rows_of
from tests.rules.dungeon.meddling import meddled
from tests.rules.dungeon.test_whole_games import check_step

ROWS = rows_of("""
    #############################
    #1.......#2...:....#3.......#
    #........#....:....#........#
    #..<.....+....:....#........#
    #........#....:....#........#
    #........#....:....#........#
    #........#....:....#........#
    #############################
""")
BRIDGE = Thing("Rug", at=(14, 3), traits={"size": [1, 2], "can": ["break"]})


def furnished(rules, dice):
    kinds, names = library.shipped(rules), [*furniture()]
    small = [name for name in names if "size" not in furniture()[name].traits]
    monsters, treasures = ([k.name for k in of_role(kinds, r)] for r in ("monster", "treasure"))
    holding = {"can": ["search", "push", "break"], "inside": [dice.pick(treasures), monsters[0]]}

    def contents(*more):
        mimic = Thing(dice.pick(monsters[:4] + small), disguise=dice.pick(["Crate", treasures[0]]))
        things = [Thing(dice.pick(names)) for _ in range(3)]
        return (*more, *things, mimic, Thing("Barrel", traits=holding))

    up, down = (Thing("Statue", a, traits={"leads_to": b}) for a, b in ("AB", "BA"))
    rooms = {
        1: Room(things=contents(up)),
        2: Room(things=(BRIDGE, Thing(dice.pick(small)), Thing(dice.pick(monsters[:4])))),
        3: Room(dark=True, things=contents(down, Thing(dice.pick(monsters[:4])))),
    }
    adventure = Adventure(rules.name, "Test", ROWS, rooms, Goal("story", "Look about"))
    party = tuple(piece_of(rules, kind) for kind in of_role(kinds, "hero")[: dice.between(1, 4)])
    return Delve(Setup(rules, adventure, party, kinds, usual_options(rules.options), True))


@pytest.mark.parametrize("seed", [1])
@pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=DUNGEON_GAMES)
def test_nobody_stands_in_the_furniture_and_resting_things_count_as_active_ones_do(rules, seed):
    dice = Dice(f"furnished {seed}")
    game = furnished(rules, dice)
    for number, state in enumerate(meddled(game, dice, 120)):
        view = game.world_view(state)
        solid = {
            s for p in view.pieces() if p.fixture and p.blocks and not p.hidden for s in p.squares
        }
        figures = [p.at for p in view.pieces() if p.role in CREATURES and not p.hidden]
        assert state.pending or solid.isdisjoint(figures)
        if number % 10 == 0:
            check_step(game, state, dice)
            awake, eye = game.world_view(State(state.world.copy())), view.walker().at
            assert (awake.seen_from(eye), awake.chasms) == (view.seen_from(eye), view.chasms)
