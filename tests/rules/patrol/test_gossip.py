from rules.dungeon.model.story import News
from rules.dungeon.saves.party import Party, Tale, read_party
from rules.patrol.campaign.gossip import talk_of_the_town
from rules.patrol.ruleset import RULES
from tests.samples import SAMPLES

OLD = read_party(SAMPLES / "patrol-party-1.json", RULES)


def test_a_party_from_before_tales_were_kept_is_still_known_for_its_wins():
    assert not OLD.tales
    assert OLD.won[-1] in talk_of_the_town(OLD)[0].words


def test_the_town_tells_the_latest_of_each_adventure_and_finds_a_voice_for_all_news():
    cross, glad = News("Thieves!", "Cook"), News("Friends!", "Cook")
    tales = (
        Tale("Bell", True, news=(cross,)),
        Tale("Crypt", False),
        Tale("Bell", True, news=(glad, News("It rings."))),
    )
    first, second, third = talk_of_the_town(Party("Us", OLD.heroes, ("Bell",) * 2, tales=tales))
    assert (first, second.words, bool(second.who and second.look)) == (glad, "It rings.", True)
    assert "Crypt" in third.words
    assert "Never mind" in third.words
