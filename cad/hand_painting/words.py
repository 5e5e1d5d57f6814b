"""Plain words for a painter: the names of paints, and of the things that they go on."""

from collections.abc import Sequence

import numpy as np

from cad.colour.perception import code_of, name_of
from cad.figures.look import Look
from cad.figures.sculpting.library import pairs
from cad.figures.sculpting.shapes import Array

_PAINTS = pairs(
    """white=f9f9fc cream=f7edd4 light-grey=c6c8cf grey=9a9aa0 dark-grey=5b5a68 blue-grey=9db1c7
    black=241e30 red=e43c32 dark-red=9c2228 coral=ff6660 wine-red=5c1230 plum=a8336f pink=ff77ae
    pale-pink=fac8cf peach=ffc9a1 orange=ff8424 amber=ffb224 rust=bd5a2c tan=d9996a sand=dfba76
    beige=d8c4a2 light-brown=a8703f brown=85532f dark-brown=52301f ochre=b8902c yellow=ffd23a
    pale-yellow=fbe9a0 lime=a4d92e pale-green=c8e2a0 green=3fb552 olive=6f8f3f dark-green=2a6634
    mint=8fe3bc teal=1fb5ad dark-teal=186a70 pale-blue=b0e0f5 sky-blue=5cc0fa blue=3d85ea
    dark-blue=2a4fae navy=272c6c purple=8d52d9 dark-purple=502a8c lilac=c3a2f2"""
)
_METALS = pairs("gold=ffc533 silver=c5d0de")

# By the slot of the look. Any other is called by its own word, such as "crown" or "axe".
_PLAIN = "body legs chest armour tail head markings hair mouth nose beard ears horns wings arms"
_SLOTS = {slot: slot for slot in _PLAIN.split()} | {"eyes": "irises", "power": "blast", "": "neck"}
# Where a slot's own word is not the name of the thing, or is a better name than the slot.
_THINGS = pairs(
    """legs/sneakers=shoes legs/boots=boots legs/wheels=wheels legs/skates=skates chest/belly=belly
    chest/ribbed=belly markings/mask=mask markings/bandit=mask markings/spots=spots
    markings/stripes=stripes markings/cracks=cracks markings/bandages=bandages
    markings/stitches=stitches markings/ribs=ribs markings/balaclava=balaclava hair/mane=mane
    hair/comb=comb hair/brain=brain hair/flame=flames horns/antlers=antlers horns/aerial=aerial
    horns/antennae=antennae horns/feelers=feelers horns/unicorn=horn horns/rhino=horn
    ears/bolts=bolts ears/fins=fins ears/frill=frill ears/petals=petals arms/gloves=gloves
    arms/pincers=pincers arms/tentacles=tentacles wings/flippers=flippers beard/moustache=moustache
    eyes/goggles=goggles eyes/visor=visor eyes/spectacles=spectacles eyes/sunglasses=sunglasses
    outfit/champion=trunks outfit/superhero=costume shield/round=shield shield/kite=shield
    hat/royal=crown hat/viking=helmet hat/kettle=helmet hat/great-helm=helmet
    weapon/skull=staff back/spiral=shell"""
)
_HATS = (
    "wizard pirate straw party chef cowboy propeller santa witch jester police firefighter gnome"
)
# What a tone is, whatever the part's own word.
_DETAILS = pairs(
    """eyes/white=whites-of-the-eyes eyes/ink=pupils eyes/spark=glints eyes/lid=eyelids
    eyes/dark=brows eyes/trim=brows eyes/glow=eyes eyes/skin=eye-stalks mouth/white=teeth
    mouth/bone=teeth mouth/tongue=tongue mouth/beak=beak head/mouth=mouth head/tongue=tongue
    head/white=teeth head/bone=teeth head/ink=nose head/pale=face ears/tongue=inner-ears
    arms/bone=claws legs/bone=claws body/beak=feet legs/beak=feet armour/gold=armour's-trim
    outfit/ink=belt outfit/gold=trimmings outfit/leather=leatherwork hat/glow=jewels
    weapon/wood=weapon's-handle
    weapon/leather=grip weapon/gold=gold-fittings shield/gold=shield's-badge"""
)
# On a prop, whose strokes have no slot.
_MATERIALS = pairs(
    """wood=woodwork metal=metalwork iron=ironwork gold=goldwork leather=leatherwork rock=stonework
    fire=flames flame=flames water=water glow=glowing-parts
    leaf=leaves straw=rope spark=glints"""
)


def paint_name(paint: Sequence[float]) -> str:
    """For red, green, blue, glow and metal, as a palette has them."""
    *colour, glow, metal = paint
    paints = _METALS if metal == 1 > glow else _PAINTS
    return name_of(code_of(colour), paints).replace("-", " ")


def thing_name(look: Look, slot: str, tone: str, low: bool) -> str:
    """What a tone is on in this slot, or "" if only its place can tell. `low` is near the feet."""
    word = look.words().get(slot, "")
    if look.prop:
        name = _MATERIALS.get(tone, "")
    elif not slot and tone.startswith("paint-"):
        name = "rainbow bands"
    elif low and slot == "outfit" and tone in ("trim", "leather", "iron", "metal"):
        name = "boots"
    elif low and slot == "body" and tone != "skin":
        name = "claws" if tone == "bone" else "feet"
    elif slot == "hat" and word in _HATS.split():
        name = _DETAILS.get(f"hat/{tone}", "hat")
    else:
        own = _THINGS.get(f"{slot}/{word}") or _SLOTS.get(slot, word)
        name = _DETAILS.get(f"{slot}/{tone}", own)
    return name.replace("-", " ")


def place_name(points: Array, whole: Array) -> str:
    """Where some points lie on a figure, of which `whole` is a fair sample."""
    low, high = np.percentile(points[:, 2], (10, 90)) / whole[:, 2].max()
    if len(points) > 0.45 * len(whole):
        return "most of the figure"
    if high - low > 0.5:
        return "areas like the one marked" if len(points) > 0.08 * len(whole) else "small details"
    return ("the lower part", "the middle", "the upper part")[min(2, int(1.5 * (low + high)))]
