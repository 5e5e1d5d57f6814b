"""Four heroes, made by the rules, and some opponents and obstacles to try them on."""

from functools import cache

from msgspec.structs import replace

from rules.heroquest.characters import followers, growth
from rules.heroquest.characters.character import Ability, AbilityKind, Character, Nature
from rules.heroquest.ratings import read_rating


def _ability(
    name: str, rating: str, tags: str = "", kind: AbilityKind = AbilityKind.SKILL
) -> Ability:
    return Ability(name, read_rating(rating), tuple(tags.split()), kind)


def _community(name: str, rating: str, support: int) -> Ability:
    return replace(_ability(name, rating, kind=AbilityKind.COMMUNITY), support=support)


def _finished_hero(hero: Character, like: str, about: str, *abilities: Ability) -> Character:
    """Learn each ability that is new, and spend starting points up to the rating given."""
    for ability in abilities:
        name = ability.name
        if name not in hero.ability_names:
            hero = growth.learn(hero, ability)
        hero = growth.rewrite(hero, name, replace(hero.ability(name), tags=ability.tags))
        while hero.ability(name).rating < ability.rating:
            hero = growth.improve(hero, name)
    return replace(growth.finish(hero), like=like, about=about)


def _brenna() -> Character:
    hero = growth.new_hero("Brenna Oakshield", "Hill Clans", "Shield Guard")
    return _finished_hero(
        followers.recruit(hero, "Old Corm", "Spear Carrier"),
        "warrior",
        "First through every door, and sorry about the door.",
        _ability("Shield Guard", "17", "fight"),
        _ability("Old Corm's Spear Carrier", "17", "fight"),
        _ability("Sword and Shield", "3M", "fight"),
        _ability("Strong as an Ox", "19", "force climb"),
        _ability("Stare Them Down", "17", "talk"),
        _ability("Brave", "13", "fight talk", AbilityKind.TRAIT),
        _ability("Keep Watch", "13", "notice"),
        _ability("Bind Wounds", "13", "heal"),
        _ability("Tales of Old Battles", "13", "lore"),
        _ability("Grandmother's Helmet", "13", "fight", AbilityKind.ITEM),
        _community("Oakshield Clan", "13", 12),
        _ability("Clanks", "13", "sneak", AbilityKind.FLAW),
    )


def _wick() -> Character:
    return _finished_hero(
        growth.new_hero("Wick Underbough", "River Towns", "Burglar", "minimal"),
        "thief",
        "Has never met a lock that he did not want to know better.",
        _ability("Burglar", "17", "sneak"),
        _ability("Move Unseen", "2M", "sneak"),
        _ability("Climb Anything", "19", "climb"),
        _ability("Pick Locks", "18", "craft sneak"),
        _ability("Sharp Eyes", "13", "notice"),
        _ability("Sling", "13", "fight"),
        _ability("Innocent Face", "13", "talk", AbilityKind.TRAIT),
        _ability("Nimble", "13", "climb fight", AbilityKind.TRAIT),
        _ability("Silk Rope", "13", "climb", AbilityKind.ITEM),
        _ability("Mother Quill", "13", "lore", AbilityKind.CONTACT),
        _community("Rooftop Guild", "13", 8),
        _ability("Cannot Resist a Dare", "17", "sneak", AbilityKind.FLAW),
    )


def _isolde() -> Character:
    hero = growth.new_hero("Isolde Lark", "Salt Coast", "Minstrel", "prosperous")
    return _finished_hero(
        followers.recruit(hero, "Pip", "Page", ("Run Errands", "Overhear", "Drum")),
        "bard",
        "Could talk a troll out of its bridge, and once did.",
        _ability("Minstrel", "17", "talk"),
        _ability("Silver Tongue", "3M", "talk"),
        _ability("Songs of Every Land", "19", "lore talk"),
        _ability("Read Faces", "17", "notice talk"),
        _ability("Disguise", "13", "sneak"),
        _ability("Rapier", "13", "fight"),
        _ability("Tumbling", "13", "climb"),
        _ability("Cheerful", "13", "talk heal", AbilityKind.TRAIT),
        _ability("Pearwood Lute", "13", "talk", AbilityKind.ITEM),
        _ability("The Duchess of Brine", "13", "talk", AbilityKind.PATRON),
        _ability("Pip's Run Errands", "18", "climb"),
        _ability("Pip's Overhear", "19", "notice sneak"),
        _ability("Pip's Drum", "17", "talk"),
        _ability("Vain", "13", "talk", AbilityKind.FLAW),
    )


