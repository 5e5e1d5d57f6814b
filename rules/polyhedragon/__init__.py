"""Polyhedragon: a small game of fantasy adventure, with a die for everyone."""
