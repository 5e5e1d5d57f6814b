"""For a human referee: seeing the whole map in secret, and editing numbers."""
