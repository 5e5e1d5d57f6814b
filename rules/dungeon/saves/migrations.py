"""Brings older dungeon saves up to date. The words here are those that were saved: never change
them, whatever the game comes to call things."""

import re
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.core.storage.saves import Save
from rules.core.text import texts_in
from rules.dungeon.saves import schema

# The ids of the options that had no switch in format 2, and were always on, with spaces between.
FORCED_IN_FORMAT_2 = {
    # Heroes and Monsters
    "heroes": "retreat",
    # Polyhedragon
    "polyhedragon": "frenzy-limit sharp-tools quirks scaled-hp few-allies",
    # Monster Patrol
    "patrol": "stealth spell-twists stubborn-bosses slow-recovery wandering-monsters carried-home "
    "never-ask",
    # HeroQuest
    "heroquest": "hard-way two-augments allies earned-points nursing quick-finale mighty-leader "
    "leader-falls followers-add-ap points-when-losing second-chance",
}

# Each game's labels in format 1, as patterns, and their ids. `{}` is what the pattern captured,
# and `{lower}` the same in lower case.
# fmt: off
_DEEDS = {
    "heroes": {"Roll a monster": "roll-monster"},
    "polyhedragon": {
        "Roll the Decider": "roll-monster", "Snatch the crown": "snatch", "Use (.+)": "use:{}",
        "(Bright Light|Fireball|Handy Heal|Goose Grease|Goblin Glue|Frightening Lightning"
        "|Transform-a-Toad|Teleport|Sudden Death|Magic Wish)": "cast:{lower}",
    },
    "patrol": {
        "Roll a monster": "roll-monster", "Use (.+)": "use:{}", "Try (.+)": "try:{}",
        "Cast (.+)": "cast:{}", "Stop (.+)": "stop:{}",
    },
    "heroquest": {
        "Roll an obstacle": "roll-monster", "Use (.+)": "use:{}", "Keep (.+)": "keep:{}",
        "(Fight|Talk|Sneak|Lore|Climb|Force|Craft|Notice|Heal)(?:: (.+))?": "approach:{lower}",
    },
}
_ANY_GAMES_ANSWERS = {
    "Go home": "go-home", "Flee": "flee", "Stay": "stay", "It works": "it-works",
    "It fails": "it-fails", r"Roll a (d\d+)": "{}",
}
_ANSWERS = {
    "heroes": {
        "Yes": "yes", "No": "no", "Share them out": "share-them-out", "All to (.+)": "all:{}",
        "Hand them out one by one": "one-by-one",
    },
    "polyhedragon": {
        "Be our friend": "befriend", "Begone": "begone", "Make us all well": "heal",
        "Show us the way": "reveal", "Give me treasure": "treasure", "Let it land": "spend:0",
        "Spend next action": "spend:0+action", r"Spend (\d+) points?": "spend:{}",
        r"Spend (\d+) points? and next action": "spend:{}+action", r"\d+ to (.+)": "{}",
        "Split it another way": "another-way", "Spread it out": "spread-it-out",
        "Far from trouble": "far-from-trouble", "Beside (.+)": "beside:{}",
        "Get past it first": "get-past", "Walk straight on": "walk-on", "Used up": "used-up",
        "Kept": "kept", r"Roll for it \(\d+\+\)": "roll", "The usual": "usual",
        "I will tell it": "tell",
    },
    "patrol": {
        "It works as written": "as-written", "Nothing happens": "no-effect", "Not now": "not-now",
        "Give .+": "give", r"Pay \d+ coins?": "pay", r"All (\d+)": "{}", "(.+) spell": "spell:{}",
        r"(?:Easy|Normal|Hard|Very Difficult) \((\d+)\)": "{}", r"Keep (\d+) turns": "keep:{}",
        r"(Warrior|Claws) d[\d+d]+": "{lower}", "That will do": "done",
        "(Up|Down|Left|Right)": "{lower}", "Up (left|right)": "up-{}",
        "Down (left|right)": "down-{}",
    },
    "heroquest": {
        "Yes": "yes", "No": "no", "None": "none", r"−(\d+)": "{}", r"(\d+) AP(?:: \w+)?": "{}",
        r"No ability at all: \d+%": "by:", r"(.+): \d+%": "by:{lower}", r"A sure \+-?\d+": "sure",
        r"Roll for \+4": "roll", r"(.+) \d+(?:M\d*)?": "raise:{}", "Spend a hero point": "spend",
        "Let it stand": "pass", "Get back up": "get-back-up", "Stay down": "stay-down",
        "That is enough": "enough", "Parting shot": "parting-shot",
    },
}
_FIELDS = {
    "Gold coins": "coins", "Hammer seconds": "hammer", "Trap sense seconds": "trap_sense",
    "Double rolls seconds": "doubling", "Suspicion": "wits", "Most HP": "most",
    "Protection Points": "points", "Full Health": "most_health", "Hero points": "hero_points",
    r"(\w+)(?: die size \(d4 is 1\))?": "{lower}",
}
# fmt: on
_LABELLED = re.compile(r'(do \d+,|answer |set-number \d+,)("(?:[^"\\]|\\.)*")(.*)')
_OLDER_TALKS = re.compile(r'^(do \d+,)"(?:talk-to-it|take-a-look)"')


