"""Monsters that stretch a card."""

import pytest
from PIL import Image

from cad.figures.art import Art
from rules.mayhem.faces import read_face
from rules.mayhem.monster import Monster

PLAIN = ["1 DAM"] * 6 + ["-"] + ["1 DEF"] * 5
LONG_NAME = "Bartholomew the Magnificent Mud Wrestler"
LONG_MOVE = "Reverse Spinning Moonsault of Great Doom"
LONG_FLAVOR = (
    "He was raised by wild accountants in the swamps beyond the car park, and has never once "
    "lost a match, a receipt or his temper, though he has mislaid all three on more than one "
    "wet Wednesday afternoon."
)


def monster(name="Gus", faces=PLAIN, flavor="", health=6, move=3):
    read = tuple(map(read_face, faces))
    return Monster(name, health, move, read[:6], read[6:], flavor, source="gus.toml")


def crowded(name=LONG_NAME, move_name=LONG_MOVE, flavor=LONG_FLAVOR):
    """Every limit at once: three numbers and two effects on each face, and all eight effects."""
    effects = ["push 9", "pull 9", "spin", "swap", "throw", "step 9", "heal 9", "recoil 9"] * 3
    faces = [
        f"{move_name}: {first}, 9 DAM, 9 DAM (R), 9 DEF, {last}"
        for first, last in zip(effects[::2], effects[1::2], strict=True)
    ]
    return monster(name, faces, flavor, health=30, move=9)


def busy():
    """As much as a shipped monster holds: four effects, range, and twelve named moves."""
    faces = [
        "Loose Screw: 1 DAM (R)",
        "Clothesline: step 1, 2 DAM",
        "Air Blast: 2 DAM (R), push 1",
        "Grappling Hook: pull 1, 2 DAM (R)",
        "Suplex: 2 DAM, throw",
        "Toast Cannon: 4 DAM (R)",
        "Oops: -",
        "Tin Plate: 1 DEF",
        "Spikes: 1 DEF, 1 DAM",
        "Sidestep: step 1, 1 DEF",
        "Deflector: 2 DEF",
        "Force Field: 3 DEF",
    ]
    return monster("Madame Rumblehoof", faces, "Built from a toaster. Still pops things out.")


@pytest.fixture(autouse=True)
def quick_art(home, monkeypatch):
    """Painting takes seconds a monster; the starter set's tests use the real thing."""
    dot = home / "dot.png"
    Image.new("RGBA", (8, 8), (0, 128, 0, 250)).save(dot)
    monkeypatch.setattr("cards.deck.layout.make_art", lambda look: Art(dot, (dot,) * 4))
