"""The monster that is being edited: its look, its history, its draft and its file."""
