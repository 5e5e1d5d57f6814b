"""What the early choices of the shipped adventures make of their finales."""

from msgspec.structs import replace

from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.model.story import Clause, StoryEvent
from rules.dungeon.play.setup import piece_of
from rules.heroquest.characters.character import TAGS
from rules.heroquest.dungeon.ruleset import RULES
from tests.rules.dungeon.builders import Sitting
from tests.rules.heroquest.dungeon.builders import USUAL, answers, hero

TRIAL, HOUSE = shipped_adventures(RULES)
JUDGE, WIN, LOSE = "The Lord Chief Troll", (1, 20), (20, 1)
PROMISE, NO_PROMISE = "We promise. No hitting, no heaving.", "Sorry. We can’t promise that."
TELL_IT = "Mrs Noakes, it did this for you. Tell it."


def skipping_to(adventure, room, *done):
    """A lone hero, who is taken to the last room once these things have been done."""
    skip = StoryEvent(Clause("begins"), (*(Clause(*c) for c in done), Clause("go", str(room))))
    return Sitting(RULES, [hero()], replace(adventure, events=(*adventure.events, skip)), USUAL)


def approaches(piece):
    return {each.tag: each.rating for each in piece.sheet.approaches}


def test_the_hammer_is_under_the_cushion_and_the_judge_is_weaker_for_it():
    table = skipping_to(TRIAL, 9).begin()
    before = approaches(table[JUDGE])
    table.do("Ann", "Look under the cushion", "Judge’s Bench", *WIN)
    assert table.world.keys == ("Golden Hammer",)
    after = approaches(table["The Blushing Judge"])
    assert all(rating < before[tag] for tag, rating in after.items())
    table.then("(Whisper) You could find it yourself.", *WIN)
    assert table.world.story.ending == "A quiet word"


def test_a_failed_look_under_the_cushion_starts_the_finale():
    table = skipping_to(TRIAL, 9).begin()
    table.do("Ann", "Look under the cushion", "Judge’s Bench", *LOSE)
    assert table["Ann"].sheet.showdown


def test_only_a_jury_that_is_awake_can_see_the_evidence():
    items = "Court Record", "Bundle of Labels", "Lilac Umbrella"
    table = skipping_to(TRIAL, 9, *(("give", item) for item in items)).begin()
    show = "Let the jury see the evidence."
    assert show not in answers(table.do("Ann", "Talk", JUDGE))
    table.then("Goodbye").do("Ann", "Poke the jury with the umbrella", "The Jury")
    assert table.do("Ann", "Talk", JUDGE, show, *WIN).world.story.ending == "Not guilty"


def test_a_promise_rules_out_blows_until_it_is_broken():
    table, house = skipping_to(HOUSE, 10).begin(PROMISE), "Number Nine, With Eggs"
    assert not {"fight", "force"} & set(approaches(table[house]))
    table.do("Ann", "Talk", house, "Never mind the promise. Grab its legs!")
    assert {"fight", "force"} <= set(approaches(table["Number Nine"]))
    assert table["Ann"].sheet.showdown


def test_the_house_listens_only_if_the_shed_was_helped():
    def talking(*done):
        table = skipping_to(HOUSE, 10, ("set", "knows why"), *done).begin(NO_PROMISE)
        return table.do("Ann", "Talk", "Number Nine")

    assert TELL_IT not in answers(talking())
    table = talking(("leave", "The Limping Shed")).then(TELL_IT)
    assert table["The Little Shed"].side == "party"
    assert table["Number Nine, All of a Dither"].fighting


def test_every_approach_is_the_weak_spot_of_something_on_the_chase():
    obstacles = (piece_of(RULES, kind) for kind in HOUSE.kinds if kind.role == "monster")
    foes = (approaches(piece) for piece in obstacles if piece.name != "The Little Shed")
    assert {min(each, key=each.get) for each in foes} == set(TAGS)
