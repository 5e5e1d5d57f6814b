"""Playing on a monster's weakness."""

from rules.dungeon.play.play import Play
from rules.dungeon.story.progress import spare
from rules.polyhedragon.basics import behaviours, conditions
from rules.polyhedragon.basics.behaviours import STUBBORN_LOSS, Ploy, Weakness, has, weakness_to
from rules.polyhedragon.basics.conditions import afflict
from rules.polyhedragon.basics.harm import Cause, hurt, hurt_by_own_die
from rules.polyhedragon.basics.items import CROWN
from rules.polyhedragon.basics.loot import beat, drive_off, hand_out, win_over
from rules.polyhedragon.basics.meeting import roll_hp
from rules.polyhedragon.basics.rolls import needed, succeeds
from rules.polyhedragon.sheet import Piece, Sheet, phrase

FINAL = ("flee", "destroy", "join", "obey", "ignore")
SUNBURN = 6
DELAY = 2  # turns
TIMID_HP, MOST_BOLDNESS = 8, 6
GRUDGE = 5  # how much harder it is to talk to a monster that has been hurt

_TRIED = {"talk": "the fast talk", "snatch": "the snatch", "stake": "the stake", "fire": "the fire"}
_PATTER = (
    "“They say the one next door has a far bigger hoard.” @ look[s] worried.",
    "“I bet you cannot count your own teeth.” @ start[s] counting.",
    "“What has a thousand legs and cannot walk?” @ [is|are] stumped.",
    "“What splendid scales! Do you polish them?” @ blush[es].",
    "“You look tired. When did you last have a holiday?” @ sigh[s].",
    "“We are only the starter. The main course is waiting outside.” @ sniff[s] the air.",
)


def engage(play: Play[Sheet], monster: Piece) -> None:
    """Bring a monster into the fight, even one that passes for treasure."""
    if monster.sheet.unmasked_as:
        unmask(play, monster)
    if monster.side == "dungeon" and not monster.gone:
        play.provoke(monster)


def drop_guise(play: Play[Sheet], monster: Piece) -> None:
    sheet = monster.sheet
    monster.name, sheet.unmasked_as = sheet.unmasked_as, ""
    monster.role, monster.side = "monster", "dungeon"
    monster.look = play.setup.kinds[monster.kind].look
    play.disclose()


def unmask(play: Play[Sheet], monster: Piece, victim: Piece | None = None) -> None:
    """What passed for treasure comes alive, and falls on whoever stepped on it."""
    drop_guise(play, monster)
    play.mark(monster, "Alive!", "bad", f"It is alive! {monster.name}!")
    roll_hp(play, monster)
    if victim:
        if victim.at == monster.at:
            play.jump(victim, play.free_square(victim.at))
        play.strike(monster, victim.at, "blow")
        play.tell(phrase(monster, "@ attack[s] ") + f"{victim.name}!")
        hurt_by_own_die(play, victim, "weapon", monster)
    play.provoke(monster)


def boldness(monster: Piece) -> int:
    """What is added to a trick's roll for the HP that the monster has left."""
    return min(MOST_BOLDNESS, max(0, monster.sheet.hp - TIMID_HP) // 2)


def needs_for(hero: Piece, monster: Piece, weakness: Weakness) -> int:
    """The d20 roll that a trick needs. Hurting a monster makes it harder to befriend, and
    easier to trick in other ways. A trick that needs no roll stays so."""
    needs = weakness.needs
    if needs > 1 and weakness.result == "join":
        needs += GRUDGE * (monster.sheet.hp < monster.sheet.most)
    elif needs > 1:
        needs += boldness(monster)
    return needed(hero, needs, nimble=weakness.ploy == "snatch")


def exploit(play: Play[Sheet], hero: Piece, monster: Piece, *ploys: Ploy) -> bool | None:
    """Try a trick. Returns whether it worked; None if the monster has no such weakness."""
    weakness = weakness_to(monster, *ploys)
    if weakness is None or monster.gone or hero.side != "party":
        return None
    play.subject = monster.id
    what = _TRIED.get(weakness.ploy, "the trick")
    if not succeeds(play, what, needs_for(hero, monster, weakness)):
        no_luck(play, monster)
        return False
    outwit(play, hero, monster, weakness)
    return True


def no_luck(play: Play[Sheet], monster: Piece) -> None:
    play.mark(monster, "No luck", "bad", phrase(monster, "No luck. @ [is|are] not having it."))


def outwit(play: Play[Sheet], hero: Piece, monster: Piece, weakness: Weakness) -> None:
    result, words = weakness.result, weakness.words
    if result in FINAL and has(monster, behaviours.STUBBORN):
        afflict(play, monster, conditions.BUSY, 1, "It nearly works! @ reel[s], but hold[s] on.")
        hurt(play, monster, STUBBORN_LOSS, "magic", hero)
    elif result == "flee":
        drive_off(play, monster, hero, words)
    elif result == "destroy":
        beat(play, monster, hero, words)
    elif result in ("join", "ignore"):
        win_over(play, monster, hero, words, joins=result == "join")
    elif result == "obey":
        behaviours.lose(monster, behaviours.CROWNED)
        win_over(play, monster, hero, words, joins=True)
        hand_out(play, hero, CROWN)
        command(play, hero)
    elif result == "fool":
        _fool(play, hero, monster, weakness)
    elif result == "scorch":
        afflict(play, monster, conditions.DAZZLED, 1, words)
        hurt(play, monster, SUNBURN, "magic", hero)
    else:
        condition = conditions.BUSY if result == "delay" else conditions.DAZZLED
        afflict(play, monster, condition, 1 if weakness.ploy == "talk" else DELAY, words)


def command(play: Play[Sheet], hero: Piece) -> None:
    """Every monster in the fight that obeys the crown does so."""
    for monster in play.fighters():
        if weakness := weakness_to(monster, "crown"):
            outwit(play, hero, monster, weakness)


def _fool(play: Play[Sheet], hero: Piece, monster: Piece, weakness: Weakness) -> None:
    """Lower its Suspicion: by 1 for talk, and by 2 for anything else."""
    sheet = monster.sheet
    sheet.wits = max(0, sheet.wits - (1 if weakness.ploy == "talk" else 2))
    words = weakness.words or _PATTER[sheet.wits % len(_PATTER)]
    sheet.wits = sheet.wits or int(spare(play, monster))
    play.mark(monster, "Fooled!", "good", phrase(monster, words))
    if not sheet.wits:
        drive_off(play, monster, hero, "Thoroughly tricked, @ hurr[ies|y] off to see about it.")


def burn(play: Play[Sheet], by: Piece, victim: Piece, damage: int, cause: Cause = "magic") -> None:
    hurt(play, victim, damage, cause, by, fire=True)
    exploit(play, by, victim, "fire")
