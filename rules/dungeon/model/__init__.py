"""The data of a dungeon game: kinds, adventures, states, actions and events."""
