"""The guides that come with a kit of printed parts: how to put it together, and to paint it."""
