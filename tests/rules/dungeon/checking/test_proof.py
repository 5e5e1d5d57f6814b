import pytest

from rules.dungeon.checking import faults
from rules.dungeon.checking.contents import placed_things
from rules.dungeon.checking.proof import findings
from rules.dungeon.checking.proof.stage import Stage
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import Grid
from rules.dungeon.model.clauses import part_id
from tests.rules.dungeon.checking import brute_force
from tests.rules.dungeon.checking.test_checking import RULES, says
from tests.rules.dungeon.story.stories import HEAD, story

WIN = "{ when = { entered = 3 }, then = { end = 'Home' } }"
ONE_ENDING = HEAD.replace(', { name = "Soup", text = "Glug.", won = false }', "")
NO_WIN = "no winning ending can be reached"
SHUT_OUT = (
    NO_WIN,
    "?room 3 cannot be reached",
    '?"Home": it can never be',
    "?event 1: it can never",
)
OPEN_PLAN = ONE_ENDING.replace("L", "+")
CHASM = OPEN_PLAN.replace("#2........#", "#2...:....#").replace(".........", "....:....")
FLOORS = ONE_ENDING.replace("L", "#")


def checked(text="", *events, head=ONE_ENDING):
    adventure = story(RULES, f"events = [{', '.join((WIN, *events))}]\n{text}", head)
    return faults(adventure, RULES, library.shipped(RULES))


def ideas(*written, room=1):
    return "".join(f"[[rooms.{room}.ideas]]\ntext = 'Try'\n{each}\n" for each in written)


def test_a_lock_that_nothing_opens_bars_the_only_ending():
    says(checked(), *SHUT_OUT)
    says(checked(ideas("then = { open = 3 }")))


def test_a_story_that_needs_both_of_two_things_that_exclude_each_other_cannot_be_won():
    left, right = (
        f"unless = {{ flag = '{a}' }}\nthen = {{ set = '{b}' }}" for a, b in ("ab", "ba")
    )
    both = "if = [{ flag = 'a' }, { flag = 'b' }]\nthen = { open = 3 }"
    says(checked(ideas(left, right, both)), *SHUT_OUT, "?it can never be tried")
    says(checked(ideas(left, "then = { set = 'a' }", both)), "?choosing this can leave a party")


def test_one_bun_does_not_pay_twice():
    pay = "if = { has = 'bun' }\nthen = [{ take = 'bun' }, { set = 'paid' }]"
    again = "if = [{ has = 'bun' }, { flag = 'paid' }]\nthen = { open = 3 }"
    bun = "then = { give = 'bun' }"
    says(checked(ideas(bun, pay, again)), *SHUT_OUT, "?it can never be tried")
    says(checked(ideas(bun, bun, pay, again)))


def test_a_roll_that_can_be_tried_only_once_is_a_dead_end():
    roll = "roll = 'strong'\nthen = { open = 3 }"
    [fault] = checked(ideas(roll))
    assert (fault.warning, fault.key) == (True, ("rooms", 1, "ideas", 0, "roll"))
    says(checked(ideas(roll + "\nrepeats = true")))
    says(checked(ideas(roll + "\notherwise = ['harm', { open = 3 }]")))


def test_a_second_reply_can_follow_a_failed_roll_even_in_a_talk_that_is_heard_once():
    replies = "[{ text = 'A', roll = 'strong', then.open = 3 }, { text = 'B', then.open = 3 }]"
    talk = f"talks = {{ who = 'Princess', says = '?', once = true, replies = {replies} }}"
    found = checked(f"rooms.2.things = 'Princess'\n{talk}")
    says(found, "?talking to Princess can leave a party")  # by saying goodbye


def test_what_someone_holds_can_be_had_from_them():
    text = "rooms.2.things = { kind = 'Princess', says = 'Here!', holds = 'Gold Coins' }\n"
    says(checked(text + ideas("if.has = 'Gold Coins'\nthen.open = 3")))


def test_beating_the_only_one_who_can_open_the_door_is_a_dead_end():
    text = (
        "rooms.2.things = 'Lizard Man'\ntalks = { who = 'Lizard Man', says = 'In!', then.open = 3 }"
    )
    says(checked(text), "?beating Lizard Man can leave a party with no way")


def test_no_talent_is_counted_on_but_every_talent_is_tried():
    strong, weak = (f"{key} = {{ hero = 'strong' }}\nthen.open = 3" for key in ("if", "unless"))
    says(checked(ideas(strong)), "by one hero who is of no special talent")
    says(checked(ideas(weak)), "by one hero who is only strong")
    says(checked(ideas(strong, weak)))


def test_coins_count_if_the_adventure_gives_them():
    toll = "if = { coins = 6 }\nthen = [{ pay = 6 }, { open = 3 }]"
    says(checked(ideas(toll, "then.earn = 3\nrepeats = true")))
    says(checked(ideas(toll, "then.earn = 3")), "?only with coins or an item")


@pytest.mark.parametrize(
    ("traits", "passable"),
    [("can = []", False), ("can = ['break']", True), ("can = ['push']", False)],
)
def test_a_thing_in_a_doorway_must_be_broken(traits, passable):
    text = f"rooms.2.things = {{ kind = 'Statue', at = [17, 4], blocks = 'way', {traits} }}"
    found = [each.cause for each in checked(text, head=OPEN_PLAN) if "reached" in each.cause]
    assert any("cannot be moved is in the way" in cause for cause in found) != passable


