"""The stock behaviours that every Decider entry is made of, shipped or not."""

from dataclasses import dataclass
from typing import Literal

from rules.polyhedragon.basics.conditions import TOAD, suffers
from rules.polyhedragon.sheet import Piece

# What a hero may try. Each tool, spell and trick counts as one or more of these.
Ploy = Literal[
    "talk", "snatch", "hook", "crown", "bribe", "food", "stake", "fire", "light", "sunlight",
    "noise", "mirror", "toy", "beads", "disguise", "grease", "glue", "rope",
]  # fmt: skip
Result = Literal["flee", "destroy", "join", "obey", "ignore", "fool", "delay", "dazzle", "scorch"]
Prey = Literal[
    "nearest", "leader", "weakest", "strongest", "light", "unlit", "richest", "grudge", "casters",
    "even",
]  # fmt: skip


@dataclass(frozen=True)
class Weakness:
    """A ploy has its result if the Dungeon's d20 shows `needs` or more."""

    ploy: Ploy
    needs: int
    result: Result
    words: str


@dataclass(frozen=True)
class Behaviour:
    name: str
    text: str
    hint: str = ""
    weaknesses: tuple[Weakness, ...] = ()
    prey: Prey | None = None
    menace: float = 1.0  # how much harder it makes a fight, for stocking


BEHAVIOURS: dict[str, Behaviour] = {}
STUBBORN_LOSS = 5
BUMBLES = 5  # the most on the Dungeon's die
BORED = 8  # or more on the Dungeon's die
BOWSHOT, FLIGHT = 8, 9  # squares


def _define(
    name: str,
    text: str,
    hint: str = "",
    *weaknesses: tuple[Ploy, int, Result, str],
    prey: Prey | None = None,
    menace: float = 1.0,
) -> Behaviour:
    whole = tuple(Weakness(*each) for each in weaknesses)
    BEHAVIOURS[name] = Behaviour(name, text, hint, whole, prey, menace)
    return BEHAVIOURS[name]


