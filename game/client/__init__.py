"""The window. It draws states, animates events and offers actions; it holds no rule."""
