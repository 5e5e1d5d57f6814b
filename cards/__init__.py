"""Paper: card faces and sheets."""
