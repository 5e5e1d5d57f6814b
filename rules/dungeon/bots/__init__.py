"""Computer players, and the simulations that they play."""
