"""The first dungeon teaches by doing."""
