"""Monsters that turn up by chance: wanderers, and encounters where there is no map."""

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.dungeon.model.adventure import MAX_HEROES, Adventure
from rules.dungeon.model.kinds import Kinds
from rules.dungeon.play.play import Play
from rules.patrol.basics import director
from rules.patrol.basics.senses import rouse
from rules.patrol.content import stocking
from rules.patrol.content.stocking import LEAST_SHARE, OUTNUMBER, SLACK, non_bosses
from rules.patrol.content.strength import USUAL_HERO
from rules.patrol.options import WANDERING
from rules.patrol.sheet import Sheet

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


def wanderers(adventure: Adventure, kinds: Kinds) -> dict[str, int]:
    """The most of each kind that may wander in on a full party of ready-made heroes."""
    budget, most = WANDERERS * USUAL_HERO * MAX_HEROES, MAX_HEROES + OUTNUMBER
    return {
        kind.name: count
        for kind, cost in non_bosses(kinds, adventure.theme)
        if cost > LEAST_SHARE * budget and (count := min(most, int((1 + SLACK) * budget / cost)))
    }


def encounter(play: Play[Sheet]) -> None:
    rolled = play.roll(None, len(ENCOUNTERS), "for what comes (higher is worse)")
    _add_monsters(play, ENCOUNTERS[rolled - 1], rolled, paid=True)
