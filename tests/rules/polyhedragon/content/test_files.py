import re
import tomllib

import pytest

from assets import ASSETS
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.dungeon.delve.game import Delve
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import mapless
from rules.dungeon.model.kinds import of_role
from rules.dungeon.play.ruleset import RoomRequest
from rules.dungeon.play.setup import Setup, piece_of
from rules.polyhedragon.basics.behaviours import BEHAVIOURS
from rules.polyhedragon.basics.items import WORN_BONUSES
from rules.polyhedragon.basics.traps import TRAPS
from rules.polyhedragon.content.decider import face_of
from rules.polyhedragon.magic.tools import EFFECTS
from rules.polyhedragon.ruleset import RULES
from tests.rules.polyhedragon.builders import facing, give, hp

SHIPPED = library.shipped(RULES)
MOTHS = {"name": "Moths", "decider": 5, "behaviours": "Swarm, light-loving"}
POKER = {"kind": "treasure", "name": "Hot Poker", "worn": ["sharp"], "use": "blast", "amount": 3}


def stock_with(*files):
    kinds = [library.kind_from(data, RULES) for data in files]
    return {**SHIPPED, **{kind.name: kind for kind in kinds}}


def stocked(*files):
    table = facing("Cleric")
    setup = Setup(RULES, mapless(RULES.name), table.game.setup.party, stock_with(*files))
    table.game = table.table.game = Delve(setup)
    return table


@pytest.mark.parametrize(("second", "met"), [(1, "Mosquito Bats"), (4, "Moths")])
def test_a_users_entry_shares_a_face_of_the_decider(second, met):
    table = stocked(MOTHS).do("Cleric", "Roll the Decider", None, 5, second, 9)
    assert [monster.name for monster in table.world_view.fighters()] == [met]


def test_an_entry_with_no_face_is_given_one_and_zero_keeps_it_off():
    kinds = stock_with({"name": "Blob"}, {"name": "Boss", "decider": 0})
    assert 1 <= face_of(kinds["Blob"]) <= 19
    assert piece_of(RULES, kinds["Blob"]).sheet.face == face_of(kinds["Blob"])
    assert face_of(kinds["Boss"]) == 0


def test_a_users_treasure_is_made_of_stock_effects():
    table = give(stocked(POKER), "Cleric", "Hot Poker").do(
        "Cleric", "Roll the Decider", None, 6, 20
    )
    assert hp(table.do("Cleric", "Attack", "Goblins"), "Goblins") == 16


def test_users_kinds_turn_up_in_generated_rooms_unless_kept_out():
    kinds = stock_with(MOTHS, POKER, POKER | {"name": "Heirloom", "random": False})
    needs = [RoomRequest(purpose, 0.5, "caves", 10) for purpose in ("fight", "treasure")]
    met = {
        t.kind for n in range(60) for need in needs for t in RULES.stock(Dice(n), kinds, need, "")
    }
    assert {"Moths", "Hot Poker"} <= met
    assert "Heirloom" not in met


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"behaviours": ["undaed"]}, 'behaviours: unknown word "undaed"; did you mean "undead"'),
        ({"decider": 21}, "decider: "),
        ({"hp": 0}, "hp: "),
        ({"kind": "treasure", "use": "firebal"}, 'did you mean "fireball"'),
        ({"kind": "trap"}, 'the key "trap" is missing'),
        ({"kind": "hero", "class": "Bard"}, "class: "),
        ({"kind": "scenery", "use": "blast"}, "is for foes"),
        ({"kind": "spell"}, "the ten spells are fixed"),
    ],
)
def test_a_bad_file_is_refused_by_its_key(data, message):
    with pytest.raises(RingsideError, match=message):
        library.kind_from({"name": "Thing"} | data, RULES)


def test_every_card_is_short_enough_for_poker_size():
    invented = [RULES.invent(Dice(n), None, n / 50) for n in range(5, 46)]
    pieces = [piece_of(RULES, kind) for kind in [*SHIPPED.values(), *invented]]
    for card in [*map(RULES.card, pieces), *RULES.cards(), *RULES.guide()]:
        assert card.text or card.table, card.title
        assert len(" ".join([*card.text, card.flavor])) <= 400, card.title
        assert len(card.table) <= 11


def test_there_is_a_ready_hero_of_each_class():
    classes = [kind.traits["class"] for kind in of_role(SHIPPED, "hero")]
    assert classes == ["Fighter", "Thief", "Cleric", "Wizard", "Barbarian"]


def test_an_invented_monster_looks_like_its_name():
    assert RULES.invent(Dice(1), "Bernard the Bear", 0.5).look == {"like": "bear"}


def test_an_appraisal_tells_a_pushover_from_a_horror():
    def wins(**traits):
        kind = library.kind_from({"name": "Thing"} | traits, RULES)
        return RULES.appraise(kind, SHIPPED)[1]

    assert "won 20 of 20" in wins(hp=1)
    horror = wins(hp=200, behaviours=["furious", "armoured", "clever"], ambush=True, boss=True)
    assert int(horror.split("won ")[1].split()[0]) < 10


def test_the_manual_names_every_word_that_a_file_may_use():
    manual = (ASSETS.parent / "docs/polyhedragon.md").read_text(encoding="utf-8")
    assert [
        w for w in (*BEHAVIOURS, *WORN_BONUSES, *EFFECTS, *TRAPS) if f"`{w}`" not in manual
    ] == []


def test_the_manuals_examples_are_good_files():
    manual = (ASSETS.parent / "docs/polyhedragon.md").read_text(encoding="utf-8")
    examples = re.findall("```toml\n(.*?)```", manual, re.DOTALL)
    roles = [library.kind_from(tomllib.loads(each), RULES).role for each in examples]
    assert roles == ["monster", "treasure"]
