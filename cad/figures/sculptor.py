"""Puts a look's parts together, each on its socket, as many and as large as the look asks."""

from dataclasses import fields, replace
from hashlib import blake2b
from typing import Any

import numpy as np

from cad.figures.look import Look
from cad.figures.parts.eyes import counted_eyes
from cad.figures.parts.legs import sits
from cad.figures.parts.patterns import rainbows
from cad.figures.sculpting import necks
from cad.figures.sculpting.dyeing import CLOTH, SKIN, dyed, main_tones
from cad.figures.sculpting.library import NONE, PARTS, SLOTS
from cad.figures.sculpting.moving import carried, first_at, lift, underside
from cad.figures.sculpting.pen import Pen
from cad.figures.sculpting.rig import Face, Rig
from cad.figures.sculpting.strokes import Stroke
from cad.figures.vocabulary.colours import palette
from cad.figures.vocabulary.words import HELD, KEYS

_ON_TOP = ("hair", "hat", "ears", "horns")
_ON_HEAD = ("head", "markings", "mouth", "nose", "beard", "eyes", "power", *_ON_TOP)
_WORN = ("hat", "outfit", "armour", "neckwear", *HELD)
_LEG = 7.5  # how much of one shows


def sculpt(look: Look) -> list[Stroke]:
    pen, words = Pen(), look.words()
    if look.prop:
        look.prop.sculpt(pen)
    else:
        own = PARTS["body"][words["body"]].likes
        words = {key: own[key][0] for key in own if key not in KEYS} | words
        if words["arms"] == NONE and any(words[key] != NONE for key in HELD):
            words["arms"] = "fists"
        _assemble(Rig(pen, words))
    rainbows(pen, words)
    return pen.strokes


def _assemble(rig: Rig) -> None:
    _put(rig, "body")
    _stand(rig)
    heads = [rig.head]
    for slot in SLOTS[2:]:
        if slot == "head" and rig.has("head"):
            heads = necks.heads(rig)
        for head in heads if slot in _ON_HEAD else heads[:1]:
            rig.head = head
            _put(rig, slot)
        if slot == "horns" and not rig.has("head") and rig.count("head", 1) > 1:
            necks.sprout(rig, _twin(rig))


def _stand(rig: Rig) -> None:
    """Lifts the body onto the legs that the look asks for, in place of any of its own."""
    if rig.asks_for_legs:
        rig.words = {"legs": "usual", **rig.words}
        length = _LEG * rig.rise**0.7 * rig.size("legs") ** 1.5 if rig.has("legs") else -1.2
        low = underside(rig.pen.strokes)
        if sits(rig, low):
            lift(rig, -0.6 - low)
            _put(rig, "legs")
            return
        # A point, such as a carrot's, hangs between the legs.
        hanging = min(max(rig.hips.height - low - 5, 0), length / 2) if rig.crown else 0
        lift(rig, length - low - max(hanging, 0))
        _put(rig, "legs")


def _twin(rig: Rig) -> list[Stroke]:
    """The body by itself, with its face and hat."""
    bare = dict.fromkeys(SLOTS[1:], NONE) | {"head-count": "1"}
    twin = Rig(Pen(), {**rig.words, **{k: w for k, w in bare.items() if k not in _ON_HEAD}})
    _assemble(twin)
    return twin.pen.strokes


def _put(rig: Rig, slot: str) -> None:
    if slot == "nose" and rig.size_left("nose") != 1:
        rig.words = {"nose": "round", **rig.words}
    if not rig.has(slot):
        return
    draw, first = PARTS[slot][rig.words[slot]].sculpt, len(rig.pen.strokes)
    if slot in _ON_TOP:
        fitted = rig.but(head=rig.crown, face=Face()) if rig.crown else rig
        draw(fitted)
        _refit(fitted, slot, first)
    elif slot == "eyes":
        (counted_eyes if "eye-count" in rig.words else draw)(_for_eyes(rig))
    elif slot == "mouth":
        draw(_for_mouth(rig))
    elif slot == "wings" and rig.words["body"] == "drawing":  # its back may be off the middle
        draw(rig.but(back=rig.back.at((0, 0, 0), rig.size_left("wings"))))
    elif slot == "wings":
        draw(rig)
        _refit_wings(rig, first)
    elif slot == "tail":
        draw(rig.but(rump=rig.rump.at((0, 0, 0), rig.size_left("tail"))))
    else:
        draw(rig)
    strokes = _coloured(rig, slot, rig.pen.strokes[first:])
    rig.pen.strokes[first:] = [replace(stroke, slot=slot) for stroke in strokes]


