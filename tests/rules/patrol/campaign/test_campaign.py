"""Making heroes, the town, and what a saved party keeps."""

import re
from dataclasses import replace

import msgspec
import pytest

from rules.core.dice import Dice
from rules.core.errors import IllegalActionError, RingsideError
from rules.dungeon.kind_files import library
from rules.dungeon.model.kinds import of_role
from rules.dungeon.play.setup import piece_of
from rules.dungeon.saves.party import read_party
from rules.dungeon.saves.storage import dump_piece, load_piece
from rules.patrol.campaign import heroes, town
from rules.patrol.campaign.heroes import HeroDraft
from rules.patrol.die_sizes import D4, D6, D8, D10, D12, written
from rules.patrol.ruleset import RULES
from rules.patrol.sheet import Item, Magic, Skill, Spell
from tests.rules.patrol.builders import KINDS, hermione, hero, item, make_hero, percy
from tests.samples import SAMPLES

LEGAL = HeroDraft("Zoë", skills=percy().sheet.skills)
SWORD = Skill("weapon", "sword", D10)


def named(offers, label):
    return next(offer for offer in offers if offer.label.startswith(label))


@pytest.mark.parametrize(
    ("race", "chosen", "final"),
    [
        ("dwarf", (D12, D8, D4), ["d12+d4", "d8", "d4"]),
        ("elf", (D8, D4, D12), ["d6", "d4", "d12+d4"]),
        ("halfling", (D4, D8, D12), ["d4", "d10", "d12"]),
    ],
)
def test_races(race, chosen, final):
    assert [*map(written, replace(LEGAL, race=race, talents=chosen).final_talents)] == final


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"name": " "}, "needs a name"),
        ({"name": "x" * 41}, "at most 40"),
        ({"race": "orc"}, "human, dwarf, elf or halfling"),
        ({"talents": (D12, D12, D4)}, "one the d8"),
        ({"skills": (SWORD,)}, "one d10 and one d6"),
        ({"skills": (SWORD, Skill("weapon", "sword", D6))}, "must be different"),
        ({"skills": (SWORD, Skill("spell", "Fierball", D6))}, 'did you mean "Fireball"'),
        ({"stuff": (item("Rope"), item("Salve"))}, "costs 20 coins, and a hero has 15"),
    ],
)
def test_an_illegal_hero_is_refused_with_the_reason(change, reason):
    assert re.search(reason, heroes.objection(replace(LEGAL, **change), KINDS))


def test_a_shield_and_the_shield_spell_are_two_skills():
    draft = replace(LEGAL, skills=(Skill("armor", "shield", D10), Skill("spell", "Shield", D6)))
    assert not heroes.objection(draft, KINDS)


def test_a_spell_that_could_never_be_cast_draws_advice():
    draft = replace(LEGAL, skills=(SWORD, Skill("spell", "Bolt", D6)))
    assert heroes.advice(draft, KINDS) == ["Bolt needs a roll of 6, which a d4 Mage cannot make."]


@pytest.mark.parametrize("seed", range(25))
def test_any_hero_that_can_be_made_is_the_same_when_read_from_a_file(seed):
    dice = Dice(seed)
    first, second = dice.shuffled(heroes.skill_choices(KINDS))[:2]
    stuff = (dice.pick(heroes.stuff_choices(KINDS))[0],)
    talents, race = tuple(dice.shuffled(heroes.TALENT_DICE)), dice.pick(list(heroes.RACES))
    draft = HeroDraft("Zoë", {"like": "elf"}, race, talents, (first.at(D10), second.at(D6)), stuff)
    kind = library.kind_from(library.kind_data(heroes.kind_of(draft)), RULES)
    assert piece_of(RULES, kind) == make_hero(draft)


def test_ready_made_heroes_are_legal_and_well_advised():
    for kind in of_role(KINDS, "hero"):
        draft = heroes.draft_of(kind)
        assert (heroes.objection(draft, KINDS), heroes.advice(draft, KINDS)) == ("", [])


def test_the_shop_has_the_usual_prices():
    prices = {offer.label: offer.price for offer in town.shop([percy()], 0, KINDS)}
    usual = {"Torch": 1, "Bedroll": 1, "Bandage": 5, "Rations": 5, "Salve": 10, "Rope": 10}
    usual |= {"Lantern": 10, "Healing Potion": 20, "Elven Boots": 20, "Scroll of Sleep": 50}
    usual |= {"Lockpicks": 50, "Wand of Lightning": 100, "Magic Sword": 100}
    assert usual.items() <= prices.items()


