"""Prints a digest of each game's seeded season, which changes only when a result does.

python -m benchmarks.fingerprints [ROUNDS]
"""

import sys

from tests.support.fingerprints import print_fingerprints

if __name__ == "__main__":
    print_fingerprints(int(sys.argv[1]) if sys.argv[1:] else 100)
