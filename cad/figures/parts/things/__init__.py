"""Foods and things as bodies, each with its face on itself. `skin` is the changeable colour."""
