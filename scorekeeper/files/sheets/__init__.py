"""Reading spreadsheets.

    cells ──guess──▶ reading ──(the user corrects it)──▶ hands ──▶ games

Only `guess` is heuristic. It proposes a reading, and all that follows is decided by the reading.
`table.Table` takes one table through these steps.
"""
