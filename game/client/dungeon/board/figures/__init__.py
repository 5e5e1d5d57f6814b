"""The figures on the board: their state, their pictures and their labels."""
