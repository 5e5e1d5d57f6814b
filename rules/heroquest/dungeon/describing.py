"""What the screen and the cards say about each piece."""

from collections import Counter
from functools import lru_cache

from rules.core.phrases import listed
from rules.dungeon.model.descriptions import CardContent, Gauge, Summary, plain_facts, role_label
from rules.dungeon.model.speech import card_words
from rules.heroquest.characters.character import TAGS, Ability, AbilityKind, Character, best, rated
from rules.heroquest.characters.growth import STARTING_HERO_POINTS
from rules.heroquest.characters.health import IMPAIRED_PERCENT, INJURED_PERCENT, Health, worst
from rules.heroquest.contest import queries
from rules.heroquest.contest.state import Status
from rules.heroquest.dungeon.options import MIGHTY_LEADER
from rules.heroquest.dungeon.play import abilities, obstacles
from rules.heroquest.dungeon.play.finale_contestants import resistance_modifiers
from rules.heroquest.dungeon.play.outcomes import BOON
from rules.heroquest.dungeon.play.questions import wound_words
from rules.heroquest.dungeon.sheet import PER_ALARM, Piece, WorldView, character_of, party_sheet
from rules.heroquest.ratings import DEFAULT_RESISTANCE, tenth, write_rating

_STATUSES = {Status.LEAVING: "Leaving", Status.WITHDRAWN: "Withdrawn", Status.DEFEATED: "Down"}
TALLIES = {
    "won-by-might": "Won by might",
    "won-by-wit": "Won by wit",
    "friends-made": "Friends made",
    "hero-points-spent": "Hero points spent",
    "treasures-found": "Treasures found",
    "wounds": "Wounds",
}


def _group(piece: Piece) -> str:
    if piece.role != "monster":
        return role_label(piece)
    return "Finale" if piece.sheet.finale else "Obstacle" if piece.sheet.lifeless else "Opponent"


def _keywords(hero: Character) -> str:
    keywords = [each.name for each in hero.abilities if each.kind is AbilityKind.KEYWORD]
    return ", ".join(reversed(keywords)) or "Hero"


@lru_cache(maxsize=32)
def _strengths(hero: Character) -> tuple[tuple[str, str, str], ...]:
    """The best ability for each approach, after wounds, the highest first."""
    found = [(tag, name, rated(hero, name).value) for tag in TAGS if (name := best(hero, tag))]
    found.sort(key=lambda each: -each[2])
    return tuple((tag.capitalize(), name, write_rating(value)) for tag, name, value in found)


def _flaws(hero: Character) -> list[str]:
    flaws = (each for each in hero.abilities if each.kind is AbilityKind.FLAW and each.tags)
    return [f"Flaw: {each.name}, −{tenth(each.rating)} to {listed(each.tags)}." for each in flaws]


def _wounds(hero: Character) -> list[str]:
    wounds = Counter(wound_words(wound).capitalize() for wound in hero.wounds)
    return [f"{words} ×{many}" if many > 1 else words for words, many in wounds.items()]


def _health(hero: Character) -> Gauge:
    """The state of health by name, with what wounds take off every ability."""
    felt = Counter(wound.health for wound in hero.wounds if not wound.scope)
    share = INJURED_PERCENT if felt[Health.INJURED] else IMPAIRED_PERCENT * felt[Health.IMPAIRED]
    costs = [f"−{share}%"] * bool(share) + [f"−{felt[Health.HURT]}"] * bool(felt[Health.HURT])
    words = " ".join([str(hero.health).capitalize(), *costs * (hero.health < Health.DYING)])
    return Gauge("Health", max(0, Health.DYING - hero.health), int(Health.DYING), words)


def _remedy_text(remedy: Ability) -> str:
    return (
        f"Heals once, as minor magic at {write_rating(remedy.rating)}: win a contest against "
        f"{DEFAULT_RESISTANCE}, and each wound mends by a step."
    )


def _treasure_lines(piece: Piece) -> list[str]:
    sheet = piece.sheet
    return [
        *plain_facts(piece),
        *(f"A tool: +{tool.bonus} to {tool.tag}." for tool in sheet.tools),
        *map(_remedy_text, sheet.remedies),
        *[f"Hero points: +{sheet.hero_points}."] * bool(sheet.hero_points),
    ]


def _in_finale(view: WorldView, piece: Piece) -> tuple[list[Gauge], list[str]]:
    """A piece's AP gauge and conditions, if it is in a finale."""
    showdown = party_sheet(view).showdown
    if not showdown or piece.id not in showdown.pieces:
        return [], []
    seat = showdown.seat(piece)
    standing = showdown.state.standings[seat]
    conditions = [_STATUSES[standing.status]] if standing.status in _STATUSES else []
    if not standing.start:
        # They depend on the approach that the heroes choose, so any gauge would be a guess.
        return [], conditions or ["AP not set"]
    now = standing.ap.value
    return [Gauge("AP", max(0, now), max(now, standing.start))], conditions


def _current_character(view: WorldView, hero: Piece) -> Character:
    """A hero's character, with any healing and wounds from the finale in progress."""
    showdown = party_sheet(view).showdown
    if not showdown or hero.id not in showdown.pieces:
        return character_of(hero)
    return queries.character(showdown.terms, showdown.state, showdown.seat(hero))


