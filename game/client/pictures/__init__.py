"""Pictures of figures and cards, made in the background. It imports no game's screens."""
