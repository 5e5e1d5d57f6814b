"""Rough shapes that stand for the props until each is sculpted."""

from cad.figures.library import PROPS, Prop

for _word in ["chest", "coins", "gem", "key", "crown", "potion", "scroll", "book", "wand", "ring", "amulet", "boots", "cloak", "sword", "shield", "hammer", "lens", "star", "torch", "lunch", "bag", "rope", "mirror", "pot", "spyglass", "mask", "bell", "rug", "pit", "spikes", "arrow-trap", "snare", "rune", "web", "fire", "magic-wall", "boulder", "gate", "bridge", "altar", "statue", "fountain", "lever", "signpost", "barrel", "d20"]:
    PROPS[_word] = Prop(
        lambda pen: pen.block((0, 0, 10), (12, 9, 12), 2),
        {"colour": "brown", "accent": "red", "trim": "yellow"},
        0.7,
        _word in ("rug", "pit", "snare", "rune", "web", "bridge"),
    )
