"""First sight of a monster: the Dungeon rolls its HP, and says how scary it looks."""

from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics import behaviours
from rules.polyhedragon.basics.behaviours import has
from rules.polyhedragon.basics.loot import essential
from rules.polyhedragon.options import MERCY, OPEN_HP, QUIRKS, SCALED_HP
from rules.polyhedragon.sheet import DUNGEON_DIE, Piece, Sheet, phrase

# The most HP of each band.
SCARINESS = ((4, "pitiful"), (8, "a bit scary"), (12, "scary"), (16, "very scary"))


def scariness(hp: int) -> str:
    return next((words for most, words in SCARINESS if hp <= most), "terrifying")


def hp_is_secret(view: WorldView[Sheet], piece: Piece) -> bool:
    """Whether players are told only how scary it looks. Anyone can count a swarm."""
    shown = view.option(OPEN_HP.id) or piece.side == "party" or has(piece, behaviours.SWARM)
    return not shown


def merciful(view: WorldView[Sheet]) -> bool:
    return view.option(MERCY.id) and len(view.heroes()) == 1


def full_suspicion(view: WorldView[Sheet]) -> int:
    return len(view.heroes()) + 1


def drop_quirks(play: Play[Sheet], monster: Piece) -> None:
    """Unless the table plays with them."""
    for quirk in () if play.option(QUIRKS.id) else behaviours.QUIRKY:
        behaviours.lose(monster, quirk)


def meet_monster(play: Play[Sheet], monster: Piece) -> None:
    drop_quirks(play, monster)
    if monster.sheet.most or monster.sheet.wits or monster.sheet.unmasked_as:
        return
    if has(monster, behaviours.LURKING) and not monster.fighting and not essential(play, monster):
        monster.sheet.unmasked_as = monster.name
        monster.role, monster.side = "treasure", "neutral"
        monster.name, monster.look = guise_of(monster)
    else:
        roll_hp(play, monster)


def guise_of(lurker: Piece) -> tuple[str, dict[str, str]]:
    """The name and the look of the treasure that it passes for."""
    flat = lurker.look.get("like") == "carpet"
    return ("Nice Carpet", {"like": "rug"}) if flat else ("Nice Chest", {"like": "chest"})


def roll_hp(play: Play[Sheet], monster: Piece) -> None:
    sheet = monster.sheet
    if has(monster, behaviours.UNBEATABLE):
        sheet.hp, sheet.wits = 0, full_suspicion(play)
        play.tell(phrase(monster, "@ cannot be beaten, but might be tricked."))
        return
    swarm, secret, notes = has(monster, behaviours.SWARM), hp_is_secret(play, monster), []
    if sheet.per_hero and not play.option(SCALED_HP.id):
        sheet.hp = sheet.per_hero = 0  # its own HP are only a part, so the d20 stands for both
    extra = sheet.per_hero * len(play.heroes())
    if not sheet.hp:
        why = f"for how many {monster.name}" if swarm else f"for the HP of {monster.name}"
        sheet.hp = play.roll(None, DUNGEON_DIE, why, secret)
        notes += [f"+{extra} for the party’s size"] * bool(extra)
        notes += ["halved for a lone hero"] * merciful(play)
    whole = sheet.hp + extra
    sheet.most = sheet.hp = (whole + 1) // 2 if merciful(play) else whole
    size = f"{sheet.hp} of them" if swarm else f"{sheet.hp} HP"
    size += f" ({', '.join(notes)})" * bool(notes)
    looks = scariness(sheet.hp)
    line = f"@ look[s] {looks}." if secret else f"@ look[s] {looks}: {size}."
    play.mark(monster, looks.capitalize(), "plain", phrase(monster, line))
