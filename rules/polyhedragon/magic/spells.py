"""The Magic-o-Meter. Every spell does something to whatever it is cast at."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.core.phrases import listed
from rules.dungeon.delve.common_deeds import uncover
from rules.dungeon.map.grid import Square, distance
from rules.dungeon.model.state import Choice
from rules.dungeon.play.cover import cover_for
from rules.dungeon.play.play import Play
from rules.dungeon.play.walking import step_on
from rules.polyhedragon.basics import behaviours, conditions, harm
from rules.polyhedragon.basics.behaviours import has
from rules.polyhedragon.basics.conditions import LASTING, cure, suffers
from rules.polyhedragon.basics.loot import beat, essential, win_over
from rules.polyhedragon.basics.tricks import burn
from rules.polyhedragon.magic.effects import Effect, Use, afflicts
from rules.polyhedragon.magic.wishes import wish
from rules.polyhedragon.sheet import DUNGEON_DIE, WIZARD, Piece, Sheet

HANDY_HP = 3
TOAD_TURNS = 3


def _light(use: Use) -> None:
    use.afflict(conditions.SHINING, words="@ shine[s] like the sun.")
    _shake_out_secrets(use, "The light shows up")


def _shake_out_secrets(use: Use, how: str) -> None:
    area = use.play.area(use.target)
    if use.doer.side == "party" and area is not None and (found := uncover(use.play, area)):
        use.play.tell(f"{how} {listed(found)}!")


def _fireball(use: Use) -> None:
    damage = harm.past_cover(use.play, use.doer, use.target, use.amount)
    burn(use.play, use.doer, use.target, damage)


def _ruin(use: Use, words: str) -> None:
    if essential(use.play, use.target):
        use.afflict(conditions.SHINING, words="@ soak[s] up the spell, and glow[s] with it.")
    elif use.target.role == "bystander":
        use.tell("@ duck[s] just in time, and run[s] for it.")
        use.play.remove(use.target, "fled")
    else:
        use.tell(words)
        use.play.remove(use.target, "destroyed")


def _scorch(use: Use) -> None:
    if use.target.sheet.trap == "pit":
        use.afflict(conditions.SHINING, words="A hole cannot burn, but now it glows nicely.")
    else:
        _ruin(use, "@ [is|are] burnt to a crisp.")


def _heal(use: Use) -> None:
    harm.heal(use.play, use.doer, use.target, HANDY_HP)


def _mend(use: Use) -> None:
    thing, sheet = use.target, use.target.sheet
    cure(thing, conditions.STUCK, conditions.GREASY, conditions.SAFE)
    if sheet.trap and thing.role != "trap":
        thing.role = "trap"
        use.tell("Oops. @ [is|are] in perfect working order again.")
    elif sheet.item and sheet.item.use and not suffers(thing, conditions.MENDED):
        sheet.item = replace(sheet.item, uses=sheet.item.uses + 1)
        use.afflict(conditions.MENDED, words="@ [is|are] better than new, with one more use.")
    else:
        use.tell("@ [is|are] as clean and sound as can be.")


def grease(use: Use) -> None:
    if use.sharp:
        use.afflict(conditions.GREASY, 3)
    if suffers(use.target, conditions.STUCK) and use.target.side == "party":
        cure(use.target, conditions.STUCK, conditions.STICKY)
        use.tell("@ slip[s] free.")
    else:
        use.afflict(conditions.SLIPPING, 1, "@ [is|are] covered in grease, and fall[s] over.")


def _grease_thing(use: Use) -> None:
    cure(use.target, conditions.STUCK)
    if use.target.role in ("treasure", "key"):
        fetch(use, "@ slide[s] across the floor to you.")
    elif use.target.role == "trap":
        use.afflict(conditions.GREASY, words="@ [is|are] now slippery too: harder to get past.")
    elif use.target.furniture:  # it might land in a doorway, for good
        use.afflict(conditions.GREASY, words="@ [is|are] far too slippery to lean on.")
    else:
        use.afflict(conditions.GREASY, words="@ skid[s] across the floor.")
        use.play.jump(use.target, use.play.free_square(use.target.at))


def fetch(use: Use, words: str) -> None:
    use.tell(words)
    step_on(use.play, use.doer, use.target)


def glue(use: Use) -> None:
    use.afflict(conditions.STICKY, 3)
    use.afflict(conditions.STUCK, 1, "@ [is|are] glued to the floor.")


def _rattle(use: Use) -> None:
    use.tell("KA-BOOM! @ jump[s] into the air.")
    if not (use.target.sheet.trap or use.target.furniture):
        use.play.jump(use.target, use.play.free_square(use.target.at))
    _shake_out_secrets(use, "The bang shakes loose")


def _toad(use: Use) -> None:
    play, target = use.play, use.target
    if suffers(target, conditions.TOAD) or suffers(target, conditions.PERSON):
        if suffers(target, conditions.PERSON) and target.side != "party":
            play.provoke(target)
        cure(target, conditions.TOAD, conditions.PERSON)
        play.mark(target, "Pop!", "plain")
        use.tell("Pop! @ turn[s] back.")
    elif has(target, behaviours.ANIMAL) and not has(target, behaviours.STUBBORN):
        use.afflict(conditions.PERSON)
        words = "Pop! @ turn[s] into [a puzzled person|puzzled people], with no wish to fight."
        win_over(play, target, use.doer, words)
    else:
        use.afflict(conditions.TOAD, TOAD_TURNS, "Pop! @ turn[s] into [a toad|toads].")


def _farthest(play: Play[Sheet], piece: Piece, shunned: list[Piece]) -> Square:
    """The square farthest from `shunned` that can still be walked to, so nobody is stranded."""
    area, traps = play.area(piece), {p.at for p in play.pieces() if p.role == "trap"}
    near = [s for s in play.ways(piece, 12) if s in play.world.sight and s not in traps]
    squares = [s for s in near if area in (None, play.grid.area_of.get(s)) and play.vacant(s)]
    return max(squares or [piece.at], key=lambda s: min(distance(s, each.at) for each in shunned))


def _teleport(use: Use) -> None:
    play, doer, target = use.play, use.doer, use.target
    cure(target, conditions.STUCK, conditions.STICKY)
    if target.side != doer.side:
        if not play.mapless:
            play.jump(target, _farthest(play, target, [doer]))
        turns = 1 if target.role == "hero" else 2
        use.afflict(conditions.LOST, turns, "@ vanish[es], and land[s] far off, upside down.")
        return
    if not play.mapless:
        sights = [p for p in play.pieces() if play.in_sight(p) and p is not target]
        sights.sort(key=lambda piece: piece.side == doer.side)
        sights = [piece for piece in sights if play.ways(target).to_first(_beside(piece))][:5]
        away = _farthest(play, target, play.foes(target) or [target])
        places = [Choice("far-from-trouble", "Far from trouble", at=away)]
        places += [
            Choice(f"beside:{c.id}", f"Beside {c.label}", piece=c.piece)
            for c in play.choices(sights)
        ]
        place = play.ask(doer, f"Where does {target.name} go?", places)
        play.jump(target, sights[place - 1].at if place else away)
    use.afflict(conditions.BLINKING, 2, "@ blink[s] in and out of the world, too fast to hit.")


def _beside(piece: Piece) -> Callable[[Square], bool]:
    return lambda square: distance(square, piece.at) <= 1


def _teleport_thing(use: Use) -> None:
    if use.target.role in ("treasure", "key"):
        cure(use.target, conditions.STUCK)
        fetch(use, "@ appear[s] in your hand.")
    elif use.target.role == "bystander":
        use.play.jump(use.target, use.doer.at)
        use.tell("@ appear[s] at your side, rather surprised.")
    else:
        _ruin(use, "@ [is|are] now somebody else’s problem, a long way away.")


def _death(use: Use) -> None:
    play, target = use.play, use.target
    if has(target, behaviours.SWARM):
        harm.hurt(play, target, 1 + harm.armour(target), "magic", use.doer)
    elif target.role != "hero":
        beat(play, target, use.doer, "@ drop[s] dead on the spot.")
    elif target.sheet.hp:
        harm.fall(play, target)
    else:
        use.tell("@ is down already.")


# fmt: off
BRIGHT_LIGHT = Effect(
    "bright light", "Bright Light",
    "The target shines with sunlight, which shows up every secret nearby.",
    "light", _light, _light, _light, ("sunlight",), gentle=True, told=True, like="torch",
)
FIREBALL = Effect(
    "fireball", "Fireball", "Things burn up.",
    "fire", _fireball, _fireball, _scorch, ("fire",), like="fire",
    written="Fire damage equal to the roll.",
)
HANDY_HEAL = Effect(
    "handy heal", "Handy Heal",
    "Cures stone. Things are mended.",
    "healing", _heal, _heal, _mend, gentle=True, like="potion",
    written=f"Heals {HANDY_HP} HP, or hurts the undead.",
)
GOOSE_GREASE = Effect(
    "goose grease", "Goose Grease",
    "The target loses a turn. Frees a stuck friend. Treasure slides to you.",
    "goo", grease, grease, _grease_thing, ("grease",), told=True, like="pot",
    sharp="Fire then does double damage.",
)
GOBLIN_GLUE = Effect(
    "goblin glue", "Goblin Glue",
    "The target loses a turn, and cannot walk for two more. Makes any trap safe.",
    "goo", glue, glue,
    afflicts(conditions.STUCK, LASTING, "@ [is|are] glued down, and may break if pulled."),
    ("glue",), told=True, like="web",
)
LIGHTNING = Effect(
    "frightening lightning", "Frightening Lightning",
    "The target loses a turn. Sets off traps, and shakes out secrets.",
    "lightning",
    afflicts(conditions.FRIGHTENED, 1, "KA-BOOM! @ nearly jump[s] out of [its|their] skin."),
    afflicts(conditions.FRIGHTENED, 1, "KA-BOOM! @ dive[s] for cover."),
    _rattle, ("noise",), told=True, like="rune", written="Loud, but no damage.",
)
TRANSFORM = Effect(
    "transform-a-toad", "Transform-a-Toad",
    f"That person is peaceful. Anyone else is a powerless toad for {TOAD_TURNS} turns. "
    "Things hop away.",
    "magic", _toad, _toad, lambda use: _ruin(use, "Pop! @ hop[s] away, croaking."),
    told=True, like="toad", written="Turns an animal into a person, and back.",
)
TELEPORT = Effect(
    "teleport", "Teleport",
    "A foe is lost for two turns. A friend goes where you like, and cannot be hit for two. "
    "Treasure comes to you.",
    "magic", _teleport, _teleport, _teleport_thing, told=True, like="gate",
)
SUDDEN_DEATH = Effect(
    "sudden death", "Sudden Death",
    "Kills a whole group, even a boss, or one of a swarm. A friend goes down. Things crumble.",
    "magic", _death, _death, lambda use: _ruin(use, "@ crumble[s] to dust."), like="skeleton",
)
MAGIC_WISH = Effect(
    "magic wish", "Magic Wish",
    "Befriend or banish the target (even a boss), heal everyone, or wish for secrets or treasure.",
    "magic", wish, wish, wish, gentle=True, told=True, like="wand",
)
# fmt: on
MAGIC_O_METER = (
    *(BRIGHT_LIGHT, FIREBALL, HANDY_HEAL, GOOSE_GREASE, GOBLIN_GLUE),
    *(LIGHTNING, TRANSFORM, TELEPORT, SUDDEN_DEATH, MAGIC_WISH),
)
MONSTER_SPELLS = 8  # how many of them a monster may cast


def number_of(spell: Effect) -> int:
    return MAGIC_O_METER.index(spell) + 1


def cast(play: Play[Sheet], caster: Piece, spell: Effect, target: Piece) -> None:
    """One roll says which spell comes out, and how hot a Fireball is."""
    number, hero = number_of(spell), caster.role == "hero"
    whom = "" if target is caster else f" at {target.name}."
    play.tell(f"{caster.name} cries “{spell.label}!”{whom}")
    rolled = play.roll(caster, WIZARD.die if hero else DUNGEON_DIE, f"to cast ({number}+ works)")
    if rolled < number:
        spell = MAGIC_O_METER[rolled - 1]
        play.verdict(f"{spell.label} instead", "bad")
        play.mark(caster, "Misfire!", "plain", f"A misfire! Out comes {spell.label} instead.")
        play.count(caster, "misfires")
    halved = spell is FIREBALL and cover_for(play, target, caster)
    play.verdict(f"{spell.label}, halved by cover" if halved else spell.label, "good")
    spell.apply(Use(play, caster, target, rolled))
