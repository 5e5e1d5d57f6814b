"""The screens of Monstrous Mayhem."""