def _coloured(rig: Rig, slot: str, strokes: list[Stroke]) -> list[Stroke]:
    if slot not in ("head", "pattern") and (colour := rig.words.get(f"{slot}-colour")):
        strokes = dyed(strokes, main_tones(slot, rig.words[slot], strokes), colour)
    if slot in _ON_HEAD and (colour := rig.words.get("head-colour")):
        strokes = dyed(strokes, SKIN, colour)
    if slot in _WORN and (colour := rig.words.get("clothes-colour")):
        strokes = dyed(strokes, CLOTH, colour)
    return strokes


def _for_eyes(rig: Rig) -> Rig:
    face, size = rig.face, rig.size("eyes")
    more = face.eye_size * (size - 1)
    apart, height = face.apart + 0.55 * more, face.eyes + 0.3 * max(more, 0)
    return rig.but(face=replace(face, eye_size=face.eye_size * size, apart=apart, eyes=height))


def _for_mouth(rig: Rig) -> Rig:
    """The rig with its head's pen grown about the mouth, which still stops at the cheeks."""
    face, size = rig.face, rig.size("mouth")
    if size == 1:
        return rig
    y = -0.38 if size > 1 else rig.head.front(0, face.mouth)
    head = rig.head.at((0, y * (1 - size), face.mouth * (1 - size)), size)
    width = min(face.mouth_width, max(face.mouth_width, 0.76) / size)
    return rig.but(head=head, face=replace(face, mouth_width=width))


def _refit_wings(rig: Rig, first: int) -> None:
    """Resizes each wing about its root, and roots it in a body that it was not made for."""
    strokes, size = rig.pen.strokes, rig.size_left("wings")
    if size == 1 and not PARTS["body"][rig.words["body"]].plain:
        return
    root = rig.back.origin.clip(*strokes[first].box)
    x, y, z = rig.shoulder.place
    seat = root
    if rig.crown and root[0] < x - 4:  # the body would hide them, so they come from its sides
        seat = np.array([x - 2.5, y + min(1.5, 0.5 * rig.torso.depth), z + 1])
    middle = np.array([0, rig.torso.y, rig.torso.height(0.5)])
    seat = first_at(Pen(strokes[:first]), seat, middle, -0.3)
    for index in range(first, len(strokes)):
        side = np.sign(strokes[index].box[:, 0].sum()), 1, 1
        strokes[index] = carried(strokes[index], root * side, seat * side, size)


def _refit(rig: Rig, slot: str, first: int) -> None:
    """Resizes a hat, or each ear or horn, about its root, and roots it in a headless body."""
    strokes, head = rig.pen.strokes, rig.head
    size = rig.size_left(slot)
    added = [index for index in range(first, len(strokes)) if strokes[index].action == "add"]
    if not added or (size == 1 and not rig.crown):
        return
    way = head.local(strokes[added[0]].shapes[0].centre)
    paired = slot in ("ears", "horns") and way[0] > 0.1
    bare = replace(head, strokes=strokes[:first], own=None)
    # What comes before the first clay is a helmet's coat, which fits the head as it is.
    for index in range(added[0], len(strokes)):
        side = np.sign(head.local(strokes[index].box.mean(axis=0))[0])
        out = way * (side, 1, 1) / np.linalg.norm(way) if paired else np.array([0, 0, 1])
        skin = np.array(bare.surface((0, 0, 0), out.tolist(), 25))
        root = out * Face.top if rig.crown and paired else skin
        strokes[index] = carried(
            strokes[index], head.world(root - 0.1 * out), head.world(skin - 0.1 * out), size
        )


def fingerprint(look: Look) -> str:
    """A digest of a look's shapes and paints, which tells cheaply whether a picture is stale."""
    paints = palette(look["colour"], look["accent"], look["trim"])
    digest = blake2b(digest_size=8)
    for stroke in sculpt(look):
        values: list[Any] = [paints[stroke.tone], stroke.blend, stroke.depth, stroke.planes]
        values += [getattr(shape, f.name) for shape in stroke.shapes for f in fields(shape)]
        # The odd offset keeps round numbers off the steps, where computers might round apart.
        steps = np.floor(np.concatenate([np.ravel(each) for each in values]) * 100 + 0.31831)
        digest.update(f"{stroke.action} {stroke.over} {steps.astype(int).tolist()}".encode())
    return digest.hexdigest()
