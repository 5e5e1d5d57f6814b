"""What items do: the torch, the lunch, the Thief's twelve tools, and magic treasure."""

from dataclasses import replace

from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics import behaviours, conditions, harm
from rules.polyhedragon.basics.behaviours import Weakness, has, uses
from rules.polyhedragon.basics.conditions import EXPOSED_BONUS, afflict
from rules.polyhedragon.basics.items import TORCH
from rules.polyhedragon.basics.loot import reward
from rules.polyhedragon.basics.rolls import needed, succeeds
from rules.polyhedragon.basics.traps import make_safe
from rules.polyhedragon.basics.tricks import burn, command, outwit
from rules.polyhedragon.magic import spells
from rules.polyhedragon.magic.effects import Effect, Use, afflicts
from rules.polyhedragon.magic.scouting import spy_on, unvisited
from rules.polyhedragon.magic.wishes import heal_party
from rules.polyhedragon.options import OLDER_QUESTIONS, SHARP_TOOLS
from rules.polyhedragon.sheet import Item, Piece, Sheet, needs_healing, phrase

THROW = 6  # squares
TOOL_DIE = 6
DISGUISE_NEEDS, LUNCH_NEEDS = 6, 11
SPIED = 2  # rooms
SPILL = 3  # squares that ball bearings roll
_BUT_A_BOSS = f"A boss only takes {behaviours.STUBBORN_LOSS} damage and loses a turn."


def _set_alight(use: Use, damage: int, turns: int) -> None:
    burn(use.play, use.doer, use.target, damage, "weapon")
    use.afflict(conditions.BURNING, turns, "@ [is|are] on fire.")


def _damage(use: Use, why: str, bonus: int = 0) -> int:
    if use.sharp:
        damage = use.play.roll(use.doer, TOOL_DIE, why) + bonus
    else:
        damage = harm.roll_attack(use.play, use.doer)
    harm.record_blow(use.play, use.target, damage)
    return damage


def _tinderbox(use: Use) -> None:
    _set_alight(use, _damage(use, "for the blaze"), 2)


def _new_torches(use: Use) -> None:
    for hero in use.play.heroes():
        hero.sheet.doused = False
        hero.sheet.kit += (TORCH,) * (TORCH not in hero.sheet.kit)
    use.play.mark(use.doer, "Torches!", "good", "Rags, sticks and a spark: a torch for everyone.")


def _sees_through(use: Use) -> bool:
    if not has(use.target, behaviours.CLEVER):
        return False
    question = phrase(use.target, "[Is|Are] @ too clever to fall for that?")
    asked = not use.play.option(OLDER_QUESTIONS)
    if asked and use.play.ask_referee(question, {"yes": "Yes", "no": "No"}):
        return False
    use.tell("@ [is|are] far too clever to fall for that.")
    return True


def _lunch(use: Use) -> None:
    if _sees_through(use):
        return
    if succeeds(use.play, "the throw", needed(use.doer, LUNCH_NEEDS)):
        use.afflict(conditions.BUSY, 1, "Splat! @ stop[s] to pick off the egg and cress.")
    else:
        use.tell("It lands butter side down, nowhere near.")


def _mouse(use: Use) -> None:
    if not _sees_through(use):
        use.afflict(conditions.BUSY, 3, "@ chase[s] the clockwork mouse in circles.")


def _disguise(use: Use) -> None:
    if _sees_through(use):
        return
    if succeeds(use.play, "the disguise", needed(use.doer, DISGUISE_NEEDS)):
        words = "@ take[s] you for a visiting inspector, and stand[s] aside."
        outwit(use.play, use.doer, use.target, Weakness("disguise", 1, "ignore", words))
    else:
        use.tell("The moustache falls off.")


def _hook(use: Use) -> None:
    target = use.target
    if has(target, behaviours.HOARDING):
        behaviours.lose(target, behaviours.HOARDING)
        use.tell("The hook fishes something out of @!")
        reward(use.play, use.doer)
    harm.hurt(use.play, target, _damage(use, "to hook"), "weapon", use.doer)
    use.afflict(conditions.SLIPPING, 1, "@ [is|are] yanked clean over.")


