"""The Fighter's Protection: a reaction, declared once the damage is known."""

from rules.core.phrases import counted
from rules.dungeon.model.state import Choice
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics.conditions import TOAD, suffers
from rules.polyhedragon.options import FEW_ALLIES
from rules.polyhedragon.sheet import FIGHTER, Piece, Sheet, is_a

Guard = tuple[int, bool]  # points spent, and whether the next action is given up


def protectors(view: WorldView[Sheet], victim: Piece) -> list[Piece]:
    return [
        hero
        for hero in view.standing()
        if is_a(hero, FIGHTER) and view.distance(hero, victim) <= 1 and not suffers(hero, TOAD)
    ]


def protect(play: Play[Sheet], victim: Piece, damage: int) -> int:
    """Let Fighters block damage, and return what is left."""
    if victim.role != "hero" and damage < victim.sheet.hp and play.option(FEW_ALLIES.id):
        return damage
    for fighter in protectors(play, victim) if victim.side == "party" else ():
        if not damage:
            break
        guards = _guards(fighter, victim, damage, bool(play.fighters()))
        whom = "" if victim is fighter else f" {victim.name}"
        question = f"{victim.name} has {victim.sheet.hp} HP, and takes {damage}. Protect{whom}?"
        choices = [_choice(fighter, guard) for guard in guards]
        points, forfeits = guards[play.ask(fighter, question, choices)]
        fighter.sheet.points -= points
        fighter.sheet.owes |= forfeits
        rolls = [play.roll(fighter, FIGHTER.die, "to protect") for _ in range(points + forfeits)]
        if blocked := min(damage, sum(rolls)):
            damage -= blocked
            play.mark(fighter, f"Blocks {blocked}", "good", f"{fighter.name} blocks {blocked}.")
            play.count(fighter, "damage-blocked", blocked)
    return damage


def _guards(fighter: Piece, victim: Piece, damage: int, fighting: bool) -> list[Guard]:
    """Every way to protect that could help. The first is the computer's choice."""
    sheet = fighter.sheet
    guards = [(points, False) for points in range(min(sheet.points, damage) + 1)]
    if not sheet.owes:
        guards += [(points, True) for points in range(min(sheet.points, damage - 1) + 1)]
    excess = damage - victim.sheet.hp + 1
    wanted = (excess + 2) // 2 if excess > 0 else int(damage >= 4 and sheet.points > 1)
    if victim.role != "hero" or excess > FIGHTER.die * max(map(sum, guards)):
        wanted = 0
    # Out of a fight, an action costs nothing.
    wanted = wanted if fighting else max(1, wanted)
    usual = min(guards, key=lambda guard: (abs(sum(guard) - wanted), guard[1] == fighting))
    # To keep the list short, the action is offered alone or on top of all the points.
    plain = [g for g in guards if not g[1] or g[0] in (0, sheet.points)]
    return list(dict.fromkeys([usual, *plain]))


def _choice(fighter: Piece, guard: Guard) -> Choice:
    points, forfeits = guard
    spend = f"spend:{points}{'+action' * forfeits}"
    if not sum(guard):
        return Choice(spend, "Let it land")
    price = [counted(points, "point")] * bool(points) + ["next action"] * forfeits
    left = counted(fighter.sheet.points - points, "point")
    hint = f"Blocks {sum(guard)}d4, and leaves {left}."
    return Choice(spend, f"Spend {' and '.join(price)}", hint)
