"""A workbook may list the results of its own games again, in an overview. Those count once."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import islice

from scorekeeper.game import Game, name_key

_MOST_CANDIDATES = 50  # For each total.

_Total = tuple[frozenset[str], str, int]  # Everybody at the table, one of them, and their total.


def repeated_results(games: Mapping[str, Game]) -> dict[str, str]:
    """For the key of each bare result that is another game's, the key of that game.

    Where no game has all of its totals, one that has most of them will do: one may be mistyped.
    """
    results = {key: game for key, game in games.items() if game.result_only and not game.id}
    if not results:
        return {}
    by_total: dict[_Total, dict[str, Game]] = defaultdict(dict)
    for key, game in games.items():
        if not game.result_only:
            for total in _totals(game):
                by_total[total][key] = game

    repeated: dict[str, str] = {}
    for must_have_all in (True, False):
        for key, result in results.items():
            totals = _totals(result)
            shared = Counter(
                other_key
                for total in totals
                for other_key, other in islice(by_total[total].items(), _MOST_CANDIDATES)
                if not (other.date and result.date) or other.date == result.date
            )
            for other_key, count in shared.most_common(1):
                is_enough = count == len(totals) if must_have_all else count > len(totals) / 2
                if is_enough and key not in repeated:
                    repeated[key] = other_key
                    for total in _totals(games[other_key]):
                        del by_total[total][other_key]
    return repeated


def _totals(game: Game) -> list[_Total]:
    standings = [standing for standing in game.standings() if standing.placed]
    names = frozenset(name_key(standing.player.name) for standing in standings)
    return [(names, name_key(standing.player.name), standing.total) for standing in standings]
