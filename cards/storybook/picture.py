"""A storybook picture: a backdrop in a theme, with its figures arranged as on a stage."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageOps

from assets.dungeon_themes import theme_of
from assets.theme import INK, rgb
from cad.figures.look import Look
from cards.storybook import indoors, outdoors
from cards.storybook.easel import Easel

Size = tuple[int, int]
Player = tuple[Look, Image.Image]  # with its portrait

# As shares of the picture's height: a hero's size, and where the feet of each row are.
HERO, TALLEST = 0.5, 0.76
BACK, MIDDLE, FRONT, FOOTLIGHTS = 0.78, 0.86, 0.94, 0.97
EDGE = 0.06
HUDDLE = 0.8  # of its width, which is all that a figure has to itself in a row


@dataclass(frozen=True)
class Spot:
    """Where a portrait stands, in shares of the picture's height."""

    portrait: Image.Image
    x: float
    foot: float
    height: float

    @property
    def width(self) -> float:
        return self.height * self.portrait.width / self.portrait.height


def storybook(
    theme: str, cast: Sequence[Player], heroes: Sequence[Player], size: Size
) -> Image.Image:
    """The first of the `cast` has the best place. Any heroes face them from the left."""
    picture, unit = _backdrop(theme, size).copy(), size[1]
    for spot in sorted(arranged(cast, heroes, size[0] / unit), key=lambda spot: spot.foot):
        wide, high = (max(1, round(side * unit)) for side in (spot.width, spot.height))
        left, foot = round(spot.x * unit - wide / 2), round(spot.foot * unit)
        shadow = _shadow().resize((wide * 3 // 2, wide // 3 + 1), Image.Resampling.BILINEAR)
        picture.paste(rgb(INK), (left - wide // 4, foot - shadow.height * 2 // 3), shadow)
        figure = spot.portrait.resize((wide, high), Image.Resampling.LANCZOS)
        picture.paste(figure, (left, foot - high), figure)
    return picture


def arranged(cast: Sequence[Player], heroes: Sequence[Player], wide: float) -> list[Spot]:
    """Creatures stand in front, furniture behind them, and small things at their feet."""
    people = [each for each in cast if not each[0].prop]
    props = [each for each in cast if each[0].prop]
    if props and not people:
        people.append(props.pop(0))  # the picture is of a thing
    small = [each for each in props if each[0].flat or _stature(each[0]) < 0.8]
    large = [each for each in props if each not in small]
    share = (len(heroes) + 1) / (len(heroes) + 1.3 * len(people) + 2) if people else 1
    split = wide * share * bool(heroes)
    if heroes:
        people = [(look, p if look.prop else ImageOps.mirror(p)) for look, p in people]
    spots = [
        *_row(heroes[::-1], EDGE, split - EDGE, 0.9, len(heroes) - 1),
        *_row(_from_the_middle(people), split + EDGE, wide - EDGE, 1.15, len(people) // 2),
    ]
    for things, foot, scale in ((large, BACK, 0.78), (small, FOOTLIGHTS, 0.55)):
        for thing in things:
            spots.append(_in_a_gap(thing, spots, wide, foot, scale * min(1, 4 / len(things))))
    return spots


def _stature(look: Look) -> float:
    """Its size against a hero's. Furniture goes by the squares that it covers."""
    return 0.85 * max(look.squares) ** 0.8 if look.squares else look.size


def _from_the_middle(players: Sequence[Player]) -> list[Player]:
    return [*players[1::2][::-1], *players[::2]]


def _cropped(player: Player, scale: float) -> tuple[Image.Image, float, float]:
    """Its portrait with no margin, and the width and height of that in the picture."""
    look, portrait = player
    portrait = portrait.crop(portrait.getbbox())
    pixel = min(TALLEST, HERO * scale * _stature(look) ** 0.7) / max(portrait.size)
    return portrait, portrait.width * pixel, portrait.height * pixel


def _row(
    players: Sequence[Player], left: float, right: float, scale: float, first: int
) -> Iterator[Spot]:
    """Side by side, and smaller if they must be. Every other one from `first` stands back."""
    figures = [_cropped(player, scale) for player in players]
    widths = [wide for _, wide, _ in figures]
    if not widths:
        return
    needed = HUDDLE * sum(widths) + (1 - HUDDLE) * max(widths)
    shrunk = min(1, (right - left) / needed)
    gap = min(0.12, (right - left - needed * shrunk) / len(widths))
    x = (left + right - HUDDLE * sum(widths) * shrunk - gap * len(widths)) / 2
    for n, (portrait, wide, high) in enumerate(figures):
        step = HUDDLE * wide * shrunk + gap
        yield Spot(portrait, x + step / 2, MIDDLE if (n - first) % 2 else FRONT, high * shrunk)
        x += step


def _in_a_gap(thing: Player, others: list[Spot], wide: float, foot: float, scale: float) -> Spot:
    """Where it hides the least, and is the least hidden."""
    portrait, across, high = _cropped(thing, scale)

    def crowding(x: float) -> float:
        overlaps = (max(0, (across + each.width) / 2 - abs(x - each.x)) for each in others)
        return sum(overlap**2 for overlap in overlaps) + 0.002 * abs(x - wide / 2)

    places = (across / 2 + (wide - across) * n / 40 for n in range(1, 40))
    return Spot(portrait, min(places, key=crowding), foot, min(high, foot - EDGE))


@lru_cache(maxsize=2)
def _backdrop(name: str, size: Size) -> Image.Image:
    easel, theme = Easel(size), theme_of(name)
    (outdoors if theme.outdoors else indoors).paint(easel, theme)
    return easel.picture()


@lru_cache(maxsize=1)
def _shadow() -> Image.Image:
    return Image.radial_gradient("L").point(lambda away: max(0, min(110, 170 - away)))
