"""The stone, the water and the doors of each theme, painted a square at a time."""
