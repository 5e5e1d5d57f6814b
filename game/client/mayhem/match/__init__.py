"""The match screen, with its help, its log and its result."""
