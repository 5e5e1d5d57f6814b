"""Storybook pictures, which open and close an adventure, on screen and on paper."""
