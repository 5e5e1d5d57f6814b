"""What a dungeon holds: the fields of its files, stocking rooms, and inventing monsters."""
