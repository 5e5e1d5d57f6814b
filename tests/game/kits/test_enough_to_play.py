"""All that a party can meet is explained in its kit.

What can be met is found apart from the code that fills a kit: from the rules' own tables, and by
watching bots play. What must be said of each thing is taken from the object that resolves it.
"""

import re
from functools import cache, lru_cache

import pytest
from PIL import Image
from pypdfium2 import PdfDocument

from assets import ASSETS
from cad.figures.art import Art
from game.games import plan
from game.kits import Group, Order, papers
from game.kits.inventory import inventory
from rules.core.autoplay import steps
from rules.core.dice import Dice
from rules.core.user_files.monster_library import Deck
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.bots.bot import Bot
from rules.dungeon.delve.game import Delve
from rules.dungeon.generator.building import generate
from rules.dungeon.kind_files.library import shipped
from rules.dungeon.model.adventure import Room, Thing
from rules.dungeon.model.furniture import spoken_name
from rules.dungeon.model.kinds import Kind, of_role
from rules.dungeon.model.vocabulary import following, provided, sentence
from rules.dungeon.play.setup import Setup, piece_of
from rules.games import DUNGEON_GAMES
from rules.heroes.sheet import POWERS
from rules.heroquest.characters import health
from rules.patrol import sheet as patrol
from rules.patrol.campaign import town
from rules.patrol.content import stocking, wandering
from rules.patrol.content.fields import spellbook
from rules.patrol.magic.catalogue import EFFECTS as PATROL_EFFECTS
from rules.patrol.magic.wording import item_text
from rules.patrol.words.describing import CONDITIONS as PATROL_CONDITIONS
from rules.polyhedragon import sheet as poly
from rules.polyhedragon.basics import behaviours, conditions, items, loot
from rules.polyhedragon.content import decider
from rules.polyhedragon.magic import spells, tools
from tests.cards.maps.dungeons import hall, page_texts
from tests.cards.pages import patches, rendered, text_of
from tests.game.kits.stories import every_sort

PAPER_ONLY = frozenset(Group) - {Group.PAPER}
NEAR = 700  # letters: about one card, or one entry of the key
POLYHEDRAGON, PATROL = DUNGEON_GAMES["polyhedragon"], DUNGEON_GAMES["patrol"]


@pytest.fixture(scope="module", autouse=True)
def _one_portrait_for_all(tmp_path_factory):
    Image.new("RGBA", (8, 8), "grey").save(path := tmp_path_factory.mktemp("art") / "grey.png")
    with pytest.MonkeyPatch.context() as patch:
        for module in ("booklets.diagram", "deck.layout", "drawing.portrait", "drawing.sprites"):
            patch.setattr(f"cards.{module}.make_art", lambda _: Art(path, (path,) * 4))
        yield


@pytest.fixture
def _words_only(monkeypatch):
    """Pictures and stonework take most of a page's time, and hold no words."""
    for drawing in ("cards.drawing.pen.Pen.picture", "cards.faces.dungeon.heading.draw_stone"):
        monkeypatch.setattr(drawing, lambda *_: None)


words_only = pytest.mark.usefixtures("_words_only")


def documents(adventure, party=()):
    kit = plan(Order(adventure.game, adventure=adventure, party=party, without=PAPER_ONLY))
    return {each.file.removesuffix("-a4.pdf"): each for each in kit.documents}


def letters(text):
    return re.sub(r"\W", "", text).casefold()


@cache
def booklet_pages(game):
    return page_texts(papers.booklets(Order(game))[0].draw())


def unexplained(facts, text):
    """The names that stand nowhere near what must be said of them."""

    def explained(name, rule):
        places = (
            found.start() for found in re.finditer(re.escape(letters(spoken_name(name))), text)
        )
        return any(letters(rule) in text[max(0, at - NEAR) : at + NEAR] for at in places)

    return {name for name, rule in facts if not explained(name, rule)}


def first_sentence(text):
    return text.partition(". ")[0]


