"""Some checks run at a smaller size than they could. With FULL_SIZE=1 they take their time."""

import os

FULL_SIZE = bool(os.environ.get("FULL_SIZE"))

PLAYER_COUNTS = range(2, 13) if FULL_SIZE else [2, 7, 12]
