"""A child's drawing as a body: cut out of its photograph, then blown up into a toy."""
