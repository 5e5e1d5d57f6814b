"""The figure and the card, which follow each edit."""
