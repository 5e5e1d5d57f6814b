"""Cut out made-up photographs of drawings, and say how near each comes to the true figure."""

import argparse
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from made_up_drawings import made_up_drawing
from made_up_photographs import agreement, made_up_photograph

from rules.core.errors import RingsideError

GOOD = 0.9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1000, help="the first seed")
    parser.add_argument("--seeds", type=int, default=60)
    options = parser.parse_args()
    scores = []
    with TemporaryDirectory() as folder:
        for seed in range(options.first, options.first + options.seeds):
            drawing = made_up_drawing(seed)
            photograph = made_up_photograph(seed, drawing.ink, drawing.figure)
            try:
                scores.append(agreement(photograph, Path(folder)))
            except RingsideError:
                scores.append(0)
            if scores[-1] < GOOD:
                print(f"{seed}: {scores[-1]:.0%} ({drawing.about}; {photograph.about})", flush=True)
    good = sum(score >= GOOD for score in scores)
    print(f"{good} of {len(scores)} overlap by {GOOD:.0%} or more; median {median(scores):.1%}")


if __name__ == "__main__":
    main()
