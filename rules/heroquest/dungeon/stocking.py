"""What goes into the rooms of a generated dungeon."""

from rules.core.dice import Dice
from rules.core.user_files.keys import Keys
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import Kind, Kinds, Role, of_role, suited_to
from rules.dungeon.play.ruleset import RoomRequest
from rules.heroquest.dungeon.fields import FINALE, LIFELESS
from rules.heroquest.dungeon.sheet import Sheet

STIFFER_WITH_DEPTH = 3
HENCHMAN_FROM = 3  # heroes

_NAMES = (
    "Morwen", "Ulric", "Sabeth", "Grindle", "Oswin", "Thessaly", "Corvane", "Hulda", "Jaspar",
)  # fmt: skip
_EPITHETS = ("the Unyielding", "the Sleepless", "the Proud", "the Grasping", "the Last", "the Cold")


def is_finale(kind: Kind) -> bool:
    return FINALE.read(Keys(kind.traits))


def stock(dice: Dice, kinds: Kinds, need: RoomRequest[Sheet], deal: str) -> list[Thing]:
    """The things for one room.

    Obstacles are dealt from one shuffled deck, so that none repeats until all have come.
    `dice.position` is the place in that deck, so nothing else here may draw from `dice`.
    """

    def suited(role: Role, finale: bool = False, alive: bool = False) -> list[str]:
        among = [kind for kind in of_role(kinds, role) if is_finale(kind) == finale]
        among = [kind for kind in among if not (alive and LIFELESS.read(Keys(kind.traits)))]
        return [kind.name for kind in suited_to(among, need.theme)]

    if need.purpose == "fight":
        deck = Dice(f"{dice.seed} deck").shuffled(suited("monster"))
        stiffer = round(STIFFER_WITH_DEPTH * need.depth + dice.fraction())
        traits = {"modifier": stiffer} if stiffer else {}
        return [Thing(deck[dice.position % len(deck)], traits=traits)]
    dice = Dice(f"{dice.seed} {dice.position} {need.purpose} {need.depth}")

    def any_of(role: Role, finale: bool = False, alive: bool = False) -> str:
        return dice.pick(suited(role, finale, alive))

    if need.purpose == "trap":
        return [Thing(any_of("trap"))]
    if need.purpose == "treasure":
        return [Thing(any_of("treasure")), Thing(any_of("treasure"), party=3)]
    if need.purpose == "quiet":
        return [Thing(any_of("treasure"))] if need.depth and dice.fraction() < 0.4 else []
    return [
        Thing(any_of("monster", finale=True), f"{dice.pick(_NAMES)} {dice.pick(_EPITHETS)}"),
        Thing(any_of("monster", alive=True), party=HENCHMAN_FROM),
        Thing(any_of("bystander")),
    ]
