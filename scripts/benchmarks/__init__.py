"""The parts of `benchmark.py`. Each is a function that yields `Result`s."""
