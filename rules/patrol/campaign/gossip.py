"""What the town says of a party's adventures."""

from rules.dungeon.model.story import News
from rules.dungeon.saves.party import Party, Tale
from rules.patrol.sheet import Sheet

# Those who pass on news that nobody in the story tells, and what they say of a win or a loss.
TOWNSFOLK = (
    (
        "The baker",
        "villager",
        "“{adventure}”! Nobody in my queue talks of anything else. Well done, {hero}!",
        "I heard about “{adventure}”. Never mind, {hero}. My first loaf was a brick.",
    ),
    (
        "The captain",
        "captain",
        "I have read the report on “{adventure}” twice, {hero}. The Patrol is proud of you.",
        "So “{adventure}” is not over yet. You came home, {hero}, and that is the first rule.",
    ),
    (
        "A small admirer",
        "child",
        "We played “{adventure}” all day at school, and I got to be {hero}!",
        "Will you try “{adventure}” again, {hero}? You can borrow my lucky stick.",
    ),
)
WELCOME = News(
    "Come back with a story, and we will all turn out to hear it.",
    "The captain",
    {"like": "captain"},
)


def tales(party: Party[Sheet]) -> list[Tale]:
    """The latest of each adventure, latest first. An older file has only the names of its wins."""
    every = [*(Tale(name, True) for name in party.won), *party.tales]
    latest: dict[str, Tale] = {}
    for tale in reversed(every):
        latest.setdefault(tale.adventure, tale)
    return list(latest.values())


def talk_of_the_town(party: Party[Sheet]) -> list[News]:
    """The freshest first. Each has a speaker, and each adventure has at least one."""
    talk: list[News] = []
    told = tales(party)
    for tale, number in zip(told, range(len(told) - 1, -1, -1), strict=True):
        hero = party.heroes[number % len(party.heroes)].name
        for turn, news in enumerate(tale.news or [News("")]):
            who, like, won, lost = TOWNSFOLK[(number + turn) % len(TOWNSFOLK)]
            usual = (won if tale.won else lost).format(adventure=tale.adventure, hero=hero)
            talk.append(news if news.who else News(news.words or usual, who, {"like": like}))
    return talk or [WELCOME]


def tidings(party: Party[Sheet]) -> str:
    """What the town crier calls out."""
    if not (told := tales(party)):
        return "The Monster Patrol has new recruits."
    tale = told[0]
    how = f"“{tale.ending}”" if tale.ending else "a victory" if tale.won else "a long walk home"
    return f"{tale.adventure} has ended in {how}."
