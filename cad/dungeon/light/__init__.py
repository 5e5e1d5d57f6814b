"""The light tiles: thin and quick to print."""
