"""What the screen is waiting for: one class for each way of taking input."""
