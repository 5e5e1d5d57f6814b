"""Making an adventure by edits. Each takes a `Draft` and gives a new one, or raises
RingsideError with a reason that its author can act on."""