# fmt: off
UNDEAD = _define("undead", "Undead: healing magic does damage.")
BONY = _define(
    "bony", "Obeys whoever wears the crown.", "Old bones will take orders from any crown.",
    ("crown", 1, "join", "@ salute[s] the crown, and fall[s] in behind you."),
)
CROWNED = _define(
    "crowned", "Take the crown, and they all obey you.", "That crown looks loose. Snatch it!",
    ("snatch", 12, "obey", "The crown comes off! @ stand[s] to attention, awaiting orders."),
    ("hook", 1, "obey", "The hook lifts the crown clean off! @ await[s] your orders."),
    prey="leader",
)
SLOW = _define("slow", "Slow. Half speed.", menace=0.8)
STUPID = _define(
    "stupid", "Believes anything.", "Not bright. A good fib might work.",
    ("talk", 9, "delay", "“Look behind you!” @ turn[s] round, and keep[s] looking."),
    ("disguise", 1, "ignore", "@ mistake[s] you for the boss, and stand[s] aside."),
)
FIRE_HATING = _define(
    "fire-hating", "Hates fire. May flee from fire; attacks the torchless first.",
    "Flinches from your torch.",
    ("fire", 6, "flee", "@ cannot bear the fire, and stumble[s] away."),
    prey="unlit", menace=0.8,
)
SWARM = _define(
    "swarm", "An attack kills only one. A frenzy kills one a point.", menace=1.6
)
ANIMAL = _define("animal", "Transform-a-Toad makes it a person.")
HUNGRY = _define(
    "hungry", "Will run after food.", "Keeps sniffing at your lunch.",
    ("food", 4, "flee", "@ chase[s] the lunch round a corner, never to return."),
)
SKITTISH = _define(
    "skittish", "Runs from a bang, or after a toy.", "Jumps at every noise.",
    ("noise", 1, "flee", "@ scatter[s] in a panic."),
    ("toy", 1, "flee", "@ follow[s] the clockwork mouse away into the dark."),
)
LIGHT_LOVING = _define(
    "light-loving", "Attacks whoever has a light, or else the most HP.",
    "Cannot resist a light. Throw one!",
    ("light", 6, "flee", "@ whirl[s] off after the light."),
    ("sunlight", 6, "dazzle", "@ fl[ies|y] round and round in the glare."),
    prey="light",
)
FLYING = _define("flying", f"Flies: {FLIGHT} squares, and over chasms.")
CLEVER = _define("clever", "Clever: no toy or disguise fools it.", menace=1.1)
MEAN = _define("mean", "Picks on the weakest.", prey="weakest", menace=1.2)
THIEVING = _define(
    "thieving", "Steals an item with its first hit.", "Beat it to get your things back."
)
BUMBLING = _define(
    "bumbling", f"Attacks the toughest; on a d20 of 1–{BUMBLES}, hits itself.",
    prey="strongest", menace=0.8,
)
REGENERATING = _define(
    "regenerating", "Regains d20 HP each turn, unless burned since its last.",
    "Every cut closes up, but one old burn has never healed.", menace=1.5,
)
GREEDY = _define(
    "greedy", "Can be bribed; attacks whoever carries most.", "Would do anything for a present.",
    ("bribe", 4, "ignore", "@ pocket[s] the bribe, and wave[s] you through."),
    ("food", 12, "ignore", "@ accept[s] your lunch as a toll, this once."),
    prey="richest",
)
FRIENDLY = _define(
    "friendly", "Joins you for a kind word or a treat.", "Is that a tail wagging? Try talking.",
    ("talk", 6, "join", "@ decide[s] that you are the best friends in the world."),
    ("food", 1, "join", "A sandwich! @ will follow you anywhere."),
    ("toy", 1, "join", "@ fetch[es] the mouse, and want[s] to play all day."),
    prey="grudge", menace=0.5,
)
ALOOF = _define(
    "aloof", f"Loses interest when bored, or on {BORED}+ each turn that it is left alone.",
    "Yawning already. Be boring, or just do nothing.",
    ("talk", 9, "ignore", "You talk about the weather. @ lose[s] all interest."),
    ("toy", 1, "ignore", "@ pounce[s] on the mouse, and forget[s] that you exist."),
    ("beads", 1, "ignore", "@ pat[s] the ball bearings about, and forget[s] that you exist."),
    prey="grudge", menace=0.6,
)
LURKING = _define(
    "lurking", "Attacks whoever steps on it. Passes for treasure.",
    "Very nice indeed. Did one corner just twitch?",
    ("glue", 1, "ignore", "@ [is|are] glued flat to the floor for good."),
)
FLAMMABLE = _define("flammable", "Fire does double damage.", "Looks very dry.", menace=0.9)
BULKY = _define(
    "bulky", "Nobody can get past it.", "With a bit of grease it would slide a long way.",
    ("grease", 6, "flee", "@ shoot[s] off down the passage like a bar of soap."),
    ("food", 1, "delay", "@ stop[s] to digest the lunch, box and all."),
)
ENGULFING = _define("engulfing", "Lose an even number of HP to it, and lose a turn.", menace=1.2)
HOARDING = _define("hoarding", "Has a treasure to win.", "Something glints in there.")
ARMOURED = _define(
    "armoured", "Takes 1 less damage each time.", "Little taps bounce off. Hit hard, or use magic.",
    menace=1.5,
)
WEARABLE = _define("wearable", "Beat it and wear it, to take 1 less damage.")
VAMPIRE = _define(
    "vampire", "Regains the HP it bites. Fears sunlight, stakes, garlic and mirrors; "
    "must be invited.",
    "A torch is a wooden stake, and lunch has garlic in it. And who invited it?",
    ("sunlight", 1, "scorch", "Sunlight! @ smoke[s] and shriek[s]."),
    ("stake", 11, "destroy", "A wooden stake! @ crumble[s] to dust."),
    ("food", 1, "delay", "Garlic sandwiches! @ double[s] up, coughing."),
    ("mirror", 1, "dazzle", "@ stare[s] into the empty mirror in horror."),
    ("beads", 1, "delay", "@ simply must count every ball bearing."),
    ("talk", 14, "flee", "“You are not invited!” @ [has|have] to leave, and [does|do]."),
    prey="strongest", menace=1.4,
)
SPELLCASTER = _define(
    "spellcaster", "Casts spells 1 to 8 with a d20; its Fireball does the roll.",
    "Spells bounce off mirrors, and nobody can cast with a mouthful of glue.",
    ("mirror", 4, "flee", "The spell bounces back! @ hop[s] away, a very old toad."),
    ("glue", 1, "delay", "@ can only say “Mmf!”"),
    prey="casters", menace=1.8,
)
PETRIFYING = _define(
    "petrifying", "Whoever it hurts turns to stone if left on an odd number of HP.",
    "So many eyes, and no eyelids. What if it saw itself, or a bright light?",
    ("mirror", 4, "destroy", "@ meet[s] [its|their] own gaze, and turn[s] to stone."),
    ("sunlight", 6, "dazzle", "Every eye waters at once. @ reel[s]."),
    ("light", 6, "dazzle", "Every eye waters at once. @ reel[s]."),
    prey="even", menace=1.8,
)
UNBEATABLE = _define(
    "unbeatable",
    "Cannot be beaten, but might be tricked. Has no HP, but Suspicion: 1, and 1 for each hero.",
    "Swords are useless, but it is terribly vain. Talk, or offer it something.",
    ("talk", 10, "fool", ""),
    ("disguise", 1, "fool", "You are the Royal Inspector of Hoards. @ stand[s] up straight."),
    ("mirror", 1, "fool", "@ cannot look away from that handsome face."),
    ("toy", 4, "fool", "A mouse! @ leap[s] up, squealing."),
    ("bribe", 1, "fool", "“There is far more where that came from: just outside.”"),
    ("food", 9, "fool", "“Heroes taste just like this, only worse.” @ pull[s] a face."),
    prey="richest", menace=1.5,
)
SHOOTING = _define("shooting", f"Attacks from up to {BOWSHOT} squares off.", menace=1.1)
FURIOUS = _define("furious", "Attacks twice a turn.", menace=1.8)
STUBBORN = _define(
    "stubborn",
    f"Boss: a finishing trick does {STUBBORN_LOSS} damage. Never loses two turns running.",
    menace=1.2,
)
# fmt: on
# These bend the author's rules of a fight, so they are switched by an option.
QUIRKY = (THIEVING, BUMBLING, ENGULFING, FLAMMABLE, FURIOUS, STUBBORN)
# The first sentence of each of these is the author's rule. All other texts are house rules.
WRITTEN = (
    *(UNDEAD, CROWNED, SLOW, FIRE_HATING, SWARM, ANIMAL, LIGHT_LOVING, REGENERATING),
    *(LURKING, ARMOURED, WEARABLE, SPELLCASTER, PETRIFYING, UNBEATABLE),
)


