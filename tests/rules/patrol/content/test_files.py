"""Reading files, what is shipped, and what is generated."""

from statistics import fmean

import pytest

from rules.core.autoplay import play_out
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.dungeon.adventure_file.library import adventure_path, shipped_adventures
from rules.dungeon.adventure_file.report import examine
from rules.dungeon.bots.bot import Bot
from rules.dungeon.delve.game import Delve
from rules.dungeon.kind_files import library
from rules.dungeon.model.kinds import THEMES, of_role
from rules.dungeon.play.ruleset import RoomRequest
from rules.dungeon.play.setup import Setup, piece_of
from rules.patrol.content import inventing
from rules.patrol.content.stocking import new_monster
from rules.patrol.content.strength import might
from rules.patrol.die_sizes import D12
from rules.patrol.ruleset import RULES
from rules.patrol.sheet import POWERS, TACTICS, Skill
from tests.rules.patrol.builders import KINDS, USUAL, hero, percy

MONSTER = {"name": "Gus", "warrior": "d6", "defense": 2, "health": 8}
SPELL = {"kind": "spell", "name": "Zap", "difficulty": "easy"}


def sheet(data):
    return piece_of(RULES, library.kind_from(data, RULES)).sheet


def test_skills_are_read_as_people_write_them():
    skills = sheet(
        MONSTER | {"weapons": "Rusty Axe D8; 1d6 bow, bite 2", "armour": "d12 + d4"}
    ).skills
    assert [(skill.sort, skill.name, skill.die) for skill in skills] == [
        ("weapon", "rusty axe", "d8"),
        ("missile", "bow", "d6"),
        ("weapon", "bite", "2"),
        ("armor", "armor", "d12+d4"),
    ]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (MONSTER | {"warrior": "d20"}, "warrior: must be d4, d6"),
        (MONSTER | {"weapons": "axe"}, 'weapons: write a name and a die, as in "axe d8"'),
        (MONSTER | {"weapons": "axe d7"}, "weapons: axe: must be d4"),
        (MONSTER | {"weapons": "axe d8, axe d6"}, "given twice"),
        (MONSTER | {"spells": "Bolt 6"}, "Bolt d6"),
        (MONSTER | {"powers": "undeed"}, 'did you mean "undead"'),
        (MONSTER | {"riddle": "Why?"}, "answers: a .riddle. goes with two"),
        (SPELL, 'needs "effects", or a "text"'),
        (SPELL | {"effects": "heal, bolt"}, "effects: two effects must both"),
        (SPELL | {"effects": "firebal"}, 'did you mean "fireball"'),
        ({"kind": "treasure", "name": "X", "effects": "bolt", "range": "self"}, "range: only"),
        (library.kind_data(KINDS["Astrid"]) | {"rogue": "d12"}, "One talent gets the d12"),
        (library.kind_data(KINDS["Astrid"]) | {"stuff": "Ration"}, 'no "Ration".*mean "Rations"'),
    ],
)
def test_a_bad_file_is_refused_with_the_key_and_the_cause(data, message):
    with pytest.raises(RingsideError, match=message):
        sheet(data)


@pytest.mark.parametrize("name", ["Pony", "Robe", "Scroll of maps", "Мишка"])
def test_stuff_that_no_shop_sells_is_a_free_keepsake(name):
    hero = sheet(library.kind_data(KINDS["Astrid"]) | {"stuff": [name, "rope"]})
    assert ([item.name for item in hero.items], hero.coins) == ([name, "Rope"], 5)


def test_the_bestiary_has_every_way_of_fighting_in_every_theme():
    monsters = [new_monster(kind).sheet for kind in of_role(KINDS, "monster")]
    assert len(monsters) >= 20
    assert {each.tactics for each in monsters} == set(TACTICS)
    assert {power for each in monsters for power in each.powers} == set(POWERS)
    for theme in THEMES:
        assert sum(kind.suits(theme) for kind in of_role(KINDS, "monster")) >= 8


def test_every_name_that_a_shipped_file_uses_exists():
    for adventure in shipped_adventures(RULES):
        kinds = adventure.kinds_with(KINDS)
        pieces = [piece_of(RULES, kind) for kind in kinds.values()]
        pieces += [
            piece_of(RULES, kinds[t.kind], t) for r in adventure.rooms.values() for t in r.things
        ]
        for each in (piece.sheet for piece in pieces):
            wants = [each.talk.wants] if each.talk and each.talk.wants else []
            assert {kinds[name].role for name in [*each.holds, *wants]} <= {"treasure"}
            assert {kinds[skill.name].role for skill in each.skills_of("spell")} <= {"spell"}


def test_every_card_fits_a_poker_card():
    cards = [RULES.card(piece_of(RULES, kind)) for kind in KINDS.values()]
    for leaf in [*cards, *RULES.guide()]:
        assert len(" ".join(leaf.text)) <= 350, leaf.title


@pytest.mark.parametrize("number", range(3))
def test_every_part_of_a_shipped_story_is_proved_to_come_up(number):
    """Some take several right choices, such as the party to which all three guests come."""
    path = adventure_path(shipped_adventures(RULES)[number].name, {"patrol": RULES})
    assert examine(path, {"patrol": RULES}).findings == ()


@pytest.mark.parametrize("number", range(3))
def test_each_shipped_adventure_can_be_won(number):
    """Strong heroes must find their way to the goal: past locks, chasms and sleepers."""
    axe, plate = Skill("weapon", "axe", 3 * D12), Skill("armor", "plate mail", 2 * D12)
    party = tuple(hero(name, axe, plate, warrior=2 * D12, rogue=D12) for name in ("Al", "Bo"))
    game = Delve(Setup(RULES, shipped_adventures(RULES)[number], party, KINDS, USUAL))
    for seed in range(2):
        assert play_out(game, [Bot(game)] * 3, Dice(seed))[0].world.won


def mean_might(party, purpose):
    def room(seed):
        things = RULES.stock(Dice(seed), KINDS, RoomRequest(purpose, 0.5, "caves", 10, party), "")
        met = [t for t in things if t.party <= len(party) and KINDS[t.kind].role == "monster"]
        return sum(might(piece_of(RULES, KINDS[thing.kind], thing)) for thing in met)

    return fmean(map(room, range(12)))


@pytest.mark.parametrize("purpose", ["fight", "finale"])
def test_rooms_fit_the_partys_size_and_strength(purpose):
    veteran = hero("Al", Skill("weapon", "axe", D12 + 2), warrior=D12 + 3, most_health=22)
    one, three, veterans = (
        mean_might(p, purpose) for p in ([percy()], [percy()] * 3, [veteran] * 3)
    )
    assert 2.5 * one < three < veterans / 1.5


def test_a_more_powerful_monster_is_harder_to_beat(monkeypatch):
    monkeypatch.setattr(inventing, "FIGHTS", 6)
    mights = [
        fmean(might(new_monster(RULES.invent(Dice(s), None, p))) for s in range(9))
        for p in (0.1, 0.5, 0.9)
    ]
    assert 2 * mights[0] < mights[1] < mights[2] / 2
    assert "won 6 fights of 6, and lost 0 of their 45" in RULES.appraise(KINDS["Rat"], KINDS)[0]
    assert "won 0 fights of 6" in RULES.appraise(KINDS["Dragon"], KINDS)[0]
