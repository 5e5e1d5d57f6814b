"""Wrestlers to and from other games. Knacks choose a style, and the generator makes it fair."""

from dataclasses import replace
from statistics import fmean
from zlib import crc32

from msgspec import structs

from rules.core.profile import Knack, Profile
from rules.core.progress import Report, unreported
from rules.mayhem.deck import shipped
from rules.mayhem.effects import Heal, Pull, Spin, Swap, Throw
from rules.mayhem.faces import Face
from rules.mayhem.lab.balance import Verdict
from rules.mayhem.lab.estimate import guess, unstretched
from rules.mayhem.lab.fairness import EVEN
from rules.mayhem.lab.fitting import Look, fitted, fitting_style
from rules.mayhem.lab.generator import Request, generate
from rules.mayhem.monster import SIDES, Chart, Monster

BOSS_SCORE = 0.75
# The first that suits a monster is its style.
_STYLES = {
    "sniper": (Knack.SHOOTS, Knack.CASTS),
    "leech": (Knack.DRAINS,),
    "tank": (Knack.ARMOURED,),
    "brute": (Knack.TOUGH, Knack.STRONG, Knack.SLOW),
    "trickster": (Knack.TRICKY,),
    "skirmisher": (Knack.QUICK, Knack.FRAIL, Knack.FLIES),
}
_TOUGH_HEALTH, _FRAIL_HEALTH, _USUAL_MOVE = 10, 7, 3
_STRONG_DAM, _THICK_DEF = 3.2, 2.0  # the means of a chart
_BOSS_FROM = 0.68  # of the estimate, which is rough


def profile(monster: Monster) -> Profile:
    red, blue = monster.offense, monster.defense
    score = float(unstretched(guess([monster], shipped()))[0, :, 0].mean())
    guards = [face.defense for face in blue]
    armoured = min(guards) > 0 or fmean(guards) >= _THICK_DEF
    knacks = {
        Knack.BOSS: score >= _BOSS_FROM,
        Knack.TOUGH: monster.health >= _TOUGH_HEALTH,
        Knack.FRAIL: monster.health <= _FRAIL_HEALTH and not armoured,
        Knack.STRONG: fmean(map(_harm, red)) >= _STRONG_DAM,
        Knack.ARMOURED: armoured,
        Knack.SLOW: monster.move < _USUAL_MOVE,
        Knack.QUICK: monster.move > _USUAL_MOVE,
        Knack.SHOOTS: 2 * sum(face.ranged > 0 for face in red) >= SIDES,
        Knack.TRICKY: _count(red, Spin, Swap, Pull, Throw) > 1,
        Knack.MENDS: _count(blue, Heal) > 0,
        Knack.DRAINS: _count(red, Heal) > 0,
    }
    return Profile.of(monster.name, score, knacks, red[_best(red, knacks[Knack.SHOOTS])].name)


def request_for(profile: Profile, look: Look) -> Request:
    """A boss stays one, and any other is to be fair. With no telling knack, it goes by its look."""
    style = next((name for name, knacks in _STYLES.items() if profile.has(*knacks)), None)
    style = style or fitting_style(profile.name, look, profile.dice())
    boss, health, move = profile.has(Knack.BOSS), None, None
    if profile.has(Knack.QUICK, Knack.SLOW):
        move = _USUAL_MOVE + profile.has(Knack.QUICK) - profile.has(Knack.SLOW)
    if profile.has(Knack.TOUGH):
        health = _TOUGH_HEALTH + 2 * boss
    elif profile.has(Knack.FRAIL) and not boss:
        health = _FRAIL_HEALTH
    power = BOSS_SCORE if boss else EVEN
    return Request(crc32(profile.name.encode()), profile.name, style, health, move, power)


def wrestler(profile: Profile, look: Look, report: Report = unreported) -> Verdict:
    """Fairness comes first: if its Health stands in the way, the generator chooses another."""
    request = request_for(profile, look)
    [verdict] = generate(request, 1, report)
    if verdict.faults and request.health:
        [verdict] = generate(replace(request, health=None), 1, report)
    monster = fitted(replace(verdict.monster, look=look), profile.dice(), request.style or "")
    return replace(verdict, monster=_with_best_move(monster, profile))


def _with_best_move(monster: Monster, profile: Profile) -> Monster:
    red = monster.offense
    if not profile.best_move or profile.best_move in (face.name for face in monster.faces):
        return monster
    best = red[_best(red, profile.has(Knack.SHOOTS, Knack.CASTS))]
    named = structs.replace(best, name=profile.best_move)
    return replace(monster, offense=tuple(named if face == best else face for face in red))


def _harm(face: Face) -> int:
    return face.dam + face.ranged


def _best(chart: Chart, shots_first: bool) -> int:
    return max(
        range(SIDES), key=lambda at: (shots_first and chart[at].ranged, _harm(chart[at]), at)
    )


def _count(chart: Chart, *sorts: type) -> int:
    return sum(isinstance(effect, sorts) for face in chart for effect in face.effects)
