"""Run Ringside, making its environment on first use: python scripts/run.py [ARGS]"""

import sys

import environment

if __name__ == "__main__":
    environment.prepare("requirements.txt")
    # -P keeps a folder of the user's called "cards" or "game" from standing in for Ringside's.
    sys.exit(environment.call(str(environment.PYTHON), "-P", "-m", "game", *sys.argv[1:]))
