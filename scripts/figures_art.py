"""Render the shipped monsters' pictures into assets/art, and clear out those of old looks."""

from cad.figures.art import SHIPPED_ART, render_art
from cad.figures.mayhem import look_of
from rules.mayhem.deck import shipped


def main() -> None:
    current = set()
    for monster in shipped():
        current |= set(render_art(look_of(monster), SHIPPED_ART, small=True).files)
        print(monster.name)
    for old in set(SHIPPED_ART.glob("*.png")) - current:
        old.unlink()


if __name__ == "__main__":
    main()
