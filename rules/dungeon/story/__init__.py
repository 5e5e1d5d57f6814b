"""The story in play, for every game: events, conversations, ideas, and things to handle."""
