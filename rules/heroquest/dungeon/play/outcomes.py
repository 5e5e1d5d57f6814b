"""What the degree of a victory or a defeat changes for the rest of the adventure."""

from msgspec.structs import replace

from rules.core.phrases import counted
from rules.dungeon.map.grid import distance
from rules.dungeon.model import events
from rules.heroquest.dungeon import options
from rules.heroquest.dungeon.sheet import (
    MOST_ALARM,
    PER_ALARM,
    Piece,
    Play,
    allies,
    character_of,
    party_sheet,
    store_character,
)
from rules.heroquest.results import Level
from rules.heroquest.tally import Line

BOON = 3
MOST_ALLIES = 2
VIOLENT = ("fight", "force")
KINDLY = ("talk", "heal")  # the approaches that can make a friend

OUTCOMES = {
    Level.COMPLETE_VICTORY: "As major, and the alarm dies away",
    Level.MAJOR_VICTORY: "As minor, with a shortcut",
    Level.MINOR_VICTORY: f"Past, with a +{BOON} boon",
    Level.MARGINAL_VICTORY: "Past",
    Level.TIE: "Try again",
    Level.MARGINAL_DEFEAT: "Hurt",
    Level.MINOR_DEFEAT: "Impaired, and the alarm rises",
    Level.MAJOR_DEFEAT: "Injured, and the alarm rises",
    Level.COMPLETE_DEFEAT: "Dying, and the alarm rises",
}


def raise_alarm(play: Play, cause: Piece) -> None:
    sheet = party_sheet(play)
    if sheet.alarm < MOST_ALARM:
        sheet.alarm += 1
        line = f"The alarm rises! Every resistance is now at +{PER_ALARM * sheet.alarm}."
        play.mark(cause, "Alarm!", "bad", line)


def award_point(play: Play, hero: Piece, points: int = 1) -> None:
    hero.sheet.hero_points += points
    amount = counted(points, "hero point")
    line = f"{hero.name} earns {'a hero point' if points == 1 else amount}."
    play.mark(hero, f"+{amount}", "good", line)


def reward(play: Play, hero: Piece, obstacle: Piece, tag: str, level: Level, bought: bool) -> None:
    """Removes or befriends a beaten obstacle, and gives what the level of victory earns.

    A victory that was `bought` with a hero point earns no hero point.
    """
    friendly = tag in KINDLY and not obstacle.sheet.lifeless and len(allies(play)) < MOST_ALLIES
    joins = friendly and level >= Level.MINOR_VICTORY and play.option(options.ALLIES.id)
    if joins:
        obstacle.side, obstacle.fighting, obstacle.seat = "party", False, hero.seat
        play.count(hero, "friends-made")
        line = f"{obstacle.name} takes a liking to you, and joins the party as an ally."
        play.mark(obstacle, "An ally!", "good", line)
    else:
        remove_obstacle(play, obstacle, tag)
    if level >= Level.MINOR_VICTORY and not joins:
        _give_boon(play, hero, obstacle.sheet.boon or "Flushed with success")
    if level >= Level.MAJOR_VICTORY and not bought and play.option(options.EARNED_POINTS.id):
        award_point(play, hero)
    if level >= Level.MAJOR_VICTORY:
        _show_shortcut(play, hero)
    if level is Level.COMPLETE_VICTORY and party_sheet(play).alarm:
        party_sheet(play).alarm = 0
        play.tell("It was so neatly done that the alarm dies away.")


def tally_id(tag: str) -> str:
    """The id under which a victory by this approach is counted in a hero's tally."""
    return "won-by-might" if tag in VIOLENT else "won-by-wit"


def remove_obstacle(play: Play, obstacle: Piece, tag: str) -> None:
    beaten = tag in VIOLENT
    play.remove(
        obstacle, "beaten" if beaten else "overcome" if obstacle.sheet.lifeless else "left behind"
    )


def _give_boon(play: Play, hero: Piece, name: str) -> None:
    character = character_of(hero)
    store_character(hero, replace(character, pledges=(*character.pledges, Line(name, BOON))))
    line = f"A boon for {hero.name}: {name}, worth +{BOON} in their next contest."
    play.mark(hero, f"Boon +{BOON}", "good", line)


def _show_shortcut(play: Play, hero: Piece) -> None:
    """Makes the nearest secret or locked door an ordinary one, if it is not the story's to open."""
    closed = [square for square in play.grid.doors if play.door(square) in ("secret", "locked")]
    closed = [square for square in closed if square not in play.setup.story_doors]
    if not closed:
        return
    door = min(closed, key=lambda square: distance(square, hero.at))
    how = "the secret door" if play.door(door) == "secret" else "a trick to open the locked door"
    play.world.doors[door] = "shut"
    rooms = sorted(
        play.grid.areas_at(door), key=lambda area: (area not in play.world.visited, area)
    )
    where = play.setup.place_name(max(rooms) if rooms[-1] < 0 else rooms[-1])
    line = f"A shortcut! {hero.name} learns of {how} to {where}."
    if door in play.world.seen:
        play.events.append(events.Opened(door))
    play.mark(hero, "A shortcut!", "good", line)
