"""The cast: what contests and time do to it, and its file."""

import json

import pytest
from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.core.storage.files import write_file
from rules.core.storage.saves import read_save
from rules.heroquest.characters import community, followers, growth
from rules.heroquest.characters.character import Ability, AbilityKind, rated
from rules.heroquest.characters.community import Support
from rules.heroquest.characters.health import Care, Health, Wound
from rules.heroquest.contest.actions import Bid, CallOff, Engage, Pass
from rules.heroquest.contest.storage import STORAGE
from rules.heroquest.contest.terms import Helper, Use
from rules.heroquest.table import cast as casts
from rules.heroquest.table.cast import starter_cast
from rules.heroquest.table.errands import Persuasion, Petition, Treatment
from rules.heroquest.table.lineup import entered
from tests.rules.heroquest.contest.builders import Play, on
from tests.samples import SAMPLES

BRENNA, TOBIN, MEG = "Brenna Oakshield", "Tobin Ashgrove", "Red Meg"


def finished(cast, play, *rolls):
    play(Engage((1,)), *rolls)
    if play.asked[0] == "point":
        play(Pass())
    return casts.after_contest(cast, play.terms, play.state)


def run(cast, errand, actor, *rolls):
    terms = errand.terms(cast[actor], cast[errand.subject])
    keys = "goal", "scope", "harmless", "gravest", "repeatable"
    options = {key: getattr(terms, key) for key in keys}
    return finished(replace(cast, errand=errand), Play(*terms.contestants, **options), *rolls)


def wounded(cast, name, health):
    return casts.changed(cast, name, replace(cast[name], wounds=(Wound(health),)))


def test_a_treatment_mends_the_patient_and_a_failure_bars_only_that_wound():
    errand, hurt = Treatment(BRENNA, Care.MUNDANE), wounded(starter_cast(), BRENNA, Health.IMPAIRED)
    assert run(hurt, errand, TOBIN, 5, 19)[BRENNA].health is Health.HURT
    failed = run(hurt, errand, TOBIN, 20, 5)
    assert failed[TOBIN] == hurt[TOBIN]
    assert failed.chronicle[-1].endswith("is still impaired, and now needs minor magic.")
    assert not run(wounded(failed, BRENNA, Health.HURT), errand, TOBIN, 5, 19)[BRENNA].wounds


def test_a_treatment_that_is_called_off_has_not_failed_but_a_tie_has():
    errand, hurt = Treatment(BRENNA, Care.MUNDANE), wounded(starter_cast(), BRENNA, Health.HURT)
    play = Play(*errand.terms(hurt[TOBIN], hurt[BRENNA]).contestants)(CallOff())
    after = casts.after_contest(replace(hurt, errand=errand), play.terms, play.state)
    assert after[BRENNA] == hurt[BRENNA]
    assert run(hurt, errand, TOBIN, 5, 5)[BRENNA].wounds[0].needs is Care.MINOR_MAGIC


def test_major_magic_can_be_an_extended_contest():
    errand = Treatment(BRENNA, Care.MAJOR_MAGIC, extended=True)
    cast = replace(wounded(starter_cast(), BRENNA, Health.INJURED), errand=errand)
    terms = errand.terms(cast[TOBIN], cast[BRENNA])
    play = Play(*terms.contestants, extended=terms.extended)
    assert play.ap == [19, 20]
    play(Bid((1,), 10), 1, 20)
    assert casts.after_contest(cast, terms, play.state)[BRENNA].wounds == ()


def test_support_is_good_for_one_contest():
    errand = Petition(BRENNA, "Oakshield Clan", Support.MODERATE)
    cast = run(starter_cast(), errand, BRENNA, 1, 20)
    (pledge,) = cast[BRENNA].pledges
    assert pledge.amount == 6
    with pytest.raises(RingsideError, match="answered already"):
        run(cast, errand, BRENNA)
    meg = on(1, cast[MEG], acts=Use())
    play = Play(on(0, cast[BRENNA], acts=Use("Brave"), modifiers=(pledge,)), meg)
    assert play.target(0) == 19
    assert finished(cast, play, 5, 19)[BRENNA].pledges == ()


