"""What the dungeon games share. A game brings a `Ruleset`; `Delve` makes a `Game` of it."""
