"""Files as released versions stored them. Add to them, and never edit one."""

import re
from copy import deepcopy
from pathlib import Path

from rules.dungeon.saves.migrations import FORCED_IN_FORMAT_2

SAMPLES = Path(__file__).with_name("formats")

# Each label in the dungeon saves of format 1, and its id in format 2.
# fmt: off
IDS = {
    "heroes": {
        "Yes": "yes", "Explore": "explore", "Fight": "fight", "Gold coins": "coins",
        "Hand them out one by one": "one-by-one", "Wounds": "wounds",
    },
    "polyhedragon": {
        "Take the lead": "take-the-lead", "Explore": "explore", "Use Glue": "use:Glue",
        "Frenzy": "frenzy", "Attack": "attack", "Fireball": "cast:fireball", "Heal": "heal",
        "Goblin Glue": "cast:goblin glue", "Split it another way": "another-way",
        "Times down": "times-down", "Damage done": "damage-done", "Busy": "busy",
        "Monsters beaten": "monsters-beaten", "Sticky": "sticky", "Stuck": "stuck",
    },
    "patrol": {
        "Talk": "talk", "Give Rations": "give", "Explore": "explore", "End turn": "end-turn",
        "Pick the lock": "pick-the-lock", "Use Scroll of Sleep": "use:Scroll of Sleep",
        "Cast Harm": "cast:Harm", "Cast Bolt": "cast:Bolt", "Cast Bless": "cast:Bless",
        "Cast Wall": "cast:Wall", "Sling": "attack:Sling", "Fangs": "attack:Fangs",
        "Bolt spell": "spell:Bolt", "Right": "right", "Down left": "down-left", "Chats": "chats",
        "Hurts dealt": "hurts-dealt", "Spells cast": "spells-cast", "Quick break": "quick-break",
    },
    "heroquest": {
        "Explore": "explore", "Talk": "approach:talk", "Climb": "approach:climb",
        "Fight": "approach:fight", "Improvise": "improvise", "First aid": "first-aid",
        "5 AP: normal": "5", "23 AP: determined": "23", "Talk: 48%": "by:talk",
        "Let it stand": "pass", "Spend a hero point": "spend", "Won by wit": "won-by-wit",
        "Hero points spent": "hero-points-spent", "Wounds": "wounds",
    },
}
# fmt: on


def brought_up_to_date(data):
    """An older dungeon save, as format 5 has it. Any other data is returned as it is."""
    return _with_shared_speech(_with_older_polyhedragon(_with_forced_rules(_with_ids(data))))


def _with_shared_speech(data):
    if "log" not in data or data["format"] != 4:
        return data
    data = deepcopy(data) | {"format": 5}
    states = data["state"], data["at_last_roll"]
    for entry in *data["log"], *filter(None, (state["underway"] for state in states)):
        entry["action"] = entry["action"].replace('"talk-to-it"', '"talk"')
    for state in states:
        for piece in state["pieces"]:
            sheet = piece["sheet"]
            if "says" in sheet:
                sheet["talk"] = {"says": sheet.pop("says")}
            if sheet.pop("talked", False) or sheet.pop("heard", False):
                flags = state.setdefault("story", {}).setdefault("flags", [])
                flags.append(f"#{piece['id']} is content")
    return data


def _with_older_polyhedragon(data):
    if "log" not in data or data["format"] != 3:
        return data
    kept = ["open-hp", "older-questions"] * (data["game"] == "polyhedragon")
    options = sorted(data["definitions"]["options"] + kept)
    return data | {"format": 4, "definitions": data["definitions"] | {"options": options}}


def _with_forced_rules(data):
    if "log" not in data or data["format"] != 2:
        return data
    options = sorted([*data["definitions"]["options"], *FORCED_IN_FORMAT_2[data["game"]].split()])
    return data | {"format": 3, "definitions": data["definitions"] | {"options": options}}


def _with_ids(data):
    """A dungeon save of format 1, as format 2 has it. Any other data is returned as it is."""
    if "log" not in data or data["format"] != 1 or not (ids := IDS.get(data["game"])):
        return data

    def respelt(value, key=""):
        if key == "tally":
            return {ids[label]: count for label, count in value.items()}
        if isinstance(value, dict):
            return {key: respelt(each, key) for key, each in value.items()}
        if isinstance(value, list):
            return [respelt(each, key) for each in value]
        if key == "action":
            return re.sub('(?<=").*(?=")', lambda label: ids.get(label[0], label[0]), value)
        return ids.get(value, value) if key in ("answers", "conditions", "rests", "word") else value

    return respelt(data) | {"format": 2}
