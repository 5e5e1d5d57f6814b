"""The dungeon games on paper. Every card is a `CardContent` that its game has written."""
