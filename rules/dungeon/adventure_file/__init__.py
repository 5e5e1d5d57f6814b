"""Adventures as files that a person can write."""
