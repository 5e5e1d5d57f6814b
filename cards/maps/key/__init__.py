"""The referee's key: the story, room by room, as it is run from paper."""
