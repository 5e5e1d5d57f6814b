"""Makes a body of a user's STL, OBJ or 3MF."""
