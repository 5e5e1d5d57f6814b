import pytest

from rules.core.autoplay import steps
from rules.core.dice import Dice
from rules.dungeon.bots.bot import Bot
from rules.dungeon.bots.simulation import simulate
from rules.dungeon.checking import faults
from rules.dungeon.kind_files import library
from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.story.stories import HEAD, set_out, story

PATROL = DUNGEON_GAMES["patrol"]
TWO_FLOORS = HEAD.replace("L", "#").replace(
    "endings = [", 'endings = [{ name = "Jam", text = "Yum." }, '
)
TILLY = 'kinds = [{ kind = "bystander", name = "Tilly", look = { like = "child" } }]\n'
TALK = f"{TILLY}rooms.1.things = 'Tilly'\n[[talks]]\nwho = 'Tilly'\nsays = '?'\n"
# The bun is upstairs, the ladder needs a crate on a plate, and Tilly is back at the start.
ERRAND = f"""{TILLY}
rooms.1.things = ["Tilly", "Lever"]
rooms.2.things = [
  {{ kind = "Pressure Plate", at = [10, 3] }},
  {{ kind = "Crate", at = [13, 5], can = ["push"] }},
  {{ kind = "Ladder", name = "Up", leads_to = "Down", later = true }},
]
rooms.3.things = [
  {{ kind = "Ladder", name = "Down", leads_to = "Up" }},
  {{ kind = "Barrel", can = ["search"], inside = "bun" }},
]
rooms.2.ideas = {{ text = "Whistle", repeats = true, then = "heal" }}

[[events]]
when = {{ used = "Lever" }}
if = {{ covered = "Pressure Plate", by = "Crate" }}
then = {{ arrive = "Up" }}

[[talks]]
who = "Tilly"
says = "I am hungry."
replies = [
  {{ text = "Pardon?", repeats = true }},
  {{ text = "Take the bun", if = {{ has = "bun" }}, then = {{ end = "Home" }} }},
  {{ text = "Share the bun", if = {{ has = "bun" }}, then = {{ end = "Jam" }} }},
  {{ text = "Eat us", then = {{ end = "Soup" }} }},
]
"""


@pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=DUNGEON_GAMES)
def test_bots_push_pull_climb_rummage_and_go_back_to_talk(rules):
    adventure = story(rules, ERRAND, TWO_FLOORS)
    assert faults(adventure, rules, library.shipped(rules)) == []
    tally = simulate(rules, 2, 0, None, adventure)
    assert (tally.stalls, tally.endings.total()) == ([], 2)
    assert tally.won


def test_every_ending_comes_up_and_the_plainly_losing_one_seldom():
    head = HEAD.replace("endings = [", 'endings = [{ name = "Jam" }, ')
    replies = (f"{{ text = '{end}', then.end = '{end}' }}" for end in ("Soup", "Home", "Jam"))
    text = f"{TALK}replies = [{', '.join(replies)}]"
    endings = simulate(PATROL, 60, 0, 1, story(PATROL, text, head)).endings
    assert min(endings["Home"], endings["Jam"]) > 15 > 10 > endings["Soup"] > 0


def test_some_bots_try_a_rooms_ideas_before_a_last_word_with_a_foe_who_waits():
    head = HEAD.replace("endings = [", 'endings = [{ name = "Jam" }, ')
    text = """
rooms.1.things = { kind = "Goblin", waits = true }
rooms.1.ideas = { text = "Look about", then.set = "looked" }

[[talks]]
who = "Goblin"
says = "Well?"
replies = [
  { text = "Nothing", unless.flag = "looked", then.end = "Home" },
  { text = "We saw the jam", if.flag = "looked", then.end = "Jam" },
]
"""
    endings = simulate(PATROL, 20, 0, 1, story(PATROL, text, head)).endings
    assert min(endings["Home"], endings["Jam"]) >= 3


def test_bots_try_a_roll_again_but_give_up_on_what_only_repeats():
    def played(idea):
        text = (
            f"rooms.1.things = 'Lever'\nrooms.1.ideas = {{ text = 'Try', repeats = true, {idea} }}"
        )
        return simulate(PATROL, 3, 0, 1, story(PATROL, text))

    assert played("roll = 'clever', then.end = 'Home'").won == 3
    hopeless = played("then.earn = 1")
    assert hopeless.stalls == [0, 1, 2]
    assert hopeless.outcomes == {"retreat": 3}


def test_bots_fight_one_who_waits_when_nothing_else_will_do():
    rules = DUNGEON_GAMES["heroes"]
    text = """
    rooms.2.things = { kind = "Lizard Man", waits = true, skill = 1 }
    events = { when.beaten = "Lizard Man", then.end = "Home" }
    """
    assert simulate(rules, 2, 0, 3, story(rules, text)).won == 2


def test_a_hint_leads_to_a_talk_and_leaves_the_reply_to_the_players():
    sitting = set_out(PATROL, TALK + "replies = { text = 'Yes', then.end = 'Home' }")
    game = sitting.game
    played = steps(game, [Bot(game, hinting=True)] * 2, Dice(0), 60)
    worlds = [state.world for state, _ in played]
    assert worlds[-1].story.done == ("talk-0",)
    assert not worlds[-1].ending


def test_bots_talk_to_a_guarded_friend_once_the_guard_is_beaten():
    text = f"""{TILLY}
    rooms.2.things = [{{ kind = "Tilly", at = [16, 4] }}, {{ kind = "Zombies", hp = 1 }}]
    events = {{ when.entered = 3, then.end = "Soup" }}
    talks = {{ who = "Tilly", says = "Hello!", then.end = "Home" }}
    """
    rules = DUNGEON_GAMES["polyhedragon"]
    adventure = story(rules, text, HEAD.replace("+", "'").replace("L", "+"))
    assert simulate(rules, 2, 0, 3, adventure).endings["Home"] == 2
