import pytest
from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.adventure_file.report import examine
from rules.dungeon.adventure_file.writing import adventure_toml
from rules.dungeon.drafting import details, digging, doors, floors, moving, own_kinds, things
from rules.dungeon.drafting.draft import Listed
from rules.dungeon.drafting.problems import problems
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import CHASM
from rules.dungeon.model.adventure import Goal, Thing
from rules.dungeon.model.furniture import FIXTURE, furniture
from rules.dungeon.model.kinds import Kind, of_role
from rules.dungeon.model.lab_rows import FlagRow, NamesRow, PickRow, StepRow
from rules.dungeon.model.story import Clause, StoryEvent
from rules.dungeon.play.setup import piece_of
from rules.games import DUNGEON_GAMES

PATROL = DUNGEON_GAMES["patrol"]
ROLES = ("monster", "bystander", "trap", "treasure", "key", "scenery")
every_game = pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=DUNGEON_GAMES)


def hall(*placed, rules=PATROL):
    """One room, from 1, 1 to 9, 6, with the stairs at 2, 2."""
    draft = digging.room(digging.blank(rules.name, library.shipped(rules)), (1, 1), (9, 6))
    for kind, square in placed:
        draft = things.place(draft, square, Thing(kind))
    return draft


def faults(draft, rules=PATROL):
    return [each.words for each in problems(draft, rules) if not each.warning]


def rows_of(draft, square, rules=PATROL):
    thing = draft.things[square].thing
    found = details.sections(rules, draft.kinds, draft.kinds[thing.kind], thing)
    return {row.id: row for section in found.values() for row in section}


def read_back(draft, rules, folder):
    (path := folder / "made.toml").write_text(adventure_toml(draft.adventure), encoding="utf-8")
    return examine(path, {rules.name: rules}, draft.stock).adventure


@pytest.mark.parametrize(
    ("square", "why"),
    [
        ((9, 3), "2 × 1 squares, and would run into a wall"),
        ((1, 2), "Keep the stairs clear"),
        ((4, 4), "Barrel is there already"),
        ((20, 3), "needs some floor"),
    ],
)
def test_a_large_thing_is_refused_for_any_of_its_squares(square, why):
    with pytest.raises(RingsideError, match=why):
        things.place(hall(("Barrel", (5, 4))), square, Thing("Table"))


def test_a_rug_lies_under_a_table_and_each_is_edited_by_itself():
    draft = hall(("Table", (5, 4)), ("Rug", (6, 4)))
    assert [each.name for each in draft.piles[6, 4]] == ["Table", "Rug"]
    with pytest.raises(RingsideError, match="Rug is there already"):
        things.place(draft, (6, 4), Thing("Doormat"))
    renamed = things.rename(draft, Listed.of(draft.piles[6, 4][1]), "Mat")
    assert things.move(renamed, (6, 4), (6, 4)).named == {"Table": [(6, 4)], "Mat": [(6, 4)]}
    assert digging.erase(draft, (6, 4), (6, 4)).named == {"Rug": [(6, 4)]}


def test_a_bridge_is_the_way_over_a_chasm():
    rules = DUNGEON_GAMES["heroes"]
    split = digging.cover(hall(rules=rules), (5, 1), (7, 6), CHASM)
    draft = things.place(split, (9, 3), Thing("Gold Coins"))
    draft = things.set_goal_at(draft, (9, 3))
    assert faults(draft, rules)
    assert not faults(things.place(draft, (5, 3), Thing("Plank Bridge")), rules)


def test_a_wall_through_a_table_leaves_it_whole_in_a_room():
    cut = digging.wall(hall(("Table", (5, 4)), ("Chair", (4, 4))), (6, 1), (6, 6))
    table = next(each for each in cut.entries if each.name == "Table")
    assert [cut.room_of.get(square) for square in cut.squares_of(table)] == [1, 1]
    assert cut.named["Chair"] == [(4, 4)] != cut.named["Table"]


