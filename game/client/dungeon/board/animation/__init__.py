"""The animations of events: walks, strikes, sparks and floating words."""
