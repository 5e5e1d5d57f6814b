"""Four heroes, made by the rules, and some opponents and obstacles to try them on."""

from functools import cache

from msgspec.structs import replace

from rules.heroquest.characters import followers, growth
from rules.heroquest.characters.character import Ability, AbilityKind, Character, Nature
from rules.heroquest.ratings import read_rating
from rules.heroquest.table.cast import Cast


def _has(name: str, rating: str, tags: str = "", kind: AbilityKind = AbilityKind.SKILL) -> Ability:
    return Ability(name, read_rating(rating), tuple(tags.split()), kind)


def _belongs(name: str, rating: str, support: int) -> Ability:
    return replace(_has(name, rating, kind=AbilityKind.COMMUNITY), support=support)


def _made(hero: Character, like: str, about: str, *abilities: Ability) -> Character:
    """Learn each ability that is new, and spend starting points up to the rating given."""
    for ability in abilities:
        name = ability.name
        if name not in hero.sheet:
            hero = growth.learn(hero, ability)
        hero = growth.rewrite(hero, name, replace(hero.ability(name), tags=ability.tags))
        while hero.ability(name).rating < ability.rating:
            hero = growth.improve(hero, name)
    return replace(growth.finish(hero), like=like, about=about)


def _brenna() -> Character:
    hero = growth.new_hero("Brenna Oakshield", "Hill Clans", "Shield Guard")
    return _made(
        followers.recruit(hero, "Old Corm", "Spear Carrier"),
        "warrior",
        "First through every door, and sorry about the door.",
        _has("Shield Guard", "17", "fight"),
        _has("Old Corm's Spear Carrier", "17", "fight"),
        _has("Sword and Shield", "3M", "fight"),
        _has("Strong as an Ox", "19", "force climb"),
        _has("Stare Them Down", "17", "talk"),
        _has("Brave", "13", "fight talk", AbilityKind.TRAIT),
        _has("Keep Watch", "13", "notice"),
        _has("Bind Wounds", "13", "heal"),
        _has("Tales of Old Battles", "13", "lore"),
        _has("Grandmother's Helmet", "13", "fight", AbilityKind.ITEM),
        _belongs("Oakshield Clan", "13", 12),
        _has("Clanks", "13", "sneak", AbilityKind.FLAW),
    )


def _wick() -> Character:
    return _made(
        growth.new_hero("Wick Underbough", "River Towns", "Burglar", "minimal"),
        "thief",
        "Has never met a lock that he did not want to know better.",
        _has("Burglar", "17", "sneak"),
        _has("Move Unseen", "2M", "sneak"),
        _has("Climb Anything", "19", "climb"),
        _has("Pick Locks", "18", "craft sneak"),
        _has("Sharp Eyes", "13", "notice"),
        _has("Sling", "13", "fight"),
        _has("Innocent Face", "13", "talk", AbilityKind.TRAIT),
        _has("Nimble", "13", "climb fight", AbilityKind.TRAIT),
        _has("Silk Rope", "13", "climb", AbilityKind.ITEM),
        _has("Mother Quill", "13", "lore", AbilityKind.CONTACT),
        _belongs("Rooftop Guild", "13", 8),
        _has("Cannot Resist a Dare", "17", "sneak", AbilityKind.FLAW),
    )


def _isolde() -> Character:
    hero = growth.new_hero("Isolde Lark", "Salt Coast", "Minstrel", "prosperous")
    return _made(
        followers.recruit(hero, "Pip", "Page", ("Run Errands", "Overhear", "Drum")),
        "bard",
        "Could talk a troll out of its bridge, and once did.",
        _has("Minstrel", "17", "talk"),
        _has("Silver Tongue", "3M", "talk"),
        _has("Songs of Every Land", "19", "lore talk"),
        _has("Read Faces", "17", "notice talk"),
        _has("Disguise", "13", "sneak"),
        _has("Rapier", "13", "fight"),
        _has("Tumbling", "13", "climb"),
        _has("Cheerful", "13", "talk heal", AbilityKind.TRAIT),
        _has("Pearwood Lute", "13", "talk", AbilityKind.ITEM),
        _has("The Duchess of Brine", "13", "talk", AbilityKind.PATRON),
        _has("Pip's Run Errands", "18", "climb"),
        _has("Pip's Overhear", "19", "notice sneak"),
        _has("Pip's Drum", "17", "talk"),
        _has("Vain", "13", "talk", AbilityKind.FLAW),
    )


