"""What a name says about a look: Gravel Gus is made of stone, and Señor Squelch is a blob."""

import re

from cad.figures.vocabulary.colours import BY_LOT
from cad.figures.vocabulary.likenesses import HEROES
from rules.core.storage.files import slug

# Words of a name, and what they ask for. A word of four letters or more also counts at the start
# or the end of a longer one, unless a full stop follows it. A dash marks an ending.
_HINTS = {
    "gravel granite boulder rock stone pebble rubble crag cobble flint golem slab": "body=golem",
    "gravel granite pebble flint stone slate ash": "colour=stone,charcoal,sand",
    "-bot robo mech mecha droid tron bolt gear cog clank sprocket rivet tin gizmo": "body=robot",
    "squelch slime goo goop gloop blob ooze jelly sludge splat pudding glob muck": "body=blob",
    "bone skull skel rattle marrow lich": "body=skeleton",
    "ghost boo spook phantom wraith spectre specter shade wisp haunt banshee": "body=ghost",
    "squid octo kraken tentacle tangle inky": "body=tentacled",
    "-bug beetle ant mantis roach skitter spider wasp hornet scorpion weevil": "body=insect",
    "wasp hornet bee buzz": "body=insect wings=insect tail=stinger",
    "zilla saur saurus rex lizard croc gator dino newt gecko kaiju": "body=lizard",
    "dragon drake wyvern": "body=lizard head=snout wings=bat horns=devil,nubs hat=none",
    "snake serpent cobra viper python adder hiss worm wyrm slither eel": "body=serpent",
    "crab lobster pinch nipper": "body=crab",
    "bat imp gargoyle vampire flap": "body=winged wings=bat",
    "bird owl hawk crow raven hen chick rooster cluck beak feather squawk": "body=bird",
    "weed thorn vine sprout petal bloom cactus fern bramble nettle turnip": "body=plant",
    "shroom fungus toadstool spore": "body=plant hat=toadstool ears=none",
    "ogre troll brute hulk kong ape giant thug bruiser crusher": "body=brute",
    "yeti": "body=brute colour=white,ice",
    "wolf hound dog pup fox rat": "body=beast head=muzzle ears=cat tail=bushy horns=none",
    "cat kitty tiger lion panther": "body=beast head=muzzle ears=cat tail=curl horns=none",
    "bear grizzly": "body=beast,brute head=muzzle ears=round horns=none",
    "bull ox taur hoof bison moo": "body=beast,brute head=hog horns=bull hat=none",
    "boar hog pig oink": "body=beast,brute head=hog mouth=tusks",
    "turtle tortoise shell": "body=lizard,beast back=shell",
    "frog toad croak": "head=frog mouth=tongue",
    "goblin orc gremlin": "body=humanoid head=round,jaw colour=green,lime,moss ears=pointed",
    "mummy": "body=humanoid head=round outfit=wraps eyes=hollow",
    "pumpkin gourd": "head=pumpkin colour=orange",
    "devil demon fiend": "horns=devil tail=devil colour=red,plum hat=none",
    "cyclops": "eyes=cyclops",
    "fang": "mouth=fangs",
    "tusk": "mouth=tusks",
    "chomp jaw jaws gnash": "mouth=roar,grin",
    "claw talon": "arms=claws",
    "punch slugger boxer knuckle": "arms=gloves",
    "horn": "horns=bull,ram,rhino hat=none",
    "spike spiky prickle": "back=spikes",
    "king. queen emperor empress prince": "hat=crown",
    "duchess countess lady": "hat=tiara",
    "captain pirate admiral": "hat=pirate",
    "sir knight": "hat=helmet",
    "baron count. lord mister mr professor": "hat=top-hat",
    "senor don": "beard=moustache",
    "witch warlock mage": "hat=wizard",
    "el masked lucha": "markings=mask",
    "old grandpa elder": "beard=full trim=white",
    "fire flame blaze cinder ember magma lava inferno scorch": "colour=red,orange,charcoal",
    "frost ice icy snow chill glacier blizzard": "colour=ice,white",
    "toxic venom acid swamp bog": "colour=lime,moss,green",
    "shadow night dark doom gloom grim": "colour=charcoal,navy,purple",
    "zap volt spark thunder lightning": "chest=bolt accent=yellow",
    "iron chrome": "colour=steel",
    "gold sunny": "colour=yellow",
    "candy bubble rosy": "colour=pink,mint,lilac",
    "mud dirt": "colour=brown,rust",
    "sleepy dozy lazy": "mood=sleepy",
    "happy jolly merry": "mood=merry",
    "mad angry rage grumpy": "mood=fierce",
    "sly sneaky": "mood=sly",
} | {colour: f"colour={colour}" for colour in BY_LOT}
_GEAR = ("hat", "weapon", "shield", "outfit")


def _mentions(name: str, cue: str) -> bool:
    stem = cue.strip("-.")
    if stem not in name:
        return False
    if cue.startswith("-"):
        return bool(re.search(rf"{stem}s?\b", name))
    if len(stem) < 4 or cue.endswith("."):
        return bool(re.search(rf"\b{stem}s?\b", name))
    return bool(re.search(rf"\b{stem}|{stem}s?\b", name))


def hints(name: str, body: str | None = None) -> dict[str, list[str]]:
    """For each key of a look that the name suggests, the words that would suit it."""
    plain = slug(name)
    wishes: dict[str, list[str]] = {}
    for cues, asked in _HINTS.items():
        if any(_mentions(plain, cue) for cue in cues.split()):
            for key, words in (pair.split("=") for pair in asked.split()):
                wishes.setdefault(key, []).extend(words.split(","))
    for hero in set(HEROES).intersection(plain.split("-")[-1:]):
        # A Bone Wizard keeps its own skin and face, and takes only the wizard's things.
        keys = _GEAR if "body" in wishes or body not in (None, "humanoid") else HEROES[hero]
        wishes = {key: [HEROES[hero][key]] for key in keys} | wishes
    return wishes
