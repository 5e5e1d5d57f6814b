"""Mundane healing, minor magic and major magic. Each is a contest against the worst wound."""

from msgspec.structs import replace

from rules.core.errors import IllegalActionError
from rules.core.text import capital
from rules.heroquest.characters.health import Care, Health, Wound, Wounds, worst
from rules.heroquest.ratings import DEFAULT_RESISTANCE, write_number
from rules.heroquest.results import Level
from rules.heroquest.tally import Tally

METHODS = (Care.MUNDANE, Care.MINOR_MAGIC, Care.MAJOR_MAGIC)
RESISTANCES = {Health.HURT: 8, Health.IMPAIRED: 14, Health.INJURED: 20, Health.DYING: 34}


def resistance(wounds: Wounds, care: Care) -> Tally:
    """What a healer rolls against. Raises IllegalActionError if this care cannot help."""
    wound = wounds[_gravest(wounds, care)]
    if care is Care.MINOR_MAGIC:
        return Tally.of("Resistance to minor magic", DEFAULT_RESISTANCE)
    if care is Care.MUNDANE and wound.ap is not None:
        return Tally.of(f"Beaten at {write_number(wound.ap)} AP", max(1, -wound.ap))
    return Tally.of(f"Healing the {wound.health}", RESISTANCES[wound.health])


def treated(wounds: Wounds, care: Care, level: Level) -> Wounds:
    """The wounds that are left after a healing contest ends at this level."""
    gravest = _gravest(wounds, care)
    after = []
    for place, wound in enumerate(wounds):
        if not _treatable(wound, care):
            after.append(wound)
        elif level > Level.TIE:
            mended = _mended(wound, care, level is Level.COMPLETE_VICTORY)
            after.append(replace(mended, tried=(*wound.tried, care)))
        elif level > Level.COMPLETE_DEFEAT:
            after.append(replace(wound, needs=Care(care + 1)))
        else:
            worse = _moved(wound, 1) if place == gravest else wound
            after.append(replace(worse, needs=Care(max(care + 1, Care.MAJOR_MAGIC))))
    return tuple(wound for wound in after if wound.health)


def report(name: str, before: Wounds, after: Wounds) -> str:
    """What a treatment did, in a sentence."""
    was, now = worst(before), worst(after)
    if now != was:
        return f"{name} was {was}, and is now {now}."
    if len(after) < len(before) or sum(w.health for w in after) < sum(w.health for w in before):
        return f"{name} is still {now}, but the lesser wounds mend."
    if [wound.needs for wound in after] == [wound.needs for wound in before]:
        return f"{name} is still {now}, but stable."
    return f"{name} is still {now}, and now needs {min(w.needs for w in after)}."


def _treatable(wound: Wound, care: Care) -> bool:
    return wound.needs <= care and care not in wound.tried


def _gravest(wounds: Wounds, care: Care) -> int:
    """The index of the worst wound that this care can treat."""
    if care not in METHODS:
        raise IllegalActionError("Time needs no contest.")
    if not wounds:
        raise IllegalActionError("There is no wound to heal.")
    if worst(wounds) is Health.DEAD:
        raise IllegalActionError("The dead cannot be healed.")
    within_reach = [place for place, wound in enumerate(wounds) if _treatable(wound, care)]
    if not within_reach and any(wound.needs <= care for wound in wounds):
        raise IllegalActionError(f"{capital(str(care))} has done all that it can today.")
    if not within_reach:
        needs = min(wound.needs for wound in wounds)
        raise IllegalActionError(f"Healing has failed already, so this wound needs {needs}.")
    return max(within_reach, key=lambda place: wounds[place].health)


def _mended(wound: Wound, care: Care, complete: bool) -> Wound:
    grave = wound.health >= Health.INJURED
    if care is Care.MAJOR_MAGIC or (complete and (care is Care.MINOR_MAGIC or not grave)):
        return Wound(Health.HEALTHY)
    if care is Care.MUNDANE and grave and not complete:
        return replace(wound, stable=True)
    return _moved(wound, -1)


def _moved(wound: Wound, steps: int) -> Wound:
    """The wound so many steps worse, or better. It drops its AP, which measured the old one."""
    return replace(wound, health=Health(wound.health + steps), ap=None, days=0, stable=False)
