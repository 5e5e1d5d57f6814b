"""The Dungeon Guy, who turns up in his own game to advise and to nag."""

from rules.dungeon.model.state import Piece
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.heroes.options import NAGGING, RETREAT
from rules.heroes.sheet import Sheet, die, running

NAME = "The Dungeon Guy"
NAG_SECONDS = 45
TICK_SECONDS = 15  # how often he checks whether to nag

_NAGS = (
    "Take your time. The monsters are not getting any younger.",
    "I have a lightning bolt here, and nowhere to put it.",
    "Fine. Wake me when somebody does something.",
)
_REMARKS = {
    "first kill": ["Every monster you slay is 1 more SKILL, {name}. More SKILL, bigger die. Next!"],
    "power-up": ["That wears off in real seconds, {name}. Real ones. Run!", "Tick, tock, {name}."],
    "retreat": ["I saw that.", "Ah, the famous backwards charge.", "They will still be there."],
    "death": [
        "Oh dear. And I had only just learned {name}’s name.",
        "{name} should have rolled higher. I always say so.",
        "Do not step on {name} on your way past.",
    ],
    "godhood": ["Congratulations, {name}. Mind your head on the clouds."],
}


def remark(play: Play[Sheet], occasion: str, hero: Piece[Sheet]) -> None:
    if _present(play):
        lines = _REMARKS[occasion]
        # A different line each time, without spending a roll on it.
        line = lines[(len(play.world.visited) + hero.id) % len(lines)]
        play.speak(NAME, "dungeon-guy", line.format(name=hero.name))


def watching(view: WorldView[Sheet]) -> bool:
    """Whether he has a nag left. After the last, he waits until the party moves again."""
    return _present(view) and view.walker().sheet.dawdled < NAG_SECONDS * len(_NAGS)


def wait(play: Play[Sheet], seconds: int) -> None:
    if not watching(play):
        return
    sheet = play.walker().sheet
    nagged = sheet.dawdled // NAG_SECONDS
    sheet.dawdled += seconds
    if sheet.dawdled // NAG_SECONDS > nagged:
        play.speak(NAME, "dungeon-guy", f"{_NAGS[nagged]} {_advice(play)}".rstrip())


def _present(view: WorldView[Sheet]) -> bool:
    """Whether the computer speaks for him. A human Dungeon Guy does their own nagging."""
    return view.option(NAGGING.id) and not view.setup.refereed and not view.mapless


def _advice(view: WorldView[Sheet]) -> str:
    best = max(view.heroes(), key=lambda hero: hero.sheet.skill)
    if monsters := view.fighters():
        weakest = min(monsters, key=lambda monster: monster.sheet.skill)
        ours, theirs = die(best.sheet.skill), die(weakest.sheet.skill)
        if 2 * ours <= theirs and view.option(RETREAT.id):
            return f"A d{ours} against a d{theirs}? Retreat, and pick on something smaller."
        return f"{best.name} has a d{ours}, and {weakest.name} a d{theirs}. Get in there."
    if any(running(hero.sheet) for hero in view.heroes()):
        return "Your power-up is running out."
    if any(piece.known and piece.role == "treasure" for piece in view.pieces()):
        return "You have left treasure lying about."
    return "Doors do not open themselves."
