"""The base class of a dungeon game's own rules. Most of its hooks have a default."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.options import Option
from rules.core.profile import Profile
from rules.core.user_files.fields import Group
from rules.dungeon.model.actions import Action
from rules.dungeon.model.adventure import Adventure, Thing
from rules.dungeon.model.descriptions import CardContent, ChanceTable, Summary, Tip
from rules.dungeon.model.kinds import Kind, Kinds, Role
from rules.dungeon.model.lab_rows import RowMaker, Sections
from rules.dungeon.model.state import Choice, Piece, Question, T
from rules.dungeon.play.deeds import ActOn, Deed
from rules.dungeon.play.play import Play
from rules.dungeon.play.story_rules import STORY_TALLIES, StoryRules
from rules.dungeon.play.upshots import LoseTurn, MakePeace, Overcome
from rules.dungeon.play.world_view import WorldView

Purpose = Literal["fight", "trap", "treasure", "quiet", "finale"]


@dataclass(frozen=True)
class SheetNumber:
    """A field of a sheet that the referee may set."""

    label: str
    field: str  # saves keep it
    low: int
    high: int
    written: Callable[[int], str] = str  # as players know a value: "d8"

    @property
    def limits(self) -> str:
        return f"from {self.written(self.low)} to {self.written(self.high)}"


@dataclass(frozen=True)
class FightWords:
    """The banners and log lines for the start and end of a fight."""

    began: str = "Fight!"
    won: str = "You win the fight!"
    fled: str = "Run away!"
    opening: str = "A fight with {names}!"
    closing: str = "The fight is over."


@dataclass(frozen=True)
class RoomRequest(Generic[T]):
    """A room for the generator to fill. `depth` runs from 0 at the stairs to 1 at the finale."""

    purpose: Purpose
    depth: float
    theme: str
    rooms: int  # in the whole dungeon
    party: Sequence[Piece[T]] = ()  # if it is known who will come


class Ruleset(ABC, Generic[T]):
    """Methods given a `WorldView` only read. Those given a `Play` may roll, ask and change it."""

    name: str
    title: str
    blurb: str  # one line for the menu
    referee: str  # what the game calls whoever runs it
    sheet_type: type[T]
    fields: Mapping[Role, Group[T]]  # the keys of each role's files, which make a new sheet
    options: Sequence[Option] = ()
    takes_turns = True  # otherwise any hero may act at any time in a fight, and monsters never do
    climbs_chasms = False  # whether any party can always get across one that is not too wide
    unlocking = ""  # for the guide: a sentence on what opens a locked door, beside its key
    search_roll = "no roll"  # for the guide: what `search` asks for
    monster_label = "Monster"  # on the editor's tool that places them
    fight_words = FightWords()
    tallies: Mapping[str, str] = {}  # the label of each thing that `Play.count` counts, by id
    encounter_label = "Roll a monster"  # of the deed that starts a fight when there is no map
    deals: dict[str, str] = {}  # noqa: RUF012  other ways to stock a dungeon: their names and blurbs
    idea_dice: Sequence[int] = (4, 6, 8, 10, 12, 20)  # that a referee may call for, to judge one
    upshots: Sequence[ActOn[T]] = (Overcome(), LoseTurn(), MakePeace())  # of an idea that works
    story: StoryRules[T] = StoryRules()

    @property
    def tally_labels(self) -> Mapping[str, str]:
        """The game's own `tallies`, and those of any story."""
        return {**STORY_TALLIES, **self.tallies}

    # Files and words

    def fields_of(self, role: Role) -> Group[T]:
        """A role that `fields` leaves out has no keys, and a blank sheet."""
        return self.fields.get(role) or Group(self.sheet_type)

    def lab_rows(self, kind: Kind, kinds: Kinds) -> Sections:
        """The Lab's rows for a monster, by heading. A change is checked by reading its fields."""
        return RowMaker(self.fields_of("monster"), kind.traits).sections({"Numbers": []})

    def check_stored(self, piece: Piece[T], numbers: Collection[int]) -> None:
        """Raise RingsideError for a damaged sheet. `numbers` are those of the pieces in play."""

    def prepare(self, piece: Piece[T]) -> None:
        """Finish a new piece: hide it, say, or make it block the way."""

    @abstractmethod
    def summary(self, view: WorldView[T], piece: Piece[T]) -> Summary: ...

    @abstractmethod
    def card(self, piece: Piece[T]) -> CardContent:
        """The card of a piece that is on no map: a new one, or a hero of a saved party."""

    def referee_notes(self, piece: Piece[T]) -> Sequence[str]:
        """What the key tells the referee alone, such as what a trick does. It is on no card."""
        return ()

    def cards(self) -> Iterable[CardContent]:
        """The cards of built-in spells and tools, which have no `Kind`."""
        return ()

    def brings(self, piece: Piece[T], kinds: Kinds) -> Iterable[Kind | Piece[T] | CardContent]:
        """What comes into play with it: what it casts, carries, drops, summons or passes for."""
        return ()

    def chance_tables(
        self, adventure: Adventure, stock: Kinds, party: Sequence[Piece[T]]
    ) -> Sequence[ChanceTable]:
        """What may turn up though no room lists it. The party is empty if it is not known."""
        return ()

    def off_the_tables(self, kind: Kind) -> Kind:
        """The kind with no number on its card for a table that it is not on."""
        return kind

    @abstractmethod
    def guide(self) -> Iterable[CardContent]:
        """The rules in brief: the help, and the reference cards."""

    def tips(self, view: WorldView[T], hero: Piece[T]) -> Iterable[Tip]:
        """The tips about this game that apply just now to a new player of this hero."""
        return ()

    @abstractmethod
    def numbers(self, piece: Piece[T]) -> Sequence[SheetNumber]: ...

    def party_objection(self, party: Sequence[Piece[T]], options: frozenset[str]) -> str:
        return ""

    def ready_for_next_adventure(self, hero: Piece[T]) -> bool:
        """Rest a copy of a hero, in place. False if they do not go on to the next adventure."""
        return not hero.gone

    # What pieces can do

    @abstractmethod
    def deeds(self, view: WorldView[T], piece: Piece[T]) -> Iterable[Deed[T]]:
        """All of a piece's deeds, allowed just now or not, the most usual first."""

    def standing(self, piece: Piece[T]) -> bool:
        """Whether it is able to act. A party with no hero standing has lost."""
        return True

    def speed(self, view: WorldView[T], piece: Piece[T]) -> int:
        """How many squares it moves in a turn."""
        return 6

    def light(self, view: WorldView[T], piece: Piece[T]) -> int:
        """How far it lights a dark room. Below zero, how far it spreads darkness."""
        return 3 if piece.role == "hero" else 0

    def crosses_chasms(self, view: WorldView[T], piece: Piece[T]) -> bool:
        return False

    def wary(self, view: WorldView[T], monster: Piece[T]) -> bool:
        """Whether it would start a fight with heroes who came near."""
        return True

    def may_retreat(self, view: WorldView[T]) -> bool:
        return True

    def restless(self, piece: Piece[T]) -> bool:
        """Whether it must be among `WorldView.active` even if the party does not know of it."""
        return False

    def findable(self, piece: Piece[T]) -> bool:
        """Whether a search turns up this hidden piece."""
        return True

    def turn_order(self, view: WorldView[T]) -> Sequence[Piece[T]]:
        """Who goes in a round. A piece may go twice."""
        return [*view.party(), *view.fighters()]

    def timing(self, view: WorldView[T]) -> int | None:
        """How many seconds may pass before the rules want a `Tick`; None if they never do."""
        return None

    # What happens

    def begin(self, play: Play[T]) -> None:
        """Before the party goes down the stairs."""

    def visit(self, play: Play[T], area: int) -> None:
        """The party looks into a room or a corridor for the first time."""

    def meet(self, play: Play[T], piece: Piece[T]) -> None:
        """The party sees a piece for the first time."""

    def placed(self, play: Play[T], piece: Piece[T]) -> None:
        """The referee has put a piece on the map, moved it, or brought it to light."""

    @abstractmethod
    def step_on(self, play: Play[T], walker: Piece[T], thing: Piece[T]) -> None:
        """A walk has ended on a trap, on treasure or on something hidden. Also called for the
        referee's gifts."""

    def search(self, play: Play[T], hero: Piece[T]) -> bool:
        """Whether a search turns up what is hidden. One that fails may be tried again."""
        return True

    def fight_begins(self, play: Play[T]) -> None: ...

    def turn_begins(self, play: Play[T], piece: Piece[T]) -> bool:
        """False if it loses this turn. Called for those who are down, too."""
        return self.standing(piece)

    def turn_ends(self, play: Play[T], piece: Piece[T]) -> None:
        """Called for a lost turn as well."""

    def lets_party_go(self, play: Play[T]) -> bool:
        """The party has chosen to retreat. False if its way is barred, and the fight goes on."""
        return True

    def fight_ends(self, play: Play[T], fled_from: Sequence[Piece[T]]) -> None:
        """`fled_from` is empty if the party won."""

    def settle(self, play: Play[T]) -> None:
        """Called after every action and ruling, to deal with deaths and other limits reached."""

    def tick(self, play: Play[T], seconds: int) -> None:
        """Real time has passed. This hook may neither roll nor ask."""

    def trial(self, view: WorldView[T], hero: Piece[T]) -> Choice | None:
        """The answer by which a referee leaves a player's idea to the dice, if there is one."""
        return None

    def hold_trial(self, play: Play[T], hero: Piece[T]) -> None:
        """The referee has given that answer."""

    @abstractmethod
    def roll_monster(self, play: Play[T]) -> None:
        """Bring on an encounter where there is no map, with `play.add`."""

    # The computer's part

    @abstractmethod
    def decide(self, view: WorldView[T], piece: Piece[T]) -> Iterable[Action]:
        """What a monster or a bot's hero would like to do, best first; the first that is allowed is
        done. After these, it closes in or ends its turn, or the party explores."""

    def answer(self, view: WorldView[T], question: Question) -> str:
        """The id of the choice that the computer takes."""
        return question.choices[0].id

    def wants_to_go_home(self, view: WorldView[T]) -> bool:
        """Whether a party of bots should end the adventure."""
        return False

    def avoids(self, view: WorldView[T], piece: Piece[T]) -> bool:
        """Whether a party of bots leaves this monster or treasure alone."""
        return False

    @abstractmethod
    def stock(self, dice: Dice, kinds: Kinds, need: RoomRequest[T], deal: str) -> list[Thing]:
        """What is in a generated room, for parties of every size. The first thing of a finale is
        its boss, with a name of its own. `deal` is one of `deals`, or empty."""

    @abstractmethod
    def invent(self, dice: Dice, name: str | None, power: float) -> Kind:
        """A new monster. `power` runs from 0.1, a pushover, to 0.9, a boss."""

    def profile(self, piece: Piece[T]) -> Profile:
        """What a new monster or hero is like, so that other games can take it in."""
        return Profile(piece.name)

    def foe_traits(self, profile: Profile) -> dict[str, Any]:
        """The keys of a monster that is like this."""
        return self.invent(profile.dice(), profile.name, profile.power).traits

    def hero_traits(self, profile: Profile) -> dict[str, Any]:
        """The keys of a new hero who is like this, as far as the rules for making one allow."""
        raise RingsideError(f"{self.title} takes no heroes from other games")

    def appraise(self, kind: Kind, kinds: Kinds) -> list[str]:
        """How heroes would fare against a monster, a sentence each."""
        return []
