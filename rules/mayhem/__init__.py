"""Monstrous Mayhem."""
