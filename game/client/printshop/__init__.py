"""The print shop: choose what to make, see it, and make it."""
