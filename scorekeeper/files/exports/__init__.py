"""Games as spreadsheets, written so that `sheets` can read them back without a guess."""
