"""Each game on paper. A game is registered for cards, booklets and sheets here and nowhere else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from assets.theme import GAME_COLOURS
from cards import needs
from cards.booklets import dice_diagrams
from cards.booklets.contents import BookletContents, dungeon_contents, mayhem_contents
from cards.booklets.diagram import Diagram
from cards.booklets.making import draw_booklet
from cards.credits import CREDITS
from cards.faces import emblems
from cards.faces.backs import Back, ropes, stone
from cards.faces.card import USUAL, Card, Frame
from cards.faces.fronts import PendingCard, Subject, dungeon_fronts, mayhem_fronts
from cards.faces.mayhem.rules_cards import rules_cards
from cards.needs import Needs
from cards.sheets import heroquest, patrol
from cards.sheets.form import HeroSheets
from cards.sheets.making import character_sheets
from rules.core.errors import RingsideError
from rules.core.progress import Report, unreported
from rules.dungeon.model.descriptions import CardContent
from rules.dungeon.model.kinds import Kinds
from rules.games import DUNGEON_GAMES, GAMES, MAYHEM
from rules.heroquest.guide import narrating
from rules.mayhem.monster import Monster
from rules.patrol.words.lists import town_lists


@dataclass(frozen=True, kw_only=True)
class PrintedGame(ABC):
    name: str
    back: Back
    card_credit: str = ""  # what its licence asks every card to say
    sheets: HeroSheets[Any] | None = None

    @property
    def title(self) -> str:
        return GAMES[self.name].title

    @property
    def credit(self) -> str:
        return CREDITS[self.name]

    @abstractmethod
    def fronts(self, subject: Any, frame: Frame) -> list[PendingCard]:
        """The cards of one entry of a deck. Raises RingsideError if its text does not fit."""

    @abstractmethod
    def rules_cards(self, frame: Frame) -> list[Card]: ...

    @abstractmethod
    def contents(self) -> BookletContents:
        """What is in its booklet."""

    def screen_fronts(self, subject: Any) -> list[PendingCard]:
        return self.fronts(subject, USUAL)

    def booklet(self, paper: str, report: Report = unreported) -> bytes:
        return draw_booklet(self.title, self.back, self.contents(), paper, report)

    def hero_sheets(
        self,
        names: Sequence[str],
        party: str | None,
        style: str | None,
        paper: str,
        notices: list[str] | None = None,
    ) -> bytes:
        if not self.sheets:
            raise RingsideError("its heroes fit on their cards; see `ringside cards`", self.name)
        return character_sheets(
            self.sheets, DUNGEON_GAMES[self.name], names, party, style, paper, notices
        )


class PrintedMayhem(PrintedGame):
    def fronts(self, subject: Monster, frame: Frame) -> list[PendingCard]:
        return mayhem_fronts(subject, frame)

    def screen_fronts(self, subject: Monster) -> list[PendingCard]:
        """A monster whose look is faulty can still be played, so it needs its card."""
        return super().screen_fronts(replace(subject, look={}))

    def rules_cards(self, frame: Frame) -> list[Card]:
        return rules_cards(frame)

    def contents(self) -> BookletContents:
        return mayhem_contents(self.credit)


@dataclass(frozen=True, kw_only=True)
class PrintedDungeon(PrintedGame):
    needs: Needs
    cast: str  # the likenesses on the booklet's cover, from left to right
    diagrams: Mapping[str, Diagram]  # beside those that every dungeon game has
    more_chapters: Callable[[], Mapping[str, Sequence[CardContent]]] = dict  # on other ways to play
    secret_topics: Collection[str] = ()  # by id: on a last page, for the referee alone
    secret_cards: bool = False  # whether monsters' cards say what players are to find out
    town_lists: Callable[[Kinds], Sequence[CardContent]] | None = None  # for between adventures

    def fronts(self, subject: Subject, frame: Frame) -> list[PendingCard]:
        return dungeon_fronts(DUNGEON_GAMES[self.name], subject, frame)

    def rules_cards(self, frame: Frame) -> list[Card]:
        topics = DUNGEON_GAMES[self.name].guide()
        return [front.card(None) for topic in topics for front in self.fronts(topic, frame)]

    def contents(self) -> BookletContents:
        rules, more = DUNGEON_GAMES[self.name], self.more_chapters()
        return dungeon_contents(
            rules, self.needs, self.cast, self.diagrams, more, self.secret_topics, self.credit
        )


_MAYHEM = PrintedMayhem(
    name=MAYHEM,
    back=Back(GAME_COLOURS[MAYHEM], emblems.clashing_dice, ropes),
)
_DUNGEONS = (
    PrintedDungeon(
        name="heroes",
        back=Back(GAME_COLOURS["heroes"], emblems.sword_and_shield, stone),
        needs=needs.HEROES,
        cast="one-armed-dragon warrior princess magician big-boss",
        diagrams=dice_diagrams.HEROES,
    ),
    PrintedDungeon(
        name="polyhedragon",
        back=Back(GAME_COLOURS["polyhedragon"], emblems.twenty_sider, stone),
        needs=needs.POLYHEDRAGON,
        cast="many-eyed-beast barbarian wizard thief skeleton-king",
        diagrams=dice_diagrams.POLYHEDRAGON,
        secret_topics=(
            "what-tricks-do",
            "more-tricks",
            "picking-a-victim",
            "how-scary",
            "with-no-map",
            "decider-1",
            "decider-11",
        ),
        secret_cards=True,
    ),
    PrintedDungeon(
        name="patrol",
        back=Back(GAME_COLOURS["patrol"], emblems.three_talents, stone),
        card_credit="Monster Patrol by mike cremer, after Jason Morningstar's Dungeon Squad · "
        "CC BY-NC-SA 2.5",
        sheets=patrol.SHEETS,
        needs=needs.PATROL,
        cast="troll dwarf knight witch goblin",
        diagrams=dice_diagrams.PATROL,
        secret_cards=True,
        town_lists=town_lists,
    ),
    PrintedDungeon(
        name="heroquest",
        # The name is a trademark, so the back uses it only to say which rules are meant.
        back=Back(
            GAME_COLOURS["heroquest"], emblems.story_flame, stone, "Tales for the HeroQuest rules"
        ),
        sheets=heroquest.SHEETS,
        needs=needs.HEROQUEST,
        cast="small-dragon ranger bard scholar ghost",
        diagrams=dice_diagrams.HEROQUEST,
        more_chapters=lambda: {"The narrator’s table": narrating()},
    ),
)

PRINTED_DUNGEONS = {game.name: game for game in _DUNGEONS}
PRINTED_GAMES: dict[str, PrintedGame] = {MAYHEM: _MAYHEM, **PRINTED_DUNGEONS}
