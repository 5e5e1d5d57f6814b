"""Between obstacles: healing, rest, treasure, and hero points spent on lasting things."""

from contextlib import suppress
from functools import lru_cache

from msgspec.structs import replace

from rules.core.errors import IllegalActionError
from rules.core.phrases import counted
from rules.dungeon.model.state import Choice
from rules.dungeon.play.deeds import IN_SIGHT, Act, ActOn, Deed
from rules.heroquest.characters import growth, healing
from rules.heroquest.characters.character import TAGS, Ability, Character, best, rated, usable
from rules.heroquest.characters.health import DAYS_IMPAIRED, Care, Health, Wound, Wounds, worst
from rules.heroquest.dungeon.play import abilities, outcomes
from rules.heroquest.dungeon.play.contest_runner import ContestRunner, uniquely_named
from rules.heroquest.dungeon.play.questions import MOST_CHOICES
from rules.heroquest.dungeon.sheet import (
    MOST_ALARM,
    Piece,
    Play,
    Sheet,
    WorldView,
    character_of,
    health_of,
    party_sheet,
    store_character,
)
from rules.heroquest.ratings import write_rating
from rules.heroquest.table import cast
from rules.heroquest.table.errands import Treatment

AWARD = 2  # hero points for the next adventure
GROWTH = "Hero points"


@lru_cache(maxsize=64)
def _best_rating(hero: Character, tag: str) -> int:
    return rated(hero, best(hero, tag)).value


def best_at(view: WorldView, tag: str) -> list[Piece]:
    """The standing heroes, with the best at this approach first."""
    return sorted(view.standing(), key=lambda hero: -_best_rating(character_of(hero), tag))


class Treat(ActOn[Sheet]):
    reach, needs_line = IN_SIGHT, False
    care: Care

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        return target.role == "hero" and health_of(target) > Health.HEALTHY

    def objection(self, view: WorldView, doer: Piece, target: Piece) -> str:
        try:
            healing.resistance(character_of(target).wounds, self.care)
        except IllegalActionError:
            return f"This can do nothing for {target.name}, who needs rest or stronger magic."
        return ""

    def treat(self, play: Play, healer: Piece, skills: Character, patient: Piece) -> None:
        treatment = Treatment(patient.name, self.care)
        terms = treatment.terms(uniquely_named(skills, ["The wound"]), character_of(patient))
        ours, theirs = terms.contestants
        ours = replace(ours, modifiers=abilities.hero_modifiers(play, healer, "heal", boons=False))
        terms = replace(terms, contestants=(ours, theirs))
        play.strike(healer, patient.at, "healing")
        level = ContestRunner(play, terms, (healer, None)).simple()
        healed, news = treatment.concluded(character_of(patient), level)
        # Each remedy is used up, so the next one is a new attempt.
        wounds = (
            replace(w, tried=(Care.MUNDANE,) * (Care.MUNDANE in w.tried)) for w in healed.wounds
        )
        store_character(patient, replace(healed, wounds=tuple(wounds)))
        play.tell(news)
        if healed.health is Health.DEAD:
            play.remove(patient, "slain")


class FirstAid(Treat):
    id, label = "first-aid", "First aid"
    text = (
        "The party's best healer tends a hero's wounds, once. After that, only magic or rest helps."
    )
    care = Care.MUNDANE

    def objection(self, view: WorldView, doer: Piece, target: Piece) -> str:
        treatable = [each for each in character_of(target).wounds if each.needs <= self.care]
        if treatable and all(each.stable for each in treatable):
            return f"{target.name} is stable, and first aid can do no more."
        return super().objection(view, doer, target)

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        healer = best_at(play, "heal")[0]
        play.tell(f"{healer.name} gives first aid{f' to {target.name}' * (healer is not target)}.")
        self.treat(play, healer, character_of(healer), target)


class Remedy(Treat):
    care = Care.MINOR_MAGIC

    def __init__(self, bearer: Piece, remedy: Ability) -> None:
        self.id, self.label = f"use:{remedy.name}", f"Use {remedy.name}"
        self._bearer, self._remedy = bearer.id, remedy
        self.text = (
            f"Minor magic at {write_rating(remedy.rating)}, once: each wound mends by a step."
        )

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        sheet = play[self._bearer].sheet
        place = sheet.remedies.index(self._remedy)
        sheet.remedies = sheet.remedies[:place] + sheet.remedies[place + 1 :]
        play.tell(f"{doer.name} uses {self._remedy.name} for {target.name}.")
        skills = replace(character_of(doer), abilities=(self._remedy,), followers=(), wounds=())
        self.treat(play, doer, skills, target)


def _rested(hero: Piece) -> Character:
    return cast.rested(character_of(hero), DAYS_IMPAIRED)


def _would_mend(hero: Piece) -> bool:
    """Whether a week of rest would end a wound of the hero's, or of a follower's."""

    def wounds(who: Character) -> int:
        return len(who.wounds) + sum(len(each.wounds) for each in who.followers)

    return wounds(_rested(hero)) < wounds(character_of(hero))