def summary(view: WorldView, piece: Piece) -> Summary:
    sheet = piece.sheet
    gauges, conditions = _in_finale(view, piece)
    alarm = [f"Alarm +{PER_ALARM * party_sheet(view).alarm}"] * bool(party_sheet(view).alarm)
    calm = not view.world.fight
    if piece.role == "hero":
        hero = _current_character(view, piece)
        points = sheet.hero_points
        gauges = gauges or [_health(hero)]
        gauges.append(Gauge("Hero points", points, max(points, STARTING_HERO_POINTS)))
        conditions += _wounds(hero)
        conditions += (
            f"Boon +{line.amount}" for line in hero.pledges if not party_sheet(view).showdown
        )
        conditions += alarm if calm and piece.id == view.world.leader else ()
        items = [f"{tool.name} (+{tool.bonus} {tool.tag})" for tool in sheet.tools]
        items += (remedy.name for remedy in sheet.remedies)
        facts = [f"{tag}: {name} {rating}" for tag, name, rating in _strengths(hero)]
        facts += (f"{f.name} follows, and is {worst(f.wounds)}." for f in hero.followers)
        return Summary(_keywords(hero), gauges, conditions, items, [*facts, *_flaws(hero)])
    if piece.side == "party":
        facts = [f"+{tenth(each.rating)} to {each.tag}" for each in sheet.approaches]
        return Summary("Ally", facts=[f"Gives every hero {listed(facts)}."])
    if not sheet.approaches:
        return Summary(_group(piece), facts=_treasure_lines(piece))
    return Summary(
        " · ".join([_group(piece), *alarm]), gauges, conditions, facts=_approach_lines(view, piece)
    )


def _approach_lines(view: WorldView, obstacle: Piece) -> list[str]:
    """Each approach with its resistance; outside a finale, also who is likeliest to manage it."""
    stiffer = sum(line.amount for line in abilities.resistance_modifiers(view, obstacle))
    simple = view.in_sight(obstacle) and not (obstacle.sheet.finale or party_sheet(view).showdown)
    if showdown := party_sheet(view).showdown:
        stiffer = sum(line.amount for line in resistance_modifiers(view, obstacle, showdown.heroes))
    lines = []
    for approach in obstacle.sheet.approaches:
        line = f"{approach.tag.capitalize()} {write_rating(approach.rating + stiffer)}"
        heroes = view.standing() if simple else []
        ways = [w for hero in heroes for w in obstacles.attempts_at(view, hero, obstacle, approach)]
        if likeliest := max(ways, key=lambda attempt: attempt.chance, default=None):
            lines.append(f"{line}: {likeliest.hero.name.split()[0]} {likeliest.chance:.0%}")
        else:
            lines.append(f"{line}: {approach.against}")
    return lines


def card(piece: Piece) -> CardContent:
    sheet, subtitle = piece.sheet, ""
    stats: list[tuple[str, str]] = []
    text, table = _treasure_lines(piece), []
    text += ["Takes no part in a contest, and may need rescuing."] * (piece.role == "bystander")
    text += card_words(sheet.talk)
    if piece.role == "hero":
        hero = character_of(piece)
        subtitle, stats = _keywords(hero), [("Hero points", str(sheet.hero_points))]
        strengths = _strengths(hero)
        text = [f"Best at {listed([tag.lower() for tag, *_ in strengths[:3]])}."] * bool(strengths)
        text += _flaws(hero)
        text += [f"Wounds: {listed(_wounds(hero)).lower()}."] * bool(hero.wounds)
        text += (f"{tool.name}: +{tool.bonus} to {tool.tag}." for tool in sheet.tools)
        text += (f"{each.name}: {_remedy_text(each)}" for each in sheet.remedies)
        table = [("For", "Ability", "Rating"), *strengths]
    elif sheet.approaches:
        stats = [
            (each.tag.capitalize(), write_rating(each.rating + sheet.modifier))
            for each in sheet.approaches
        ]
        text = [f"{each.tag.capitalize()}: {each.how}." for each in sheet.approaches]
        text += ["A finale: a group extended contest."] * sheet.finale
        text += [f"Boon (+{BOON}): {sheet.boon}."] * bool(sheet.boon)
    sort = "opponent" if piece.role == "monster" else piece.role
    words = _group(piece), piece.name, subtitle, stats, text, table, piece.flavor
    kept = piece.role == "treasure" and bool(sheet.tools or sheet.remedies)
    return CardContent(*words, piece.look, sort=sort, kept=kept)


def referee_notes(piece: Piece) -> list[str]:
    sheet = piece.sheet
    said = [
        ("Finale", "this is an extended contest, for AP, and it is the leader." * sheet.finale),
        (MIGHTY_LEADER.mark, MIGHTY_LEADER.text * sheet.finale),
        *((f"Won by {approach.tag}", approach.won) for approach in sheet.approaches),
        ("The hard way", sheet.hard_way),
    ]
    return [f"{lead}: {words}" for lead, words in said if words]
