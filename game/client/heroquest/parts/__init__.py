"""What the narrator's screens share."""
