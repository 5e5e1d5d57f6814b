"""The monsters and heroes that the user has deleted, which are kept so that they can come back."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Generic

from rules.core.errors import RingsideError
from rules.core.storage.files import read_toml
from rules.core.storage.folders import data_folder
from rules.core.storage.guarded_files import GuardedFile, numbered, write_new
from rules.core.user_files.monster_library import M, MonsterLibrary, with_changes
from rules.core.user_files.names import name_key


@dataclass(frozen=True)
class Deleted(Generic[M]):
    monster: M
    path: Path  # of the copy that was kept


def delete_and_keep(file: GuardedFile) -> None:
    """Raises RingsideError, and deletes nothing, if it has changed or no copy can be kept."""
    keep_and(file, file.delete)


def keep_and(file: GuardedFile, change: Callable[[], None]) -> None:
    """Keeps a copy among the deleted, and then changes the file. It does both or neither."""
    if (data := file.seen) is None:
        return change()
    folder = _kept_in(file.path.parent)
    numbers = map(str, count(max(map(_number, folder.glob("*.toml")), default=0) + 1))
    _, copy = write_new(numbers, lambda number: folder / f"{number}.toml", lambda _: data)
    try:
        return change()
    except RingsideError:
        copy.delete()
        raise


def deleted(library: MonsterLibrary[M], notices: list[str]) -> list[Deleted[M]]:
    """The latest first. A faulty file becomes a notice."""
    found = []
    for folder in library.saved_folders():
        for path in sorted(_kept_in(folder).glob("*.toml"), key=_number, reverse=True):
            try:
                # Its picture is named from the folder that it was in.
                found.append(Deleted(library.from_data(read_toml(path), path, folder), path))
            except RingsideError as error:
                notices.append(f"A deleted file is left out. {error}")
    return found


def bring_back(library: MonsterLibrary[M], gone: Deleted[M]) -> tuple[M, Path]:
    """Returns it and its file. If another has taken its name meanwhile, it gets a number."""
    own, copy = library.saved().entries(), GuardedFile.at(gone.path)
    same = (Path(source) for monster, _, source in own if monster == gone.monster)
    name, path = gone.monster.name, next(same, None)
    if not path:
        taken = {name_key(monster.name) for monster, _, _ in own}
        free = (each for each in numbered(name) if name_key(each) not in taken)

        def path_for(name: str) -> Path:
            return library.saved_path(with_changes(gone.monster, name=name))

        def text_for(name: str) -> bytes | str:
            if name == gone.monster.name and copy.seen:
                return copy.seen
            monster = with_changes(gone.monster, name=name)
            return library.toml(monster, path_for(name).parent, gone.path)

        _, file = write_new(free, path_for, text_for)
        path = file.path
    copy.delete()
    return library.read(path), path


def _kept_in(folder: Path) -> Path:
    """From `monsters/GAME` to `deleted/monsters/GAME`."""
    return data_folder().joinpath("deleted", *folder.parts[-2:])


def _number(path: Path) -> int:
    return int(path.stem) if path.stem.isdecimal() else 0
