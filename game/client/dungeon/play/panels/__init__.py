"""What is drawn around the map, and over it."""