def test_buying_and_selling_change_only_the_copy():
    party = (percy(), hermione())
    bought = town.accept(named(town.shop(party, 1, KINDS), "Rope"))
    assert (bought[1].sheet.coins, bought[1].sheet.items) == (5, (item("Rope"),))
    assert party == (percy(), hermione())
    with pytest.raises(IllegalActionError, match=r"costs 10 coins, and Hermione has 5\."):
        town.accept(named(town.shop(bought, 1, KINDS), "Salve"))
    sold = town.accept(named(town.selling(bought, 1), "Rope"))
    assert (sold[1].sheet.coins, sold[1].sheet.items) == (10, ())


def test_a_die_size_doubles_for_each_d12_in_that_trait():
    sizes = (D4, D10, D12, D12 + 4, D12 + 5, D12 + 10)
    assert [town.die_size_price(size) for size in sizes] == [100, 100, 200, 200, 400, 800]


def test_a_new_skill_is_a_d4_for_200_and_is_taught_once():
    party = town.accept(named(town.training([hero("Al", coins=400)], 0, KINDS), "Fly spell d4"))
    assert (party[0].sheet.skills, party[0].sheet.coins) == ((Skill("spell", "Fly", D4),), 200)
    labels = [o.label for o in town.training(party, 0, KINDS) if o.label.startswith("Fly")]
    assert labels == ["Fly spell: d4 to d6"]


def test_the_inn_mends_those_who_need_it_from_any_purse():
    party = [hero("Al", health=8, healed=3), hero("Bo", coins=3)]
    after = town.accept(town.inn(party))
    assert (after[0].sheet.health, after[0].sheet.healed, after[1].sheet.coins) == (15, 0, 1)
    assert town.inn(after).refusal == "Everyone is well rested."
    assert town.inn(party[:1]).refusal == "That costs 2 coins, and the party has 0."


def test_sharing_loses_nothing():
    party = [hero("Al", coins=10, items=["Rope"]), hero("Bo", coins=1), hero("Cy")]
    assert [h.sheet.coins for h in town.accept(town.give_coins(party, 0, 2, 7))] == [3, 1, 7]
    assert [h.sheet.coins for h in town.accept(town.share_evenly(party))] == [4, 4, 3]
    assert [len(h.sheet.items) for h in town.accept(town.give_items(party, 0, 1)[0])] == [0, 1, 0]
    assert town.give_coins(party, 1, 0, 2).refusal == "Bo has only 1 coin."
    assert town.give_coins(party, 1, 0, -2).refusal


def test_a_party_saved_by_the_first_release_still_opens():
    (zoe,) = read_party(SAMPLES / "patrol-party-1.json", RULES).heroes
    sheet = zoe.sheet
    assert (sheet.mage, sheet.most_health, sheet.coins, sheet.defense) == (D12 + 1, 15, 120, 4)
    assert [(skill.label, skill.die) for skill in sheet.skills] == [
        ("Fly spell", "d10"),
        ("Bow", "d6"),
    ]
    assert [each.name for each in sheet.items] == ["Wand of Frost", "Rope"]
    assert (sheet.items[0].magic.effects, sheet.items[0].uses) == (("bolt", "slow"), 2)


@pytest.mark.parametrize(("good", "bad"), [('"slow"', '"sloth"'), ("120", "-120")])
def test_a_damaged_party_is_refused_as_it_is_opened(tmp_path, good, bad):
    path = tmp_path / "party.json"
    path.write_text(
        (SAMPLES / "patrol-party-1.json").read_text("utf-8").replace(good, bad), "utf-8"
    )
    with pytest.raises(RingsideError, match=r"party\.json"):
        read_party(path, RULES)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("tactics", "sloth"),
        ("powers", ("sloth",)),
        ("items", (Item(improves=("sloth",)),)),
        ("item", Item(magic=Magic(("sloth",)))),
        ("spell", Spell(Magic(("sloth",)))),
    ],
)
def test_a_stored_sheet_with_an_unknown_word_is_refused(field, value):
    piece = percy()
    setattr(piece.sheet, field, value)
    stored = dump_piece(piece)
    stored = msgspec.structs.replace(stored, sheet=msgspec.to_builtins(piece.sheet))
    with pytest.raises(RingsideError, match='unknown word "sloth"'):
        load_piece(RULES, stored)
