"""What ships with Ringside: monsters, their art and the theme."""

from pathlib import Path

ASSETS = Path(__file__).parent
