"""What every screen is made of: a canvas, widgets, scenes and animation."""
