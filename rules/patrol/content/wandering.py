"""Monsters that turn up by chance: wanderers, and encounters where there is no map."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.dungeon.model.adventure import MAX_HEROES, Adventure
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.play.play import Play
from rules.patrol.basics import director
from rules.patrol.basics.senses import rouse
from rules.patrol.content import stocking
from rules.patrol.content.stocking import OUTNUMBER, SLACK, non_bosses
from rules.patrol.content.strength import USUAL_HERO, party_might
from rules.patrol.options import WANDERING
from rules.patrol.sheet import Piece, Sheet

WANDERING_DIE = 6
WANDERERS = 0.3  # of the party's might
ENCOUNTERS = (0.25, 0.3, 0.35, 0.4, 0.4, 0.45, 0.45, 0.5, 0.5, 0.55, 0.6, 0.7)  # by a d12


def wanderer_comes(play: Play[Sheet], risk: int) -> bool:
    """`risk` is the highest roll that brings one. As written, none comes unless the director
    says so."""
    answers = {"no": "Nothing comes", "yes": "A monster comes"}
    if play.option(WANDERING.id):
        answers = {"roll": f"Roll for it ({risk} in {WANDERING_DIE})"} | answers
    answer = list(answers)[director.ask(play, "Does a monster wander in?", answers)]
    if answer != "roll":
        return answer == "yes"
    why = f"for a wandering monster (comes on {' or '.join(map(str, range(1, risk + 1)))})"
    return play.roll(None, WANDERING_DIE, why) <= risk


def _add_monsters(play: Play[Sheet], share: float, rolled: int, paid: bool) -> bool:
    """Add a band of monsters, seeded by the roll and the state so that a replay matches."""
    setup = play.setup
    dice = Dice(f"{rolled} {max(play.world.pieces)} {[h.sheet.health for h in play.heroes()]}")
    theme = None if play.mapless else setup.adventure.theme
    things = stocking.band(dice, setup.stock, play.heroes(), share, theme)
    if things and paid and dice.fraction() < share:
        prize = stocking.pick_prize(dice, setup.stock, 150 * share)
        things[0] = replace(things[0], traits={"holds": prize})
    for thing in things:
        monster = play.add(thing)
        monster.sheet.asleep = monster.sheet.ambush = False
        if not paid:
            monster.sheet.coins, monster.sheet.holds = 0, ()
        rouse(play, monster)
    return bool(things)


def wander_in(play: Play[Sheet], line: str) -> bool:
    """Whether any monster came. Wanderers carry nothing, so it never pays to wait for them."""
    play.tell(line)
    return _add_monsters(play, WANDERERS, 0, paid=False)


def wanderers(
    adventure: Adventure, stock: Kinds, party: Sequence[Piece]
) -> list[tuple[Kind, list[int]]]:
    """Who may wander in, weakest first, with how many come for each size of party from one up."""
    hero = party_might(party) / len(party) if party else USUAL_HERO
    ranks = sorted(non_bosses(stock, adventure.theme), key=lambda rank: rank[1])

    def how_many(cost: float, heroes: int) -> int:
        afforded = int((1 + SLACK) * WANDERERS * hero * heroes / cost)
        return min(heroes + OUTNUMBER, max(afforded, cost == ranks[0][1]))

    rows = [(kind, [how_many(cost, n + 1) for n in range(MAX_HEROES)]) for kind, cost in ranks]
    return [(kind, counts) for kind, counts in rows if any(counts)]


def encounter(play: Play[Sheet]) -> None:
    rolled = play.roll(None, len(ENCOUNTERS), "for what comes (higher is worse)")
    _add_monsters(play, ENCOUNTERS[rolled - 1], rolled, paid=True)