def heroes_facts(setup, piece):
    sheet = piece.sheet
    if sheet.power:
        yield piece.kind, POWERS[sheet.power].text
    yield piece.kind, {"monster": "SKILL", "trap": "4 or more avoids it"}.get(piece.role, "")


def polyhedragon_facts(setup, piece):
    sheet = piece.sheet
    yield piece.kind, sheet.calling
    yield from ((piece.kind, first_sentence(each.text)) for each in behaviours.behaviours_of(piece))
    casts = spells.MAGIC_O_METER[: 10 if poly.is_a(piece, poly.WIZARD) else 0]
    if behaviours.has(piece, behaviours.SPELLCASTER):
        casts = spells.MAGIC_O_METER[:8]
    yield from ((spell.label, spell.text) for spell in casts)
    held = [*sheet.kit, *filter(None, [sheet.item])]
    if poly.is_a(piece, poly.THIEF):
        held += (tool for row in items.TOOL_TABLE for tool in row)
    held += [items.CROWN] * behaviours.has(piece, behaviours.CROWNED)
    held += [items.GHOST_ARMOUR] * behaviours.has(piece, behaviours.WEARABLE)
    for item in held:
        yield item.name, tools.item_text(item, sharp=False)
        for bonus in item.worn if item.magic else ():
            yield item.name, items.WORN_BONUSES[bonus].format(item.amount)


def spell_facts(name, spell):
    yield name, f"{spell.battle_target if spell.magic.aim == 'foe' else spell.target}+"
    yield from ((name, PATROL_EFFECTS[effect].text) for effect in spell.magic.effects)


def has_own_words(setup, piece):
    """Written talks take their place in play, and `untold` looks for those."""
    return piece.sheet.talk and all(talk.who != piece.name for talk in setup.adventure.talks)


def patrol_facts(setup, piece):
    sheet = piece.sheet
    card = piece.name if piece.role == "hero" else piece.kind
    yield card, ""
    yield from ((card, skill.label) for skill in sheet.skills)
    yield from ((card, patrol.POWERS[power]) for power in sheet.powers)
    yield from ((item.name, item_text(item)) for item in (*sheet.items, sheet.item) if item)
    for name in sheet.holds:
        yield from patrol_facts(setup, piece_of(PATROL, setup.kinds[name]))
    if has_own_words(setup, piece):
        yield from ((piece.name, words) for words in (sheet.talk.says, sheet.talk.riddle))
    known = {skill.name for skill in sheet.skills_of("spell")}
    casts = known or piece.role == "hero"
    for name, spell in spellbook(setup).items() if casts else ():
        if known & {name, spell.reverses} or (piece.role == "hero" and not spell.must_learn):
            yield from spell_facts(name, spell)


def heroquest_facts(setup, piece):
    sheet = piece.sheet
    yield piece.kind, sheet.talk.says if has_own_words(setup, piece) else ""
    yield from ((piece.kind, each.how) for each in sheet.approaches)
    yield from ((tool.name, f"+{tool.bonus} to {tool.tag}") for tool in sheet.tools)
    yield from ((remedy.name, "minor magic") for remedy in sheet.remedies)


FACTS = {
    "heroes": heroes_facts,
    "polyhedragon": polyhedragon_facts,
    "patrol": patrol_facts,
    "heroquest": heroquest_facts,
}
# Every condition that the rules have a table of, and what it means.
CONDITIONS = {
    "heroes": {power.label: power.text for power in POWERS.values()},
    "polyhedragon": {
        each.label: each.text
        for each in vars(conditions).values()
        if isinstance(each, conditions.Condition)
    },
    "patrol": PATROL_CONDITIONS,
    "heroquest": {str(each): health.EFFECTS[each] for each in list(health.Health)[1:-1]},
}