def _bearings(use: Use) -> None:
    play = use.play
    for monster in play.fighters():
        if play.distance(monster, use.target) > SPILL or has(monster, behaviours.UNBEATABLE):
            continue
        if uses(monster, behaviours.FLYING):
            play.tell(f"The ball bearings roll under {monster.name}.")
        else:
            afflict(play, monster, conditions.SLIPPING, 2, "@ go[es] head over heels.")


def _scout(use: Use) -> None:
    for room in unvisited(use.play, use.doer)[:SPIED]:
        use.play.read_aloud("Through a crack in the wall", spy_on(use.play, room))


def _knife(use: Use) -> None:
    harm.hurt(use.play, use.target, _damage(use, "to throw", 2), "weapon", use.doer)


def _jam(use: Use) -> None:
    make_safe(use.play, use.doer, use.target, "The knife jams the works, and snaps.")


def _blast(use: Use) -> None:
    with use.play.uninterrupted():
        for monster in use.play.fighters():
            harm.hurt(use.play, monster, use.amount, "magic", use.doer)


def _lull(use: Use) -> None:
    for monster in use.play.fighters():
        if not harm.shrugs_off(use.play, monster):
            afflict(use.play, monster, conditions.BUSY, use.amount, "@ nod[s] off.")


def _charm(use: Use) -> None:
    words = "@ [has|have] never met such lovely people."
    outwit(use.play, use.doer, use.target, Weakness("talk", 1, "join", words))


def _heal(use: Use) -> None:
    harm.heal(use.play, use.doer, use.target, use.amount)


def _command(use: Use) -> None:
    command(use.play, use.doer)


