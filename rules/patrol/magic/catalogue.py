"""The stock effects, from which the files of spells and items are built."""

from rules.patrol.magic import harming, helping, minds, places
from rules.patrol.magic.effects import Effect

EFFECTS: dict[str, Effect] = {
    effect.name: effect
    for effect in (
        places.Blink(),
        helping.Climb(),
        helping.Heal(),
        harming.Harm(),
        helping.Light(),
        helping.Darkness(),
        helping.Luck(),
        helping.Unlucky(),
        places.Unlock(),
        places.Lock(),
        places.Wall(),
        places.Warn(),
        helping.Bless(),
        helping.Curse(),
        minds.Charm(),
        minds.Dazzle(),
        helping.Fly(),
        helping.Haste(),
        helping.Slow(),
        helping.Shield(),
        minds.Turn(),
        places.Ward(),
        harming.Bolt(),
        minds.Change(),
        minds.Conjure(),
        minds.Dispel(),
        harming.Fireball(),
        helping.Invisibility(),
        harming.Lightning(),
        minds.Sleep(),
    )
}