def by_chance(setup):
    """What the rules' own dice may bring."""
    rules, stock = setup.rules, setup.stock
    if rules is POLYHEDRAGON:
        yield from loot.treasures(stock)
        if any(piece.sheet.decides for piece in setup.first_world().pieces.values()):
            yield from (kind for kinds in decider.entries(stock).values() for kind in kinds)
    for seed in range(15 * (rules is PATROL)):
        heroes = list(setup.party[: 1 + seed % 5])
        band = stocking.band(Dice(seed), stock, heroes, wandering.WANDERERS, setup.adventure.theme)
        yield from (stock[thing.kind] for thing in band)


def met_in(adventure, party, most_steps=250):
    """Pairs of a name and what must be said of it."""
    rules = DUNGEON_GAMES[adventure.game]
    options = frozenset(each.id for each in rules.options if each.usual)
    game = Delve(setup := Setup(rules, adventure, party, shipped(rules), options))
    chanced = {kind.name: kind for kind in by_chance(setup)}.values()
    pieces = [*setup.first_world().pieces.values(), *(piece_of(rules, kind) for kind in chanced)]
    facts = {*CONDITIONS[rules.name].items()}
    bots = [Bot(game, 6)] * len(game.players)
    for number, (state, _) in enumerate(steps(game, bots, Dice(adventure.name), most_steps)):
        view = game.world_view(state)
        seen = [piece for piece in state.world.pieces.values() if piece.known and not piece.gone]
        pieces += seen if number % 10 == 0 else ()
        for piece in seen if number % 3 == 0 else ():
            # "Haste: 3 turns" and "+2 luck" go by their first word.
            shown = (re.search("[A-Za-z]+", each) for each in rules.summary(view, piece).conditions)
            facts |= {(word[0], "") for word in shown}
    unique = {repr((piece.kind, piece.name, piece.sheet)): piece for piece in pieces}
    return facts.union(*(FACTS[rules.name](setup, piece) for piece in unique.values()))


def ready_made(rules, first=0):
    return tuple(piece_of(rules, kind) for kind in of_role(shipped(rules), "hero"))[first:][:5]


def read(game, made):
    """All that is read during an adventure. The town's lists are for afterwards."""
    key, cards = key_text(made["referee"]), text_of(made["cards"].draw())
    return letters("".join([*booklet_pages(game), key, cards]))


@lru_cache(maxsize=1)
def key_text(document):
    """With no headings or footers, which would break a sentence that runs on to the next page."""
    return " ".join(
        re.sub(r"^.*?eyes only · .*? \d+ ", "", page) for page in page_texts(document.draw())
    )


def story_words(adventure):
    """Every sentence of the story, in the editor's words."""
    room_name, rolls = "room {}".format, DUNGEON_GAMES[adventure.game].story
    yield from (adventure.intro, adventure.victory, adventure.notes, adventure.quest)
    yield from (words for each in adventure.endings for words in (each.name, each.text))
    yield from (sentence(event, room_name) for event in adventure.events)
    offers = [idea for room in adventure.rooms.values() for idea in room.ideas]
    for talk in adventure.talks:
        yield provided(talk, room_name) + talk.says
        yield following(talk.then, room_name) * bool(talk.then)
        offers += talk.replies
    for offer in offers:
        yield from (offer.text, provided(offer, room_name))
        for words, then in ((offer.answer, offer.then), (offer.failure, offer.otherwise)):
            yield words + f"Then {following(then, room_name)}" * bool(then)
        yield rolls.test_words(offer.roll, offer.difficulty) if offer.roll else ""
    for room in adventure.rooms.values():
        yield from (room.text, room.notes, room.floor)
        for thing in room.things:
            yield from (spoken_name(thing.name or thing.kind), thing.flavor, thing.disguise)
            yield from (*thing.traits.get("inside", ()), *thing.traits.get("answers", ()))
            yield from (
                thing.traits.get(key, "") for key in ("says", "riddle", "thanks", "leads_to")
            )


def untold(adventure, key):
    """Pointers are in square brackets, and are no part of a sentence."""
    text = letters(re.sub(r"\[(see )?\d[^\]]*\]", "", key))
    return [words for words in story_words(adventure) if letters(words) not in text]


