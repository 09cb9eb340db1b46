"""What the templates draw from, for the screen and for paper alike."""
