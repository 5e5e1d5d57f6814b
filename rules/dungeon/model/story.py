"""An adventure's story as data: events, conversations, ideas and endings, and how far it has got.

Rooms go by their numbers, written as text, and things by their names. `vocabulary.py` has the
verbs.
"""

from msgspec import Struct

# What a roll can be for, and what a hero can be good at. Each game maps them to its own dice.
TALENTS = ("strong", "nimble", "clever", "charming", "magic")
DIFFICULTIES = ("easy", "fair", "hard")


class Clause(Struct, frozen=True):
    """A part of a sentence: a verb, and what fills its one or two blanks."""

    verb: str
    what: str = ""
    other: str = ""


Clauses = tuple[Clause, ...]


class StoryEvent(Struct, frozen=True):
    """When something happens, and all that it `needs` holds and nothing in `unless`, things follow.
    It happens once, unless it `repeats`."""

    when: Clause
    then: Clauses = ()
    needs: Clauses = ()
    unless: Clauses = ()
    repeats: bool = False


class Offer(Struct, frozen=True):
    """A reply in a conversation, or an idea in a room. It can be chosen once, unless it `repeats`.

    With no `roll`, or one that succeeds, `answer` is told and `then` follows. After a failure it
    is `failure` and `otherwise`.
    """

    text: str
    answer: str = ""
    then: Clauses = ()
    needs: Clauses = ()
    unless: Clauses = ()
    roll: str = ""  # one of TALENTS
    difficulty: str = "fair"
    failure: str = ""
    otherwise: Clauses = ()
    repeats: bool = False
    at: str = ""  # for an idea, the thing that the hero walks up to


class Talk(Struct, frozen=True):
    """What someone says, and the replies to it. Of their talks, the first that applies is used."""

    who: str
    says: str
    replies: tuple[Offer, ...] = ()
    then: Clauses = ()  # the first time that it is heard
    needs: Clauses = ()
    unless: Clauses = ()
    once: bool = False
    riddle: bool = False  # its replies are guesses, and are shown in another order


class Ending(Struct, frozen=True):
    name: str
    text: str = ""
    won: bool = True
    picture: tuple[str, ...] = ()  # the names of the things or kinds that it shows


class News(Struct, frozen=True):
    """What people at home have heard of the party."""

    words: str
    who: str = ""  # who tells of it
    look: dict[str, str] = {}


class Progress(Struct, frozen=True):
    """What has happened so far. Parts of the story go by ids such as "talk-2-reply-0"."""

    flags: tuple[str, ...] = ()
    done: tuple[str, ...] = ()  # the events that have fired, talks heard and offers chosen
    holding: tuple[int, ...] = ()  # the events whose `when` was true at the last look
    texts: dict[int, str] = {}  # by room, where its own has been replaced
    goal: str = ""  # the words that have replaced the adventure's own goal
    ending: str = ""  # the name of the `Ending` that was reached
    news: tuple[News, ...] = ()
    coins: int = 0  # the party's purse, where heroes have none of their own
    unmissed: tuple[int, ...] = ()  # the pieces that have left, where the party has yet to look


def event_id(index: int) -> str:
    return f"event-{index}"


def talk_id(index: int) -> str:
    return f"talk-{index}"


def reply_id(talk: int, index: int) -> str:
    return f"talk-{talk}-reply-{index}"


def idea_id(room: int, index: int) -> str:
    return f"room-{room}-idea-{index}"


def hurt_id(piece: int) -> str:
    """In `Progress.done`, for one who counts as badly hurt whatever their sheet says."""
    return f"hurt-{piece}"


def handle(piece: int) -> str:
    """In place of a name, for one piece among its namesakes."""
    return f"#{piece}"
