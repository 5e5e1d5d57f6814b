"""Traps: very obvious, and in the way."""

from dataclasses import dataclass

from rules.core.phrases import the
from rules.dungeon.play.deeds import ActOn
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics import behaviours, conditions
from rules.polyhedragon.basics.behaviours import Ploy, uses
from rules.polyhedragon.basics.conditions import afflict, suffers
from rules.polyhedragon.basics.harm import hurt_by_own_die
from rules.polyhedragon.basics.rolls import needed, succeeds
from rules.polyhedragon.sheet import Piece, Sheet, phrase

NEVER = 99
SLIPPERY = 5  # how much harder a greasy trap is to get past


@dataclass(frozen=True)
class Trap:
    """`needs` has what the Dungeon's die must show for each of the `WAYS` past."""

    text: str
    hint: str
    sprung: str
    needs: tuple[int, int, int]
    foiled: dict[Ploy, str]


_SPRUNG = "It goes off with nobody near, and does not reset."
_SET_OFF: dict[Ploy, str] = {"toy": _SPRUNG, "beads": _SPRUNG, "noise": _SPRUNG}
TRAPS = {
    "pit": Trap(
        "A big hole that is hard to cross.",
        "A long leap, or a job for a rope.",
        "@ tumble[s] into the pit, and climb[s] out.",
        (11, 13, NEVER),
        {
            "rope": "The rope makes a bridge.",
            "hook": "The hook bites into the roof, and everyone swings over.",
            "glue": "With sticky hands, everyone can climb along the wall.",
        },
    ),
    "spikes": Trap(
        "Spikes come up if you step here.",
        "It only goes off if you touch it, and it is not very wide.",
        "Spikes shoot up under @!",
        (4, 9, NEVER),
        {"glue": "The spikes are glued into their holes.", "food": _SPRUNG, **_SET_OFF},
    ),
    "arrows": Trap(
        "It shoots arrows at head height.",
        "All the holes are up at head height. None is lower.",
        "Arrows whistle out at @!",
        (NEVER, 15, 1),
        {
            "glue": "The holes are plugged with glue.",
            "grease": "Everyone slides underneath, very fast.",
            "fire": "The bowstrings burn through.",
            **_SET_OFF,
        },
    ),
}


def spring(play: Play[Sheet], victim: Piece, trap: Piece) -> None:
    how = trap.sheet.trap
    play.reveal(trap)
    if how == "arrows" and suffers(victim, conditions.TOAD):
        play.tell("The arrows sail high over the toad.")
    elif how == "arrows" or not uses(victim, behaviours.FLYING):
        play.strike(trap, victim.at, "shot" if how == "arrows" else "blow")
        play.tell(phrase(victim, TRAPS[how].sprung))
        hurt_by_own_die(play, victim, "trap")


def make_safe(play: Play[Sheet], hero: Piece, trap: Piece, words: str) -> None:
    trap.role = "scenery"
    afflict(play, trap, conditions.SAFE)
    play.mark(trap, "Safe!", "good", words)
    play.count(hero, "traps-foiled")


def foiled_by(trap: Piece, ploys: tuple[Ploy, ...]) -> str:
    """The log's line for the first of these ploys that makes it safe; empty if none does."""
    foiled = TRAPS[trap.sheet.trap].foiled if trap.role == "trap" else {}
    return next((foiled[ploy] for ploy in ploys if ploy in foiled), "")


class GetPast(ActOn[Sheet]):
    group = "Get past"

    def __init__(self, id: str, label: str, text: str) -> None:
        self.id, self.label, self.text = id, label, text

    def needs(self, hero: Piece, trap: Piece) -> int:
        needs = TRAPS[trap.sheet.trap].needs[WAYS.index(self)]
        return needed(hero, needs + SLIPPERY * suffers(trap, conditions.GREASY), nimble=True)

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return target.role == "trap"

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        play.tell(f"{doer.name} tries to {self.label.lower()} {the(target.name)}.")
        if succeeds(play, "getting past", self.needs(doer, target)):
            make_safe(play, doer, target, "Made it! Now everyone knows the way past.")
        else:
            spring(play, doer, target)


WAYS = (
    GetPast("leap-over", "Leap over", "Take a run and jump, then help the others across."),
    GetPast(
        "edge-round", "Edge round", "Shuffle along the wall, and show the others where to tread."
    ),
    GetPast("crawl-under", "Crawl under", "Lead everyone past on hands and knees."),
)