class Rest(Act[Sheet]):
    id, label = "rest", "Rest"
    text = "Lie low for a week. Hurts and impairments mend, but the alarm rises."

    def refusal(self, view: WorldView, doer: Piece) -> str:
        if not any(map(_would_mend, view.heroes())):
            return "Nobody has a wound that rest would mend."
        if party_sheet(view).alarm >= MOST_ALARM and not view.mapless:
            return "With the alarm so high, there is nowhere to hide."
        return ""

    def perform(self, play: Play, doer: Piece) -> None:
        play.tell("The party lies low for a week. Hurts and impairments mend.")
        for hero in play.heroes():
            if _would_mend(hero):
                play.mark(hero, "Rested", "good")
            store_character(hero, _rested(hero))
        outcomes.raise_alarm(play, doer)


@lru_cache(maxsize=16)
def _affordable_raises(hero: Character) -> dict[str, int]:
    """The abilities that the hero can afford to raise, with prices. The most useful come first."""
    raises = {}
    for name in filter(None, (*(best(hero, tag) for tag in TAGS), *usable(hero))):
        with suppress(IllegalActionError):
            if (cost := growth.raise_cost(hero, name)) <= hero.hero_points:
                raises[name] = cost
    return raises


class Train(Act[Sheet]):
    id, label = "train", "Train"
    text = "Before the first obstacle, spend hero points to raise an ability for good."
    group = GROWTH

    def refusal(self, view: WorldView, doer: Piece) -> str:
        return (
            ""
            if _affordable_raises(character_of(doer))
            else f"{doer.name} has too few hero points."
        )

    def perform(self, play: Play, doer: Piece) -> None:
        hero = character_of(doer)
        raises = _affordable_raises(hero)
        choices = [
            Choice(
                f"raise:{name}",
                f"{name} {write_rating(hero.ability(name).rating + 1)}",
                f"It costs {counted(cost, 'hero point')}.",
            )
            for name, cost in raises.items()
        ]
        for start in range(0, len(choices), MOST_CHOICES):
            page, more = choices[start : start + MOST_CHOICES], choices[start + MOST_CHOICES :]
            page += [Choice("more", "Another ability")] * bool(more) + [Choice("none", "None")]
            number = play.ask(doer, "Raise which ability by 1?", page)
            if page[number] in choices:
                store_character(doer, growth.improve(hero, list(raises)[start + number]))
                play.mark(doer, "+1", "good", f"{doer.name} now has {page[number].label}.")
            if page[number].id != "more":
                return


class Cement(Act[Sheet]):
    text = "Spend a hero point to keep this for later adventures too."
    group = GROWTH

    def __init__(self, tool: str) -> None:
        self.id, self.label, self._tool = f"keep:{tool}", f"Keep {tool}", tool

    def refusal(self, view: WorldView, doer: Piece) -> str:
        return "" if doer.sheet.hero_points >= growth.CEMENT_COST else "That takes a hero point."

    def perform(self, play: Play, doer: Piece) -> None:
        store_character(doer, growth.cement(character_of(doer), self._tool))
        play.mark(doer, "For keeps", "good", f"{self._tool} is {doer.name}'s for good.")


def deeds(view: WorldView, hero: Piece) -> list[Deed[Sheet]]:
    found: list[Deed[Sheet]] = [FirstAid(), Rest()]
    remedies = {each.name: Remedy(h, each) for h in view.heroes() for each in h.sheet.remedies}
    found += remedies.values()
    if not any(each.tally for each in view.heroes()):
        found.append(Train())
    loose = (tool.name for tool in hero.sheet.tools if tool.name not in character_of(hero).cemented)
    return [*found, *map(Cement, dict.fromkeys(loose))]


def pick_up(play: Play, finder: Piece, treasure: Piece) -> None:
    sheet, name = treasure.sheet, treasure.name
    play.reveal(treasure)
    play.remove(treasure, "taken", f"{finder.name} finds {name}. {treasure.flavor}".strip())
    play.count(finder, "treasures-found")
    for tool in sheet.tools:
        heroes = best_at(play, tool.tag)
        hero = play.choose(
            finder, f"{name} gives +{tool.bonus} to {tool.tag}. Who takes it?", heroes
        )
        hero.sheet.tools += (replace(tool, name=name),)
        play.mark(hero, f"+{tool.bonus} {tool.tag}", "good", f"{hero.name} takes it.")
    for remedy in sheet.remedies:
        finder.sheet.remedies += (replace(remedy, name=name),)
        play.mark(finder, name, "good")
    if sheet.hero_points:
        neediest = min(play.standing(), key=lambda hero: hero.sheet.hero_points)
        outcomes.award_point(play, neediest, sheet.hero_points)


def ready_for_next_adventure(hero: Piece) -> bool:
    """Readies a hero for the next adventure: a week of rest, and any nursing."""
    was, after = hero.sheet, cast.renewed(_rested(hero), AWARD * bool(hero.tally))

    def mended(wounds: Wounds) -> Wounds:
        if was.unnursed or worst(wounds) is Health.DEAD:
            return wounds
        better = (Wound(Health(each.health - 1), each.cause, each.scope) for each in wounds)
        return tuple(each for each in better if each.health)

    # A retainer who is lost is replaced for nothing.
    followers = tuple(
        replace(each, wounds=mended(each.wounds) if each.able or each.sidekick else ())
        for each in after.followers
    )
    tools = tuple(tool for tool in was.tools if tool.name in after.cemented)
    hero.sheet = Sheet(tools=tools, remedies=was.remedies, unnursed=was.unnursed)
    store_character(
        hero, replace(after, wounds=mended(after.wounds), followers=followers, pledges=())
    )
    return not hero.gone and after.health is not Health.DEAD
