"""The Body page: choosing what a monster is, and each of its parts, by picture."""