def test_a_bridge_counts_once_it_has_arrived():
    plank = "rooms.2.things = { kind = 'Doormat', at = [12, 4], later = true }\n"
    says(checked(plank + ideas("then.arrive = 'Doormat'"), head=CHASM))
    found = checked(plank + ideas("then.arrive = 'Doormat'", room=3), head=CHASM)
    says(found[:2], NO_WIN, "?the story never lets the party get there")


def test_a_ladder_leads_to_another_floor_and_one_with_no_way_back_can_be_a_trap():
    def floors(back):
        return (
            "rooms.2.things = { kind = 'Ladder', name = 'Down', leads_to = 'Up' }\n"
            f"rooms.3.things = {{ kind = 'Ladder', name = 'Up'{back} }}\n"
            "[[rooms.1.ideas]]\ntext = 'Try'\nif.flag = 'seen'\nthen.end = 'Home'\n"
        ) + ideas("then.set = 'seen'", room=3)

    def found(text):
        return faults(story(RULES, text, FLOORS), RULES, library.shipped(RULES))

    says(found(floors(", leads_to = 'Down'")))
    says(found(floors(""))[:1], NO_WIN)


def test_a_crate_holds_a_plate_down_while_the_party_is_elsewhere():
    plate = "{ kind = 'Doormat', name = 'Plate' }"
    idea = ideas("if.covered = 'Plate'\nthen.open = 3")
    says(checked(f"rooms.2.things = [{plate}, {{ kind = 'Crate', can = ['push'] }}]\n{idea}"))
    says(checked(f"rooms.2.things = [{plate}]\n{idea}")[:1], NO_WIN)


def test_an_ending_that_the_goal_always_comes_before_is_named():
    head = OPEN_PLAN.replace('"See it through"', "{ defeat = 'Big Boss' }")
    text = "rooms.2.things = 'Big Boss'\n" + ideas("if.beaten = 'Big Boss'\nthen.set = 'a'")
    says(
        checked(text, "{ when.flag = 'a' }", head=head), "?event 2: it can never", "?never be tried"
    )


def ping(one, other, more=""):
    then = f"[{{ unset = '{one}' }}, {{ set = '{other}' }}]"
    return f"{{ when.flag = '{one}', repeats = true, then = {then}{more} }}"


def test_events_that_set_each_other_off_for_ever_are_refused():
    [fault] = checked("", ping("a", "b"), ping("b", "c"), ping("c", "a"))
    assert fault.cause.endswith(
        "without end: event 2, then event 3, then event 4, then event 2 again"
    )
    assert (fault.warning, fault.key[:2]) == (False, ("events", 1))
    there, back = (
        f"{{ when.entered = {a}, repeats = true, then.go = {b} }}" for a, b in ("12", "21")
    )
    says(checked("", there, back), "event 2, then event 3")


def test_a_switch_and_a_circle_that_runs_down_are_not():
    click = ideas("repeats = true\nthen.set = 'a'")
    on, off = ping("a", "on", ", unless.flag = 'on'"), ping("a", "on", ", if.flag = 'on'")
    says(checked(click, on, off.replace("{ set", "{ unset"), head=OPEN_PLAN))
    paying = ping("b", "a", ", if.coins = 1").replace("[", "[{ pay = 1 }, ")
    says(checked(click + ideas("then.earn = 4"), ping("a", "b"), paying, head=OPEN_PLAN))


def test_a_search_that_gives_up_says_so_and_claims_nothing(monkeypatch):
    flips = [f"repeats = true\nthen.{verb} = 'f{n}'" for n in range(8) for verb in ("set", "unset")]
    every = ", ".join(f"{{ flag = 'f{n}' }}" for n in range(8))
    never = f"if = [{every}, {{ visited = 3 }}]\nthen = 'heal'"
    text = ideas(*flips[:8]) + ideas(*flips[8:], room=2) + ideas(never, room=3)
    monkeypatch.setattr(findings, "FOR_THE_REST", 5_000)
    says(checked(text, head=OPEN_PLAN), "?gave up without finding a way to the idea")
    monkeypatch.setattr(findings, "IN_ALL", 500)
    opening = f"{{ when.flag = 'f0', if = [{every}], then.open = 3 }}"
    says(checked(text, opening), "?gave up before it found a way to win")


def test_a_plain_impossibility_is_named_however_many_ways_the_story_goes(monkeypatch):
    monkeypatch.setattr(findings, "IN_ALL", 0)
    says(checked(), f"{NO_WIN}: room 3 is out of reach", *SHUT_OUT[1:])
    circular = ideas("if.flag = 'a'\nthen = [{ set = 'a' }, { end = 'Home' }]")
    assert checked(circular)[0].cause.endswith("room 3 is out of reach")
    adventure = story(RULES, circular, OPEN_PLAN)
    first, *_ = faults(adventure, RULES, library.shipped(RULES))
    assert first.cause.endswith('the flag "a" can never be set')


@pytest.mark.parametrize("seed", [*range(5, 11), 57, 464])
def test_the_proof_finds_what_the_real_game_allows_and_nothing_else(seed):
    adventure, rules = brute_force.random_story(seed), brute_force.RULES
    grid, kinds = Grid(adventure.rows), adventure.kinds_with(library.shipped(rules))
    stage = Stage(adventure, grid, placed_things(adventure, grid, kinds), rules, kinds)
    proved = findings.Findings(stage)
    possible, stuck = brute_force.brute_force(adventure)
    assert proved.whole
    assert proved.seen <= proved.possible.paths
    assert proved.zones <= proved.possible.zones
    for path in stage.script.parts:
        assert (path in proved.seen) == (part_id(path) in possible), path
    for index, ending in enumerate(adventure.endings):
        assert (("endings", index) in proved.seen) == (ending.name in possible)
    assert stuck or not proved.dead_ends
