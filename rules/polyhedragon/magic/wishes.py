"""What the computer will grant for a Magic Wish."""

from collections.abc import Iterator

from rules.dungeon.delve.common_deeds import uncover
from rules.dungeon.model.state import Choice
from rules.polyhedragon.basics import behaviours
from rules.polyhedragon.basics.behaviours import has
from rules.polyhedragon.basics.harm import heal
from rules.polyhedragon.basics.loot import drive_off, essential, reward, win_over
from rules.polyhedragon.magic.effects import Outcome, Use
from rules.polyhedragon.magic.scouting import spy_on, unvisited
from rules.polyhedragon.sheet import FIGHTER, PROTECTION_POINTS, is_a, missing_hp, needs_healing

FORESEEN = 8  # rooms


def wish(use: Use) -> None:
    wishes = list(_wishes(use))
    choice, grant = wishes[use.play.ask(use.doer, "What do you wish?", [c for c, _ in wishes])]
    use.play.mark(use.doer, "Granted!", "good", f"{use.doer.name} wishes: “{choice.label}!”")
    grant(use)


def _wishes(use: Use) -> Iterator[tuple[Choice, Outcome]]:
    play, target = use.play, use.target
    if target.side == "dungeon":
        yield Choice("befriend", "Be our friend", "It stops fighting, and comes along."), _befriend
    if target.side == "dungeon" or (target.role == "trap" and not essential(play, target)):
        yield Choice("begone", "Begone", "It vanishes for good."), _banish
    if not use.doer.sheet.wished and not play.world.fight:
        yield _TREASURE
    hint = "Full HP and Protection Points for everyone."
    yield Choice("heal", "Make us all well", hint), _make_well
    if not use.doer.sheet.wished and play.world.fight:
        yield _TREASURE
    if not play.mapless:
        hint = "The secrets behind you, and the rooms ahead."
        yield Choice("reveal", "Show us the way", hint), _show_all


def _befriend(use: Use) -> None:
    win_over(use.play, use.target, use.doer, "@ [has|have] always liked you, really.", joins=True)


def _banish(use: Use) -> None:
    if use.target.role == "monster":
        drive_off(use.play, use.target, use.doer, "@ [is|are] simply not there any more.")
    else:
        use.play.remove(use.target, "wished away", f"{use.target.name} is gone.")


def _make_well(use: Use) -> None:
    for friend in use.play.party():
        friend.sheet.conditions = ()
        friend.sheet.points = PROTECTION_POINTS * is_a(friend, FIGHTER)
    heal_party(use, max(map(missing_hp, use.play.party())))


def heal_party(use: Use, amount: int) -> None:
    """Heal all but the undead, whom it would hurt."""
    for friend in use.play.party():
        if needs_healing(friend) and not has(friend, behaviours.UNDEAD):
            heal(use.play, use.doer, friend, amount)


def _treasure(use: Use) -> None:
    use.doer.sheet.wished = True
    reward(use.play, use.doer)


def _show_all(use: Use) -> None:
    play = use.play
    for area in sorted(play.world.visited):
        uncover(play, area)
    rooms = [spy_on(play, room) for room in unvisited(play, use.doer)[:FORESEEN]]
    play.read_aloud("A vision", " ".join(rooms) or "There is nothing left to see.")


_TREASURE = (
    Choice("treasure", "Give me treasure", "A magic treasure, once an adventure."),
    _treasure,
)
