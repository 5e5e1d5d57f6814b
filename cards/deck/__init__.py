"""Turns any game's deck into a PDF or PNGs: `order` says what is wanted, `making` makes it."""
