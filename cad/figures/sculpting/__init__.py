"""The tools that parts and props are sculpted with, and the catalogue that they register in."""
