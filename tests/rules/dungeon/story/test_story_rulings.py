import pytest

from rules.core.dice import Dice
from rules.core.errors import IllegalActionError, RingsideError
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.bots.bot import Bot
from rules.dungeon.kind_files import library
from rules.dungeon.model import actions as a
from rules.dungeon.model.events import Spoke
from rules.dungeon.model.kinds import of_role
from rules.dungeon.model.story import News
from rules.dungeon.play.conditions import has
from rules.dungeon.saves import endings
from rules.dungeon.saves.party import Tale, tale_of
from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.builders import Sitting
from tests.rules.dungeon.story.stories import HEAD, set_out

PATROL = DUNGEON_GAMES["patrol"]
STEPS = 600
STORY = """
kinds = [{ name = "Teddy", kind = "key", look = { like = "bear" } }]
events = [
    { when = { flag = "rung" }, then = [{ news = "Ding!", who = "Teddy" }, { end = "Home" }] },
    { when = { entered = 3 }, then = [{ open = 3 }, { set = "let in" }] },
]
"""
REACH = HEAD.replace('"See it through"', '{ reach = 2 }\nvictory = "There."')


def table(rules=PATROL, head=HEAD):
    return set_out(rules, STORY, head, heroes=2, refereed=True)


def test_the_referees_older_notation_is_still_read():
    assert a.read_action('say "Boo"') == a.Say("Boo")
    assert a.read_action("call-end true") == a.CallEnd(True)


def test_the_referee_speaks_with_anyones_face():
    sitting = table()
    _, (spoke,) = sitting.game.apply(sitting.state, a.Say("Hug me.", "Teddy"))
    assert isinstance(spoke, Spoke)
    assert (spoke.speaker, spoke.look["like"]) == ("Teddy", "bear")


def test_an_event_is_fired_out_of_its_time_and_a_flag_is_kept_out_of_the_log():
    sitting = table().act(a.Fire(1))
    assert (sitting.world.story.flags, sitting.world.doors[16, 3]) == (("let in",), "open")
    assert sitting.act(a.SetFlag("let in", False)).world.story.flags == ()
    assert sitting.act(a.SetFlag("rung", True)).world.story.ending == "Home"
    assert "rung" not in sitting.log
    assert "let in" not in sitting.log


def test_items_are_invented_given_and_taken():
    sitting = table().act(a.Invent("Odd  sock", "potion")).act(a.Give(0, "Teddy"))
    assert sitting.world.keys == ("Odd sock", "Teddy")
    assert sitting.world_view.look_of("Odd sock") == {"like": "potion"}
    assert sitting.act(a.Take("Odd sock")).world.keys == ("Teddy",)


def test_a_treasure_that_the_story_asks_for_can_be_taken_though_it_is_in_no_pack():
    text = """
        kinds = [{ name = "Cup", kind = "treasure" }]
        events = [{ when = "begins", then = { give = "Cup" } }]
    """
    sitting = set_out(DUNGEON_GAMES["heroes"], text, refereed=True)
    assert has(sitting.world_view, "Cup")
    assert not has(sitting.act(a.Take("Cup")).world_view, "Cup")


@pytest.mark.parametrize(
    "ruling",
    [
        a.Fire(2),
        a.Fire(-1),
        a.SetFlag("nothing", True),
        a.Take("Teddy"),
        a.Invent(" "),
        a.Invent("x" * 41),
        a.CallTest(0, "tall", "fair"),
        a.CallTest(0, "strong", "silly"),
        a.CallEnding("Nowhere"),
        a.PlayOn(),
    ],
    ids=repr,
)
def test_a_ruling_that_the_story_has_no_place_for_is_refused(ruling):
    with pytest.raises(IllegalActionError):
        table().act(ruling)


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_a_called_roll_is_the_heros_to_throw_and_ends_in_a_verdict(game):
    sitting = table(DUNGEON_GAMES[game]).act(a.CallTest(1, "nimble", "fair"))
    assert sitting.game.roll(sitting.state).seat == 1
    while sitting.state.pending:
        sitting.act(sitting.game.actions(sitting.state)[0])
    assert "manage" in sitting.log.rsplit(". ", 1)[-1]


def test_play_goes_on_after_a_victory_which_the_party_still_takes_home():
    sitting = table(head=REACH).walk((6, 3))
    sitting = sitting if sitting.world.ending else sitting.walk((8, 3))
    assert sitting.world.ending == "victory"
    assert not sitting.act(a.PlayOn()).walk((10, 3)).walk((3, 3)).world.ending
    sitting.act(a.Do(sitting.world.leader, "go-home"))
    while sitting.state.pending:
        sitting.act(sitting.game.actions(sitting.state)[0])
    assert (sitting.world.ending, sitting.world.won) == ("victory", True)
    assert list(sitting.table.replay())[-1][2] == sitting.state


def test_after_a_defeat_the_goal_stands_and_the_ending_is_forgotten():
    sitting = table().act(a.CallEnding("Soup")).act(a.PlayOn())
    assert (sitting.world_view.quest, sitting.world.story.ending) == ("See it through", "")
    assert endings.reached(sitting.act(a.CallEnd(False)).world_view) is None


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_play_goes_on_from_an_ending_called_at_any_moment(game):
    rules, dice = DUNGEON_GAMES[game], Dice(3)
    heroes = [kind.name for kind in of_role(library.shipped(rules), "hero")][:2]
    delve = Sitting(rules, heroes, shipped_adventures(rules)[0], refereed=True).game
    state, bot, calls = delve.start(), Bot(delve), 0
    for _ in range(STEPS):
        if (seat := delve.actor(state)) is None:
            break
        if roll := delve.roll(state):
            action = dice.roll(roll.sides)
        elif state.world.begun and not state.pending and dice.fraction() < 0.1:
            state, action = delve.apply(state, a.CallEnd(False))[0], a.PlayOn()
            calls += 1
        else:
            action = bot.decide(delve.view(state, seat))
        state = delve.apply(state, action)[0]
        assert action != a.PlayOn() or not state.world.ending
    assert calls


def test_the_computer_lets_no_play_go_on():
    sitting = set_out(PATROL, 'events = [{ when = "begins", then = { end = "Home" } }]')
    with pytest.raises(IllegalActionError, match="computer"):
        sitting.act(a.PlayOn())


def test_a_tale_has_the_ending_and_the_news():
    view = table().act(a.SetFlag("rung", True)).world_view
    assert tale_of(view) == Tale("Test", True, "Home", (News("Ding!", "Teddy", {"like": "bear"}),))


def test_each_ending_is_found_once_and_a_newer_file_is_left_alone():
    views = [table().act(a.CallEnding(name)).world_view for name in ("Home", "Soup", "Home")]
    other = table(DUNGEON_GAMES["heroes"]).act(a.CallEnding("Soup")).world_view
    for view in (*views, other):
        endings.note_found(view)
    assert endings.found_in(views[0].setup.adventure) == {"Home", "Soup"}
    assert endings.found_in(other.setup.adventure) == {"Soup"}
    endings.endings_file().write_text('{"format": 9}')
    with pytest.raises(RingsideError, match="newer"):
        endings.note_found(other)
    assert endings.endings_file().read_text() == '{"format": 9}'