def as_written(behaviour: Behaviour) -> str:
    """The start of its text that the rulebook gives."""
    return f"{behaviour.text.partition('.')[0]}." * (behaviour in WRITTEN)


def behaviours_of(piece: Piece) -> list[Behaviour]:
    return [BEHAVIOURS[name] for name in piece.sheet.behaviours if name in BEHAVIOURS]


def has(piece: Piece, behaviour: Behaviour) -> bool:
    return behaviour.name in piece.sheet.behaviours


def lose(piece: Piece, behaviour: Behaviour) -> None:
    piece.sheet.behaviours = tuple(b for b in piece.sheet.behaviours if b != behaviour.name)


def uses(piece: Piece, behaviour: Behaviour) -> bool:
    """Whether it has the behaviour and is not a toad, which has no powers."""
    return has(piece, behaviour) and not suffers(piece, TOAD)


def weakness_to(monster: Piece, *ploys: Ploy) -> Weakness | None:
    """Its weakness to the first of these ploys that works on it."""
    if monster.side != "dungeon":
        return None
    own = [weakness for each in behaviours_of(monster) for weakness in each.weaknesses]
    if has(monster, UNBEATABLE):
        own = list(UNBEATABLE.weaknesses)
    return next((each for ploy in ploys for each in own if each.ploy == ploy), None)
