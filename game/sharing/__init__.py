"""Monsters and adventures on their way to other people and other games. It needs no pygame."""
