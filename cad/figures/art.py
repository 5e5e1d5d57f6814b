"""A look's pictures as files: shipped, cached, or rendered on demand. Light to import."""

from dataclasses import dataclass
from hashlib import blake2b
from io import BytesIO
from pathlib import Path

from assets import ASSETS
from cad.figures.look import Look
from rules.core.storage.files import write_file
from rules.core.storage.folders import cache_folder

# Raise this in a release that draws an old look differently, so that users' caches follow.
EDITION = 1
SHIPPED_ART = ASSETS / "art"
LIKENESS_ART = SHIPPED_ART / "likenesses"  # there are many, so these are WebP
FINGERPRINTS = SHIPPED_ART / "fingerprints.json"  # of each shipped look, as it was last drawn
FACINGS = ("north", "east", "south", "west")


@dataclass(frozen=True)
class Art:
    portrait: Path
    sprites: tuple[Path, Path, Path, Path]  # in the order of FACINGS

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(dict.fromkeys((self.portrait, *self.sprites)))


def art_in(folder: Path, look: Look) -> Art:
    """Where this look's pictures belong in a folder. They are named for what they show."""
    key = blake2b(f"{EDITION} {sorted(look.words().items())}".encode(), digest_size=8).hexdigest()
    suffix = "webp" if folder == LIKENESS_ART else "png"
    views = ("portrait", *(("south",) * 4 if look.prop else FACINGS))
    portrait, north, east, south, west = (folder / f"{key}-{view}.{suffix}" for view in views)
    return Art(portrait, (north, east, south, west))


def _whole(picture: Path) -> bool:
    try:
        data = picture.read_bytes()
    except OSError:
        return False
    if picture.suffix == ".webp":
        return len(data) == 8 + int.from_bytes(data[4:8], "little")
    return data.endswith(b"IEND\xaeB`\x82")


def cached_art(look: Look) -> Art | None:
    for folder in (SHIPPED_ART, LIKENESS_ART, cache_folder() / "art"):
        art = art_in(folder, look)
        if all(map(_whole, art.files)):
            return art
    return None


def make_art(look: Look) -> Art:
    return cached_art(look) or render_art(look, cache_folder() / "art")


def render_art(look: Look, folder: Path, small: bool = False) -> Art:
    """Write the pictures. `small` takes longer and rounds the colours, for smaller files."""
    from cad.figures.rendering.pictures import pictures_of

    art = art_in(folder, look)
    for path, picture in zip(art.files, pictures_of(look), strict=True):
        file = BytesIO()
        if path.suffix == ".webp":
            picture.save(file, "WEBP", quality=90, method=5)
        elif small:
            picture.point(lambda value: value & 0xFC | value >> 6).save(file, "PNG", optimize=True)
        else:
            picture.save(file, "PNG", compress_level=3)
        write_file(path, file.getvalue())
    return art
