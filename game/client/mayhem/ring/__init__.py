"""The ring and its figures, and their animation."""
