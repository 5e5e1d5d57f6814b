"""A drawn monster to a shared card and back, and into the other games."""

from collections.abc import Iterator
from dataclasses import replace

from made_up_drawings import made_up_drawing

from benchmarks.results import Result, amount, seconds
from cad.figures.art import make_art
from cad.figures.monsters import look_of
from game.client.sharing import jobs
from game.sharing.taking import taken_to
from rules.core.storage.folders import data_folder
from rules.core.user_files.bodies import keep_body
from rules.games import GAMES, MAYHEM
from rules.mayhem.deck import shipped


def sharing() -> Iterator[Result]:
    look = {"body": "drawing", "file": keep_body(made_up_drawing(0).png(), ".png")}
    gus, folder = replace(shipped()[0], name="Gus", look=look), data_folder() / "shared"
    make_art(look_of(gus))  # the Lab has shown it already
    took = seconds(lambda: jobs.write_shared(MAYHEM, gus, folder))
    size = (card := folder / "gus.png").stat().st_size / 1e6
    yield Result("Share a drawn monster", f"{amount(took, 's')} ({amount(size, 'MB')})")
    yield Result("Take in its card", amount(seconds(lambda: jobs.take_in(MAYHEM, [card])), "s"))
    foe = next(each for each in GAMES["patrol"].library.shipped() if each.name == "Mummy")
    took = seconds(lambda: taken_to("patrol", foe, MAYHEM, "hero"))
    yield Result("Take a dungeon's monster into the ring, fair", amount(took, "s"))
