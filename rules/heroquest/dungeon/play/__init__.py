"""The rules in play: obstacles, finales, and the time between them."""
