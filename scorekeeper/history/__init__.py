"""What games say afterwards: a game's highlights, and figures across games."""
