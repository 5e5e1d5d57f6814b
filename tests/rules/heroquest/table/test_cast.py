"""The cast: what contests and time do to it, and its file."""

import json

import pytest
from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.core.storage.files import write_file
from rules.core.storage.saves import read_save
from rules.heroquest.characters import growth
from rules.heroquest.characters.community import Support
from rules.heroquest.characters.health import Care, Health, Wound
from rules.heroquest.contest.actions import Bid, CallOff, Engage, Pass
from rules.heroquest.contest.storage import STORAGE
from rules.heroquest.contest.terms import Use
from rules.heroquest.table import cast as casts
from rules.heroquest.table.cast import starter_cast
from rules.heroquest.table.errands import Persuasion, Petition, Treatment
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
    options = {key: getattr(terms, key) for key in ("goal", "scope", "harmless", "repeatable")}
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