class _Sheet(Struct):
    """The parts of Polyhedragon's and Patrol's sheets that held labels, or that explain them."""

    conditions: list[tuple[str, int]] = []
    rests: list[str] = []
    marks: list[dict[str, Any]] = []
    skills: list[dict[str, Any]] = []


def switch_on_forced_rules(save: Save) -> None:
    """From format 2, so that a game plays on by the house rules that it began with."""
    definitions = msgspec.convert(save.definitions, schema.Definitions, str_keys=True)
    definitions.options += FORCED_IN_FORMAT_2[save.game].split()
    save.definitions = msgspec.to_builtins(definitions)


def keep_older_polyhedragon(save: Save) -> None:
    """From format 3, in which Polyhedragon always showed monsters' HP, and asked other things."""
    definitions = msgspec.convert(save.definitions, schema.Definitions, str_keys=True)
    definitions.options += ["open-hp", "older-questions"] * (save.game == "polyhedragon")
    save.definitions = msgspec.to_builtins(definitions)


def share_speech(save: Save) -> None:
    """From format 4, in which each game had its own fields for what a piece says and has said, and
    Patrol had three deeds for talking."""
    states = [
        msgspec.convert(each, schema.State, str_keys=True)
        for each in (save.state, save.at_last_roll)
    ]
    for state in states:
        content = []
        for piece in state.pieces:
            sheet = piece.sheet = msgspec.convert(piece.sheet, dict[str, Any])
            if says := sheet.pop("says", ""):
                sheet["talk"] = {"says": says}
            if any([sheet.pop("talked", False), sheet.pop("heard", False)]):
                content.append(f"#{piece.id} is content")
        if content:
            story = state.story or schema.Progress()
            state.story = replace(story, flags=(*story.flags, *content))
        if state.underway:
            state.underway.action = _OLDER_TALKS.sub(r'\1"talk"', state.underway.action)
    for entry in save.log:
        entry.action = _OLDER_TALKS.sub(r'\1"talk"', entry.action)
    save.state, save.at_last_roll = map(msgspec.to_builtins, states)


def labels_to_ids(save: Save) -> None:
    """From format 1, which held labels in its actions, answers, tallies and sheets."""
    states = [msgspec.convert(each, schema.State) for each in (save.state, save.at_last_roll)]
    ids = _Ids(save, states[0].pieces)
    for entry in save.log:
        entry.action = ids.action(entry.action)
    for state in states:
        if underway := state.underway:
            underway.action = ids.action(underway.action)
            underway.answers = tuple(
                ids.answer(each) if isinstance(each, str) else each for each in underway.answers
            )
        for piece in state.pieces:
            ids.update(piece)
    save.state, save.at_last_roll = map(msgspec.to_builtins, states)


class _Ids:
    """Finds the ids for one save's labels."""

    def __init__(self, save: Save, pieces: list[schema.Piece]) -> None:
        self._deeds = _DEEDS.get(save.game, {})
        self._answers = _ANSWERS.get(save.game, {}) | _ANY_GAMES_ANSWERS
        skills = (skill for p in pieces for skill in msgspec.convert(p.sheet, _Sheet).skills)
        arms = (str(skill.get("name")) for skill in skills if skill.get("sort") != "spell")
        self._weapons = {"Dagger", "Fists", "Thrown knife", *map(str.capitalize, arms)}
        # A user's own names and riddles are their own ids, even if they read like a label.
        self._names = {
            *texts_in(save.definitions),
            *(piece.name for piece in pieces),
            *self._weapons,
        }

    def action(self, text: str) -> str:
        if not (found := _LABELLED.fullmatch(text)):
            return text
        start, label, end = found[1], msgspec.json.decode(found[2], type=str), found[3]
        if start.startswith("set-number"):
            new = _looked_up(label, _FIELDS) or label
        else:
            new = self.deed(label) if start.startswith("do") else self.answer(label)
        return f"{start}{msgspec.json.encode(new).decode()}{end}"

    def deed(self, label: str) -> str:
        if (weapon := label.removesuffix(", best die")) in self._weapons:
            return f"{'attack' if weapon == label else 'best-die'}:{weapon}"
        return _looked_up(label, self._deeds) or _hyphenated(label)

    def answer(self, label: str) -> str:
        return label if label in self._names else _looked_up(label, self._answers) or label

    def update(self, piece: schema.Piece) -> None:
        piece.tally = {_hyphenated(label): count for label, count in piece.tally.items()}
        old = msgspec.convert(piece.sheet, _Sheet)
        for mark in old.marks:
            if mark.get("effect") in ("bless", "curse"):
                mark["word"] = self.answer(str(mark.get("word")))
        new = {
            "conditions": [(label.lower(), turns) for label, turns in old.conditions],
            "rests": [_hyphenated(label) for label in old.rests],
            "marks": old.marks,
        }
        piece.sheet |= {field: value for field, value in new.items() if value}


def _looked_up(label: str, ids: dict[str, str]) -> str:
    """Empty if no pattern fits. Whatever a second group captures is added after a colon."""
    for pattern, template in ids.items():
        if found := re.fullmatch(pattern, label):
            first, *more = [each for each in found.groups() if each] or [""]
            return ":".join([template.format(first, lower=first.lower()), *more])
    return ""


def _hyphenated(label: str) -> str:
    return label.lower().replace("’", "").replace(" ", "-")
