"""The parts of the match screen that lie round the ring, and where they go."""
