"""Taking in any file, with the user's corrections.

    bytes ──source──▶ games, or tables ──batch──▶ the games to load ──storing──▶ the database

`spreadsheets` reads the tables. `matching` finds the stored game that a file's is a copy of, and
`overlay` keeps the stored game's values for whatever the file lacks.
"""
