"""A character's sheet, and the ways to change it."""
