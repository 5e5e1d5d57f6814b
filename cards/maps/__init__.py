"""A dungeon on paper: the battle map, the referee's map and key, and plans for the tiles."""
