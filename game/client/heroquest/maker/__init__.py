"""Making a hero of one's own, for adventures and for the narrator's table."""
