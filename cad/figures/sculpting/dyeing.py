"""Gives one part a colour of its own, such as a red hat on a figure whose accent is blue."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from cad.figures.sculpting.strokes import Stroke

SKIN = ("skin", "lid")
CLOTH = ("accent", "deep")
# What is meant by the colour of these parts: the irises, the teeth or beak, and the shoes.
_TELLING = {
    "eyes": (*CLOTH, "leather", "wood", "flame", "glow"),
    "mouth": ("bone", "beak"),
    "royal": ("gold",),
    **dict.fromkeys(("sneakers", "boots", "skates"), ("accent", "leather")),
}


def main_tones(slot: str, word: str, strokes: list[Stroke]) -> set[str]:
    """The tones that give a part its colour: usually the one that there is most of."""
    wanted = _TELLING.get(word, _TELLING.get(slot, ()))
    if telling := {stroke.tone for stroke in strokes}.intersection(wanted):
        return telling
    amounts: Counter[str] = Counter()
    solid = [stroke for stroke in strokes if stroke.action in ("add", "coat")]
    for stroke in solid or strokes:
        amounts[stroke.tone] += int(100 * (stroke.box[1] - stroke.box[0]).prod())
    return {tone for tone, _ in amounts.most_common(1)}


def dyed(strokes: list[Stroke], tones: Collection[str], colour: str) -> list[Stroke]:
    """The strokes with those tones in this colour. What was painted over them still is."""
    dye = f"paint-{colour}"
    return [
        replace(
            stroke,
            tone=dye if stroke.tone in tones else stroke.tone,
            over=(*stroke.over, dye) if any(t in tones for t in stroke.over) else stroke.over,
        )
        for stroke in strokes
    ]
