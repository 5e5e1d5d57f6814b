"""One way from any game's deck to its cards: `order` says what is wanted, `making` makes it."""