@pytest.mark.parametrize("seed", range(3))
def test_no_edit_leaves_furniture_in_a_wall_or_in_a_heap(seed):
    dice, draft = Dice(seed), floors.add(hall(), "Loft")
    for _ in range(70):
        one = dice.pick(sorted(draft.signs))
        other = one[0] + dice.between(-5, 5), one[1] + dice.between(-4, 4)
        edit, *arguments = dice.pick(
            [
                *[(things.place, one, Thing(dice.pick(list(furniture()))))] * 5,
                (things.move, dice.pick(sorted(draft.things) or [one]), one),
                (digging.wall, one, other),
                (digging.room, one, other),
                (doors.stairs, one),
                (floors.with_space, one, (other,)),
                (floors.link, one, dice.pick(sorted(draft.signs)), "stairs", True),
                *[(lambda d, *ends: moving.room(d, *ends).finished(), one, other)]
                * (one in draft.room_of),
            ]
        )
        try:
            draft = edit(draft, *arguments)
        except RingsideError:
            continue
        assert not [w for w in faults(draft) if "wall" in w or "on top" in w or "leads_to" in w]


def changes(row):
    if isinstance(row, StepRow):
        return [0, len(row.steps) - 1]
    if isinstance(row, FlagRow):
        return [not row.on]
    if isinstance(row, PickRow):
        return [list(row.options)[-1:], *[[]] * (not row.least)]
    return [[], ["Rope"]] if isinstance(row, NamesRow) else ["", "Some words"]


@every_game
@pytest.mark.parametrize("role", ROLES)
def test_one_thing_can_be_given_any_key_that_its_kind_can(rules, role, tmp_path):
    stock = library.shipped(rules)
    fullest = max(of_role(stock, role), key=lambda kind: len(kind.traits), default=None)
    kind = replace(fullest or own_kinds.plain(rules, stock, "Odd", role), name="Odd")
    draft = things.place(own_kinds.put(hall(rules=rules), kind), (4, 3), Thing("Odd"))
    rows = rows_of(draft, (4, 3), rules)
    assert {*kind.traits, "hidden", "later", "disguise", "party"} <= rows.keys()
    if role == "scenery":
        assert FIXTURE.by_key.keys() - rows.keys() == {"size"}
    whole = details.sections(rules, draft.kinds, kind)
    its = details.sections(rules, draft.kinds, kind, Thing("Odd"))
    for row, its_row in (
        pair for name in whole for pair in zip(whole[name], its[name], strict=True)
    ):
        for value in changes(row):
            try:
                every = details.adjust_kind(draft, "Odd", rules, row.put(value))
            except RingsideError:
                continue
            one = details.adjust(draft, (4, 3), rules, its_row.put(value))
            thing = one.things[4, 3].thing
            got, wanted = piece_of(rules, one.kinds[thing.kind], thing), every.kinds["Odd"]
            wanted = piece_of(rules, replace(wanted, name=thing.kind), Thing(thing.kind, "Odd"))
            assert (got.name, got.sheet, got.fixture) == ("Odd", wanted.sheet, wanted.fixture)
            assert one.kinds["Odd"] == kind
            rows_of(one, (4, 3), rules)
    last = things.set_goal(one if whole else draft, Goal("clear"))
    assert read_back(last, rules, tmp_path) == last.adventure


def test_a_villager_s_speech_and_gift_are_shown_and_can_be_taken_away():
    draft = hall(("Villager", (4, 3)))
    draft = details.adjust_kind(draft, "Villager", PATROL, {"says": "Hello!", "coins": 5})
    draft = things.rename(draft, (4, 3), "Granny")
    rows = rows_of(draft, (4, 3))
    assert rows["says"].text == "Hello!"
    assert rows["coins"].steps[rows["coins"].at] == "5"
    draft = details.adjust(draft, (4, 3), PATROL, rows["says"].put(""))
    draft = details.adjust(draft, (4, 3), PATROL, rows_of(draft, (4, 3))["coins"].put(0))
    assert draft.things[4, 3].thing.traits == {"says": "", "coins": 0}


