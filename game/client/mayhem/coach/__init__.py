"""The coach's hints and odds, and the review after a match."""
