"""The Lab for the dungeon games. Each ruleset says what can be changed."""
