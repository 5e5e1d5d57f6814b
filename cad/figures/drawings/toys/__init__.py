"""From a stored drawing to a plump toy."""
