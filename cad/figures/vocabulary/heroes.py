"""The dungeon games' heroes. Each is a whole `[look]`, to use as it is or to dress further."""

from cad.figures.sculpting.library import NONE, SLOTS, pairs

PERSON = (
    "body=humanoid build=average stature=medium pose=guard colour=peach head=human eyes=round "
    "mood=keen mouth=smile ears=round hair=short arms=fists"
)
_HEROES = {
    "fighter": "colour=tan accent=red trim=brown build=stout hat=helmet ears=none hair=none "
    "outfit=mail armour=pads weapon=sword shield=kite mouth=laugh",
    "thief": "accent=charcoal trim=rust build=slim mood=sly hat=hood ears=none hair=none "
    "outfit=tunic back=cape weapon=dagger markings=bandit pose=proud",
    "cleric": "colour=brown accent=white trim=charcoal hat=mitre outfit=robe weapon=mace "
    "shield=book mood=merry",
    "wizard": "accent=navy trim=white hat=wizard hair=long beard=long outfit=robe weapon=staff",
    "barbarian": "colour=tan accent=red trim=charcoal build=huge stature=tall hair=long "
    "hat=bandana outfit=furs weapon=axe mood=fierce mouth=laugh pose=flex",
    "elf": "accent=teal trim=yellow build=slim stature=tall ears=pointed hair=long back=cape "
    "outfit=tunic weapon=bow pose=proud",
    "dwarf": "accent=blue trim=orange build=huge stature=short hat=viking beard=long outfit=mail "
    "weapon=hammer shield=round mood=fierce eyes=beady",
    "halfling": "colour=tan accent=yellow trim=brown stature=short hair=curly outfit=vest "
    "weapon=torch mood=merry mouth=laugh eyes=beady pose=proud",
    "princess": "colour=brown accent=pink trim=charcoal build=slim hat=tiara hair=long outfit=gown "
    "weapon=wand mood=merry pose=champion",
}

HEROES: dict[str, dict[str, str]] = {
    hero: dict.fromkeys(SLOTS, NONE) | pairs(f"{PERSON} {own}") for hero, own in _HEROES.items()
}
