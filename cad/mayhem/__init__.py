"""Monstrous Mayhem in plastic: the ring, its ropes, bases, miniatures and hearts."""