def test_a_failed_petition_sours_only_the_relationship():
    errand = Petition(BRENNA, "Oakshield Clan", Support.MODERATE)
    brenna = run(starter_cast(), errand, BRENNA, 19, 5)[BRENNA]
    assert [line.amount for line in brenna.pledges] == [-1]
    assert [(w.health, w.scope) for w in brenna.wounds] == [(Health.IMPAIRED, ("Oakshield Clan",))]


def test_persuading_a_follower():
    cast = run(starter_cast(), Persuasion(BRENNA, "Old Corm"), BRENNA, 5, 19)
    assert cast.chronicle[-1].endswith("Old Corm agrees.")
    assert cast.characters == starter_cast().characters


def test_the_next_adventure():
    cast = wounded(wounded(starter_cast(), MEG, Health.INJURED), TOBIN, Health.INJURED)
    cast = casts.changed(cast, BRENNA, growth.improve(cast[BRENNA], "Brave"))
    later = casts.next_adventure(cast, 4, sat_out=[MEG])
    assert (later[MEG].health, later[TOBIN].health) == (Health.HEALTHY, Health.INJURED)
    assert (later[BRENNA].hero_points, later[MEG].hero_points) == (6, 0)
    assert (later.adventure, later.day, growth.raise_cost(later[BRENNA], "Brave")) == (2, 8, 1)


def test_the_first_format_of_a_cast_opens_and_is_written_back_whole(tmp_path):
    cast = casts.read_cast(SAMPLES / "cast-1.json")
    assert (cast.day, cast[BRENNA].health, cast[BRENNA].hero_points) == (2, Health.IMPAIRED, 2)
    assert cast[BRENNA].follower("Old Corm").wounds[0].health is Health.INJURED
    write_file(tmp_path / "cast.json", casts.cast_json(cast))
    assert casts.read_cast(tmp_path / "cast.json") == cast


def test_the_first_format_of_a_contest_opens_and_plays_on():
    table = read_save(SAMPLES / "contest-1.json", STORAGE)
    assert table.game.prompt(table.state) == f"{BRENNA}, will you spend a hero point?"
    table.act(Pass())
    assert [each.ap.value for each in table.state.standings] == [16, 18]


@pytest.mark.parametrize(
    ("file", "path", "value", "cause"),
    [
        ("cast", "format", 2, "newer Ringside"),
        ("cast", "cast characters 0 abilities 0 rating", 0, f"{BRENNA}: Hill Clans: a rating runs"),
        ("cast", "cast characters 1 name", BRENNA, "both be called"),
        ("cast", "cast characters 0 followers 0 bond", "Gone", 'no ability called "Gone"'),
        ("cast", "cast characters 0 wounds 0 health", 9, r"damaged: .*wounds\[0\].health"),
        ("contest", "state seat", 7, "not in it"),
        ("contest", "state phase", "parting", "cannot reach"),
        ("contest", "state standings 0 acts ability", "Gone", "no ability called"),
        ("contest", "state bout rollers", [], "cannot reach"),
    ],
)
def test_damage_is_named(tmp_path, file, path, value, cause):
    data = place = json.loads((SAMPLES / f"{file}-1.json").read_text())
    *way, last = (int(key) if key.isdigit() else key for key in path.split())
    for key in way:
        place = place[key]
    place[last] = value
    copy = tmp_path / "copy.json"
    copy.write_text(json.dumps(data))
    with pytest.raises(RingsideError, match=f"copy.json: .*{cause}"):
        casts.read_cast(copy) if file == "cast" else read_save(copy, STORAGE)


CLAN, CORM = "Oakshield Clan", "Old Corm"


def answered(*rolls, strangers=(), cast=None):
    errand = Petition(BRENNA, CLAN, Support.MODERATE, strangers)
    return run(cast or starter_cast(), errand, BRENNA, *rolls)


