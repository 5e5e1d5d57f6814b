"""The front and the back of one card. `cards.deck` puts many on a page."""
