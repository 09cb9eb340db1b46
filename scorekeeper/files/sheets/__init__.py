"""Reading spreadsheets.

    cells ──guess──▶ reading ──(the user corrects it)──▶ hands ──▶ games

`guess` proposes a reading, and all that follows is decided by the reading. `table.Table` takes one
table through these steps. `sifting` and `overview` propose which tables and games to leave out.
"""
