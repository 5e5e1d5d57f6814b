"""Run Ringside, making its environment on first use: python scripts/run.py [ARGS]"""

import sys

import environment

if __name__ == "__main__":
    try:
        environment.prepare("requirements.txt")
    except KeyboardInterrupt:
        sys.exit(130)
    # -P keeps a folder of the user's called "cards" or "game" from standing in for Ringside's.
    environment.hand_over(str(environment.PYTHON), "-P", "-m", "game", *sys.argv[1:])
