"""A game as CSV, with a row for each player in each round."""

import csv
import io
import re
from collections.abc import Iterator

from scorekeeper.files import gamefile
from scorekeeper.game.model import Game, Hand

_OPTIONAL_COLUMNS = (
    "adjust",
    "starting total",
    "as written",
    "group",
    "sits out",
    "title",
    "date",
    "elva id",
)
_RUNS_AS_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")  # noqa: RUF001
_BYTE_ORDER_MARK = "\ufeff"  # Without it Excel misreads æ, ø and å.


def write(game: Game, separator: str = ",") -> str:
    """An optional column is left out if it is empty in every row."""
    rows = list(_rows(game))
    unused = [column for column in _OPTIONAL_COLUMNS if not any(row[column] for row in rows)]
    columns = [column for column in rows[0] if column not in unused]
    text = io.StringIO()
    text.write(_BYTE_ORDER_MARK)
    writer = csv.DictWriter(text, columns, delimiter=separator, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _rows(game: Game) -> Iterator[dict[str, object]]:
    """None is an empty cell."""
    points, running_totals = game.points(), game.running_totals()
    rules: str | None = gamefile.write_rules(game.rules)
    for round_number, round in enumerate(game.rounds, 1):
        for seat, player in enumerate(game.players, 1):
            hand = round.hands.get(player.id, Hand())
            # In a round with only written points, empty points are what shows who sat out.
            has_points = round.scored and (player.id in round.hands or not round.written)
            yield {
                "round": round_number,
                "cards": round.cards or None,
                "player": _escaped(player.name),
                "bid": hand.bid,
                "tricks": hand.tricks,
                "seat": seat,
                "dealer": "yes" if player.id == round.dealer else None,
                "trump": round.trump,
                "points": points[round_number][player.id] if has_points else None,
                "total": running_totals[round_number][player.id] if has_points else None,
                "adjust": round.adjustments.get(player.id),
                "starting total": player.start if player.start and round_number == 1 else None,
                "as written": "yes" if round.slipped or round.written else None,
                "group": _escaped(game.group),
                "sits out": "yes" if not round.scored and player.id not in round.hands else None,
                "title": _escaped(game.title),
                "date": game.date,
                "elva id": _escaped(game.id),
                "elva rules": rules,
            }
            rules = None  # The rules are in the first row only.


def _escaped(text: str) -> str:
    """An apostrophe in front keeps a spreadsheet from running the text as a formula."""
    return f"'{text}" if _RUNS_AS_FORMULA.match(text) else text


def unescaped(text: str) -> str:
    return text[1:] if text.startswith("'") and _RUNS_AS_FORMULA.match(text) else text
