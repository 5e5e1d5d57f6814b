"""The colour words, which of them go together, and the paints that they give a figure."""

from colorsys import hls_to_rgb, rgb_to_hls

from assets.theme import rgb

# Each colour, and the accents that stand out well on it.
COLOURS: dict[str, tuple[str, str]] = {
    "red": ("#e8433a", "yellow charcoal teal cream"),
    "orange": ("#ff8c2b", "teal purple navy green"),
    "yellow": ("#ffcf33", "red purple charcoal blue"),
    "lime": ("#a4d92e", "purple pink orange navy"),
    "green": ("#3fb552", "orange yellow purple red"),
    "moss": ("#6f8f3f", "orange red yellow brown"),
    "mint": ("#7fe3b8", "pink purple orange navy"),
    "teal": ("#1fb5ad", "orange pink yellow red"),
    "ice": ("#a9e2f7", "blue purple navy pink"),
    "blue": ("#3d8bf0", "yellow orange red lime"),
    "navy": ("#3b4a9e", "yellow orange pink ice"),
    "purple": ("#8d52d9", "lime yellow orange mint"),
    "lilac": ("#c3a2f2", "purple teal yellow navy"),
    "pink": ("#ff77ae", "teal yellow purple mint"),
    "plum": ("#a8336f", "yellow mint lime ice"),
    "rust": ("#bd5a2c", "teal yellow cream navy"),
    "brown": ("#8a5637", "orange lime red teal"),
    "sand": ("#dfba76", "teal red navy plum"),
    "cream": ("#f5ead0", "red purple teal navy"),
    "white": ("#f3f4fb", "blue red purple teal"),
    "stone": ("#9a9794", "orange lime teal red"),
    "steel": ("#9db1c7", "red orange yellow teal"),
    "charcoal": ("#5b5770", "orange lime red pink"),
    "peach": ("#ffc9a1", "blue green red purple"),
    "tan": ("#d9996a", "blue green red teal"),
}
BY_LOT = tuple(COLOURS)  # the rest must be asked for
COLOURS |= {
    "black": ("#34313f", "red yellow lime pink"),  # lighter than the ink, so its form shows
    "grey": ("#9aa0ab", "pink blue red yellow"),
    "gold": ("#f7bd2a", "red purple navy teal"),
    "silver": ("#c9d2de", "blue red purple teal"),
    "amber": ("#ffb224", "teal purple navy red"),
    "toffee": ("#e6a552", "red blue teal purple"),
    "coral": ("#ff6660", "teal green yellow navy"),
    "pistachio": ("#d3e67c", "red purple pink navy"),
    "rainbow": ("#ff8fc0", "white"),  # where the bands do not reach
}

# The same on every figure: a colour, how much it glows, and how metallic it is.
_FIXED = {
    "bone": ("#fbf1d8", 0, 0),
    "white": ("#ffffff", 0.3, 0),
    "spark": ("#ffffff", 1, 0),
    "ink": ("#1f1730", 0, 0),
    "mouth": ("#5c1230", 0.25, 0),
    "tongue": ("#ff6f8d", 0.2, 0),
    "metal": ("#c5d0de", 0, 1),
    "iron": ("#5f667d", 0, 0.7),
    "gold": ("#ffc533", 0, 1),
    "beak": ("#ffb02e", 0, 0),
    "wood": ("#a8703f", 0, 0),
    "leather": ("#6e432c", 0, 0),
    "leaf": ("#49b04a", 0, 0),
    "fire": ("#ff7a1c", 0.6, 0),
    "flame": ("#ffe14d", 0.8, 0),
    "void": ("#0b0714", 1, 1),  # no light falls on it
    "rock": ("#a5a3ad", 0, 0),
    "straw": ("#e9c46a", 0, 0),
    "water": ("#5cc8ff", 0.45, 0),
    "crust": ("#e0a050", 0, 0),
    "cheese": ("#ffd23f", 0, 0),
    "tomato": ("#e23b2e", 0, 0),
    "chocolate": ("#5e3522", 0, 0),
    "icing": ("#ff9cc6", 0, 0),
    "berry": ("#8d52d9", 0, 0),
    "sky": ("#3d8bf0", 0, 0),
    "china": ("#f6f6fb", 0, 0),
    "coal": ("#34313f", 0, 0),
}

Rgb = tuple[float, ...]


def _fractions(colour: str) -> Rgb:
    return tuple(value / 255 for value in rgb(colour))


def _toward(colour: Rgb, other: str, share: float) -> Rgb:
    return tuple(a + (b - a) * share for a, b in zip(colour, _fractions(other), strict=True))


def _darker(colour: Rgb) -> Rgb:
    return _toward(tuple(value * (0.42 + 0.3 * value) for value in colour), "#3a2470", 0.1)


def palette(colour: str, accent: str, trim: str) -> dict[str, tuple[float, ...]]:
    """Every tone that a part may use, as red, green, blue, glow and metal."""
    skin, second, third = (_fractions(COLOURS[word][0]) for word in (colour, accent, trim))
    hue, _, saturation = rgb_to_hls(*second)
    glow = hls_to_rgb(hue if saturation > 0.3 else 0.13, 0.62, 1)
    own = {
        "skin": skin,
        "lid": _toward(_darker(skin), COLOURS[colour][0], 0.66),
        "dark": _darker(skin),
        "pale": _toward(skin, "#fff3cf", 0.68),
        "accent": second,
        "deep": _darker(second),
        "trim": third,
    }
    if colour == "black":  # brows and stripes would be lost in it
        own |= {"dark": _fractions("#6b6780"), "lid": _fractions("#4a465a")}
    words = {"skin": colour, "lid": colour, "accent": accent, "trim": trim}
    own |= {f"paint-{word}": _fractions(paint) for word, (paint, _) in COLOURS.items()}
    words |= {f"paint-{word}": word for word in COLOURS}
    return (
        {tone: (*paint, 0, words.get(tone) in ("gold", "silver")) for tone, paint in own.items()}
        | {"glow": (*glow, 0.85, 0)}
        | {tone: (*_fractions(paint), *finish) for tone, (paint, *finish) in _FIXED.items()}
    )
