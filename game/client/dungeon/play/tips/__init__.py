"""Tips for new players, shown one at a time during play."""