def adventures():
    for rules in DUNGEON_GAMES.values():
        yield from shipped_adventures(rules)
        for deal in ("", *rules.deals):
            yield generate(rules, shipped(rules), 16, 5, deal=deal)


@words_only
@pytest.mark.parametrize("adventure", [*adventures()], ids=lambda each: each.name)
def test_all_that_the_ready_made_heroes_can_meet_is_explained(adventure):
    rules = DUNGEON_GAMES[adventure.game]
    facts = met_in(adventure, ready_made(rules, -5))
    assert len(facts) >= 10
    made = documents(adventure)
    assert unexplained(facts, read(rules.name, made)) == set()
    assert untold(adventure, key_text(made["referee"])) == []


@words_only
@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_every_sort_of_event_talk_idea_ending_and_thing_is_in_the_key(game):
    adventure = every_sort(game)
    key = key_text(documents(adventure)["referee"])
    assert untold(adventure, key) == []
    assert "Unused words" not in key  # since Mr Tub has talks
    assert "Thanks awfully" not in key  # and the Prince keeps the Frog's
    assert untold(adventure, key.replace("Wrong end.", "").replace("room 2 open", "")) == [
        "Whenever Lever is pulled: the locked and secret doors of room 2 open; “noisy” is set.",
        "Wrong end.Then the story ends with “Pond”",
    ]


@words_only
def test_each_event_is_where_it_is_set_off_and_all_that_leads_to_it_points_there():
    key = key_text(documents(every_sort("heroes"))["referee"])
    in_order = [
        "0.1 When the adventure begins",
        "1 The yard",
        "1.1 Dig in the mud",
        "the party gets Lip Balm [see 1.2]",
        "1.2 When the party gets Lip Balm",
        "Set it out as Barrel",
        "Answer: Beer",
        "Wants: 2 coins",
        "c Lever",
        "1.3 Whenever Lever is pulled",
        "“noisy” is set [see 1.4]",
        "1.4 When “noisy” is set",
        "Statue. It is of a pigeon. e Barrel. Table.",
        "2 The hall",
        "Doors are opened by 1.3.",
        "Leads to: Loft Hatch [3b]",
        "Only if it comes out of Wardrobe",
        "Not here until 2.1.",
        "2.1 When Crate is on Pressure Plate",
        "2.2 When no foe is left in room 2",
        "3 The loft",
        "After 1.4, read the words given there. Mr Tub [1a] is here after 1.4.",
        "3.1 When the party enters room 3",
        "Frog, speech 1: “Croak.” Frog, speech 2, if “noisy” is set",
        "3.2 When “kissed” is set",
        "Ending: Pond The party loses. It comes from 3a.",
        "Kiss the frog From 1.2.",
        "“noisy” Set at 1.3. Then see 1.4. Matters at 3a.",
        "brass key Found at 2b. Wanted at 3.1.",
        "Lip Balm Given at 1.1. Then see 1.2. Wanted at 3a.",
    ]
    for words in in_order:
        assert words in key
        key = key.partition(words)[2]


def test_whatever_the_story_can_bring_has_a_piece_and_what_is_carried_has_a_card():
    found = inventory("heroes", every_sort("heroes"))
    standees = {each.name: each for each in found.standees}
    assert {"Prince", "Moth", "Lip Balm", "Medal", "Key"} <= standees.keys()
    assert standees["Mr Tub"].look["hat"] == "crown"
    assert {card.title for card in found.cast.finds} == {"Lip Balm", "Medal"}
    assert {"Prince", "Moth", "Mr Tub"} <= {card.title for card in found.cast.others}
    loose = {(each.name, each.size): count for each, count in found.furniture.loose.items()}
    assert loose == {
        ("Barrel", (1, 1)): 2,  # or the one that is loose would be the lodger
        ("Pulled Lever", (1, 1)): 1,
        ("Big Rug", (3, 2)): 1,
        ("Crate", (1, 1)): 1,
    }