# fmt: off
TOOLS = (
    Effect(
        "torch", "Torch",
        "Gives light, and costs no turn to put out or relight. Throw it for 1 fire damage, and "
        "the foe burns for 2 turns.", "fire",
        lambda use: _set_alight(use, 1, 2), ploys=("stake", "light", "fire"), reach=THROW,
        like="torch",
    ),
    Effect(
        "lunch", "Lunch",
        f"Garlic, egg and cress. Throw it: on a d20 of {LUNCH_NEEDS}+ a foe loses a turn. "
        "It heals nothing.",
        "shot", _lunch, ploys=("food",), reach=THROW, chancy=True, like="lunch",
    ),
    Effect(
        "tinderbox", "Tinderbox",
        "Attack with fire, and the foe burns for 2 turns. Or make everyone a new torch.", "fire",
        _tinderbox, _new_torches, ploys=("fire",), reach=1, like="fire",
        sharp="The attack does d6 damage.",
    ),
    Effect(
        "candle", "Candle",
        "Slip it under a foe: 1 fire damage, and it burns for 5 turns.",
        "fire", lambda use: _set_alight(use, 1, 5), ploys=("light", "fire"), reach=THROW,
        like="candle",
    ),
    Effect(
        "mirror", "Mirror",
        "Dazzles a foe for 2 turns. Some monsters should never see themselves.", "light",
        afflicts(conditions.DAZZLED, 2, "A flash of light, right in the eyes! @ blink[s]."),
        ploys=("mirror",), like="mirror",
    ),
    Effect(
        "rope", "Rope", "Ties up a foe for 3 turns, or bridges a pit.", "shot",
        afflicts(conditions.STUCK, 3, "@ [is|are] tied up like a parcel."),
        ploys=("rope",), reach=4, like="rope",
    ),
    Effect(
        "fish hook", "Fish hook",
        "An attack that also costs a foe a turn. Or fish for crowns and treasure.",
        "shot", _hook, thing=lambda use: spells.fetch(use, "The hook reels in @."),
        ploys=("hook",), reach=THROW, like="fish-hook",
        sharp="The attack does d6 damage.",
    ),
    Effect(
        "disguise", "Disguise",
        f"On a d20 of {DISGUISE_NEEDS}+ a foe lets the party be, unless it is clever. "
        f"{_BUT_A_BOSS}", "words",
        _disguise, ploys=("disguise",), chancy=True, like="mask",
    ),
    Effect(
        "grease", "Grease",
        "A foe loses a turn. Frees a stuck friend.",
        "goo", spells.grease, spells.grease, ploys=("grease",), reach=THROW, like="pot",
        sharp=spells.GOOSE_GREASE.sharp,
    ),
    Effect(
        "glue", "Glue", spells.GOBLIN_GLUE.text, "goo",
        spells.glue, ploys=("glue",), reach=THROW, like="pot",
    ),
    Effect(
        "ball bearings", "Ball bearings",
        f"A foe and all within {SPILL} squares of it lose 2 turns, unless they fly.", "shot",
        _bearings, ploys=("beads",), reach=THROW, like="bag",
    ),
    Effect(
        "clockwork mouse", "Clockwork mouse",
        "A foe chases it for 3 turns, unless it is clever. Sets off traps.",
        "shot", _mouse, ploys=("toy",), like="clockwork-mouse",
    ),
    Effect(
        "spyglass", "Spyglass",
        f"Use it on yourself to spy on the next {SPIED} rooms.", "light",
        afflicts(conditions.EXPOSED, 4, "There: a weak spot! Everyone can see where to hit @."),
        _scout, like="spyglass",
        sharp=f"Or spot a foe’s weak point: attacks do {EXPOSED_BONUS} more damage for 4 turns.",
    ),
    Effect(
        "knife", "Knife", "Throw it as an attack, or jam a trap with it.", "shot",
        _knife, thing=_jam, reach=THROW, like="knife",
        sharp="Thrown, it does d6+2 damage. Kept, it adds 1 to your attacks.",
    ),
)
CHARMS = (
    Effect(
        "heal", "Heal", "Heals {} HP and cures stone, or hurts the undead.", "healing",
        _heal, _heal,
    ),
    Effect(
        "heal all", "Heal all", "Heals everyone {} HP, and cures stone.", "healing",
        friend=lambda use: heal_party(use, use.amount),
    ),
    Effect("blast", "Blast", "Every foe in the fight takes {} damage.", "lightning", _blast),
    Effect("lull", "Lull", "Every foe in the fight sleeps for {} turns.", "words", _lull),
    Effect("charm", "Charm", f"A foe becomes your friend. {_BUT_A_BOSS}", "words", _charm),
    Effect("command", "Command", "All the skeletons in a fight obey you.", "words", _command),
    replace(spells.FIREBALL, written="", text="Does {} fire damage. Things burn up."),
)
# fmt: on
EFFECTS = {effect.id: effect for effect in (*spells.MAGIC_O_METER, *TOOLS, *CHARMS)}


def item_text(item: Item, sharp: bool = True) -> str:
    return EFFECTS[item.use].words(sharp).format(item.amount) if item.use in EFFECTS else ""


def pointless(view: WorldView[Sheet], hero: Piece, item: Item, target: Piece) -> bool:
    """Whether an item would be thrown away on a target that its effect would accept."""
    ours, sheet = target.side == "party", target.sheet
    match item.use:
        case "tinderbox" if ours:
            return target is not hero or all(TORCH in h.sheet.kit for h in view.heroes())
        case "spyglass" if ours:
            return target is not hero or not unvisited(view, hero)
        case "spyglass" if not view.option(SHARP_TOOLS.id):
            return True
        case "grease" if ours:
            return not conditions.suffers(target, conditions.STUCK)
        case "heal":
            return not has(target, behaviours.UNDEAD) and not (ours and needs_healing(target))
        case "heal all":
            return target is not hero or not any(map(needs_healing, view.party()))
        case "command":
            return not behaviours.weakness_to(target, "crown")
        case "fish hook" if target.role not in ("monster", "trap"):
            return target.role not in ("treasure", "key")
        case "fish hook" if sheet.trap:
            return sheet.trap != "pit"
        case "knife" if target.side != "dungeon":
            return target.role != "trap" or sheet.trap == "pit"
    return not item.magic and target.role == "monster" and target.side == "neutral"
