import pytest

from rules.core.autoplay import ACTION_CAP, play_out
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.bots.bot import Bot
from rules.dungeon.bots.simulation import sample_party
from rules.dungeon.checking import faults
from rules.dungeon.delve.game import Delve
from rules.dungeon.generator.building import generate
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Do
from rules.dungeon.model.kinds import THEMES, Kind, of_role
from rules.dungeon.play.setup import Setup, piece_of
from rules.heroquest.characters import ready_made
from rules.heroquest.dungeon.ruleset import RULES
from rules.heroquest.dungeon.sheet import character_of

KINDS = library.shipped(RULES)


def test_the_ready_heroes_are_those_of_the_narrators_table():
    heroes = {character_of(piece_of(RULES, kind)) for kind in of_role(KINDS, "hero")}
    assert heroes == set(ready_made.heroes())


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({}, "give from 1 to 5 approaches"),
        ({"talk": "21M"}, r"talk: .*did you mean 1M2"),
        ({"talk": 0}, "talk: .*the lowest is 1"),
        ({"talk": "M"}, "talk: .*not a rating"),
        ({"talk": "1M9"}, "at most 20M4"),
        ({"talk": {"rating": 9, "wno": "Yes"}}, r'talk: .*"wno"'),
        ({"talk": 9, "fight": {"rating": 9, "against": "stubborn"}}, "two resistances"),
        ({"kind": "hero", "ready": "Nobody"}, "ready: "),
        ({"kind": "hero", "abilities": ["Sword"]}, "abilities: must be a table"),
        ({"kind": "treasure", "helps": "cook"}, "helps: "),
    ],
)
def test_a_bad_file_is_refused_by_its_key(keys, cause):
    with pytest.raises(RingsideError, match=cause):
        library.kind_from({"name": "Odd", **keys}, RULES)


@pytest.mark.parametrize("theme", THEMES)
def test_a_generated_dungeon_is_sound_and_repeats_no_obstacle(theme):
    adventure = generate(RULES, KINDS, 1, 10, theme)
    *rooms, last = adventure.rooms.values()
    monsters = {kind.name for kind in of_role(KINDS, "monster")}
    obstacles = [thing.kind for room in rooms for thing in room.things if thing.kind in monsters]
    assert len(set(obstacles)) == len(obstacles) >= 3
    assert all(KINDS[name].suits(theme) for name in obstacles)
    assert KINDS[last.things[0].kind].traits["finale"]
    assert not faults(adventure, RULES, KINDS)


def test_an_appraisal_gives_each_heros_best_chance():
    # Tobin's lore comes to 7M: of 400 rolls against 7M, 20 are ties, and he wins half of the rest.
    lines = RULES.appraise(Kind("Riddle", traits={"lore": "7M"}), KINDS)
    assert (
        f"Tobin Ashgrove gets past at the first try {190 / 400:.0%} of the time, by lore." in lines
    )


def test_the_reference_card_has_both_result_tables():
    table = next(leaf.table for leaf in RULES.guide() if leaf.title == "Both result tables")
    assert len(table) == 1 + 10
    assert ("Critical v failure", "major", "transfers 2×") in table
    assert ("Failure v fumble", "minor", "loses 1×") in table


BLOWS = ("approach:fight", "approach:force")


class Peaceable(Bot):
    """It neither fights nor uses force."""

    def decide(self, view):
        wish = super().decide(view)
        if isinstance(wish, Do) and wish.deed in BLOWS:
            here = self._game.world_view(view)
            others = RULES.decide(here, here[wish.doer])
            allowed = (each for each in others if not self._game.objection(view, each))
            return next(each for each in allowed if each.deed not in BLOWS)
        return wish


@pytest.mark.parametrize("heroes", [1, 4])
def test_the_trial_of_granny_tuck_can_be_won_without_a_blow(heroes):
    adventure = shipped_adventures(RULES)[0]
    assert not faults(adventure, RULES, KINDS)
    won = 0
    for seed in range(3):
        dice, events = Dice(seed), []
        game = Delve(Setup(RULES, adventure, sample_party(RULES, KINDS, dice, heroes), KINDS))
        state, _ = play_out(game, [Peaceable(game)] * (heroes + 1), dice, ACTION_CAP, events.extend)
        blows = [each for each in events if getattr(each, "style", "") == "blow"]
        pieces = state.world.pieces
        # A trap may be met with force, but nothing that stands in the way is.
        traps = {piece.at for piece in pieces.values() if piece.role == "trap"}
        assert all(each.at in traps or pieces[each.piece].role == "trap" for each in blows)
        won += state.world.won
    assert won
