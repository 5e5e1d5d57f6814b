"""Dice: the six usual shapes, and a Mayhem monster's own."""
