"""Turns a figure into a mesh that prints with no supports."""
