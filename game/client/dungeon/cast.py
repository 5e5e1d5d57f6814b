"""How the people and things of a story look, away from the map."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from cad.figures.dungeon import full_words
from game.client.pictures.figures import look_for
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kinds
from rules.dungeon.model.story import News
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.saves.party import Tale


class Figure(NamedTuple):
    """What a picture is drawn from. The kind's name settles whatever the look leaves open."""

    kind: str
    look: Mapping[str, str]


PRIZE = Figure("Treasure", {"like": "chest"})


def figure_in(adventure: Adventure, kinds: Kinds, name: str) -> Figure | None:
    """Of the placed thing, or else the kind, that has this name."""
    for thing in (thing for room in adventure.rooms.values() for thing in room.things):
        if (thing.name or thing.kind) == name and thing.kind in kinds:
            return Figure(thing.kind, kinds[thing.kind].look | thing.look)
    return Figure(name, kinds[name].look) if name in kinds else None


def with_faces(view: WorldView[Any], tale: Tale) -> Tale:
    """News keeps its teller's name and not their kind, so their look is written out if need be."""

    def faced(news: News) -> News:
        kind = next((piece.kind for piece in view.named(news.who)), news.who)
        look = look_for(kind, news.look)
        if look is None or look == look_for(news.who, news.look):
            return news
        return replace(news, look=full_words(kind, news.look))

    return replace(tale, news=tuple(map(faced, tale.news)))
