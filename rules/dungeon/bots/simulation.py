"""Parties of bots playing whole adventures, and their tally."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.core.autoplay import STALLED, play_out
from rules.core.dice import Dice
from rules.core.options import usual_options
from rules.core.progress import Report, unreported
from rules.dungeon.bots.bot import Bot
from rules.dungeon.delve.game import Delve
from rules.dungeon.generator.building import generate
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import MAX_HEROES, Adventure, mapless
from rules.dungeon.model.events import Event, FightBegan
from rules.dungeon.model.kinds import Kinds, of_role
from rules.dungeon.model.state import RETREAT, Piece, T
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import Setup, piece_of

USUAL_ROOMS = 10
PACE = 6  # seconds to a decision, for rules that run on real time


@dataclass
class Tally:
    games: int = 0
    won: int = 0
    actions: int = 0
    fights: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)  # those with names
    came_up: set[str] = field(default_factory=set)  # the ids of events, talks, replies and ideas
    stalls: list[int] = field(default_factory=list)  # the games that never ended, or were given up

    def watch(self, events: Sequence[Event]) -> None:
        self.fights += sum(isinstance(event, FightBegan) for event in events)


def sample_party(rules: Ruleset[T], kinds: Kinds, dice: Dice, size: int) -> tuple[Piece[T], ...]:
    """Ready-made heroes at random. None is repeated until all have been used."""
    heroes = dice.shuffled(of_role(kinds, "hero"))
    party = tuple(piece_of(rules, heroes[n % len(heroes)]) for n in range(size))
    for number, hero in enumerate(party[len(heroes) :], start=2):
        hero.name += f" {number}"
    return party


def simulate(
    rules: Ruleset[T],
    games: int,
    seed: int | str,
    heroes: int | None = None,
    adventure: Adventure | None = None,
    rooms: int = USUAL_ROOMS,
    deal: str = "",
    report: Report = unreported,
    as_written: bool = False,
    first: int = 0,
) -> Tally:
    """Each game has a new party, of one to five unless told, and a new dungeon unless given one."""
    tally, kinds = Tally(), library.shipped(rules)
    if adventure:
        kinds = library.all_kinds(rules)[0]
        tally.endings.update({ending.name: 0 for ending in adventure.endings})
    for number in range(first, first + games):
        report("Playing", number - first, games)
        dice = Dice(f"{seed} {number}")
        party = sample_party(rules, kinds, dice, heroes or dice.between(1, MAX_HEROES))
        dungeon = adventure or generate(
            rules, kinds, dice.between(0, 10**9), rooms, party=party, deal=deal
        )
        game = Delve(Setup(rules, dungeon, party, kinds, usual_options(rules.options, as_written)))
        bot = Bot(game, PACE, dice.seed)
        state, actions = play_out(game, [bot] * len(game.players), dice, watch=tally.watch)
        tally.games += 1
        tally.won += state.world.won
        tally.actions += actions
        tally.outcomes[state.world.ending or STALLED] += 1
        tally.endings.update(filter(None, [state.world.story.ending]))
        tally.came_up.update(state.world.story.done)
        if not state.world.ending or (state.world.ending == RETREAT and bot.stumped):
            tally.stalls.append(number)
    return tally


def sample(rules: Ruleset[T], dice: Dice) -> Delve[T]:
    """A short game with a random party, map and options."""
    kinds = library.shipped(rules)
    party = sample_party(rules, kinds, dice, dice.between(1, MAX_HEROES))
    options = frozenset(option.id for option in rules.options if dice.fraction() < 0.5)
    if dice.fraction() < 0.2:
        adventure = mapless(rules.name)
    else:
        deal = dice.pick(["", *rules.deals])
        adventure = generate(rules, kinds, dice.between(0, 10**9), 3, party=party, deal=deal)
    return Delve(Setup(rules, adventure, party, kinds, options, dice.fraction() < 0.3))
