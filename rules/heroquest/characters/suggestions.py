"""Abilities to choose from, for a player who is making a hero and cannot think of any."""

from rules.core.dice import Dice
from rules.heroquest.characters import growth
from rules.heroquest.characters.character import Ability, AbilityKind, Character, best

# Each is a name and its tags. Every approach has at least three.
_SKILLS = {
    "Swordplay": "fight", "Longbow": "fight", "Wrestling": "fight force",
    "Kind Words": "talk", "Tall Tales": "talk", "Terrible Jokes": "talk",
    "Tiptoe": "sneak", "Hide Anywhere": "sneak", "Look Harmless": "sneak talk",
    "Old Legends": "lore", "Riddles": "lore", "Know Animals": "lore notice",
    "Climb Trees": "climb", "Long Jump": "climb", "Squeeze Through": "climb sneak",
    "Heave and Shove": "force", "Mighty Kick": "force", "Dig": "force craft",
    "Mend Anything": "craft", "Knots": "craft climb", "Invent Gadgets": "craft",
    "Keen Nose": "notice", "Follow Tracks": "notice", "Hear a Pin Drop": "notice",
    "Bandages": "heal", "Good Soup": "heal craft", "Lullabies": "heal talk",
}  # fmt: skip
_FLAWS = {
    "Faints at Swords": "fight", "Blurts Things Out": "talk", "Sneezes": "sneak",
    "Forgetful": "lore", "Gets Dizzy": "climb", "Noodle Arms": "force",
    "All Thumbs": "craft", "Daydreams": "notice", "Squeamish": "heal",
}  # fmt: skip


def suggestions(hero: Character, kind: AbilityKind) -> list[Ability]:
    """The skills, or the flaws, that the hero does not have."""
    known = {name.casefold() for name in hero.ability_names}
    return [
        Ability(name, growth.NEW_RATING, tuple(tags.split()), kind)
        for name, tags in (_FLAWS if kind is AbilityKind.FLAW else _SKILLS).items()
        if name.casefold() not in known
    ]


def has_flaw(hero: Character) -> bool:
    return any(each.kind is AbilityKind.FLAW for each in hero.abilities)


def filled_in(hero: Character, dice: Dice) -> Character:
    """A hero in the making, with all that is left chosen by lot. Gaps are filled first, and the
    points go to the abilities that come first on the sheet, which are the player's own."""
    while growth.picks_left(hero) > 0:
        skills = dice.shuffled(suggestions(hero, AbilityKind.SKILL))
        gaps = (each for each in skills if not best(hero, each.tags[0]))
        hero = growth.learn(hero, next(gaps, skills[0]))
    if not has_flaw(hero):
        hero = growth.learn(hero, dice.pick(suggestions(hero, AbilityKind.FLAW)))
    fixed = (AbilityKind.KEYWORD, AbilityKind.FLAW)
    for ability in sorted(hero.abilities, key=lambda each: not each.tags):
        share = min(growth.MOST_ON_ONE - ability.gifted, max(hero.points // 2, 4), hero.points)
        for _ in range(0 if ability.kind in fixed else share):
            hero = growth.improve(hero, ability.name)
    return hero
