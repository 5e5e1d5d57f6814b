"""Questions, forms and pickers that any screen can open."""
