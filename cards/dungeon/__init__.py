"""The dungeon games on paper. Every card is a `Leaf` that its game has written."""
