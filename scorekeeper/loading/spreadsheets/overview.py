"""A workbook may list the results of its own games again, in an overview. Those count once."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import islice

from scorekeeper.game.model import Game, name_key

_MOST_CANDIDATES = 200  # For each total.
_BEYOND_CHANCE = 3  # This many equal totals in two games are no coincidence.

_Totals = set[tuple[str, int]]  # By the key of each player's name.


def repeated_results(games: Mapping[str, Game]) -> dict[str, str]:
    """Map the key of each bare result that repeats another game to the key of that game."""
    results = {key: game for key, game in games.items() if game.result_only and not game.id}
    if not results:
        return {}
    totals = {key: totals_of(game) for key, game in games.items()}
    unmatched: dict[tuple[str, int], dict[str, Game]] = defaultdict(dict)
    for key, game in games.items():
        if game.finished and not game.result_only:
            for total in totals[key]:
                unmatched[total][key] = game

    repeated: dict[str, str] = {}
    for mistyped in (0, 1):  # Those with all their totals right are matched first.
        for key in [key for key in results if key not in repeated]:
            date = results[key].date
            shared = Counter(
                other_key
                for total in totals[key]
                for other_key, other in islice(unmatched[total].items(), _MOST_CANDIDATES)
                if not date or other.date in (None, date)
            )
            for other_key, count in shared.most_common(1):
                differing = max(len(totals[key]), len(totals[other_key])) - count
                is_same_day = date is not None and games[other_key].date == date
                is_likely = count >= _BEYOND_CHANCE or (is_same_day and count > 1)
                if differing == 0 or (differing == mistyped and is_likely):
                    repeated[key] = other_key
                    for total in totals[other_key]:
                        del unmatched[total][other_key]
    return repeated


def league_tables(games: Mapping[str, Game]) -> list[str]:
    """The keys of the bare results that are the sums of the other games: a league table."""
    totals = {key: dict(totals_of(game)) for key, game in games.items()}
    sums: Counter[str] = Counter()
    for own in totals.values():
        sums.update(own)
    return [
        key
        for key, game in games.items()
        if game.result_only
        and len(games) > 2
        and not (game.id or game.date)
        and all(total and 2 * total == sums[name] for name, total in totals[key].items())
    ]


def totals_of(game: Game) -> _Totals:
    standings = (standing for standing in game.standings() if standing.placed)
    return {(name_key(standing.player.name), standing.total) for standing in standings}
