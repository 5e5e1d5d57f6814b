"""The Monster Lab: making and changing monsters in the window."""
