"""What is drawn under the figures: the lit map or, with no map, a table."""
