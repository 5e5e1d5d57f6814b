"""The screens of the dungeon games, which know none of those games by name."""
