"""The Lab for Monstrous Mayhem: moves, fairness and balancing."""
