"""Plastic: CadQuery parts, figures and mesh checks."""
