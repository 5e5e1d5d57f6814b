"""Setting up the next contest on the narrator's table."""
