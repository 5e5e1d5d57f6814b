"""The match screen, and the questions that it asks the players."""
