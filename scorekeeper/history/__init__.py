"""Looking back at games: the highlights of one, and statistics across many."""
