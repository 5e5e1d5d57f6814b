"""Pieces to cut out, for people with no 3D printer."""