def test_a_renamed_kind_is_followed_by_its_things_the_story_and_other_keys():
    draft = own_kinds.put(hall(("Barrel", (7, 3))), Kind("Teddy", "key"))
    draft = things.change(draft, (7, 3), traits={"inside": ["Teddy", "Rope"]})
    draft = things.set_goal_at(things.place(draft, (4, 3), Thing("Teddy")), (4, 3))
    event = StoryEvent(Clause("taken", "Teddy"), (Clause("give", "Teddy"),))
    draft = draft.changed(replace(draft.adventure, events=(event,)))
    renamed = own_kinds.rename(draft, "Teddy", "Bruno")
    assert adventure_toml(renamed.adventure) == adventure_toml(draft.adventure).replace(
        "Teddy", "Bruno"
    )
    with pytest.raises(RingsideError, match="Something else is called"):
        own_kinds.rename(draft, "Teddy", "barrel")


@every_game
def test_any_kind_of_any_shipped_adventure_can_be_borrowed(rules):
    empty = hall(rules=rules)
    for story in (each for game in DUNGEON_GAMES.values() for each in shipped_adventures(game)):
        for kind in (each for each in story.kinds if each.role in ROLES):
            copy = own_kinds.borrow(empty, rules, kind, story).kinds[kind.name]
            assert piece_of(rules, copy).look == kind.look
            assert copy == kind or story.game != rules.name


def test_a_locked_door_tells_of_a_shared_key_and_can_have_none():
    draft = digging.room(digging.room(hall(), (11, 1), (14, 5)), (16, 1), (19, 5))
    first, second = sorted(map(draft.on_paper, draft.grid.doors))
    assert not doors.door(draft, first, "locked", keyed=False).entries
    draft = doors.door(doors.door(draft, first, "locked"), second, "locked")
    assert doors.sharing_a_key(draft, second) == [first]
    keyless = doors.set_key(draft, second, "")
    assert (keyless.locks_at(first), keyless.entries, keyless.signs) == ([], [], draft.signs)
    assert doors.set_key(keyless, second, None).room(3).lock == "brass key"


def test_floors_are_linked_both_ways_or_one_and_an_erased_end_takes_its_link():
    draft = floors.add(hall(), "Loft")
    near, far = (8, 1), draft.labels[2]
    draft = things.set_goal(draft, Goal("reach", "2"))
    both, one = (floors.link(draft, near, far, "ladder", ways) for ways in (True, False))
    assert (floors.links(both), floors.links(one)) == ([(near, far), (far, near)], [(near, far)])
    assert faults(draft)
    assert not faults(both)
    assert things.remove(both, far).things[near].thing.traits == {}
    assert len(floors.links(things.place(both, (6, 1), Thing("Ladder")))) == 2


def test_a_growing_floor_slides_the_others_away_with_all_that_is_on_them():
    draft = floors.add(floors.add(hall(), "Loft"), "Roof")
    (x, y), reach = draft.labels[2], ((9, 1), (24, 4))
    draft = things.place(draft, (x + 1, y + 1), Thing("Table"))
    grown = digging.room(floors.with_space(draft, reach[0], reach), *reach)
    ground, loft, roof = floors.storeys(grown)
    assert (ground.corners[1][0], loft.corners[0][0]) == (24, 25 + floors.GAP)
    assert (loft.name, roof.name, roof.corners[0][0] > loft.corners[1][0]) == ("Loft", "Roof", True)
    assert grown.named["Table"] == [(26 + floors.GAP, y + 1)]
    with pytest.raises(RingsideError, match="Loft is another floor"):
        floors.refuse_to_join(draft, (9, 1), (x, y))


def test_a_floor_keeps_its_name_when_its_first_room_is_removed():
    draft = floors.add(hall(), "Loft")
    x, y = draft.labels[2]
    draft = digging.room(draft, (x + 7, y), (x + 10, y + 4))
    assert [each.name for each in moving.remove_room(draft, 2).floors] == ["Floor 1", "Loft"]
