"""A story on the screen: pages, replies, ideas, things, endings, the referee and the town."""

import random

import pytest

from cad.figures.dungeon import look_of
from game.client.dungeon.cast import with_faces
from game.client.dungeon.play.modes.waiting import Watching
from game.client.dungeon.play.reader import Reader, in_pages
from rules.dungeon.model.events import ReadAloud, Spoke
from rules.dungeon.saves.endings import read_found
from rules.dungeon.saves.party import tale_of
from rules.patrol.ruleset import RULES as PATROL
from tests.game.client.dungeon.adventures import parties, start_story
from tests.rules.dungeon.story.stories import set_out


def mode(user):
    return type(user.scene.mode).__name__


def settle(user):
    while isinstance(getattr(user.scene, "mode", None), Watching):
        user.scene.hurry()
    user.scene.tick(0)


def keys(user, names):
    for name in names.split():
        user.keys(name)
        settle(user)


def press(user, *names):
    for name in names:
        user.click(name)
        settle(user)


def enter_until(user, wanted):
    for _ in range(30):
        if mode(user) == wanted:
            return
        keys(user, "return")
    raise AssertionError(f"{wanted} never comes")


def begin(user, *terms):
    start_story(user, *terms)
    enter_until(user, "Choosing")
    return user.scene.session


def test_pages_lose_no_word_and_none_is_too_long():
    dice = random.Random(1)
    for _ in range(200):
        bits = ["Oh.", "well", "no!”", "\n\n", "so…", "turnip" * dice.randint(1, 20)]
        text = " ".join(dice.choices(bits, k=dice.randint(0, 90)))
        pages = in_pages(text, 80)
        assert "".join("".join(pages).split()) == "".join(text.split())
        assert max(map(len, pages)) <= 80


def test_a_description_that_would_be_replaced_unread_becomes_a_page():
    reader, (hall, cellar) = Reader(), (ReadAloud(name, "Damp.") for name in ("Hall", "Cellar"))
    boo = Spoke("Ghost", "ghost", "Boo")
    for note in (hall, boo, cellar):
        reader.add(note, passing=note is not boo)
    assert (reader.pages, reader.passing) == ([hall, boo], [])
    reader.put_away(*reader.pages)
    assert (reader.pages, reader.passing) == ([], [cellar])


def test_each_speech_of_one_action_waits_to_be_read_in_order(user):
    start_story(user)
    user.app.settings.speed = "instant"
    keys(user, "return")
    read = []
    while mode(user) == "Listening":
        user.scene.tick(60)
        read.append(user.scene.mode.speech().words)
        assert len(read) == 3 or "hungry" not in str(user.words())
        keys(user, "return")
    assert read == [
        "Psst! Over here!",
        "Somewhere a ladle clangs.",
        "He has the bell. And he is hungry.",
    ]


@pytest.mark.parametrize("game", ["heroes", "polyhedragon", "heroquest"])
def test_enter_alone_reaches_a_conversation_but_picks_no_idea_and_no_reply(user, game):
    session = begin(user, game)
    assert user.widget("ideas").label == "2 ideas"
    assert "try" not in [widget.id for widget in user.scene.widgets()]
    enter_until(user, "Conversing")
    before = session.state
    keys(user, "return space return")
    assert session.state is before
    assert not [done for done in before.world.story.done if "idea" in done or "reply" in done]
    assert user.scene.mode.options()[-1].label == "Goodbye"
    assert any("%" in option.hint and option.figure for option in user.scene.mode.options())


def test_by_keyboard_to_an_ending_that_is_counted_and_that_the_town_hears_of(user):
    session = begin(user)
    keys(user, "i 1")
    assert session.state.world.keys == ("Cheese",)
    assert "Cheese" in user.words()
    enter_until(user, "Conversing")
    keys(user, "down return")
    enter_until(user, "Finished")
    assert user.scene.mode.prompt == "You have found 1 of 3 endings."
    assert read_found().found == {"patrol": {"The Cook’s Bell": {"Friends for supper": True}}}
    keys(user, "return")
    user.frame(1)
    keys(user, "return")
    people = [(each.name, each.look["like"], each.lines) for each in user.scene.crowd.people]
    assert people == [
        ("Cook", "goblin", ["I have not boiled a boot since."]),
        ("Tilly", "child", ["I can sleep again. Thank you!"]),
    ]
    assert "Tilly" in user.words()


def test_a_thing_offers_its_ideas_and_verbs_behind_one_button(user):
    begin(user)
    assert "Rummage" not in [getattr(widget, "label", "") for widget in user.scene.widgets()]
    press(user, "Things", "Old Box")
    assert [each.label for each in user.scene.mode.options()] == [
        "Look under the box",
        "Rummage",
        "Push",
    ]


def test_the_referees_secrets_wait_for_the_curtain_and_the_players_get_the_new_goal(user):
    begin(user, "patrol", "refereed")
    press(user, "Tools", "Notes")
    assert "under the box" not in str(user.words())
    press(user, "Show it all")
    assert "The cheese is under the box." in user.words()
    press(user, "Close", "Events", "row-2-1")
    assert user.screen == "PassTheScreen"
    press(user, "Play on")
    assert user.scene.mode.speech().words == "Get away with the bell"
    assert not user.scene.view.all_seeing


def test_a_party_that_plays_on_is_saved_once_with_its_last_ending(user):
    begin(user, "patrol", "refereed")
    for ending in ("Run for it", "Friends for supper"):
        press(user, *["Tools"] * (not user.scene.tools_out), "End", "An ending…", "Show it all")
        press(user, ending, "Play on")
        assert (mode(user), parties("patrol")) == ("Finished", [])
        keys(user, "p" if ending == "Run for it" else "return")
    (party,) = parties("patrol")
    assert (party.won, [tale.ending for tale in party.tales]) == (("The Cook’s Bell",), [ending])


def test_the_referee_reads_and_sets_a_die_size_as_a_die(user):
    session = begin(user, "patrol", "refereed")
    press(user, "Tools", "Numbers", "Astrid")
    assert user.widget("number-rogue").text == "d8"
    press(user, "number-rogue-plus", "Make it so")
    assert session.log[-1].lines[0].endswith("Astrid’s Rogue to d10.")


def test_a_reply_that_cannot_be_afforded_says_why_and_a_conversation_is_resumed(user):
    begin(user)
    enter_until(user, "Conversing")
    user.app.save_queue.finish()
    user.reopen()
    keys(user, "return")
    assert user.scene.mode.speech().words.startswith("Boots for breakfast")
    before = user.scene.session.state
    press(user, "Here are 500 coins.")
    assert (user.scene.session.state, "500 coins" in user.scene.refusal) == (before, True)


def test_someone_in_town_looks_as_they_did_in_the_dungeon():
    text = """
    kinds = [{ name = "Goblin Cook", kind = "bystander" }]
    rooms.1.things = [{ kind = "Goblin Cook", name = "Grubbins" }]
    events = [{ when = "begins", then = { news = "Hm.", who = "Grubbins" } }]
    """
    view = set_out(PATROL, text).world_view
    (news,) = with_faces(view, tale_of(view)).news
    assert look_of("Grubbins", {}) != look_of("Goblin Cook", {}) == look_of(news.who, news.look)
