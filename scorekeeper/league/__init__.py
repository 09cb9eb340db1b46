"""Looking back at games: the awards of one, and statistics across many."""
