from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from rules.core.errors import IllegalActionError
from rules.mayhem.plans import plans
from rules.mayhem.ring import POSES, tile_name
from rules.mayhem.routes import routes, threatened
from rules.mayhem.state import Phase
from tests.rules.mayhem.builders import Scene, monster

APART = st.tuples(*[st.sampled_from(POSES)] * 2).filter(lambda two: two[0].tile != two[1].tile)


@given(APART, st.integers(1, 4))
def test_routes_are_the_shortest_of_all_runs_of_moves(poses, move):
    def scene():
        return Scene((monster(move=move), str(poses[0])), (monster(), str(poses[1])))

    inside, out = {}, {}
    for length in range(move + 1):
        for run in product(["forward", "left", "right"], repeat=length):
            try:
                last, end = scene().do(*run[:-1]).poses[0], scene().do(*run).poses[0]
            except IllegalActionError:
                continue
            (inside if end else out).setdefault(end or last, length)
    found = routes(scene().state.poses, scene().state.decision)
    assert {str(pose): len(route) for pose, route in found.inside.items()} == inside
    assert {str(pose): len(route) for pose, route in found.out.items()} == out
    for plan in plans(scene().game, scene().state):
        after = plan.after(scene().game, scene().state)
        assert after.poses[0] == (None if plan.leaves else plan.pose)
        assert (after.phase is Phase.ROLL) != plan.leaves


def test_a_threat_is_one_tile_or_with_range_as_far_as_the_first_monster():
    def tiles(face, enemy):
        scene = Scene((monster(face), "a1 north"), (monster(), enemy))
        return [tile_name(tile) for tile in threatened(scene.state.poses, 0, monster(face))]

    assert tiles("1 DAM", "a3 north") == ["a2"]
    assert tiles("1 DAM (R)", "c3 north") == ["a2", "a3"]
    assert tiles("1 DAM (R)", "a2 north") == ["a2"]
