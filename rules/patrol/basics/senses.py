"""Light and darkness, who notices whom, and waking monsters up."""

from rules.dungeon.map.grid import in_circle
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import BAND, WorldView
from rules.patrol.options import SPELL_TWISTS, STUBBORN_BOSSES
from rules.patrol.sheet import Piece, Sheet

GLOW = 3  # the radius of Light and of Darkness: a circle 9 m across


def light(view: WorldView[Sheet], piece: Piece) -> int:
    sheet = piece.sheet
    if not sheet.marks and not sheet.items:
        return 0
    if sheet.mark("darkness"):
        return -GLOW
    return max([GLOW if sheet.mark("light") else 0, *(item.light for item in sheet.items)])


def in_darkness(view: WorldView[Sheet], piece: Piece) -> bool:
    """Whether it is inside a Darkness spell, which not even monsters can see into."""
    return any(
        other.sheet.marks
        and other.sheet.mark("darkness")
        and (other is piece if view.mapless else in_circle(piece.at, other.at, GLOW))
        for other in view.active()
    )


def unlit(view: WorldView[Sheet], piece: Piece) -> bool:
    return piece.at in view.setup.dark and not any(
        in_circle(piece.at, *each) for each in view.lights()
    )


def fooled(monster: Piece, hero: Piece) -> bool:
    disguise = hero.sheet.mark("change")
    return bool(disguise and not disguise.amount and not monster.sheet.boss)


def stubborn(view: WorldView[Sheet], monster: Piece) -> bool:
    """Whether it resists Charm, Sleep and Turn."""
    return monster.sheet.boss and view.option(STUBBORN_BOSSES.id)


def why_untargetable(view: WorldView[Sheet], doer: Piece, target: Piece, afar: bool) -> str:
    """Why a foe cannot be picked out for a blow, or from afar for a shot or a spell."""
    if doer.side == "dungeon" and fooled(doer, target):
        return f"{doer.name} takes {target.name} for a friend."
    if view.mapless and (doer.sheet.mark("shelter") or target.sheet.mark("shelter")):
        return "A magic wall is in the way."
    if not afar:
        return f"{target.name} has blinked out of reach." if target.sheet.mark("blink") else ""
    if view.distance(doer, target) > 1 or view.mapless:
        too_dark = doer.side == "party" and target.at not in view.world.sight
        if too_dark or in_darkness(view, target):
            return f"{doer.name} cannot see {target.name}."
    return ""


def foes_in_sight(view: WorldView[Sheet], doer: Piece) -> list[Piece]:
    """Whom a shot or a spell could reach from where the doer stands, nearest first."""
    foes = [
        piece
        for piece in view.known()
        if view.opposed(doer, piece) and view.rules.standing(piece)
        if view.line(doer.at, piece.at) and not why_untargetable(view, doer, piece, afar=True)
    ]
    return sorted(foes, key=lambda foe: view.distance(doer, foe))


def wary(view: WorldView[Sheet], monster: Piece) -> bool:
    if monster.sheet.unaware or monster.sheet.mark("sleep"):
        return False
    for seat in range(len(view.setup.party)):
        hero = view.world.pieces.get(seat)
        if hero and hero.sheet.marks and not hero.gone and fooled(monster, hero):
            return False
    return True


def band_of(view: WorldView[Sheet], monster: Piece) -> list[Piece]:
    """The monster, and the others with it that are not hidden."""
    monsters = (other for other in view.near(monster.at, BAND) if other.side == "dungeon")
    near = (other for other in monsters if view.together(monster, other))
    return [other for other in near if other is monster or not other.hidden]


def rouse(play: Play[Sheet], monster: Piece) -> None:
    """The monster and its band join the fight, unless a spell has them asleep."""
    if monster.fighting:
        return
    for each in band_of(play, monster):
        if each.waiting and each is not monster:
            continue
        each.sheet.unaware = False
        if not each.sheet.mark("sleep"):
            play.reveal(each)
            each.fighting, each.waiting = True, False
    # A Sleep that no Hurt ends would never run out, unless the blows at it take turns.
    monster.fighting |= not play.option(SPELL_TWISTS.id)
