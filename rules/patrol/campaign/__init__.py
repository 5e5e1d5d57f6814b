"""Before and between adventures: making heroes, and the town."""
