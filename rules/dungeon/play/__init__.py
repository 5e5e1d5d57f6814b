"""The rules that all the dungeon games share, and the `Ruleset` that each game fills in."""