def _tobin() -> Character:
    return _finished_hero(
        growth.new_hero("Tobin Ashgrove", "Lantern City", "Scholar"),
        "scholar",
        "Has read about this. It ended badly, but he took notes.",
        _ability("Scholar", "17", "lore"),
        _ability("Ancient Lore", "3M", "lore"),
        _ability("Herbs and Salves", "19", "heal lore"),
        _ability("Clever Devices", "17", "craft"),
        _ability("Patient Argument", "13", "talk"),
        _ability("Spot the Detail", "13", "notice"),
        _ability("Walking Staff", "13", "fight climb"),
        _ability("Curious", "13", "lore notice", AbilityKind.TRAIT),
        _ability("Whispering Lantern", "13", "lore notice", AbilityKind.ITEM),
        _ability("Doctor Vex", "13", kind=AbilityKind.ADVERSARY),
        _community("College of Lamps", "13", 20),
        _ability("Afraid of Heights", "17", "climb", AbilityKind.FLAW),
    )


@cache
def heroes() -> tuple[Character, ...]:
    """A fighter, a sneak, a talker and a scholar."""
    return _brenna(), _wick(), _isolde(), _tobin()


def opponents() -> tuple[Character, ...]:
    def npc(name: str, like: str, about: str, *abilities: Ability) -> Character:
        return Character(name, abilities, Nature.OPPONENT, like, about)

    def obstacle(name: str, like: str, about: str, *abilities: Ability) -> Character:
        return Character(name, abilities, Nature.OBSTACLE, like, about)

    return (
        npc(
            "Grumble the Troll",
            "troll",
            "Charges a toll, and cannot count.",
            _ability("Tree-Trunk Club", "2M", "fight"),
            _ability("Huge", "8M", "force"),
            _ability("Stubborn", "17", "talk", AbilityKind.TRAIT),
            _ability("Keen Nose", "15", "sneak notice"),
            _ability("Riddles", "8", "lore"),
            _ability("Always Hungry", "17", "talk", AbilityKind.FLAW),
        ),
        npc(
            "Captain Harrow",
            "captain",
            "Knows every rule, and wrote most of them.",
            _ability("Halberd", "5M", "fight"),
            _ability("By the Book", "1M", "talk", AbilityKind.TRAIT),
            _ability("Misses Nothing", "18", "sneak notice"),
            _ability("The Law", "17", "lore"),
        ),
        npc(
            "Red Meg",
            "bandit",
            "Robs the rich. Has not got round to the rest.",
            _ability("Two Knives", "18", "fight"),
            _ability("Ambush", "20", "sneak"),
            _ability("Hard Bargain", "15", "talk"),
        ),
        npc(
            "Sleepy Sentry",
            "guard",
            "Is only resting his eyes.",
            _ability("Spear", "14", "fight"),
            _ability("Orders Are Orders", "13", "talk", AbilityKind.TRAIT),
            _ability("Keep Watch", "9", "sneak notice"),
        ),
        obstacle(
            "The Rune Gate",
            "gate",
            "Shut for three hundred years.",
            _ability("Riddling Runes", "1M", "lore"),
            _ability("Cunning Lock", "19", "craft sneak"),
            _ability("Solid Stone", "15M", "force fight"),
        ),
        obstacle(
            "The Rotten Bridge",
            "bridge",
            "It is a long way down.",
            _ability("Swaying Planks", "16", "climb"),
            _ability("Frayed Ropes", "14", "craft"),
        ),
    )
