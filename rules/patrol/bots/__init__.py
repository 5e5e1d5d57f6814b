"""How the computer plays monsters, and heroes in simulations."""
