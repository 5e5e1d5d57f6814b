"""Things to press and to type in."""
