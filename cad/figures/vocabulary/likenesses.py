"""The ready-made creatures that `like` names. Each is a whole `[look]`."""

from dataclasses import dataclass

from cad.figures.sculpting.library import NONE, OPTIONAL_SLOTS, SLOTS, pairs
from cad.figures.vocabulary.animals import ANIMAL, ANIMALS

_PERSON = (
    "body=humanoid build=average stature=medium pose=guard colour=peach head=human eyes=round "
    "mood=keen mouth=smile ears=round hair=short arms=fists"
)
_CREATURE = "build=average stature=medium pose=guard trim=charcoal eyes=round mood=fierce"

# Each starts from the one that its `like` names, and `size` is its height against a hero's.
_CLASSES = {
    "fighter": "like=person colour=tan accent=red trim=brown build=stout hat=helmet ears=none "
    "hair=none outfit=mail armour=pads weapon=sword shield=kite mouth=laugh",
    "thief": "like=person accent=charcoal trim=rust build=slim mood=sly hat=hood ears=none "
    "hair=none outfit=tunic back=cape weapon=dagger markings=bandit pose=proud",
    "cleric": "like=person colour=brown accent=white trim=charcoal hat=mitre outfit=robe "
    "weapon=mace shield=book mood=merry",
    "wizard": "like=person accent=navy trim=white hat=wizard hair=long beard=long outfit=robe "
    "weapon=staff",
    "barbarian": "like=person colour=tan accent=red trim=charcoal build=huge stature=tall "
    "hair=long hat=bandana outfit=furs weapon=axe mood=fierce mouth=laugh pose=flex",
    "elf": "like=person accent=teal trim=yellow build=slim stature=tall ears=pointed hair=long "
    "back=cape outfit=tunic weapon=bow pose=proud",
    "dwarf": "like=person accent=blue trim=orange build=huge stature=short hat=viking beard=long "
    "outfit=mail weapon=hammer shield=round mood=fierce eyes=beady",
    "halfling": "like=person colour=tan accent=yellow trim=brown stature=short hair=curly "
    "outfit=vest weapon=torch mood=merry mouth=laugh eyes=beady pose=proud",
    "princess": "like=person colour=brown accent=pink trim=charcoal build=slim hat=tiara hair=long "
    "outfit=gown weapon=wand mood=merry pose=champion",
}
_HEROES = {
    "warrior": "like=person colour=brown accent=orange trim=charcoal build=stout hat=viking "
    "outfit=tunic armour=spiked weapon=sword shield=round mouth=laugh mood=fierce",
    "priest": "like=person accent=rust trim=sand build=stout hair=tonsure outfit=robe weapon=staff "
    "shield=book mood=merry eyes=beady",
    "magician": "like=person colour=tan accent=purple trim=charcoal build=slim hat=top-hat "
    "beard=moustache outfit=suit back=cape weapon=wand pose=champion mood=merry",
    "witch": "like=person colour=mint accent=purple trim=orange build=slim hat=wizard hair=long "
    "outfit=gown weapon=broom mouth=laugh mood=sly",
    "ranger": "like=person colour=tan accent=green trim=rust hat=hood ears=none hair=none "
    "outfit=tunic back=quiver weapon=longbow pose=proud",
    "knight": "like=person accent=blue trim=yellow build=stout hat=great-helm ears=none hair=none "
    "eyes=beady mouth=none outfit=mail armour=pads back=cape weapon=spear shield=kite",
    "bard": "like=person colour=tan accent=plum trim=yellow build=slim hat=cap outfit=tunic "
    "weapon=lute mouth=laugh mood=merry pose=proud",
    "scholar": "like=person colour=brown accent=teal trim=charcoal build=slim hat=mortarboard "
    "eyes=spectacles outfit=robe shield=book mood=merry pose=champion",
    "merchant": "like=person colour=tan accent=lime trim=charcoal build=huge hat=cap "
    "beard=moustache outfit=suit back=pack shield=purse mouth=laugh mood=merry pose=proud",
}
_PEOPLE = {
    "dungeon-guy": "like=person accent=orange trim=white build=stout hair=tonsure beard=full "
    "eyes=spectacles outfit=robe weapon=lightning mood=fierce mouth=laugh pose=proud",
    "old-man": "like=person accent=moss trim=white build=slim stature=short hair=tonsure "
    "beard=long outfit=tunic weapon=cane eyes=beady mood=worried pose=loom",
    "villager": "like=person colour=tan accent=green trim=brown hat=straw outfit=vest "
    "weapon=pitchfork mood=merry pose=proud",
    "child": "like=person size=0.9 accent=red trim=orange build=slim stature=short hair=curly "
    "outfit=tunic mood=merry mouth=laugh pose=cheer",
    "guard": "like=person accent=yellow trim=brown hat=kettle beard=moustache outfit=mail "
    "weapon=spear eyes=beady mouth=frown pose=loom",
    "captain": "like=person size=1.1 colour=brown accent=navy trim=white build=stout hat=helmet "
    "ears=none hair=none beard=moustache outfit=mail armour=pads back=cape weapon=sword "
    "chest=star pose=champion",
    "bandit": "like=person colour=tan accent=red trim=charcoal build=stout hat=bandana "
    "markings=bandit outfit=suit weapon=dagger shield=purse mood=sly mouth=laugh",
    "bandit-archer": "like=bandit accent=rust build=slim hat=hood ears=none hair=none outfit=tunic "
    "back=quiver weapon=longbow shield=none mouth=frown pose=proud",
    "ferryman": "like=person accent=teal trim=stone build=slim stature=tall hat=hood ears=none "
    "hair=none beard=full outfit=robe weapon=oar shield=lantern mood=sleepy",
    "hermit": "like=person colour=tan accent=moss trim=cream build=slim hair=mane beard=long "
    "outfit=rags weapon=cane shield=lantern eyes=googly",
    "queen": "like=person size=1.05 accent=red trim=yellow stature=tall hat=crown hair=long "
    "outfit=gown back=cape weapon=mace pose=proud",
    "cultist": "like=person colour=charcoal accent=red head=round hat=hood ears=none hair=none "
    "eyes=hollow mouth=none outfit=robe weapon=dagger mood=fierce",
    "dark-mage": "like=person size=1.05 colour=lilac accent=plum trim=white build=slim hat=wizard "
    "eyes=slit outfit=robe back=collar weapon=staff mood=fierce mouth=grin hair=long",
    "necromancer": "like=person size=1.1 colour=ice accent=green trim=white build=slim "
    "stature=tall hat=hood ears=none hair=none eyes=hollow mouth=grin outfit=robe back=cape "
    "armour=spiked weapon=skull mood=fierce",
    "ancient-wizard": "like=wizard size=1.15 accent=ice build=slim stature=tall eyes=spectacles "
    "back=cape shield=book mood=sleepy",
}
_MONSTERS = {
    "lizard-man": "body=lizard build=slim stature=tall colour=teal accent=orange head=snout "
    "eyes=slit mouth=tongue ears=fins arms=claws weapon=spear shield=round back=fins "
    "tail=lizard chest=ribbed",
    "goblin": "size=0.9 body=humanoid build=slim stature=short colour=lime accent=rust head=goblin "
    "eyes=slit mood=sly mouth=grin ears=pointed arms=fists weapon=dagger outfit=rags",
    "rock-goblin": "like=goblin colour=green accent=sand hair=tuft trim=orange eyes=round "
    "mood=fierce mouth=buck-teeth weapon=rock pose=champion",
    "goblin-archer": "like=goblin accent=purple hat=cap weapon=longbow back=quiver pose=proud",
    "goblin-shaman": "like=goblin size=0.95 colour=green accent=purple trim=white eyes=googly "
    "mouth=fangs weapon=skull outfit=robe horns=antlers hair=tuft",
    "kobold": "size=0.75 body=lizard build=slim stature=short colour=orange accent=teal "
    "head=snout mood=keen mouth=buck-teeth horns=nubs arms=claws weapon=spear tail=lizard "
    "chest=belly",
    "orc": "size=1.05 body=humanoid build=huge colour=green accent=red head=jaw mouth=tusks "
    "ears=pointed hair=topknot arms=fists weapon=axe outfit=furs armour=pads",
    "orc-chief": "like=orc size=1.25 body=brute build=stout colour=moss hat=viking hair=none "
    "shield=round back=cape armour=spiked",
    "ogre": "size=1.35 body=brute build=huge stature=short colour=tan accent=rust head=jaw "
    "mouth=tusks horns=nubs arms=fists weapon=club outfit=furs chest=belly eyes=cyclops",
    "troll": "size=1.35 body=brute build=slim stature=tall pose=loom colour=teal accent=brown "
    "trim=orange head=troll mouth=tusks ears=pointed hair=mohawk arms=claws outfit=rags",
    "giant": "size=1.7 body=brute stature=tall colour=peach accent=blue trim=rust head=human "
    "mouth=frown ears=round hair=short beard=full arms=fists weapon=club outfit=vest pose=proud",
    "minotaur": "size=1.4 body=brute stature=tall colour=brown accent=red head=hog mouth=frown "
    "horns=bull ears=pointed hair=tuft arms=fists weapon=axe outfit=trunks tail=curl",
    "zombie": "body=humanoid pose=punch colour=mint accent=purple head=jaw eyes=googly "
    "mouth=grille hair=tuft arms=claws outfit=rags markings=stitches trim=plum",
    "brain-zombie": "like=zombie colour=lime accent=blue head=round hair=brain ears=none "
    "mouth=wail pose=guard",
    "mummy": "body=humanoid pose=punch colour=sand accent=teal head=round eyes=hollow "
    "mouth=wail arms=fists outfit=wraps markings=bandages",
    "ghoul": "body=humanoid build=slim pose=cheer colour=lilac accent=charcoal head=egg "
    "eyes=slit mouth=roar ears=pointed arms=claws outfit=rags",
    "skeleton": "body=skeleton colour=cream accent=red head=skull eyes=hollow mouth=grille "
    "arms=fists weapon=sword shield=round",
    "skeleton-king": "like=skeleton size=1.3 build=stout accent=purple hat=crown back=collar "
    "armour=pads shield=none pose=champion",
    "skeleton-archer": "like=skeleton build=slim accent=green hat=hood weapon=longbow shield=none "
    "back=quiver pose=proud",
    "skeleton-goblin": "like=skeleton size=0.8 build=slim stature=short accent=lime "
    "ears=pointed mouth=grin weapon=dagger shield=none",
    "ghost": "body=ghost pose=cheer colour=white accent=ice head=round eyes=hollow mood=worried "
    "mouth=wail arms=fists markings=tips",
    "armoured-ghost": "like=ghost size=1.1 colour=mint accent=purple pose=guard mood=fierce "
    "hat=helmet armour=plates weapon=sword",
    "vampire": "like=person size=1.1 colour=white accent=red trim=charcoal build=slim stature=tall "
    "hair=slick ears=pointed mouth=fangs mood=fierce outfit=suit back=collar arms=claws",
    "rat": "size=0.55 body=rat build=slim colour=stone accent=pink head=rat eyes=beady "
    "mood=keen mouth=buck-teeth ears=mouse tail=rat chest=belly",
    "giant-rat": "like=rat size=0.9 build=huge colour=brown eyes=slit mood=fierce hair=mohawk",
    "skeleton-rat": "like=rat size=0.65 colour=cream accent=sand eyes=hollow mood=fierce "
    "chest=none markings=ribs",
    "bat": "size=0.7 body=bat colour=lilac accent=purple head=round mood=keen mouth=fangs ears=cat "
    "wings=bat chest=belly",
    "mosquito-bat": "like=bat build=slim colour=pink accent=teal eyes=googly mouth=needle "
    "horns=antennae chest=ribbed",
    "wolf": "size=0.95 body=beast build=slim colour=steel accent=charcoal head=wolf eyes=slit "
    "mouth=fangs ears=cat tail=bushy chest=belly",
    "bear": "size=1.3 body=lizard build=huge pose=cheer colour=brown accent=sand head=bear "
    "eyes=beady mouth=fangs ears=round arms=claws chest=belly",
    "spider": "size=0.9 body=spider colour=purple accent=orange head=round eyes=many mouth=fangs",
    "snake": "size=0.85 body=serpent colour=green accent=yellow head=snout eyes=slit mood=sly "
    "mouth=tongue ears=frill chest=ribbed markings=stripes",
    "toad": "size=0.8 body=toad colour=moss accent=orange head=frog eyes=slit mood=sleepy "
    "mouth=tongue chest=belly markings=spots",
    "dog-person": "body=humanoid colour=sand accent=blue trim=brown head=bear mood=keen "
    "mouth=tongue ears=floppy arms=fists weapon=spear tail=bushy outfit=tunic",
    "cat-person": "body=humanoid build=slim colour=orange accent=plum trim=white head=cat "
    "eyes=slit mood=sly mouth=smile ears=cat arms=claws weapon=sword tail=curl outfit=suit "
    "markings=stripes",
    "carpet": "size=1.1 body=carpet colour=red accent=teal mouth=maw",
    "jelly-cube": "size=1.2 body=cube colour=mint accent=teal eyes=googly mouth=smile",
    "slime": "size=0.7 body=blob build=huge stature=short colour=lime accent=green head=egg "
    "mood=merry mouth=laugh markings=tips",
    "many-eyed-beast": "size=1.25 body=tentacled build=huge colour=pink accent=teal head=round "
    "eyes=crowd mouth=roar",
    "mushroom": "size=0.8 body=stalk colour=cream accent=red eyes=beady mouth=frown hat=toadstool "
    "arms=fists",
    "imp": "size=0.7 body=winged build=slim stature=short colour=red accent=orange head=round "
    "eyes=slit mood=sly mouth=grin horns=nubs ears=pointed arms=claws weapon=trident wings=bat "
    "tail=devil chest=belly",
    "golem": "size=1.4 body=golem build=stout pose=loom colour=sand accent=teal head=rock "
    "eyes=hollow mouth=frown arms=fists chest=gem markings=cracks",
    "gargoyle": "size=1.1 body=winged build=huge stature=short colour=steel accent=stone head=jaw "
    "eyes=hollow mouth=tusks horns=devil ears=pointed arms=claws wings=bat tail=devil",
    "spirit": "size=0.9 body=ghost build=slim pose=cheer colour=ice accent=yellow trim=white "
    "head=round mood=merry mouth=laugh hair=tuft ears=cat arms=fists wings=feathered chest=star",
    "small-dragon": "size=1 body=lizard stature=short colour=blue accent=yellow head=snout "
    "mood=keen mouth=fangs horns=nubs arms=claws wings=bat back=spikes tail=lizard chest=ribbed",
    "dragon": "size=1.7 body=dragon build=stout colour=red accent=yellow head=dragon eyes=slit "
    "mouth=roar horns=swept arms=claws wings=bat back=spikes tail=lizard chest=ribbed",
    "one-armed-dragon": "like=dragon colour=green accent=orange arms=one pose=champion",
    "big-boss": "size=1.7 body=brute build=huge stature=tall pose=flex colour=plum accent=yellow "
    "head=jaw eyes=slit mouth=roar hat=crown horns=bull arms=claws weapon=mace back=cape "
    "armour=spiked outfit=champion",
    "clockwork-mouse": "like=rat build=average colour=steel accent=orange eyes=goggles "
    "mood=merry back=key chest=gauge",
}


@dataclass(frozen=True)
class Likeness:
    words: dict[str, str]
    size: float = 1.0


def _creatures() -> dict[str, Likeness]:
    bare = {slot: NONE for slot in SLOTS if slot not in OPTIONAL_SLOTS}
    made = {"": Likeness(bare | pairs(_CREATURE)), "person": Likeness(bare | pairs(_PERSON))}
    made["animal"] = Likeness(bare | pairs(ANIMAL))
    for name, text in (_CLASSES | _HEROES | _PEOPLE | _MONSTERS | ANIMALS).items():
        own = pairs(text)
        base = made[own.pop("like", "")]
        size = float(own.pop("size", base.size))
        made[name] = Likeness({"trim": "charcoal"} | base.words | own, size)
    del made[""], made["person"], made["animal"]
    return made


CREATURES = _creatures()
HEROES = {hero: CREATURES[hero].words for hero in _CLASSES}  # those that a name can hint at
HERO_LIKENESSES = (*_CLASSES, *_HEROES)
