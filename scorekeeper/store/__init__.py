"""SQLite: the database file, each game's revisions, the list of games, and the backups."""