@words_only
@pytest.mark.parametrize(
    ("game", "left_out"),
    [
        ("polyhedragon", {"Teleport", "Spyglass", "Ghost armour", "Wishing Gem"}),
        ("patrol", {"Lightning", "Unlucky", "Wand of Dazzle", "Bedroll"}),
    ],
)
def test_a_card_that_is_left_out_is_missed(game, left_out):
    adventure = shipped_adventures(DUNGEON_GAMES[game])[0]
    kept = [card for card in inventory(game, adventure).cards.monsters if card.name not in left_out]
    [cards] = papers.card_documents(Order(game, adventure=adventure), Deck.of(kept))
    text = read(game, documents(adventure) | {"cards": cards})
    facts = met_in(adventure, ready_made(DUNGEON_GAMES[game]), most_steps=0)
    assert unexplained(facts, text) == left_out


def test_all_that_can_be_bought_or_learned_in_town_is_explained():
    adventure, party, kinds = hall(5, 5, game="patrol"), ready_made(PATROL), shipped(PATROL)
    facts = {(offer.label, offer.text) for offer in town.shop(party, 0, kinds)}
    for name, spell in spellbook(Setup(PATROL, adventure, party, kinds)).items():
        facts |= {*spell_facts(name, spell)}
    assert len(facts) > 80
    assert unexplained(facts, letters(text_of(documents(adventure)["town"].draw()))) == set()


@words_only
def test_a_familys_party_gets_its_own_spells_and_heirlooms_and_no_other_heroes():
    hero = ready_made(PATROL)[0]
    hero.name = "Zoë"
    hero.sheet.skills += (patrol.Skill("spell", "Haste"),)
    hero.sheet.items += (patrol.Item("Gran’s Whistle", magic=patrol.Magic(("conjure",)), uses=2),)
    adventure = hall(5, 5, game="patrol")
    made = documents(adventure, (hero,))
    text, pieces = read("patrol", made), text_of(made["paper-pieces"].draw())
    facts = met_in(adventure, (hero,)) | {("Conjured Spirit", "Claws d6")}
    assert {"Haste", "Slow", "Gran’s Whistle"} <= {name for name, _ in facts}
    assert unexplained(facts, text) == set()
    assert "Zoë" in pieces
    assert "Conjured Spirit" in pieces
    assert "Zoë" in text_of(made["heroes"].draw())
    assert "Clover" not in pieces + text_of(made["cards"].draw())


@words_only
def test_an_adventures_own_spell_in_a_chest_or_on_one_monster_has_a_card():
    kinds = (
        Kind("Sneeze", "spell", traits={"effects": ["dazzle"], "difficulty": "hard"}),
        Kind("Box", "treasure", traits={"holds": ["Scroll of Turn"]}),
    )
    things = (
        Thing("Orc", traits={"spells": ["Sneeze d6"]}),
        Thing("Chest", traits={"holds": ["Box"]}),
    )
    adventure = hall(5, 5, game="patrol", rooms={1: Room(things=things)}, kinds=kinds)
    facts = met_in(adventure, ready_made(PATROL)[:1])
    assert {("Sneeze", "6+")} <= facts
    assert "Scroll of Turn" in dict(facts)
    assert unexplained(facts, read("patrol", documents(adventure))) == set()


def test_a_card_has_a_decider_number_only_if_that_roll_brings_it():
    cards = inventory("polyhedragon", shipped_adventures(POLYHEDRAGON)[0]).cards.monsters
    numbers = {card.title: card.subtitle for card in cards if "Decider" in card.subtitle}
    assert not {"Count Snooze", "Teddy", "Doris the Dragon"} & numbers.keys()
    assert (numbers["Spike Trap"], numbers["Jelly Cube"]) == ("Decider 12", "Decider 15")
    assert len({*numbers.values()}) == len(numbers)


