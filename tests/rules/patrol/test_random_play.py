"""Random play by heroes who know every spell and carry every item."""

import pytest

from rules.core.dice import Dice
from rules.dungeon.delve.game import Delve
from rules.dungeon.model.adventure import mapless
from rules.dungeon.model.kinds import of_role
from rules.dungeon.play.setup import Setup
from rules.patrol.basics import lasting
from rules.patrol.campaign import heroes
from rules.patrol.die_sizes import D12
from rules.patrol.ruleset import RULES
from tests.rules.dungeon.builders import adventure_of
from tests.rules.dungeon.meddling import meddled
from tests.rules.dungeon.test_whole_games import check_step
from tests.rules.patrol.builders import KINDS, at, hero

CELLAR = """
    ####################
    #1..#2...::...#3...#
    #.<.+....::...L....#
    #...#....::...#....#
    #...'....::...S....#
    ####################
"""


def archmages(dice):
    def one(name):
        skills = [choice.at(dice.between(1, 7)) for choice in heroes.skill_choices(KINDS)]
        talents = {talent: dice.between(3, D12 + 6) for talent in ("warrior", "rogue", "mage")}
        goods = [item.name for item in dice.shuffled(heroes.goods(KINDS))[:10]]
        return hero(
            name, *(s for s in skills if s.sort == "spell"), skills[5], items=goods, **talents
        )

    return tuple(map(one, ["Al", "Bo", "Cy"][: dice.between(1, 3)]))


class EvenHanded(Delve):
    """Lists each deed once, or those with many squares would crowd out the rest."""

    def actions(self, state):
        dice = Dice(sum(p.sheet.health for p in state.world.pieces.values()))
        listed = dice.shuffled(super().actions(state))
        return list({getattr(action, "deed", action): action for action in listed}.values())


def game_for(dice):
    spells = [f"{kind.name} d6" for kind in dice.shuffled(of_role(KINDS, "spell"))[:12]]
    things = [at(dice.pick(of_role(KINDS, "monster")).name, (x, 2)) for x in (7, 12)]
    things += [at("Dark Mage", (7, 4), spells=spells, health=40), at("Pit Trap", (6, 1))]
    things.append(at("Chest", (12, 4), locked=True))
    adventure = adventure_of(RULES, *things, text=CELLAR)
    options = frozenset(option.id for option in RULES.options if dice.fraction() < 0.6)
    adventure = mapless(RULES.name) if dice.fraction() < 0.25 else adventure
    return EvenHanded(
        Setup(RULES, adventure, archmages(dice), KINDS, options, dice.fraction() < 0.3)
    )


@pytest.mark.parametrize("seed", range(4))
def test_no_mix_of_spells_breaks_a_game(seed):
    dice = Dice(f"archmage {seed}")
    game = game_for(dice)
    for number, state in enumerate(meddled(game, dice, 150)):
        if number % 10 == 0:
            check_step(game, state, dice)
        if state.pending or state.world.ending:
            continue
        view = game.world_view(state)
        for piece in view.pieces():
            sheet = piece.sheet
            assert 0 <= sheet.health <= sheet.most_health
            assert sheet.down == (sheet.health == 0)
            assert (
                piece.at not in view.grid.chasms
                or piece.role not in ("hero", "monster")
                or piece.sheet.airborne
            )
            assert not (piece.blocks and len(view.at(piece.at)) > 1) or game.setup.refereed
        for _, mark in lasting.marks(view):
            assert mark.turns >= 0
            assert not (mark.turns and view[mark.caster].gone)
