"""Browsing a game's cards: for the Lab's Open button, the hero maker and the bestiary."""
