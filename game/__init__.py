"""The program: the window and the commands."""