def test_a_small_adventure_has_a_few_strangers_for_all_its_wanderers():
    things = Thing("Goblin"), Thing("Orc")
    found = inventory("patrol", hall(5, 5, game="patrol", rooms={1: Room(things=things)}))
    foes = {each.name: each.copies for each in found.standees if not each.hero}
    assert foes == {"Goblin": 1, "Orc": 1, "Torch": 1, "Wanderer": 5 + 2}


def test_a_monsters_own_picture_is_on_its_standee_and_in_the_key(tmp_path):
    Image.new("RGB", (300, 300), (0, 255, 0)).save(path := tmp_path / "gus.png")
    gus = Kind("Gus", look={"like": "goblin"}, picture=str(path))
    things = Thing("Gus"), Thing("Rock-Throwing Goblin")
    made = documents(hall(5, 5, rooms={1: Room(things=things)}, kinds=(gus,)))
    assert len(patches(rendered(made["paper-pieces"].draw()), (0, 255, 0))) == 2  # front and back
    assert len(patches(rendered(made["referee"].draw(), 1), (0, 255, 0))) == 1
    assert made["paper-pieces"].reads == made["referee"].reads == made["cards"].reads == (path,)


@words_only
def test_the_first_page_names_pages_that_exist_and_hold_what_it_says():
    adventure = shipped_adventures(PATROL)[0]
    made = documents(adventure)
    [start] = page_texts(made["start-here"].draw())
    named = {}
    for stem, low, high in re.findall(r"([a-z-]+)-a4\.pdf (\d+)(?:–(\d+))?", start):
        named.setdefault(stem, []).append(range(int(low), int(high or low) + 1))
    assert made.keys() - named.keys() == {"start-here", "room-plans"}
    pdfs = {stem: made[stem].draw() for stem in named}
    for stem, lots in named.items():
        pages = {*range(1 + (stem == "rules"), len(PdfDocument(pdfs[stem])) + 1)}
        assert {page for lot in lots for page in lot} == pages
    first = [named[stem][0] for stem in ("referee", "cards", "battle-map")]
    assert f"this and {sum(map(len, first))} pages" in start
    cards = " ".join(page_texts(pdfs["cards"])[: len(first[1])])
    assert all(name in cards for name in ("Clover", "Lightning", "Bandage", "Conjured Spirit"))
    assert "Puddleby Square" in page_texts(pdfs["battle-map"])[first[2][0] - 1]


@words_only
def test_with_tiles_the_first_page_asks_for_the_room_plans():
    first, *others = plan(Order("heroes", adventure=hall(5, 5, game="heroes"))).documents
    [plans] = [each for each in others if each.file == "room-plans-a4.pdf"]
    [start] = page_texts(first.draw())
    assert len(PdfDocument(plans.draw())) == 1
    assert start.index("room-plans-a4.pdf 1 ") < start.index("Have to hand")
    assert start.index("If you like") < start.index("battle-map")
    assert "Skip" not in start


@words_only
def test_your_own_monsters_wander_too_unless_the_font_cannot_print_them(home):
    (folder := home / "monsters" / "patrol").mkdir(parents=True)
    wolf = (ASSETS / "monsters/patrol/wolf.toml").read_text("utf-8")
    for stem, name in (("gus", "Gus"), ("dragon", "竜")):
        (folder / f"{stem}.toml").write_text(wolf.replace("Wolf", name), "utf-8")
    adventure = hall(5, 5, game="patrol")
    assert "Gus Warrior" in text_of(documents(adventure)["referee"].draw())
    [notice] = inventory("patrol", adventure).notices
    assert "the font lacks letters of" in notice
    assert "竜" in notice


@words_only
def test_the_tricks_are_on_a_page_that_the_first_page_keeps_from_players():
    pages = booklet_pages("polyhedragon")
    spoiling = [n for n, page in enumerate(pages, 1) if re.search("Tricks:|: runs away", page)]
    assert spoiling == [len(pages)]
    [start] = page_texts(documents(hall(5, 5, game="polyhedragon"))["start-here"].draw())
    assert f"rules-a4.pdf {len(pages)} Dungeon" in start