def _tobin() -> Character:
    return _made(
        growth.new_hero("Tobin Ashgrove", "Lantern City", "Scholar"),
        "scholar",
        "Has read about this. It ended badly, but he took notes.",
        _has("Scholar", "17", "lore"),
        _has("Ancient Lore", "3M", "lore"),
        _has("Herbs and Salves", "19", "heal lore"),
        _has("Clever Devices", "17", "craft"),
        _has("Patient Argument", "13", "talk"),
        _has("Spot the Detail", "13", "notice"),
        _has("Walking Staff", "13", "fight climb"),
        _has("Curious", "13", "lore notice", AbilityKind.TRAIT),
        _has("Whispering Lantern", "13", "lore notice", AbilityKind.ITEM),
        _has("Doctor Vex", "13", kind=AbilityKind.ADVERSARY),
        _belongs("College of Lamps", "13", 20),
        _has("Afraid of Heights", "17", "climb", AbilityKind.FLAW),
    )


@cache
def heroes() -> tuple[Character, ...]:
    """A fighter, a sneak, a talker and a scholar."""
    return _brenna(), _wick(), _isolde(), _tobin()


def opponents() -> tuple[Character, ...]:
    def npc(name: str, like: str, about: str, *abilities: Ability) -> Character:
        return Character(name, abilities, Nature.OPPONENT, like, about)

    def thing(name: str, like: str, about: str, *abilities: Ability) -> Character:
        return Character(name, abilities, Nature.OBSTACLE, like, about)

    return (
        npc(
            "Grumble the Troll",
            "troll",
            "Charges a toll, and cannot count.",
            _has("Tree-Trunk Club", "2M", "fight"),
            _has("Huge", "8M", "force"),
            _has("Stubborn", "17", "talk", AbilityKind.TRAIT),
            _has("Keen Nose", "15", "sneak notice"),
            _has("Riddles", "8", "lore"),
            _has("Always Hungry", "17", "talk", AbilityKind.FLAW),
        ),
        npc(
            "Captain Harrow",
            "captain",
            "Knows every rule, and wrote most of them.",
            _has("Halberd", "5M", "fight"),
            _has("By the Book", "1M", "talk", AbilityKind.TRAIT),
            _has("Misses Nothing", "18", "sneak notice"),
            _has("The Law", "17", "lore"),
        ),
        npc(
            "Red Meg",
            "bandit",
            "Robs the rich. Has not got round to the rest.",
            _has("Two Knives", "18", "fight"),
            _has("Ambush", "20", "sneak"),
            _has("Hard Bargain", "15", "talk"),
        ),
        npc(
            "Sleepy Sentry",
            "guard",
            "Is only resting his eyes.",
            _has("Spear", "14", "fight"),
            _has("Orders Are Orders", "13", "talk", AbilityKind.TRAIT),
            _has("Keep Watch", "9", "sneak notice"),
        ),
        thing(
            "The Rune Gate",
            "gate",
            "Shut for three hundred years.",
            _has("Riddling Runes", "1M", "lore"),
            _has("Cunning Lock", "19", "craft sneak"),
            _has("Solid Stone", "15M", "force fight"),
        ),
        thing(
            "The Rotten Bridge",
            "bridge",
            "It is a long way down.",
            _has("Swaying Planks", "16", "climb"),
            _has("Frayed Ropes", "14", "craft"),
        ),
    )


def starter_cast() -> Cast:
    return Cast((*heroes(), *opponents()))
