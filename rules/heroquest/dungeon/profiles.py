"""Opponents and heroes to and from other games. Here a knack is an ability with a name."""

from statistics import fmean
from typing import Any, NamedTuple

from rules.core.profile import BOSS_POWER, USUAL_POWER, Knack, Profile
from rules.heroquest.characters import growth
from rules.heroquest.characters.character import Ability, AbilityKind, Character
from rules.heroquest.dungeon.fields import hero_keys
from rules.heroquest.dungeon.inventing import SHIFTS, middle_rating
from rules.heroquest.dungeon.sheet import Piece, character_of
from rules.heroquest.ratings import write_rating


class _Gift(NamedTuple):
    """A hero uses the ability for its `tags`; an opponent resists the first of them with it."""

    name: str
    tags: tuple[str, ...]
    weak_to: str = ""  # the approach that gets past such an opponent


_GIFTS = {
    Knack.SHOOTS: _Gift("Crack Shot", ("fight", "notice"), "sneak"),
    Knack.CASTS: _Gift("Weaves Spells", ("lore", "fight"), "notice"),
    Knack.TOUGH: _Gift("Tough as Old Boots", ("force", "fight")),
    Knack.STRONG: _Gift("Mighty", ("fight", "force"), "craft"),
    Knack.ARMOURED: _Gift("Thick-Skinned", ("force", "fight"), "notice"),
    Knack.QUICK: _Gift("Quick as a Flash", ("sneak", "climb"), "craft"),
    Knack.TRICKY: _Gift("Full of Tricks", ("talk", "craft"), "notice"),
    Knack.MENDS: _Gift("Quick to Mend", ("heal",)),
    Knack.DRAINS: _Gift("Saps Strength", ("fight",), "lore"),
    Knack.FLIES: _Gift("Flies", ("climb",)),
    Knack.UNDEAD: _Gift("Past All Fear", ("talk",), "lore"),
}
_FLAWS = {
    Knack.SLOW: _Gift("Lumbering", ("sneak", "climb"), "sneak"),
    Knack.FRAIL: _Gift("Easily Squashed", ("force",), "force"),
}
# These make up a hero's ten, so that there is one for every approach.
_EVERYDAY = (
    _Gift("Scrap", ("fight",)),
    _Gift("Make Friends", ("talk",)),
    _Gift("Sniff Things Out", ("notice",)),
    _Gift("Creep About", ("sneak",)),
    _Gift("Scramble", ("climb",)),
    _Gift("Tales of Far Places", ("lore",)),
    _Gift("Heave", ("force",)),
    _Gift("Tinker", ("craft",)),
    _Gift("Lick Wounds", ("heal",)),
    _Gift("Brave", ("fight", "talk")),
)
# What a native hero's best ability, or an opponent's hardest resistance, says of it.
_BY_TAG = {
    "fight": Knack.STRONG, "force": Knack.TOUGH, "sneak": Knack.QUICK, "climb": Knack.QUICK,
    "talk": Knack.TRICKY, "craft": Knack.TRICKY, "lore": Knack.CASTS, "heal": Knack.MENDS,
}  # fmt: skip
_POINTS = (growth.MOST_ON_ONE, 6, 4)  # for a hero's first three abilities
_FINALE_SHIFTS = (-1, 1, 4, 8)  # a long contest has no easy way


def profile(piece: Piece) -> Profile:
    sheet, abilities = piece.sheet, character_of(piece).abilities
    names = {each.name for each in abilities}
    knacks = {knack: gift.name in names for knack, gift in (_GIFTS | _FLAWS).items()}
    skills = [each for each in abilities if each.tags and each.kind is not AbilityKind.FLAW]
    best = max(skills, key=lambda each: each.rating, default=None)
    # An opponent that is hard to talk round, or to sneak past, is neither tricky nor quick.
    telling = _BY_TAG if piece.role == "hero" else ("fight", "force", "lore")
    if best and best.tags[0] in telling and not any(knacks.values()):
        knacks[_BY_TAG[best.tags[0]]] = True
    if piece.role == "hero":
        fights = best and "fight" in best.tags
        return Profile.of(piece.name, USUAL_POWER, knacks, best.name if best and fights else "")
    middle = fmean(each.rating for each in abilities) + sheet.modifier - fmean(SHIFTS)
    power = (middle - middle_rating(0)) / (middle_rating(1) - middle_rating(0))
    power = power if sheet.finale else min(power, BOSS_POWER)
    return Profile.of(piece.name, power, knacks | {Knack.BOSS: sheet.finale})


def foe_traits(profile: Profile) -> dict[str, Any]:
    """It is hardest to beat where it is gifted, and it has one weak spot."""
    gifts = [gift for knack, gift in _GIFTS.items() if profile.has(knack)]
    flaws = [gift for knack, gift in _FLAWS.items() if profile.has(knack)]
    against = {gift.tags[0]: gift.name for gift in reversed(gifts)}
    spare = profile.dice().shuffled(["sneak", "lore", "notice", "craft"])
    weak_spots = [gift.weak_to for gift in gifts if gift.weak_to]
    weak = next((tag for tag in (*weak_spots, *spare) if tag not in against), "talk")
    if flaws:
        weak = flaws[0].weak_to
        against[weak] = flaws[0].name
    tags = dict.fromkeys([*(gift.tags[0] for gift in gifts[:2]), "fight", "talk", *spare])
    hardest_first = [*[tag for tag in tags if tag != weak][: len(SHIFTS) - 1], weak]
    shifts = _FINALE_SHIFTS if profile.has(Knack.BOSS) else SHIFTS
    traits: dict[str, Any] = {"finale": True} if profile.has(Knack.BOSS) else {}
    for tag, shift in zip(hardest_first, reversed(shifts), strict=True):
        rating = write_rating(max(2, middle_rating(profile.power) + shift))
        traits[tag] = {"rating": rating, "against": against[tag]} if tag in against else rating
    return traits


def hero_traits(profile: Profile) -> dict[str, Any]:
    return hero_keys(new_hero(profile))


def new_hero(profile: Profile) -> Character:
    """Made step by step, by the rules for a new hero."""
    hero = growth.new_hero(profile.name, "Far Away", "Adventurer")
    gifts = [gift for knack, gift in _GIFTS.items() if profile.has(knack)]
    known = {gift.name.casefold() for gift in (*_GIFTS.values(), *_FLAWS.values(), *_EVERYDAY)}
    known |= {name.casefold() for name in hero.ability_names}
    if profile.best_move and profile.best_move.casefold() not in known:
        gifts.insert(0, _Gift(profile.best_move, ("fight",)))
    covered = {tag for gift in gifts for tag in gift.tags}
    picks = [*gifts, *sorted(_EVERYDAY, key=lambda gift: gift.tags[0] in covered)][: growth.PICKS]
    for gift in picks:
        hero = growth.learn(hero, Ability(gift.name, growth.NEW_RATING, gift.tags))
    for gift, points in zip(picks, _POINTS, strict=False):
        for _ in range(points):
            hero = growth.improve(hero, gift.name)
    for gift in (gift for knack, gift in _FLAWS.items() if profile.has(knack)):
        flaw = Ability(gift.name, growth.NEW_RATING, gift.tags, AbilityKind.FLAW)
        hero = growth.learn(hero, flaw)
    return growth.finish(hero)
