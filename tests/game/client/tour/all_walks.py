"""The tour of every screen, for the tests, the screenshots and the benchmark.

A walk is a generator in `walks/`. It takes a User at the title, with nothing saved, and yields a
name wherever the window stands at a screen worth checking.
"""

import inspect
import pkgutil
from importlib import import_module
from pathlib import Path

import game.client


def _walks():
    for file in sorted(Path(__file__).parent.with_name("walks").glob("*.py")):
        module = import_module(f"tests.game.client.walks.{file.stem}")
        for name, walk in vars(module).items():
            public = not name.startswith("_")
            if public and inspect.isgeneratorfunction(walk) and inspect.getmodule(walk) is module:
                yield f"{file.stem}.{name}", walk


WALKS = dict(_walks())


def import_every_screen():
    for module in pkgutil.walk_packages(game.client.__path__, "game.client."):
        import_module(module.name)
