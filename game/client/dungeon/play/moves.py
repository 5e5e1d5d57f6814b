"""The moves that can be made in one state, with their previews. Each is worked out once."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from operator import itemgetter
from typing import Any

from game.client.dungeon.play.odds_text import grouped
from rules.core.errors import IllegalActionError
from rules.core.phrases import listed
from rules.dungeon.delve import deed_rules, odds
from rules.dungeon.delve.common_deeds import first_trap
from rules.dungeon.delve.game import Delve
from rules.dungeon.map.grid import Square
from rules.dungeon.map.paths import Path
from rules.dungeon.model.actions import Action, Do, Walk
from rules.dungeon.model.state import Piece, State
from rules.dungeon.play import walking
from rules.dungeon.play.deeds import Act, ActAt, ActOn, Deed
from rules.dungeon.story.deeds import IDEAS, Idea, IdeaAt, Speak, greeting
from rules.dungeon.story.handling import Handle

Aim = int | Square | None
LOOT = ("treasure", "key")


@dataclass(frozen=True)
class Move:
    """A move as the screen offers it. With no `action` it is only text, or needs a target yet."""

    title: str
    action: Action | None = None
    text: str = ""
    refusal: str = ""
    warning: str = ""
    path: Path = ()
    area: Mapping[Square, float] = field(default_factory=dict)
    target: int | None = None
    id: str = ""  # of the deed, the group of deeds or the answer that it offers


def label_with_doer(doer: Piece[Any], deed: str) -> str:
    """The label of a deed done by someone other than the acting hero. Long names are cut."""
    first = doer.name.split()[0]
    return f"{first if len(doer.name) > 10 and len(first) > 3 else doer.name}: {deed}"


class Moves:
    """It sees the state only as the player who must act sees it."""

    def __init__(self, game: Delve[Any], state: State[Any]) -> None:
        self.game, self.state = game, state
        self.view = game.view(state, game.actor(state) or 0)
        self.world_view = game.world_view(self.view)
        self._deeds: dict[int, list[Deed[Any]]] = {}
        self._aims: dict[tuple[int, str], list[Aim]] = {}
        self._offers: dict[tuple[int, str], Move] = {}
        self._moves: dict[Do | Walk, Move] = {}
        self._odds: dict[Do, list[odds.Chance]] = {}
        self._counts: dict[Do, Iterator[list[odds.Chance] | None]] = {}

    @cached_property
    def timing(self) -> int | None:
        return self.game.setup.rules.timing(self.game.world_view(self.state))

    def deeds(self, doer: Piece[Any]) -> list[Deed[Any]]:
        """Without its ideas, which no button but their own may choose."""
        return [deed for deed in self._all_deeds(doer) if deed.group != IDEAS]

    def _all_deeds(self, doer: Piece[Any]) -> list[Deed[Any]]:
        if doer.id not in self._deeds:
            self._deeds[doer.id] = deed_rules.deeds_of(self.world_view, doer)
        return self._deeds[doer.id]

    def ideas(self, first: Piece[Any]) -> list[Move]:
        """The whole party's, each for the hero with the best chance. `first` wins a tie."""
        view, tries = self.world_view, dict[str, list[tuple[float, Move]]]()
        for hero in sorted(view.standing(), key=lambda hero: hero.id != first.id):
            for deed in self._all_deeds(hero):
                if isinstance(deed, Idea | IdeaAt):
                    move, roll = self.offer(hero, deed), (deed.offer.roll, deed.offer.difficulty)
                    chance = view.rules.story.chance(view, hero, *roll) if roll[0] else 1
                    move = move if roll[0] else replace(move, text=f"{hero.name} can do this.")
                    tries.setdefault(deed.id, []).append((-1 if move.refusal else chance, move))
        return [max(each, key=itemgetter(0))[1] for each in tries.values()]

    def count_ideas(self, first: Piece[Any]) -> int:
        """Of those that could be tried just now."""
        return sum(not move.refusal for move in self.ideas(first))

    def for_thing(self, doer: Piece[Any], thing: Piece[Any]) -> list[Move]:
        """All that could be done with it: its ideas come first."""
        ideas = [move for move in self.ideas(doer) if move.target == thing.id]
        return ideas + self.deeds_on(doer, thing)

    def usable(self, doer: Piece[Any]) -> list[Piece[Any]]:
        """The things in sight that can be handled or have ideas, nearest first."""
        view = self.world_view
        handlings = (deed for deed in self.deeds(doer) if isinstance(deed, Handle))
        aims = {aim for deed in handlings for aim in self.aims(doer, deed)}
        aims |= {move.target for move in self.ideas(doer) if doer.side == "party"}
        things = (view[aim] for aim in aims if isinstance(aim, int))
        return sorted(things, key=lambda thing: (view.distance(doer, thing), thing.id))

    def aims(self, doer: Piece[Any], deed: Deed[Any]) -> list[Aim]:
        """A deed's targets: pieces, nearest first, or squares, whose reach is not yet checked."""
        if (key := (doer.id, deed.id)) not in self._aims:
            view, aims = self.world_view, deed_rules.aims(self.world_view, doer, deed)
            if isinstance(deed, ActAt):
                aims = [
                    s for s in aims if isinstance(s, tuple) and not deed.objection(view, doer, s)
                ]
            elif isinstance(deed, ActOn):
                targets = [view[aim] for aim in aims if isinstance(aim, int)]
                targets.sort(key=lambda piece: (not piece.fighting, view.distance(doer, piece)))
                aims = [piece.id for piece in targets]
            self._aims[key] = aims
        return self._aims[key]

    def do(self, doer: Piece[Any], deed: Deed[Any], aim: Aim = None) -> Move:
        if (action := Do(doer.id, deed.id, aim)) not in self._moves:
            self._moves[action] = self._plan(doer, deed, action)
        return self._moves[action]

    def _bare(self, doer: Piece[Any], deed: Deed[Any]) -> Move:
        return Move(
            deed.label, None, deed.text, deed_rules.refusal(self.world_view, doer, deed), id=deed.id
        )

    def _plan(self, doer: Piece[Any], deed: Deed[Any], action: Do) -> Move:
        view, target = self.world_view, action.target if isinstance(action.target, int) else None
        move = replace(self._bare(doer, deed), action=action, target=target)
        if isinstance(deed, Speak) and target is not None and target in view.world.pieces:
            title, text = greeting(view[target])
            move = replace(move, title=title, text=text)
        if move.refusal:
            return move
        try:
            plan = deed_rules.aimed(view, doer, deed, action.target)
        except IllegalActionError as refusal:
            return replace(move, refusal=str(refusal))
        # A deed with no target may still have an area, around its doer.
        spread = getattr(deed, "area", None)
        area = spread(view, doer, plan.at or doer.at) if spread else {}
        friends = [p.name for p in view.pieces() if p.side == doer.side and area.get(p.at)]
        warning = self._trap_on(plan.path) or self._caution(doer, deed, target)
        warning = warning or self._foes_on(plan.path, target)
        if friends and len(area) > 1 and plan.at:
            warning = f"It reaches {listed(friends)} too."
        return replace(move, path=plan.path, area=area, warning=warning)

    def offer(self, doer: Piece[Any], deed: Deed[Any]) -> Move:
        """The preview of a deed that is not yet aimed, at its likeliest target, or its refusal."""
        if (key := (doer.id, deed.id)) not in self._offers:
            self._offers[key] = self._offer(doer, deed)
        return self._offers[key]

    def _offer(self, doer: Piece[Any], deed: Deed[Any]) -> Move:
        if isinstance(deed, Act):
            return self.do(doer, deed)
        bare = self._bare(doer, deed)
        if bare.refusal:
            return bare
        if isinstance(deed, ActAt):
            anywhere = any(True for _ in deed.squares(self.world_view, doer))
            return bare if anywhere else replace(bare, refusal="There is no place for that here.")
        if not (aims := self.aims(doer, deed)):
            return replace(bare, refusal="There is no target for that in sight.")
        moves = (self.do(doer, deed, aim) for aim in aims)
        return next((move for move in moves if not move.refusal), self.do(doer, deed, aims[0]))

    def walk(self, to: Square, title: str = "Walk here") -> Move:
        if (action := Walk(to)) not in self._moves:
            try:
                path = walking.path_to(self.world_view, to)
                self._moves[action] = Move("", action, warning=self._trap_on(path), path=path)
            except IllegalActionError as refusal:
                self._moves[action] = Move("", action, refusal=str(refusal))
        return replace(self._moves[action], title=title)

    def _caution(self, doer: Piece[Any], deed: Deed[Any], target: int | None) -> str:
        if target is None or not isinstance(deed, ActOn):
            return ""
        return deed.caution(self.world_view, doer, self.world_view[target])

    def _trap_on(self, path: Path) -> str:
        trap = first_trap(self.world_view, path)
        return f"Careful! This way leads over a trap: {trap.name}." if trap else ""

    def _foes_on(self, path: Path, target: int | None) -> str:
        """A warning of those who would stop the walk to a deed, unless it is aimed at them."""
        view = self.world_view
        foes = None if view.world.fight else next(filter(None, map(view.roused_by, path)), None)
        if not foes or any(foe.id == target for foe in foes):
            return ""
        who = f"{foes[0].name} is" if len(foes) == 1 else f"{len(foes)} foes are"
        return f"Careful! {who} in the way, and will stop you first."

    def deeds_on(self, doer: Piece[Any], target: Piece[Any], plain: bool = False) -> list[Move]:
        """The moves that can be aimed at a piece. With `plain`, only those that a click does."""
        return [
            self.do(doer, deed, target.id)
            for deed in self.deeds(doer)
            if isinstance(deed, ActOn) and not (plain and deed.group)
            if target.id in self.aims(doer, deed)
            if not (plain and self._caution(doer, deed, target.id))
        ]

    def go_to(self, target: Piece[Any]) -> Move:
        title = "Pick up" if target.role in LOOT else "Go to"
        return replace(self.walk(target.at, title), target=target.id)

    def at_piece(self, doer: Piece[Any], target: Piece[Any]) -> Move:
        """What a click on a piece does. It is never a deed of a group, which may have a cost."""
        moves = [*self.deeds_on(doer, target, plain=True), self.go_to(target)]
        return next((move for move in moves if not move.refusal), moves[0])

    def at_square(self, doer: Piece[Any], square: Square) -> Move:
        """What a click on a square does: walk, or else deal with the door that is in the way."""
        walk = self.walk(square)
        if not walk.refusal or self.world_view.door(square) is None:
            return walk
        deeds = (deed for deed in self.deeds(doer) if isinstance(deed, ActAt) and not deed.group)
        moves = (self.do(doer, deed, square) for deed in deeds)
        return next((move for move in moves if not move.refusal), walk)

    @cached_property
    def able(self) -> list[Piece[Any]]:
        """The pieces that the players may choose from to act next."""
        view = self.world_view
        standing = () if view.going() else filter(view.rules.standing, view.party())
        return [piece for piece in standing if piece.role == "hero" or self.deeds(piece)]

    @cached_property
    def volunteers(self) -> list[Piece[Any]]:
        """In a fight with no turns: who could strike a blow, with the game's own choice first."""
        view = self.world_view
        if not view.world.fight or view.going():
            return []
        able = [
            hero
            for hero in view.standing()
            if any(not move.refusal for foe in view.foes(hero) for move in self.deeds_on(hero, foe))
        ]
        actions = (action for hero in able for action in view.rules.decide(view, hero))
        first = next((action.doer for action in actions if isinstance(action, Do)), None)
        return sorted(able, key=lambda hero: hero.id != first)

    def odds(self, move: Move, plays: int | None = None) -> list[odds.Chance] | None:
        """None if they need more than `plays` further plays of the deed. Ask again to go on."""
        if move.refusal or not isinstance(action := move.action, Do):
            return []
        if action not in self._odds:
            if action not in self._counts:
                self._counts[action] = odds.counting(self.world_view, action)
            for chances in islice(self._counts[action], plays):
                if chances is not None:
                    self._odds[action] = grouped(chances)
        return self._odds.get(action)

    @cached_property
    def reachable(self) -> frozenset[Square]:
        """Where whoever is going could walk this turn."""
        view, fight, going = self.world_view, self.world_view.world.fight, self.world_view.going()
        if not (fight and going and fight.moves):
            return frozenset()
        return frozenset(view.ways(going, fight.moves)) - view.occupied(known_only=True)
