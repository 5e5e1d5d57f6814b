"""The screen behind "Draw it": brushes and photographs, and the toy that they make."""
