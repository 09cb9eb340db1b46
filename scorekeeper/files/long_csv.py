"""A game as CSV, with a row for each player in each round."""

import csv
import io
from collections.abc import Iterator

from scorekeeper.files.grid import RUNS_AS_FORMULA
from scorekeeper.game import Game, Hand

_ALWAYS = "round cards player bid tricks seat dealer trump points total"


def write(game: Game, separator: str = ",") -> str:
    """The rarer columns are there only if the game has something for them."""
    rows = [*_rows(game)]
    used = [name for name in rows[0] if name in _ALWAYS.split() or any(row[name] for row in rows)]
    text = io.StringIO()
    text.write("\ufeff")  # Without this mark Excel misreads æ, ø and å.
    writer = csv.DictWriter(text, used, delimiter=separator, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _rows(game: Game) -> Iterator[dict[str, object]]:
    totals = game.running_totals()
    for number, round in enumerate(game.rounds, 1):
        for seat, player in enumerate(game.players, 1):
            id, hand = player.id, round.hands.get(player.id, Hand())
            counts = round.scored and (id in round.hands or not round.written)
            yield {
                "round": number,
                "cards": round.cards or None,
                "player": _guarded(player.name),
                "bid": hand.bid,
                "tricks": hand.tricks,
                "seat": seat,
                "dealer": "yes" if id == round.dealer else None,
                "trump": round.trump,
                "points": game.points(round, id) if counts else None,
                "total": totals[number][id] if counts else None,
                "adjust": round.adjustments.get(id),
                "starting total": player.start or None if number == 1 else None,
                "as written": "yes" if round.slipped or round.written else None,
                "group": _guarded(game.group),
            }


def _guarded(text: str) -> str:
    return f"'{text}" if RUNS_AS_FORMULA.match(text) else text