def test_after_an_objection_a_follower_from_the_community_must_be_persuaded():
    cast = answered(19, 5)
    with pytest.raises(RingsideError, match="must first be persuaded"):
        Play(on(0, cast[BRENNA], acts=Use(), followers=(CORM,)), on(1, cast[MEG], acts=Use()))
    assert not run(cast, Persuasion(BRENNA, CORM), BRENNA, 19, 5)[BRENNA].follower(CORM).able
    assert run(cast, Persuasion(BRENNA, CORM), BRENNA, 5, 19)[BRENNA].follower(CORM).able
    assert answered(19, 5, strangers=(CORM,))[BRENNA].follower(CORM).able


def test_after_a_forbiddance_it_deserts_until_the_next_adventure():
    cast = answered(20, 5)
    with pytest.raises(RingsideError, match="deserted"):
        run(cast, Persuasion(BRENNA, CORM), BRENNA)
    assert not casts.after_days(cast, 30)[BRENNA].follower(CORM).able
    assert casts.next_adventure(cast, 0)[BRENNA].follower(CORM).able


def test_a_condemnation_leaves_the_hero_free_to_go_on_and_expels_members_who_do(tmp_path):
    cast = answered(20, 1)
    assert rated(cast[BRENNA], CLAN).value < rated(cast[BRENNA], "Brave").value == 13
    cast = casts.added(cast, replace(starter_cast()[BRENNA], name="Cousin"))
    helpers = tuple(Helper(cast[name], "Wealth") for name in ("Cousin", TOBIN))
    brenna = replace(entered(cast[BRENNA], 0), helpers=helpers)
    play = Play(brenna, entered(cast[MEG], 1))
    after = finished(cast, play, 1, 20)
    assert [after[n].expelled for n in (BRENNA, "Cousin", TOBIN)] == [(CLAN,), (CLAN,), ()]
    with pytest.raises(RingsideError, match="has expelled"):
        answered(cast=after)
    assert not casts.after_contest(cast, play.terms, play.state, pardoned=True)[BRENNA].expelled
    write_file(tmp_path / "cast.json", casts.cast_json(after))
    assert casts.read_cast(tmp_path / "cast.json") == after


def test_a_community_that_gave_total_support_shares_the_outcome():
    cast = starter_cast()
    brenna = replace(cast[BRENNA], pledges=(community.pledge(CLAN, Support.TOTAL, 12),))
    play = Play(entered(brenna, 0), entered(cast[MEG], 1))
    cast = finished(casts.changed(cast, BRENNA, brenna), play, 20, 1)
    assert f"{CLAN} gave total support, and shares the major defeat." in cast.chronicle[-1]


def test_a_sidekick_may_have_no_keyword_and_more_abilities_and_flaws():
    tobin = followers.recruit(starter_cast()[TOBIN], "Rex", "", ("Bite", "Track", "Fetch"))
    tobin = followers.teach(tobin, "Rex", Ability("Keen Nose", 25))
    tobin = followers.teach(tobin, "Rex", Ability("Greedy", 17, kind=AbilityKind.FLAW))
    assert [each.rating for each in tobin.follower("Rex").abilities] == [13, 13, 13, 25, 17]
    with pytest.raises(RingsideError, match="costs 1 hero point"):
        followers.teach(tobin, "Rex", Ability("Swim", 30), granted=False)
    tobin = followers.teach(
        replace(tobin, hero_points=1), "Rex", Ability("Swim", 30), granted=False
    )
    assert (tobin.ability("Rex's Swim").rating, tobin.hero_points) == (13, 0)
    assert "Rex's Greedy" not in growth.forget(tobin, "Rex's Greedy").ability_names
    (keyword,) = followers.demote(tobin, "Rex").follower("Rex").abilities
    assert (keyword.name, keyword.rating, keyword.kind) == ("Bite", 17, AbilityKind.KEYWORD)
    with pytest.raises(RingsideError, match="keyword"):
        followers.recruit(starter_cast()[TOBIN], "Al", "")
