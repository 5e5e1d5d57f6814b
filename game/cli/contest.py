"""`ringside contest`."""

from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.arguments import Json
from game.cli.console import print_json
from rules.core.errors import RingsideError, located, quoted

if TYPE_CHECKING:
    from rules.heroquest.results import Throw

BAR_WIDTH = 30


def contest(
    ability: Annotated[
        str, typer.Argument(metavar="RATING", help="The ability, such as 17, 5M or 13M2.")
    ],
    resistance: Annotated[str, typer.Argument(metavar="RATING", help="The resistance.")],
    odds: Annotated[
        bool, typer.Option("--odds", help="Give the exact odds of all nine outcomes instead.")
    ] = False,
    modifiers: Annotated[
        list[int] | None,
        typer.Option("--modifier", metavar="N", help="Add to the ability; may be repeated."),
    ] = None,
    augments: Annotated[
        list[str] | None,
        typer.Option("--augment", metavar="RATING", help="Add a tenth of this; may be repeated."),
    ] = None,
    rolls: Annotated[
        str | None, typer.Option(metavar="N,N", help="What two real dice showed, such as 4,17.")
    ] = None,
    hero_point: Annotated[
        bool, typer.Option("--hero-point", help="Bump the ability's roll with a hero point.")
    ] = False,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same rolls.")] = None,
    as_json: Json = False,
) -> None:
    """Roll a HeroQuest simple contest, or give its exact odds."""
    from rules.heroquest.contest.terms import check_modifier
    from rules.heroquest.odds import counts
    from rules.heroquest.ratings import read_rating, tenth, write_rating
    from rules.heroquest.results import Throw
    from rules.heroquest.tally import Line, Tally

    ours = Tally.of("Ability", read_rating(ability))
    theirs = Tally.of("Resistance", read_rating(resistance))
    for amount in modifiers or ():
        with located("--modifier"):
            check_modifier(line := Line("modifier", amount))
        ours = ours.plus(line)
    with located("--augment"):
        for rating in map(read_rating, augments or ()):
            ours = ours.plus(Line(f"augment from {write_rating(rating)}", tenth(rating)))
    if rolls is not None and seed is not None:
        raise RingsideError("--rolls gives the dice, so leave out --seed")
    if odds and (rolls is not None or seed is not None):
        raise RingsideError("--odds rolls no dice, so leave out --rolls and --seed")

    first, second = _dice(rolls, seed)
    ways = counts(ours.value, theirs.value, hero_point=hero_point)
    data: dict[str, object] = {
        "targets": [write_rating(ours.value), write_rating(theirs.value)],
        "counts": ways,
    }
    if not as_json:
        print(f"{ours}\n{theirs}\n")
    if odds:
        print_json(data) if as_json else _print_odds(ways)
        return
    throws = Throw(ours.value, first, hero_point), Throw(theirs.value, second)
    _report(throws, data if as_json else None)


def _dice(rolls: str | None, seed: int | None) -> list[int]:
    import re
    import secrets

    from rules.core.dice import Dice
    from rules.core.text import whole_number
    from rules.heroquest.results import SIDES

    if rolls is None:
        dice = Dice(secrets.randbits(64) if seed is None else seed)
        return [dice.roll(SIDES).value for _ in range(2)]
    with located("--rolls"):
        faces = re.split(r"[,;\s]+", rolls.strip())
        if len(faces) != 2:
            raise RingsideError(f"give two rolls, such as 4,17, not {quoted(rolls)}")
        return [whole_number(face, 1, SIDES) for face in faces]


def _print_odds(ways: tuple[int, ...]) -> None:
    from rules.heroquest.odds import chances
    from rules.heroquest.results import Level

    for level, count in zip(Level, ways, strict=True):
        bar = "#" * -(-count * BAR_WIDTH // max(ways))
        print(f"{str(level).capitalize():<17}{count:>4}/400{count / 400:>9.2%}  {bar}".rstrip())
    print("\nVictory {:.2%}, tie {:.2%}, defeat {:.2%}.".format(*chances(ways)))


def _report(throws: tuple["Throw", "Throw"], data: dict[str, object] | None) -> None:
    from rules.heroquest.results import clash

    result = clash(*throws)
    sides = result.first, result.second
    if data is None:
        for name, side in zip(("Ability", "Resistance"), sides, strict=True):
            print(f"{name + ':':<12}{side}")
        print(f"\n{str(result.level).capitalize()}: {result.why}.")
        return
    data["rolls"] = [None if each.automatic else each.roll for each in throws]
    data["results"] = [str(side.degree) for side in sides]
    print_json(data | {"outcome": str(result.level)})
