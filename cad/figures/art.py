"""A look's pictures as files: shipped, cached, or rendered on demand. Light to import."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from io import BytesIO
from pathlib import Path

from assets import ASSETS
from cad.figures.look import Look
from cad.processes import run_folder
from rules.core.errors import RingsideError
from rules.core.storage.files import file_errors, write_file
from rules.core.storage.folders import cache_folder

# Raise this in a release that draws an old look differently, so that users' caches follow.
EDITION = 2
SHIPPED_ART = ASSETS / "art"
LIKENESS_ART = SHIPPED_ART / "likenesses"  # there are many, so these are WebP
FINGERPRINTS = SHIPPED_ART / "fingerprints.json"  # of each shipped look, as it was last drawn
FACINGS = ("north", "east", "south", "west")

_spare_folders: set[Path] = set()  # where this process put what the cache would not take


@dataclass(frozen=True)
class Art:
    portrait: Path
    sprites: tuple[Path, Path, Path, Path]  # in the order of FACINGS

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(dict.fromkeys((self.portrait, *self.sprites)))


def art_key(look: Look) -> str:
    """What a look's pictures are filed under."""
    return blake2b(f"{EDITION} {sorted(look.words().items())}".encode(), digest_size=8).hexdigest()


def art_in(folder: Path, look: Look) -> Art:
    """Where this look's pictures belong in a folder. They are named for what they show."""
    key = art_key(look)
    suffix = "webp" if folder == LIKENESS_ART else "png"
    views = ("portrait", *(("south",) * 4 if look.prop else FACINGS))
    portrait, north, east, south, west = (folder / f"{key}-{view}.{suffix}" for view in views)
    return Art(portrait, (north, east, south, west))


def _whole(picture: Path) -> bool:
    try:
        with picture.open("rb") as file:
            from PIL.PngImagePlugin import PngImageFile

            PngImageFile(file).verify()  # against the checksums in the file
    except (OSError, SyntaxError, ValueError):
        return False
    return True


def cached_art(look: Look, cache: str = "art") -> Art | None:
    """The look's pictures, if they are shipped, or undamaged in this folder of the cache."""
    for folder in (SHIPPED_ART, LIKENESS_ART, cache_folder() / cache, *_spare_folders):
        art = art_in(folder, look)
        sound = Path.exists if folder in (SHIPPED_ART, LIKENESS_ART) else _whole
        if all(map(sound, art.files)):
            return art
    return None


def make_art(look: Look, cache: str = "art") -> Art:
    """If the cache is full or read-only, the pictures last only as long as this run."""
    if art := cached_art(look, cache):
        return art
    folder = cache_folder() / cache
    pictures = _encoded(look, "png")
    with suppress(RingsideError):
        return _write(art_in(folder, look), pictures)
    with file_errors(folder, "write"):
        _spare_folders.add(spare := run_folder())
    return _write(art_in(spare, look), pictures)


def render_art(look: Look, folder: Path, small: bool = False) -> Art:
    """Write the pictures. `small` takes longer and rounds the colours, for smaller files."""
    art = art_in(folder, look)
    return _write(art, _encoded(look, art.portrait.suffix[1:], small))


def _encoded(look: Look, kind: str, small: bool = False) -> list[bytes]:
    from cad.figures.rendering.pictures import pictures_of

    files = []
    for picture in pictures_of(look):
        file = BytesIO()
        if kind == "webp":
            picture.save(file, "WEBP", quality=90, method=5)
        elif small:
            picture.point(lambda value: value & 0xFC | value >> 6).save(file, "PNG", optimize=True)
        else:
            picture.save(file, "PNG", compress_level=3)
        files.append(file.getvalue())
    return files


def _write(art: Art, pictures: list[bytes]) -> Art:
    for path, picture in zip(art.files, pictures, strict=True):
        write_file(path, picture)
    return art
