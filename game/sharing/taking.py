"""Taking a monster or a hero into another game. Its name, flavour, body and picture go as they are,
and its numbers by way of a `Profile`."""

from dataclasses import dataclass, replace
from typing import Literal

from cad.figures.monsters import look_of
from cad.figures.sculpting.library import NONE, PARTS
from game.sharing.keeping import with_fixed_body
from game.sharing.reading import Arrival
from rules.core.errors import RingsideError
from rules.core.profile import Knack, Profile
from rules.core.progress import Report, unreported
from rules.core.user_files.monster_library import with_changes
from rules.dungeon.kind_files.library import MAX_FLAVOR
from rules.dungeon.model.kinds import Kind
from rules.dungeon.play.setup import piece_of
from rules.games import DUNGEON_GAMES, GAMES, MAYHEM
from rules.mayhem.monster import Monster

Side = Literal["foe", "hero"]  # in Mayhem both are fair wrestlers, but a boss stays one as a foe
SIDES: tuple[Side, ...] = ("foe", "hero")
_SHOWN = {"ranged": Knack.SHOOTS, "armour": Knack.ARMOURED}


@dataclass(frozen=True)
class Newcomer:
    arrival: Arrival
    profile: Profile
    lines: tuple[str, ...] = ()  # how it fares, if that had to be worked out
    on_target: bool = True

    def kept_knacks(self) -> str:
        """A sentence of the knacks that its new game has kept, and the calling that they gave."""
        game, made = self.arrival.game, self.arrival.subject
        assert isinstance(made, Monster | Kind)
        kept = self.profile.knacks & profile_of(game, made).knacks
        knacks = replace(self.profile, knacks=kept).in_words()
        traits = made.traits if isinstance(made, Kind) and made.role == "hero" else {}
        if calling := str(traits.get("type") or traits.get("class") or "").capitalize():
            fights = f"fights as {'an' if calling[0] in 'AEIOU' else 'a'} {calling}"
            return f"It {knacks}, so it {fights}." if knacks else f"It {fights}."
        return knacks and f"It {knacks}."


def profile_of(game: str, monster: Monster | Kind) -> Profile:
    if isinstance(monster, Monster):
        from rules.mayhem.lab.profiles import profile  # it loads numpy

        return profile(monster)
    if monster.role not in ("monster", "hero"):
        cause = f"only monsters and heroes can go into another game, and this is a {monster.role}"
        raise RingsideError(cause, monster.name)
    rules = DUNGEON_GAMES[game]
    return rules.profile(piece_of(rules, monster))


def is_dungeon_boss(game: str, monster: Monster | Kind) -> bool:
    return isinstance(monster, Kind) and profile_of(game, monster).has(Knack.BOSS)


def taken_to(
    game: str, monster: Monster | Kind, to: str, side: Side, report: Report = unreported
) -> Newcomer:
    """The same monster always comes out the same."""
    if to == game and (to == MAYHEM or (side == "hero") == (monster.role == "hero")):
        raise RingsideError(f"it is a {monster.role} of this game already", monster.name)
    profile, look = profile_of(game, monster), dict(with_fixed_body(game, monster).look)
    flavor = monster.flavor
    if isinstance(monster, Kind):  # a ready-made hero's is not in its file
        flavor = piece_of(DUNGEON_GAMES[game], monster).flavor
    profile = replace(profile, knacks=profile.knacks | _knacks_in(look, profile, game))
    if side == "hero":
        profile = replace(profile, knacks=profile.knacks - {Knack.BOSS})
    if to == MAYHEM:
        return _wrestler(monster, profile, flavor, look, report)
    rules = DUNGEON_GAMES[to]
    traits = rules.hero_traits(profile) if side == "hero" else rules.foe_traits(profile)
    role: Literal["hero", "monster"] = "hero" if side == "hero" else "monster"
    haunts = getattr(monster, "haunts", ()) if side == "foe" else ()
    kind = Kind(monster.name, role, flavor, look, haunts, traits, monster.picture)
    return Newcomer(Arrival(to, _with_best_move(to, kind, profile.best_move)), profile)


def _with_best_move(game: str, kind: Kind, move: str) -> Kind:
    """If its card has no other place for the move, the flavour names it."""
    card = " ".join(GAMES[game].library.card_text(kind).casefold().split())
    flavor = f"{kind.flavor} Best move: {move}{'.' * move[-1:].isalnum()}".strip()
    if move.casefold() in card or len(flavor) > MAX_FLAVOR:
        return kind
    return with_changes(kind, flavor=flavor)


def _knacks_in(look: dict[str, str], profile: Profile, game: str) -> set[Knack]:
    """Wings fly. Where its numbers say nothing of how it fights, what it holds and wears may."""
    knacks = {Knack.FLIES} if look.get("wings", NONE) != NONE else set[Knack]()
    if game != MAYHEM and profile.knacks <= {Knack.BOSS}:
        parts = (PARTS.get(key, {}).get(word) for key, word in look.items())
        shown = {part.shows for part in parts if part}
        knacks |= {knack for trait, knack in _SHOWN.items() if trait in shown}
    return knacks


def _wrestler(
    monster: Monster | Kind, profile: Profile, flavor: str, look: dict[str, str], report: Report
) -> Newcomer:
    from rules.mayhem.lab.profiles import wrestler

    if look_of(monster).prop:
        raise RingsideError("a piece of furniture or scenery cannot wrestle", monster.name)
    verdict = wrestler(profile, look, report)
    made = replace(
        verdict.monster, flavor=flavor or verdict.monster.flavor, picture=monster.picture
    )
    return Newcomer(Arrival(MAYHEM, made), profile, tuple(verdict.lines()), not verdict.faults)
